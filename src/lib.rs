//! Count a pawn's down-or-right paths across a board, past horses and blocks.
//!
//! The pawn walks from (0,0) to the board's target. A horse closes its own point and the eight
//! points a leap away. Every count is exact, and the method is chosen by estimated cost.
//!
//! ```
//! use guohezu::{Board, Modulus, Point};
//!
//! let mut board = Board::new(Point::new(20, 20))?;
//! board.add_horse(Point::new(4, 0))?;
//! assert_eq!(board.count()?.to_string(), "56477364570");
//! assert_eq!(board.count_modulo(&Modulus::new(1000)?)?, 570);
//! # Ok::<(), guohezu::Error>(())
//! ```
#![warn(missing_docs)]

// Each module uses only those above it.
mod error;

mod board;

mod number;

mod dp;

mod paths;

pub use board::{Board, LEAPS, Map, Point, Step, Window};
pub use error::{Error, Resource};
pub use number::{Count, Modulus};
pub use paths::{Breakdown, Paths, Table};
