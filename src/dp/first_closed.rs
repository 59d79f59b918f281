//! The sum over the first closed point met. With P(a,b) the paths from a to b on an empty board,
//!
//! ```text
//! first(p) = P(A,p) - sum of first(q) * P(q,p) over the closed points q before p
//! ```
//!
//! and the count is the same expression at the target. Works on any board. With k closed points it
//! costs one binomial for each pair that a path could join, at most k^2/2, and k log k steps to find
//! those pairs, whatever the board's size.

use rayon::prelude::*;

use crate::Point;
use crate::number::{Ring, Tally};

/// Closed points beyond this many are not listed; only the recurrence serves such boards.
pub(crate) const MAX_POINTS: usize = 3_000_000;
/// Up to this many points, every pair is looked at.
const FEW: usize = 12;
/// How many closed points the cost estimate looks at.
const SAMPLE: usize = 48;

pub(super) fn count<R: Ring>(ring: &R, closed: &[Point], target: Point) -> R::Value {
    let mut count = ring.paths_to(target);
    ring.subtract(&mut count, &ring.arrivals(&first_arrivals(ring, closed), target));
    count
}

/// first(p) for each of the sorted points `closed`, ordered by column.
pub(crate) fn first_arrivals<R: Ring>(ring: &R, closed: &[Point]) -> Vec<Tally<R::Value>> {
    let all = |&point: &Point| Tally { point, paths: ring.paths_to(point) };
    let mut tallies: Vec<_> = match closed.last() {
        Some(&last) if ring.is_worth_threads(closed.len(), last) => closed.par_iter().map(all).collect(),
        _ => closed.iter().map(all).collect(),
    };
    settle(ring, &mut tallies);
    tallies
}

/// Turns P(A,p) into first(p) at each of a few sorted points.
#[inline(always)]
pub(super) fn settle_few<R: Ring>(ring: &R, tallies: &mut [Tally<R::Value>]) {
    for to in 0..tallies.len() {
        for from in 0..to {
            if tallies[from].point.y <= tallies[to].point.y {
                let stopped = ring.arrivals(&tallies[from..=from], tallies[to].point);
                ring.subtract(&mut tallies[to].paths, &stopped);
            }
        }
    }
}

/// The same for any number of points, by halves. Leaves them ordered by column.
pub(super) fn settle<R: Ring>(ring: &R, tallies: &mut [Tally<R::Value>]) {
    if tallies.len() <= FEW {
        settle_few(ring, tallies);
    } else {
        let (earlier, later) = tallies.split_at_mut(tallies.len() / 2);
        settle(ring, earlier);
        let middle = later[later.len() / 2].point;
        if ring.is_worth_threads(later.len() * before(earlier, middle).len(), middle) {
            later.par_iter_mut().for_each(|tally| stop(ring, earlier, tally));
        } else {
            later.iter_mut().for_each(|tally| stop(ring, earlier, tally));
        }
        settle(ring, later);
    }
    tallies.sort_by_key(|tally| tally.point.y);
}

/// Takes from `tally` the paths that were stopped at one of the `settled` points.
#[inline]
fn stop<R: Ring>(ring: &R, settled: &[Tally<R::Value>], tally: &mut Tally<R::Value>) {
    if settled[0].point.y <= tally.point.y {
        ring.subtract(&mut tally.paths, &ring.arrivals(before(settled, tally.point), tally.point));
    }
}

/// Those of `settled` that precede `point`. They lie in no later row, and are ordered by column.
#[inline]
fn before<V>(settled: &[Tally<V>], point: Point) -> &[Tally<V>] {
    &settled[..settled.partition_point(|tally| tally.point.y <= point.y)]
}

/// How many binomials the sum takes: those of the pairs, of the ends of each point, and of the board.
pub(crate) fn terms(closed: &[Point]) -> f64 {
    let mut columns: Vec<u64> = closed.iter().map(|point| point.y).collect();
    (ordered_pairs(&mut columns) + 2 * closed.len() as u64 + 1) as f64
}

/// How many pairs of `columns` are in order, counted while sorting them.
fn ordered_pairs(columns: &mut [u64]) -> u64 {
    let pairs = if columns.len() <= FEW {
        (0..columns.len()).map(|at| columns[..at].iter().filter(|&&y| y <= columns[at]).count() as u64).sum()
    } else {
        let (earlier, later) = columns.split_at_mut(columns.len() / 2);
        let within = ordered_pairs(earlier) + ordered_pairs(later);
        let mut passed = 0;
        later.iter().fold(within, |pairs, y| {
            passed += earlier[passed..].iter().take_while(|&earlier| earlier <= y).count();
            pairs + passed as u64
        })
    };
    columns.sort();
    pairs
}

/// The mean of `term` over the ends of the sum's binomials, from a sample if there are many points.
pub(crate) fn mean_term(closed: &[Point], target: Point, term: impl Fn(Point, Point) -> f64) -> f64 {
    let (all, size) = (closed.len(), closed.len().min(SAMPLE));
    // An irrational step does not fall in with the rows of a regular pattern.
    let jitter = |index: usize| (index as f64 * std::f64::consts::SQRT_2).fract();
    let sample = |index: usize| closed[((index as f64 + jitter(index)) * all as f64 / size as f64) as usize];
    let scale = all as f64 / size.max(1) as f64;
    let (mut total, mut terms) = (term(Point::START, target), 1.0);
    for later in 0..size {
        let to = sample(later);
        total += scale * (term(Point::START, to) + term(to, target));
        terms += 2.0 * scale;
        for from in (0..later).map(sample).filter(|from| from.precedes(to)) {
            total += scale * scale * term(from, to);
            terms += scale * scale;
        }
    }
    total / terms
}
