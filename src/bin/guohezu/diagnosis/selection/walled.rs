//! Cases with walls. Walls that are only scattered close nearly every large board, so these keep one path free.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::problem::{Bounds, CLASSIC_SIDE, Case, MODEST_SIDE, Point};

/// With more walls than this, they are taken away only by halves.
const FEW_WALLS: usize = 12;

/// Each asks one thing more than those before it: a table, two sides, a wall, an edge, a corner, a modulus, 64 bits.
pub fn rungs(bounds: Bounds) -> Vec<Case> {
    let last = bounds.up_to(MODEST_SIDE).last();
    let long = last.min(CLASSIC_SIDE);
    let boards: [(Point, &[Point]); 27] = [
        ((0, 0), &[]),
        ((0, 0), &[(0, 0)]),
        ((1, 1), &[]),
        ((3, 3), &[]),
        ((4, 4), &[]),
        ((2, 4), &[]),
        ((4, 2), &[]),
        ((3, 3), &[(1, 1)]),
        ((4, 4), &[(2, 1)]),
        ((3, 5), &[(1, 3), (2, 1)]),
        ((5, 3), &[(3, 2), (1, 1)]),
        ((4, 4), &[(0, 2)]),
        ((4, 4), &[(2, 0)]),
        ((3, 4), &[(0, 1)]),
        ((4, 3), &[(1, 0)]),
        ((4, 4), &[(4, 2), (1, 3)]),
        ((4, 4), &[(2, 4), (3, 1)]),
        ((2, 5), &[(0, 4)]),
        ((5, 2), &[(4, 0)]),
        ((3, 3), &[(3, 3)]),
        ((3, 3), &[(0, 0)]),
        ((3, 3), &[(2, 3), (3, 2)]),
        ((4, 4), &[(1, 2), (3, 1), (1, 2)]),
        ((long, long), &[(2, 5), (long - 3, 4)]),
        ((last, 2), &[(last - 1, 0)]),
        ((2, last), &[(0, last - 1)]),
        ((last, last), &[(last, 3), (4, last), (7, 2)]),
    ];
    boards.iter().map(|&(target, walls)| bounds.walled(target, walls.iter().copied())).collect()
}

pub fn aimed(bounds: Bounds, rng: &mut ChaCha8Rng) -> Vec<Case> {
    let (mut cases, last) = (rungs(bounds), bounds.up_to(MODEST_SIDE).last());
    let (tiny, small): (Vec<_>, Vec<_>) =
        bounds.up_to(3).cases().partition(|case| case.longer_side() < 3 || case.walls().len() < 2);
    cases.extend(tiny);
    cases.extend(small.sample(rng, 6));
    for side in [3, 4, 5, 5, 6, 7, 8, 9, 10, 12, 15, 19, 24, 30, 35, last].map(|side| side.min(last)) {
        let other = rng.random_range(side * 2 / 3..=side);
        let target = if rng.random() { (side, other) } else { (other, side) };
        cases.push(scattered(bounds, target, if side < 10 { 0.2 } else { 0.06 }, rng));
    }
    cases.extend([11, 17, 35].map(|side| bounds.walled((side, side), [])));
    cases
}

pub fn dead_ends(bounds: Bounds, side: i32) -> [Case; 2] {
    [1, 2 * side - 1].map(|sum| bounds.walled((side, side), (0..=sum).map(|x| (x, sum - x))))
}

pub fn full_size(bounds: Bounds, rng: &mut ChaCha8Rng) -> Vec<Case> {
    let last = bounds.last();
    let boards = [
        ((last, last), 0.01),
        ((last, last / 2), 0.25),
        ((last / 3, last), 0.05),
        ((last / 9, last / 9), 0.1),
    ];
    let mut cases = Vec::from(boards.map(|(target, share)| scattered(bounds, target, share, rng)));
    // One path can pass all of these, as it seldom can those that are scattered.
    let stairs = (1..last / 2).map(|step| (2 * step, 2 * step - 1));
    cases.push(bounds.walled((last, last), stairs));
    cases.extend(at_the_ends(bounds, rng));
    cases
}

/// The last has as many walls as a list may.
pub fn at_the_ends(bounds: Bounds, rng: &mut ChaCha8Rng) -> [Case; 3] {
    let last = bounds.last();
    let most = scattered(bounds, (last, last), 0.12, rng);
    match bounds.problem.format.is_square() {
        true => [most; 3],
        false => [bounds.walled((last, 2), [(last - 1, 0)]), bounds.walled((2, last), [(0, last - 1)]), most],
    }
}

/// About `share` of the cells are walls, in no order, and none of them is on one random path.
fn scattered(bounds: Bounds, (n, m): Point, share: f64, rng: &mut ChaCha8Rng) -> Case {
    let m = if bounds.problem.format.is_square() { n } else { m };
    let mut steps = Vec::from_iter((0..n + m).map(|step| step < n));
    steps.shuffle(rng);
    // The path's row after each number of steps.
    let rows = std::iter::once(0).chain(steps.into_iter().scan(0, |row, is_down| {
        *row += i32::from(is_down);
        Some(*row)
    }));
    let (rows, count) = (Vec::from_iter(rows), (share * f64::from(n + 1) * f64::from(m + 1)).ceil() as usize);
    let cells = (0..count).map(|_| (rng.random_range(0..=n), rng.random_range(0..=m)));
    bounds.walled((n, m), cells.filter(|&(x, y)| rows[(x + y) as usize] != x))
}

pub fn smaller(bounds: Bounds, failure: Case) -> Vec<Case> {
    let (target @ (n, m), walls) = ((failure.n, failure.m), failure.walls());
    let cropped = |(top, left): Point, (bottom, right): Point| {
        let target = ((n - top - bottom).max(0), (m - left - right).max(0));
        bounds.walled(target, walls.iter().map(|&(x, y)| (x - top, y - left)))
    };
    let mut cases = vec![bounds.walled(target, []), cropped((0, 0), (n / 2, m / 2))];
    if failure.is_vast() {
        return cases;
    }
    cases.push(cropped((n / 2, m / 2), (0, 0)));
    let cuts = [(1, 0), (0, 1), (1, 1), (2, 2), (4, 4)];
    cases.extend(cuts.into_iter().flat_map(|cut| [cropped(cut, (0, 0)), cropped((0, 0), cut)]));
    let length = if walls.len() > FEW_WALLS { walls.len().div_ceil(2) } else { 1 };
    let kept = |gone| walls.chunks(length).enumerate().filter(move |&(part, _)| part != gone);
    let parts = 0..walls.len().div_ceil(length);
    cases.extend(
        parts.map(|gone| bounds.walled(target, kept(gone).flat_map(|(_, part)| part.iter().copied()))),
    );
    cases
}
