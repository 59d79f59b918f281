//! Which cases to run: a few hundred, aimed where solutions go wrong, and a few at full size.

mod horses;
pub mod straying;
mod walled;

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use self::walled::rungs;
use super::Mistake;
use crate::problem::{Bounds, CLASSIC_SIDE, Case, MODEST_SIDE, Need};

/// At most `most` of `items`, evenly spaced from the first.
pub fn spread<T: Clone>(items: &[T], most: usize) -> Vec<T> {
    let count = most.min(items.len());
    (0..count).map(|index| items[index * items.len() / count].clone()).collect()
}

pub fn generator(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Those of `cases` that `bounds` allow, under their modulus: each once, in order of size.
pub fn allowed(bounds: Bounds, cases: impl IntoIterator<Item = Case>) -> Vec<Case> {
    let cases = cases.into_iter().map(|case| case.modulo(bounds.modulus));
    Vec::from_iter(BTreeSet::from_iter(cases.filter(|&case| bounds.contains(case))))
}

/// None is vast. They include the samples, which pupils compare with.
pub fn aimed(bounds: Bounds, rng: &mut ChaCha8Rng) -> Vec<Case> {
    let own = if bounds.has(Need::Horse) { horses::aimed(bounds, rng) } else { walled::aimed(bounds, rng) };
    let mut cases = allowed(bounds, bounds.samples().filter(|sample| !sample.is_vast()).chain(own));
    // A goal that cannot be met costs a look at every spare case, so only the small ones are spare.
    meet_every_goal(bounds, &mut cases, || bounds.cases().take_while(|case| case.n + case.m <= 8));
    cases
}

/// With two more, whose many paths all lead nowhere: a memo that forgets its zeros walks them all.
pub fn planned(bounds: Bounds, rng: &mut ChaCha8Rng) -> Vec<Case> {
    allowed(bounds, aimed(bounds, rng).into_iter().chain(dead_ends(bounds)))
}

pub fn dead_ends(bounds: Bounds) -> [Case; 2] {
    let side = bounds.last().min(CLASSIC_SIDE);
    if bounds.has(Need::Horse) { horses::dead_ends(side) } else { walled::dead_ends(bounds, side) }
}

/// The vast ones, if the bounds have any.
pub fn full_size(bounds: Bounds, rng: &mut ChaCha8Rng) -> Vec<Case> {
    let own = match bounds.has(Need::Horse) {
        _ if !bounds.has(Need::VastBoards) => return Vec::new(),
        true => horses::full_size(bounds, rng),
        false => walled::full_size(bounds, rng),
    };
    allowed(bounds, bounds.samples().chain(own).filter(|case| case.is_vast()))
}

/// Cases to try, for one that fails as `failure` does and is easier to follow.
pub fn smaller(bounds: Bounds, failure: Case) -> Vec<Case> {
    let cases = failure
        .horse()
        .map_or_else(|| walled::smaller(bounds, failure), |horse| horses::smaller(failure, horse));
    cases.into_iter().map(|case| case.modulo(bounds.modulus)).filter(|&case| case < failure).collect()
}

/// Why a program is given fewer cases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortening {
    /// It gets about a quarter.
    SlowToStart,
    /// It prints as it goes, so a board costs up to the square of its size. It gets few large ones.
    Talkative,
}

impl Shortening {
    /// Those of `cases` to run, in their order. They still expose every known mistake.
    pub fn applied_to(self, bounds: Bounds, cases: &[Case]) -> Vec<Case> {
        let finds_an_end = |case: Case| case.horse() == Some((3, 3)) && case.longer_side() % 2 == 0;
        let kept = cases.iter().enumerate().filter(|&(index, &case)| index % 5 == 0 || finds_an_end(case));
        let mut kept: Vec<Case> = kept.map(|(_, &case)| case).collect();
        let mut spare = cases.to_vec();
        if self == Self::Talkative {
            kept.retain(|&case| !is_large(case));
            // The largest answer meets several goals at once.
            kept.extend(cases.iter().max_by_key(|case| case.answer()));
            spare.sort_by_key(|case| case.points());
        }
        meet_every_goal(bounds, &mut kept, || spare.iter().copied());
        cases.iter().copied().filter(|case| kept.contains(case)).collect()
    }
}

/// Whether a [talkative](Shortening::Talkative) program is slow on it.
pub fn is_large(case: Case) -> bool {
    case.points() > 100
}

fn meet_every_goal<I: Iterator<Item = Case>>(bounds: Bounds, cases: &mut Vec<Case>, spare: impl Fn() -> I) {
    for goal in Mistake::ALL.into_iter().flat_map(|mistake| mistake.goals(bounds.up_to(MODEST_SIDE))) {
        if !cases.iter().any(|&case| goal.is_met_by(case)) {
            cases.extend(spare().find(|&case| goal.is_met_by(case)));
        }
    }
    cases.sort_unstable();
}
