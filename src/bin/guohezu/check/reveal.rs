//! The steps by which a report gives a fault away.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Reveal {
    // The failing input, both answers and the tables. Doc comments here would become help in one language.
    Input,
    // Also the mistake, its line, and why that is wrong.
    Line,
    // Also the code to write.
    Fix,
}
