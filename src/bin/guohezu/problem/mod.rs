//! The judge's own problem: a case, its right table, its bounds and promises, and how answers are compared.

mod answer;
mod bounds;
mod case;
mod truth;

pub use self::answer::without_ignored_ending;
pub use self::bounds::{Bounds, MAX_SIDE, Promises};
pub use self::case::Case;
pub use self::truth::{Direction, Point, Truth};
