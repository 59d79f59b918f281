//! A few hundred cases, aimed where solutions go wrong. On most uniform cases the horse touches nothing.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Mistake;
use crate::problem::{Bounds, Case};

/// The samples of the judges that set this problem, which students compare with.
const SAMPLES: [Case; 5] = [
    Case::SAMPLE,
    Case::new(6, 6, 3, 2),
    Case::new(8, 6, 0, 4),
    Case::new(4, 8, 2, 4),
    Case::new(20, 20, 4, 0),
];

pub fn generator(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// In order of size.
pub fn aimed(bounds: Bounds, rng: &mut ChaCha8Rng) -> Vec<Case> {
    let max = bounds.max;
    let mut cases = BTreeSet::from(SAMPLES);
    // Every tiny case that the horse touches: most mistakes show on one.
    cases.extend(
        bounds
            .cases()
            .take_while(|case| case.n + case.m <= 4)
            .filter(|case| case.x <= case.n + 2 && case.y <= case.m + 2),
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
            cases.insert(Case::new(
                n,
                m,
                telling_coordinate(n, bounds, rng),
                telling_coordinate(m, bounds, rng),
            ));
        }
        // All nine points on the board, each with paths to stop.
        let mut inner = |side: i32| rng.random_range(2..=(side - 2).max(2));
        cases.insert(Case::new(n, m, inner(n), inner(m)));
    }
    let mut cases: Vec<Case> = cases.into_iter().filter(|&case| bounds.contains(case)).collect();
    // A goal that cannot be met costs a look at every spare case, so only the small ones are spare.
    meet_every_goal(&mut cases, || bounds.cases().take_while(|case| case.n + case.m <= 8));
    cases
}

/// With two more, whose many paths all lead nowhere: a memo that forgets its zeros walks them all.
pub fn planned(bounds: Bounds, rng: &mut ChaCha8Rng) -> Vec<Case> {
    let max = bounds.max;
    let dead_ends = [2, max - 2].map(|place| Case::new(max, max, place, place));
    let cases =
        aimed(bounds, rng).into_iter().chain(dead_ends.into_iter().filter(|&case| bounds.contains(case)));
    Vec::from_iter(BTreeSet::from_iter(cases))
}

/// About a quarter of `cases`, for a program that is slow to start. They still expose every known mistake.
pub(super) fn fewer(cases: &[Case]) -> Vec<Case> {
    let finds_an_end = |case: Case| (case.x, case.y) == (3, 3) && case.longer_side() % 2 == 0;
    let kept = cases.iter().enumerate().filter(|&(index, &case)| index % 5 == 0 || finds_an_end(case));
    let mut kept: Vec<Case> = kept.map(|(_, &case)| case).collect();
    meet_every_goal(&mut kept, || cases.iter().copied());
    kept
}

fn meet_every_goal<I: Iterator<Item = Case>>(cases: &mut Vec<Case>, spare: impl Fn() -> I) {
    for goal in Mistake::ALL.into_iter().flat_map(Mistake::goals) {
        if !cases.iter().any(|&case| goal.is_met_by(case)) {
            cases.extend(spare().find(|&case| goal.is_met_by(case)));
        }
    }
    cases.sort_unstable();
}

/// Near the first edge, anywhere on the board, near the last edge, just beyond it, or far beyond.
fn telling_coordinate(side: i32, bounds: Bounds, rng: &mut ChaCha8Rng) -> i32 {
    let max = if bounds.promises.on_board { side } else { bounds.max };
    let (anywhere, elsewhere) = (rng.random_range(0..=side), rng.random_range(0..=side));
    let choices = [0, 1, 2, anywhere, elsewhere, side - 2, side - 1, side, side + 1, side + 2, max];
    choices.choose(rng).map_or(0, |&coordinate| coordinate.clamp(0, max))
}
