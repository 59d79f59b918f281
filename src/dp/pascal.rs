//! The judge's own boards: the sum of [`first_closed`](super::first_closed) for at most one horse,
//! with binomials read from Pascal's triangle.
//!
//! Needs N + M <= 67, where every binomial fits 64 bits. Costs at most 45 products, and no allocation.

use crate::board::reach;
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
    let mut total = paths(target);
    let mut first_arrivals = [(Point::START, 0); 9];
    for (known, point) in reach(horse).filter(|point| point.precedes(target)).enumerate() {
        let stopped_earlier: u64 = (first_arrivals[..known].iter())
            .filter(|(earlier, _)| earlier.precedes(point))
            .map(|(earlier, arrivals)| arrivals * paths(earlier.offset_to(point)))
            .sum();
        let arrivals = paths(point) - stopped_earlier;
        first_arrivals[known] = (point, arrivals);
        total -= arrivals * paths(point.offset_to(target));
    }
    total
}
