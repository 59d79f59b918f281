//! The judge's own problem: a case, its bounds, and its answer.

mod case;

pub use self::case::{Bounds, Case, MAX_SIDE};
