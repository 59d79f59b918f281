//! The counting methods, and the choice among them. `docs/methods.md` compares them.
//!
//! `textbook.rs` is the one to read first.

mod bands;
mod cluster;
pub(crate) mod first_closed;
mod pascal;
mod plan;
pub(crate) mod recurrence;
mod strides;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod textbook;

use self::plan::Plan;
use crate::number::{Cost, Natural, cost};
use crate::{Board, Count, Error, Modulus, Point, Resource};

const MAX_DIGITS: f64 = 3e8;

impl Board {
    /// The exact number of paths from the start to the target.
    ///
    /// # Errors
    /// [`Error::TooLarge`], at once, if no method would finish.
    #[inline]
    pub fn count(&self) -> Result<Count, Error> {
        match pascal::count(self) {
            Some(count) => Ok(count.into()),
            None => count_large(self),
        }
    }

    /// The number of paths, modulo `modulus`.
    ///
    /// # Errors
    /// [`Error::TooLarge`], at once, if no method would finish.
    pub fn count_modulo(&self, modulus: &Modulus) -> Result<u64, Error> {
        if let Some(count) = pascal::count(self) {
            return Ok(count % modulus.value());
        }
        if has_closed_end(self) || modulus.value() == 1 {
            return Ok(0);
        }
        Ok(Plan::choose(self, Some(modulus)).if_affordable()?.modular(modulus))
    }
}

fn count_large(board: &Board) -> Result<Count, Error> {
    if has_closed_end(board) {
        return Ok(Count::default());
    }
    Resource::Digits.ensure(cost::digits(board.target()), MAX_DIGITS)?;
    Ok(Count(Plan::choose(board, None).if_affordable()?.exact()))
}

fn has_closed_end(board: &Board) -> bool {
    board.is_closed(Point::START) || board.is_closed(board.target())
}

/// The cost of counting `board`, exactly or under `modulus`.
pub(crate) fn cost(board: &Board, modulus: Option<&Modulus>) -> Cost {
    Plan::choose(board, modulus).cost
}

/// For callers that have weighed the [`cost()`] themselves.
pub(crate) fn exact_at_any_cost(board: &Board) -> Natural {
    Plan::choose(board, None).option.exact()
}

/// Likewise.
pub(crate) fn modular_at_any_cost(board: &Board, modulus: &Modulus) -> u64 {
    Plan::choose(board, Some(modulus)).option.modular(modulus)
}
