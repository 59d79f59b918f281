//! The sum over the first closed point met. With P(a,b) the paths from a to b on an empty board,
//!
//! ```text
//! first(p) = P(A,p) - sum of first(q) * P(q,p) over the closed points q before p
//! ```
//!
//! and the count is the same expression at the target. Works on any board. With k closed points it
//! costs at most k^2/2 binomials, whatever the board's size.

use rayon::prelude::*;

use crate::Point;
use crate::number::{Ring, Source};

/// Closed points beyond this many are not listed; only the recurrence serves such boards.
pub(crate) const MAX_POINTS: usize = 3_000_000;
/// Points are settled this many at a time; their sums over earlier batches run in parallel.
const BATCH: usize = 256;
/// How many closed points the cost estimate looks at.
const SAMPLE: usize = 48;

pub(super) fn count<R: Ring>(ring: &R, closed: &[Point], target: Point) -> R::Value {
    unstopped(ring, &first_arrivals(ring, closed), target)
}

/// first(p) for each of the sorted points `closed`, ordered by column.
pub(crate) fn first_arrivals<R: Ring>(ring: &R, closed: &[Point]) -> Vec<Source<R::Value>> {
    // Settled points lie in no later row, so those that precede a point are a prefix by column.
    let up_to_column =
        |sources: &[Source<R::Value>], y| sources.partition_point(|source| source.point.y <= y);
    let mut settled = Vec::with_capacity(closed.len());
    for batch in closed.chunks(BATCH) {
        let past_settled =
            |&point: &Point| unstopped(ring, &settled[..up_to_column(&settled, point.y)], point);
        let partial: Vec<R::Value> = if settled.is_empty() {
            batch.iter().map(past_settled).collect()
        } else {
            batch.par_iter().map(past_settled).collect()
        };
        let mut fresh = Vec::with_capacity(batch.len());
        for (&point, partial) in batch.iter().zip(partial) {
            let before = up_to_column(&fresh, point.y);
            let weight = ring.subtract(partial, &ring.arrivals(&fresh[..before], point));
            fresh.insert(before, Source { point, weight });
        }
        settled.append(&mut fresh);
        settled.sort_by_key(|source| source.point.y);
    }
    settled
}

/// The paths from the start to `to`, less those that `stops` end.
fn unstopped<R: Ring>(ring: &R, stops: &[Source<R::Value>], to: Point) -> R::Value {
    let all = ring.arrivals(&[Source { point: Point::START, weight: 1.into() }], to);
    ring.subtract(all, &ring.arrivals(stops, to))
}

/// The total of `term` over the ends of every binomial, scaled up from a sample if there are many.
pub(crate) fn sum_over_pairs(closed: &[Point], target: Point, term: impl Fn(Point, Point) -> f64) -> f64 {
    let (all, size) = (closed.len(), closed.len().min(SAMPLE));
    // An irrational step does not fall in with the rows of a regular pattern.
    let jitter = |index: usize| (index as f64 * std::f64::consts::SQRT_2).fract();
    let sample = |index: usize| closed[((index as f64 + jitter(index)) * all as f64 / size as f64) as usize];
    let (mut ends, mut pairs) = (0.0, 0.0);
    for later in 0..size {
        let to = sample(later);
        ends += term(Point::START, to) + term(to, target);
        pairs +=
            (0..later).map(sample).filter(|from| from.precedes(to)).map(|from| term(from, to)).sum::<f64>();
    }
    let scale = all as f64 / size.max(1) as f64;
    term(Point::START, target) + ends * scale + pairs * scale * scale
}
