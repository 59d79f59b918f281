//! New code in the program's own words: its names, its tests, its spacing and its indentation.

mod axes;
mod closed;
mod layout;
mod wording;

pub use self::axes::{Axes, are_in_order};
pub use self::closed::ClosedTest;
