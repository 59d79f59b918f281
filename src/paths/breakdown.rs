use dashu_int::UBig;

use crate::dp::{first_closed, recurrence};
use crate::number::{Binomials, Cost, cost};
use crate::{Board, Count, Error, Point, Resource};

/// Every number of a breakdown is about as long as the count, and there may be thousands.
const MAX_DIGITS: f64 = 1e5;

/// The count at a point, seen as the paths of an empty board less those lost at closed points.
#[derive(Clone, Debug)]
pub struct Breakdown {
    unblocked: Count,
    lost: Vec<(Point, Count)>,
}

impl Breakdown {
    /// The breakdown of the paths from the start to `at`.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::TooLarge`].
    pub fn new(board: &Board, at: Point) -> Result<Self, Error> {
        if !at.precedes(board.target()) {
            return Err(Error::OffBoard);
        }
        Resource::Digits.ensure(cost::digits(at), MAX_DIGITS)?;
        let board = board.up_to(at);
        let closed_count = board.closed(board.window()).take(first_closed::MAX_POINTS + 1).count();
        Resource::Points.ensure(closed_count as f64, first_closed::MAX_POINTS as f64)?;
        let closed: Vec<Point> = board.closed(board.window()).collect();

        let losses = Cost {
            nanoseconds: closed_count as f64 * cost::exact_term(Point::START, at),
            bytes: closed_count as f64 * cost::bytes_per_count(at),
        };
        let by_pairs = Cost::time(first_closed::sum_over_pairs(&closed, at, cost::exact_term));
        let options = [(true, recurrence::cost(at) + losses), (false, by_pairs + losses)];
        let (by_sweep, _) = Cost::cheapest(options).and_affordable()?;

        let binomials = Binomials::up_to(at);
        let arrivals: Vec<(Point, UBig)> = if by_sweep {
            let mut arrivals = Vec::with_capacity(closed_count);
            recurrence::sweep(&board, |_, _| {}, |point, paths| arrivals.push((point, paths)));
            arrivals
        } else {
            let mut sources = first_closed::first_arrivals(&binomials, &closed);
            sources.sort_unstable_by_key(|source| source.point);
            sources.into_iter().map(|source| (source.point, source.weight)).collect()
        };
        let lost = (arrivals.into_iter())
            .map(|(point, paths)| (point, Count(binomials.weighted(&paths, point.offset_to(at)))))
            .collect();
        Ok(Self { unblocked: Count(binomials.paths(at)), lost })
    }

    /// The paths there would be if no point were closed: C(x+y, x).
    pub fn unblocked(&self) -> &Count {
        &self.unblocked
    }

    /// Each closed point on the way, in order, with the paths whose first closed point it is.
    pub fn lost(&self) -> &[(Point, Count)] {
        &self.lost
    }
}
