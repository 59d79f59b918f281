//! The judge's own boards: the sum of [`first_closed`] for at most one horse,
//! with binomials read from Pascal's triangle.
//!
//! Needs N + M <= 67, where every binomial fits 64 bits. Costs at most 45 products, and no allocation.

use super::first_closed;
use crate::board::horse::{REACH, reach};
use crate::number::{Ring, Tally};
use crate::{Board, Point};

const MAX_STEPS: usize = 67;

/// `PATHS[x][y]` is C(x+y, x) where x + y <= `MAX_STEPS`.
static PATHS: [[u64; MAX_STEPS + 1]; MAX_STEPS + 1] = {
    let mut paths = [[1; MAX_STEPS + 1]; MAX_STEPS + 1];
    let mut x = 1;
    while x <= MAX_STEPS {
        let mut y = 1;
        while x + y <= MAX_STEPS {
            paths[x][y] = paths[x - 1][y] + paths[x][y - 1];
            y += 1;
        }
        x += 1;
    }
    paths
};

fn paths(offset: Point) -> u64 {
    PATHS[offset.x as usize][offset.y as usize]
}

/// The count, or `None` for a board that this method does not serve.
#[inline]
pub(super) fn count(board: &Board) -> Option<u64> {
    let target = board.target();
    if target.x + target.y > MAX_STEPS as u64 || board.has_blocks() {
        return None;
    }
    match *board.horses() {
        [] => Some(paths(target)),
        [horse] if horse.x > target.x + 2 || horse.y > target.y + 2 => Some(paths(target)),
        [horse] => Some(past_horse(horse, target)),
        _ => None,
    }
}

fn past_horse(horse: Point, target: Point) -> u64 {
    let mut tallies = [Tally { point: Point::START, paths: 0 }; REACH.len()];
    let mut count = 0;
    for (tally, point) in tallies.iter_mut().zip(reach(horse, target)) {
        *tally = Tally { point, paths: paths(point) };
        count += 1;
    }
    first_closed::settle_few(&Triangle, &mut tallies[..count]);
    paths(target) - Triangle.arrivals(&tallies[..count], target)
}

struct Triangle;

impl Ring for Triangle {
    type Value = u64;

    fn add(&self, sum: &mut u64, term: &u64) {
        *sum += term;
    }

    fn subtract(&self, difference: &mut u64, term: &u64) {
        *difference -= term;
    }

    #[inline]
    fn arrivals(&self, tallies: &[Tally<u64>], to: Point) -> u64 {
        tallies.iter().map(|tally| tally.paths * paths(tally.point.offset_to(to))).sum()
    }

    fn is_worth_threads(&self, _: usize, _: Point) -> bool {
        false
    }
}
