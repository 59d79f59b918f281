//! Naming the mistakes of a solution from its runs. `docs/mistakes.md` gives the rules.
//!
//! A [`Mistake`] is an entry of the catalogue, a variant is one exact way of making it, and a model is a
//! solution with some variants. An explanation is a set of mistakes that fits what was seen.

mod code;
mod explanation;
mod fails_when;
mod findings;
mod fitting;
mod inference;
pub mod investigation;
mod mistakes;
pub mod model;
mod observation;
pub mod one_result;
mod printed;
mod probes;
mod region;
pub mod selection;
mod shape;
pub mod stray;
#[cfg(test)]
mod tests;

pub use self::explanation::Explanation;
pub use self::fails_when::FailsWhen;
pub use self::findings::Findings;
pub use self::mistakes::{Example, Goal, Mistake};
pub use self::model::leap_names;
