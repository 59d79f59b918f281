//! The judges' problems. Each is an entry of the catalogue; elsewhere, code asks only whether a [`Need`] is met.

mod answer;
mod bounds;
mod case;
mod catalogue;
mod format;
mod need;
mod reading;
mod truth;
mod walls;

pub use self::answer::without_ignored_ending;
pub use self::bounds::{Bounds, Promises};
pub use self::case::{CLASSIC_SIDE, Case, MODEST_SIDE};
pub use self::catalogue::{PROBLEMS, Problem};
pub use self::format::Format;
pub use self::need::Need;
pub use self::truth::{Direction, Truth};

/// (x, y) on the board, from 0.
pub type Point = (i32, i32);
