//! Judging solutions and test data for the judge's own problem. `docs/mistakes.md` gives the rules.

mod case;
mod catalogue;
pub mod coverage;
pub mod diagnosis;
pub mod folder;
mod interrupt;
pub mod investigation;
mod model;
mod orphans;
mod program;
mod run;
mod runner;
mod selection;
mod stray;

pub use self::case::{Bounds, Case, MAX_SIDE};
pub use self::catalogue::Mistake;
pub use self::interrupt::Interrupted;
pub use self::model::leap_names;
pub use self::program::Program;
pub use self::run::{Ending, Run};
pub use self::runner::{MAX_OUTPUT_BYTES, Runner};
