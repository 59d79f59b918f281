//! The choice of a method, by estimated cost.

use super::{bands, cluster, first_closed, recurrence, strides};
use crate::number::cost::{self, Choice, Cost};
use crate::number::{Binomials, Natural, Ring};
use crate::{Board, Modulus, Point};

/// Nanoseconds to list a closed point and to find the pairs that it is in.
const LISTING: f64 = 250.0;
/// Bytes to hold and sort a closed point and its tally.
const LISTED_BYTES: f64 = 56.0;

/// A method that builds the count from binomials.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sum {
    FirstClosed,
    Strides,
}

impl Sum {
    pub fn run<R: Ring>(self, ring: &R, closed: &[Point], target: Point) -> R::Value {
        match self {
            Self::FirstClosed => first_closed::count(ring, closed, target),
            Self::Strides => strides::count(ring, closed, target),
        }
    }

    /// How many binomials it takes.
    fn terms(self, closed: &[Point], target: Point) -> f64 {
        match self {
            Self::FirstClosed => first_closed::terms(closed),
            Self::Strides => strides::terms(closed, target),
        }
    }

    fn exact_cost(self, closed: &[Point], target: Point, terms: f64) -> Cost {
        let (term, held) = match self {
            Self::FirstClosed => {
                (first_closed::mean_term(closed, target, cost::exact_term), closed.len() as f64)
            }
            Self::Strides => (strides::mean_term(target), 2.0 * (target.y + 1) as f64),
        };
        Cost {
            nanoseconds: terms * term,
            bytes: (held + cost::WORKING_COPIES) * cost::bytes_per_count(target),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    Recurrence,
    Sum { sum: Sum, terms: f64 },
    Cluster,
}

/// How one board will be counted.
#[derive(Debug)]
pub(super) struct Plan {
    /// The board, upright. As every method sees only this, a board costs what its transpose does.
    pub board: Board,
    /// The closed points, unless the recurrence won before they were listed.
    pub closed: Vec<Point>,
    pub method: Method,
}

impl Plan {
    pub fn choose(board: &Board, modulus: Option<&Modulus>) -> Choice<Self> {
        let board = board.upright();
        let target = board.target();
        let by_recurrence = match modulus {
            Some(modulus) => bands::cost(target, modulus.value()),
            None => recurrence::cost(target),
        };
        // On a crowded board, weighing the other methods would take about as long as the recurrence.
        let bound = board.closed_bound();
        let crowded = by_recurrence.is_affordable() && by_recurrence.nanoseconds < LISTING * bound as f64;
        if crowded || bound > first_closed::MAX_POINTS {
            let option = Self { board, closed: Vec::new(), method: Method::Recurrence };
            return Choice { option, cost: by_recurrence };
        }

        let closed: Vec<Point> = board.closed(board.window()).collect();
        let by_sum = |sum: Sum| {
            let terms = sum.terms(&closed, target);
            let cost = match modulus {
                Some(modulus) => modulus.cost(target, terms),
                None => sum.exact_cost(&closed, target, terms),
            };
            (Method::Sum { sum, terms }, cost)
        };
        let by_cluster = modulus.is_none().then(|| cluster::cost(&closed, target)).flatten();
        let options = [(Method::Recurrence, by_recurrence), by_sum(Sum::FirstClosed), by_sum(Sum::Strides)];
        let Choice { option: method, cost } =
            Cost::cheapest(options.into_iter().chain(by_cluster.map(|cost| (Method::Cluster, cost))));
        let planning = Cost {
            nanoseconds: cost::PLANNING + LISTING * closed.len() as f64,
            bytes: LISTED_BYTES * closed.len() as f64,
        };
        Choice { option: Self { board, closed, method }, cost: cost + planning }
    }

    pub fn exact(&self) -> Natural {
        let target = self.board.target();
        match self.method {
            Method::Recurrence => recurrence::count(&self.board),
            Method::Sum { sum, .. } => sum.run(&Binomials::up_to(target), &self.closed, target),
            Method::Cluster => cluster::count(&self.closed, target),
        }
    }

    pub fn modular(&self, modulus: &Modulus) -> u64 {
        let Method::Sum { sum, terms } = self.method else {
            return bands::count(&self.board, modulus.value());
        };
        let target = self.board.target();
        modulus.combine(modulus.rings(target, terms).map(|ring| sum.run(&ring, &self.closed, target)))
    }
}
