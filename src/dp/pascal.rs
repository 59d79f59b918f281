//! The judge's own boards: the sum of [`first_closed`] for at most one horse,
//! with binomials read from Pascal's triangle.
//!
//! Needs N + M <= 67, where every binomial fits 64 bits. Costs at most 45 products, and no allocation.

use super::first_closed;
use crate::board::horse::{REACH, landing};
use crate::number::{Ring, Tally};
use crate::{Board, Point};

const MAX_STEPS: usize = 67;

/// `PATHS[x][y]` is C(x+y, x) where x + y <= `MAX_STEPS`, and 0 elsewhere.
static PATHS: [[u64; MAX_STEPS + 2]; MAX_STEPS + 2] = {
    let mut paths = [[0; MAX_STEPS + 2]; MAX_STEPS + 2];
    let mut x = 0;
    while x <= MAX_STEPS {
        let mut y = 0;
        while x + y <= MAX_STEPS {
            paths[x][y] = if x == 0 || y == 0 { 1 } else { paths[x - 1][y] + paths[x][y - 1] };
            y += 1;
        }
        x += 1;
    }
    paths
};

/// The paths between two points. A coordinate that has wrapped round below 0 gives none.
#[inline]
fn paths(from: Point, to: Point) -> u64 {
    let index = |from: u64, to: u64| to.wrapping_sub(from).min(MAX_STEPS as u64 + 1) as usize;
    PATHS[index(from.x, to.x)][index(from.y, to.y)]
}

/// The count, or `None` for a board that this method does not serve.
#[inline]
pub(super) fn count(board: &Board) -> Option<u64> {
    let target = board.target();
    if target.x + target.y > MAX_STEPS as u64 || board.has_blocks() {
        return None;
    }
    match *board.horses() {
        [] => Some(paths(Point::START, target)),
        [horse] => Some(past_horse(horse, target)),
        _ => None,
    }
}

/// All nine points are taken every time, as a test of which are on the board would often be
/// mispredicted. One that is off the board has no paths in or no paths on, so it takes nothing away.
fn past_horse(horse: Point, target: Point) -> u64 {
    // Among themselves the points lie as they do round any other horse, such as this one.
    const MODEL: Point = Point::new(2, 2);
    // `REACH.map` would be compiled apart, and the points must be constants here for the loops to unroll.
    let mut tallies = [const { Tally { point: MODEL, paths: 0 } }; REACH.len()];
    for (tally, &leap) in tallies.iter_mut().zip(&REACH) {
        *tally = Tally { point: landing(MODEL, leap), paths: paths(Point::START, landing(horse, leap)) };
    }
    first_closed::settle_few(&Triangle, &mut tallies);
    let lost = tallies
        .iter()
        .zip(&REACH)
        .map(|(tally, &leap)| tally.paths.wrapping_mul(paths(landing(horse, leap), target)));
    lost.fold(paths(Point::START, target), u64::wrapping_sub)
}

/// Numbers modulo 2^64: only those at points beyond the target can wrap round.
struct Triangle;

impl Ring for Triangle {
    type Value = u64;

    fn add(&self, sum: &mut u64, term: &u64) {
        *sum = sum.wrapping_add(*term);
    }

    fn subtract(&self, difference: &mut u64, term: &u64) {
        *difference = difference.wrapping_sub(*term);
    }

    #[inline]
    fn arrivals(&self, tallies: &[Tally<u64>], to: Point) -> u64 {
        tallies
            .iter()
            .map(|tally| tally.paths.wrapping_mul(paths(tally.point, to)))
            .fold(0, u64::wrapping_add)
    }

    fn is_worth_threads(&self, _: usize, _: Point) -> bool {
        false
    }
}
