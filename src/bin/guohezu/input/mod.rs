//! Text to boards. `docs/input.md` describes the formats.

pub mod argument;
mod cases;
mod fields;
mod header;
mod lines;
mod map;
mod matrix;
pub mod number;
mod points;
mod printed_table;
#[cfg(test)]
mod tests;

pub use self::cases::{Case, Cases};
pub use self::fields::read_words;
pub use self::lines::{Lines, normalised, unreadable};
pub use self::map::read_map;
pub use self::points::read_points;
pub use self::printed_table::read_printed_table;

/// What is wrong with a piece of text, before its place is known.
pub type Problem = String;
