//! New code in the program's own words: its names, its tests, its spacing and its indentation.

mod axes;
mod change;
mod closed;
mod layout;
pub mod lines;
mod wording;

pub use self::axes::{Axes, are_in_order};
pub use self::change::{Change, FormerSize, Layer, ON, Wrap, respelled, splices};
pub use self::closed::{ClosedTest, Phrasing};
