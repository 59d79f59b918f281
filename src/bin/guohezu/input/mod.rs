//! Text to boards. `docs/input.md` describes the formats.

pub mod argument;
mod cases;
mod csv_row;
mod fields;
mod header;
mod lines;
mod map;
mod map_rows;
mod matrix;
mod notation;
pub mod number;
mod order;
mod plain_case;
mod points;
mod preamble;
mod printed_table;
#[cfg(test)]
mod tests;
mod text;
mod totals;

pub use self::cases::{Cases, Coordinates};
pub use self::fields::read_words;
pub use self::lines::{Lines, unreadable};
pub use self::map::read_map;
pub use self::points::read_points;
pub use self::printed_table::read_printed_table;
pub use self::text::normalised;

/// What is wrong with a piece of text, before its place is known.
pub type Complaint = String;
