//! The counting methods, and the choice among them. `docs/methods.md` compares them.

mod bands;
mod cluster;
pub(crate) mod first_closed;
mod pascal;
pub(crate) mod recurrence;
mod strides;
#[cfg(test)]
mod tests;

use dashu_int::UBig;

use crate::number::cost::{self, Choice, Cost};
use crate::number::{Binomials, Dense, FactorialCache, Ring, Shape};
use crate::{Board, Count, Error, Modulus, Point, Resource};

const MAX_DIGITS: f64 = 3e8;

impl Board {
    /// The exact number of paths from the start to the target.
    ///
    /// # Errors
    /// [`Error::TooLarge`], at once, if no method would finish.
    #[inline]
    pub fn count(&self) -> Result<Count, Error> {
        count(self).map(Count)
    }

    /// The number of paths, modulo `modulus`.
    ///
    /// # Errors
    /// [`Error::TooLarge`], at once, if no method would finish.
    pub fn count_modulo(&self, modulus: &Modulus) -> Result<u64, Error> {
        count_modulo(self, modulus)
    }
}

/// A method that builds the count from binomials.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Sum {
    FirstClosed,
    Strides,
}

impl Sum {
    fn run<R: Ring>(self, ring: &R, closed: &[Point], target: Point) -> R::Value {
        match self {
            Self::FirstClosed => first_closed::count(ring, closed, target),
            Self::Strides => strides::count(ring, closed, target),
        }
    }

    /// The total of `term`, given the ends of each binomial that the method needs.
    fn total(self, closed: &[Point], target: Point, term: impl Fn(Point, Point) -> f64) -> f64 {
        match self {
            Self::FirstClosed => first_closed::sum_over_pairs(closed, target, term),
            Self::Strides => strides::sum_over_terms(closed, target, term),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Method {
    Recurrence,
    Sum(Sum),
    Cluster,
}

#[derive(Debug)]
struct Plan {
    method: Method,
    /// The closed points, unless the recurrence won before they were listed.
    closed: Vec<Point>,
}

#[inline]
pub(crate) fn count(board: &Board) -> Result<UBig, Error> {
    match pascal::count(board) {
        Some(count) => Ok(count.into()),
        None => count_large(board),
    }
}

fn count_large(board: &Board) -> Result<UBig, Error> {
    if has_closed_end(board) {
        return Ok(UBig::ZERO);
    }
    Resource::Digits.ensure(cost::digits(board.target()), MAX_DIGITS)?;
    let (plan, _) = choose(board, None).and_affordable()?;
    Ok(plan.exact(board))
}

/// For callers that have weighed [`exact_cost`] themselves.
pub(crate) fn count_at_any_cost(board: &Board) -> UBig {
    choose(board, None).option.exact(board)
}

pub(crate) fn exact_cost(board: &Board) -> Cost {
    choose(board, None).cost + Cost::time(cost::PLANNING + 100.0 * board.closed_off_map().count() as f64)
}

pub(crate) fn count_modulo(board: &Board, modulus: &Modulus) -> Result<u64, Error> {
    if let Some(count) = pascal::count(board) {
        return Ok(count % modulus.value());
    }
    if has_closed_end(board) || modulus.value() == 1 {
        return Ok(0);
    }
    let (plan, _) = choose(board, Some(modulus)).and_affordable()?;
    Ok(plan.modular(board, modulus))
}

fn has_closed_end(board: &Board) -> bool {
    board.is_closed(Point::START) || board.is_closed(board.target())
}

/// Picks the method with the lowest estimated cost.
fn choose(board: &Board, modulus: Option<&Modulus>) -> Choice<Plan> {
    let target = board.target();
    let by_recurrence = match modulus {
        Some(modulus) => bands::cost(target, modulus.value()),
        None => recurrence::cost(target),
    };
    // On a crowded board even listing the closed points would cost more than the recurrence.
    let bound = board.closed_bound() as f64;
    let crowded = by_recurrence.is_affordable() && by_recurrence.nanoseconds < bound * (50.0 + bound / 100.0);
    if crowded || bound > first_closed::MAX_POINTS as f64 {
        return Choice {
            option: Plan { method: Method::Recurrence, closed: Vec::new() },
            cost: by_recurrence,
        };
    }

    let closed: Vec<Point> = board.closed(board.window()).collect();
    let by_sum = |sum: Sum| {
        let cost = match modulus {
            Some(modulus) => {
                let terms = sum.total(&closed, target, |_, _| 1.0);
                let parts = modulus.parts().iter();
                parts.map(|part| choose_factorials(part, target, terms).cost).sum()
            }
            None => {
                let held = match sum {
                    Sum::FirstClosed => closed.len() as f64,
                    Sum::Strides => 2.0 * (target.x.min(target.y) + 1) as f64,
                };
                Cost {
                    nanoseconds: sum.total(&closed, target, cost::exact_term),
                    bytes: (held + cost::WORKING_COPIES) * cost::bytes_per_count(target),
                }
            }
        };
        (Method::Sum(sum), cost)
    };
    let by_cluster = modulus.is_none().then(|| cluster::cost(&closed, target)).flatten();
    let options = [(Method::Recurrence, by_recurrence), by_sum(Sum::FirstClosed), by_sum(Sum::Strides)];
    let Choice { option: method, cost } =
        Cost::cheapest(options.into_iter().chain(by_cluster.map(|cost| (Method::Cluster, cost))));
    Choice { option: Plan { method, closed }, cost }
}

/// Picks the factorial tables for `terms` binomials: sparse ones of some shape, or else dense ones.
fn choose_factorials(part: &FactorialCache, target: Point, terms: f64) -> Choice<Option<Shape>> {
    let sparse = part.options(target, terms).map(|(shape, cost)| (Some(shape), cost));
    let dense = Dense::cost(part.power(), target, terms).map(|cost| (None, cost));
    Cost::cheapest(sparse.chain(dense))
}

impl Plan {
    fn exact(&self, board: &Board) -> UBig {
        let target = board.target();
        match self.method {
            Method::Recurrence => recurrence::count(board),
            Method::Sum(sum) => sum.run(&Binomials::up_to(target), &self.closed, target),
            Method::Cluster => cluster::count(&self.closed, target),
        }
    }

    fn modular(&self, board: &Board, modulus: &Modulus) -> u64 {
        let Method::Sum(sum) = self.method else {
            return bands::count(board, modulus.value());
        };
        let target = board.target();
        let terms = sum.total(&self.closed, target, |_, _| 1.0);
        modulus.combine(|part| match choose_factorials(part, target, terms).option {
            Some(shape) => sum.run(&*part.get(shape, terms), &self.closed, target),
            None => sum.run(&Dense::new(part.power(), target), &self.closed, target),
        })
    }
}
