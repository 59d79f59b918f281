//! Naming the mistakes of a solution from its runs. `docs/mistakes.md` gives the rules.

pub mod catalogue;
pub mod inference;
pub mod investigation;
pub mod model;
mod output;
pub mod selection;
pub mod stray;

pub use self::catalogue::Mistake;
pub use self::model::leap_names;
