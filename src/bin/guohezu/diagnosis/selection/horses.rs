//! Cases with a horse. On most uniform ones it touches nothing.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::problem::{Bounds, CLASSIC_SIDE, Case, MODEST_SIDE};

pub fn aimed(bounds: Bounds, rng: &mut ChaCha8Rng) -> Vec<Case> {
    let mut cases = classic(bounds.up_to(CLASSIC_SIDE), rng);
    let sides = (CLASSIC_SIDE + 2..=bounds.max.min(MODEST_SIDE)).rev().step_by(3);
    cases.extend(sides.flat_map(|side| [Case::new(side, side, 3, 3), Case::new(side, side - 5, side, 4)]));
    cases
}

fn classic(bounds: Bounds, rng: &mut ChaCha8Rng) -> Vec<Case> {
    let (max, mut cases) = (bounds.max, Vec::new());
    // Every tiny case that the horse touches: most mistakes show on one.
    cases.extend(
        bounds
            .cases()
            .take_while(|case| case.n + case.m <= 4)
            .filter(|case| case.horse_is(|x, y| x <= case.n + 2 && y <= case.m + 2)),
    );

    // Corners, edges and the middle of the largest board, where fixed arrays end and answers peak.
    let marks = [0, 1, max / 2, max - 1, max];
    cases.extend(marks.iter().flat_map(|&x| marks.map(|y| Case::new(max, max, x, y))));

    // Boards that grow by one at a time find where a fixed array ends, and are quick to search.
    cases.extend(
        (7..=max).flat_map(|side| [(side, 6), (6, side), (side, side)]).map(|(n, m)| Case::new(n, m, 3, 3)),
    );

    // Thin and lopsided boards, and those whose answers lie about 2^31 and 2^32.
    let mut boards = vec![(max, max, 25), (5, 7, 30), (8, 6, 30), (max, max - 1, 10), (max - 1, max, 10)];
    boards.extend([
        (1, max, 5),
        (max, 1, 5),
        (5, max, 15),
        (max, 5, 10),
        (17, 17, 6),
        (17, 18, 6),
        (18, 18, 6),
    ]);
    for side in 1..=max {
        boards.extend([(side, rng.random_range(1..=max), 3), (rng.random_range(1..=max), side, 3)]);
    }
    for (n, m, horses) in boards {
        let (n, m) = (n.clamp(1, max), m.clamp(1, max));
        for _ in 0..horses {
            cases.push(Case::new(
                n,
                m,
                telling_coordinate(n, bounds, rng),
                telling_coordinate(m, bounds, rng),
            ));
        }
        // All nine points on the board, each with paths to stop.
        let mut inner = |side: i32| rng.random_range(2..=(side - 2).max(2));
        cases.push(Case::new(n, m, inner(n), inner(m)));
    }
    cases
}

pub fn dead_ends(side: i32) -> [Case; 2] {
    [2, side - 2].map(|place| Case::new(side, side, place, place))
}

pub fn full_size(bounds: Bounds, rng: &mut ChaCha8Rng) -> Vec<Case> {
    let max = bounds.max;
    let inner = [(max, max), (max, max), (max, max / 2), (max / 3, max), (max / 9, max / 9)].map(|(n, m)| {
        let [x, y] = [n, m].map(|side| rng.random_range(side / 4..=side / 2));
        Case::new(n, m, x, y)
    });
    inner.into_iter().chain(at_the_ends(max)).collect()
}

pub fn at_the_ends(max: i32) -> [Case; 3] {
    [Case::new(max, 4, max, 0), Case::new(4, max, 0, max), Case::new(max, max, max - 1, max - 1)]
}

pub fn smaller(failure: Case, (x, y): (i32, i32)) -> Vec<Case> {
    let (n, m, mut cases) = (failure.n, failure.m, Vec::new());
    if failure.is_vast() {
        return vec![Case::new(n / 2 + 1, m / 2 + 1, x / 2, y / 2)];
    }
    for (step, moved) in [4, 1].into_iter().flat_map(|step| (1..16).map(move |moved| (step, moved))) {
        let less = |value: i32, bit: i32, least: i32| (value - step * (moved >> bit & 1)).max(least);
        cases.push(Case::new(less(n, 0, 1), less(m, 1, 1), less(x, 2, 0), less(y, 3, 0)));
    }
    cases.extend([Case::new(n - 1, m + 1, x, y), Case::new(n + 1, m - 2, x, y), Case::new(m, n, y, x)]);
    cases
}

/// Near the first edge, anywhere on the board, near the last edge, just beyond it, or far beyond.
fn telling_coordinate(side: i32, bounds: Bounds, rng: &mut ChaCha8Rng) -> i32 {
    let max = if bounds.promises.on_board { side } else { bounds.max };
    let (anywhere, elsewhere) = (rng.random_range(0..=side), rng.random_range(0..=side));
    let choices = [0, 1, 2, anywhere, elsewhere, side - 2, side - 1, side, side + 1, side + 2, max];
    choices.choose(rng).map_or(0, |&coordinate| coordinate.clamp(0, max))
}
