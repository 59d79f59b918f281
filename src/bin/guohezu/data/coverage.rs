//! Which mistakes a set of cases exposes, and a small set that exposes them all.

use std::cell::LazyCell;
use std::collections::HashSet;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::diagnosis::model::Model;
use crate::diagnosis::stray::{Keeping, Length, Misplaced};
use crate::diagnosis::{Goal, Mistake, selection};
use crate::problem::{Bounds, CLASSIC_SIDE, Case, Need};

/// For each so many cases, up to so many times, the full-size ones are drawn again.
const FULL_SIZE_DRAW: usize = 8;
const MOST_DRAWS: usize = 12;

/// The mistakes that `case` exposes in some form.
pub fn exposed_by(case: Case, bounds: Bounds) -> Vec<Mistake> {
    Mistake::ALL
        .into_iter()
        .filter(|mistake| mistake.goals(bounds).iter().any(|goal| goal.is_met_by(case)))
        .collect()
}

/// A mistake that could get full marks.
pub struct Gap {
    pub mistake: Mistake,
    /// For `missing-leap`, the leaps that may be missing unnoticed.
    pub leaps: u8,
    /// The smallest case that would expose a form that slips through.
    pub example: Case,
}

/// The mistakes that could show within `bounds`, of which some form passes all of `cases`.
pub fn gaps(cases: &[Case], bounds: Bounds) -> Vec<Gap> {
    let larger = LazyCell::new(|| candidates(bounds, &mut selection::generator(0)));
    let gap = |mistake: Mistake| {
        let unmet =
            mistake.goals(bounds).into_iter().filter(|goal| !cases.iter().any(|&case| goal.is_met_by(case)));
        let gaps = unmet.filter_map(|goal| {
            let is_example = |&case: &Case| goal.is_met_by(case);
            let example =
                bounds.cases().find(is_example).or_else(|| larger.iter().copied().find(is_example))?;
            let leaps = match goal {
                Goal::Expose(model) if mistake == Mistake::MissingLeap => model.missing_leaps(),
                _ => 0,
            };
            Some(Gap { mistake, leaps, example })
        });
        gaps.reduce(|first, next| Gap { leaps: first.leaps | next.leaps, ..first })
    };
    Mistake::ALL.into_iter().filter_map(gap).collect()
}

/// In order of size.
fn candidates(bounds: Bounds, rng: &mut ChaCha8Rng) -> Vec<Case> {
    [selection::aimed(bounds, rng), selection::full_size(bounds, rng)].concat()
}

type Requirement = Box<dyn Fn(Case) -> bool>;

/// Every mistake's goals, the largest board, and leaps that overrun a row of the widest one.
fn requirements(bounds: Bounds) -> Vec<Requirement> {
    let (goals, max) = (Mistake::ALL.into_iter().flat_map(|mistake| mistake.goals(bounds)), bounds.last());
    let mut all: Vec<Requirement> =
        goals.map(|goal| Box::new(move |case| goal.is_met_by(case)) as _).collect();
    all.push(Box::new(move |case| case.n.min(case.m) == max && case.answer() > 0));
    if !bounds.has(Need::Horse) || max > CLASSIC_SIDE {
        return all;
    }
    let layout = Keeping::Flat(Length::Fixed(max + 1));
    for overrun in [
        Misplaced { mistake: Mistake::NegativeIndex, is_unguarded: |_, y| y < 0, layout },
        Misplaced { mistake: Mistake::IndexPastEnd, is_unguarded: |x, y| x.min(y) >= 0, layout },
    ] {
        let model = Model::of(overrun);
        all.push(Box::new(move |case| case.m == max && model.is_wrong_on(case)));
    }
    all
}

/// `wanted` different cases in order of size, or all that there are. The requirements are met first, greedily.
pub fn choose(bounds: Bounds, wanted: usize, seed: u64) -> Vec<Case> {
    let mut rng = selection::generator(seed);
    let mut pool = candidates(bounds, &mut rng);
    pool.shuffle(&mut rng);
    let requirements = requirements(bounds);
    for is_met in &requirements {
        if !pool.iter().any(|&case| is_met(case)) {
            pool.extend(bounds.cases().find(|&case| is_met(case)));
        }
    }
    let met_by =
        |case| HashSet::from_iter((0..requirements.len()).filter(|&index| requirements[index](case)));
    let (mut gains, mut chosen): (Vec<(HashSet<usize>, Case)>, _) =
        (pool.iter().map(|&case| (met_by(case), case)).collect(), Vec::new());
    while let Some((met, best)) =
        gains.iter().filter(|(met, _)| !met.is_empty()).max_by_key(|(met, _)| met.len()).cloned()
    {
        gains.iter_mut().for_each(|(gain, _)| gain.retain(|index| !met.contains(index)));
        chosen.push(best);
    }

    // Spare places go to the sample, then to full-size cases, then to aimed ones whose horse stands in the way.
    for _ in 0..(wanted / FULL_SIZE_DRAW).min(MOST_DRAWS) {
        pool.extend(selection::full_size(bounds, &mut rng));
    }
    let horse_open = Mistake::HorsePointOpen.goals(bounds);
    let is_in_the_way = |case| horse_open.iter().any(|goal| goal.is_met_by(case));
    pool.sort_by_cached_key(|&case| (case.answer() == 0, !case.is_vast(), !is_in_the_way(case)));
    let mut rest: Vec<Case> =
        if wanted > chosen.len() + pool.len() / 2 { bounds.cases().collect() } else { Vec::new() };
    rest.shuffle(&mut rng);
    let mut seen = HashSet::new();
    let mut cases: Vec<Case> = (chosen.into_iter().chain([bounds.sample()]).chain(pool).chain(rest))
        .filter(|&case| bounds.contains(case) && seen.insert(case))
        .take(wanted)
        .collect();
    cases.sort_unstable();
    cases
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::{PROBLEMS, Promises};

    #[test]
    fn ten_cases_of_each_problem_leave_no_gap_and_most_are_vast_with_a_path() {
        for bounds in PROBLEMS[1..].iter().map(Bounds::of) {
            let cases = choose(bounds, 10, 0);
            assert_eq!(
                Vec::from_iter(gaps(&cases, bounds).iter().map(|gap| gap.mistake)),
                [],
                "{}",
                bounds.problem.id
            );
            assert!(cases.iter().filter(|case| case.is_vast() && case.answer() > 0).count() > 5);
        }
    }

    #[test]
    fn ten_cases_and_the_cases_of_check_leave_no_gap_within_any_bounds() {
        for (max, seed) in (1..=20).map(|max| (max, 0)).chain((1..=12).map(|seed| (20, seed))) {
            // Strict bounds have the most goals, and spare the search for a closed start.
            let promises = Promises { on_board: seed % 3 == 1 || max % 5 == 4, not_target: seed % 4 == 1 };
            let bounds = Bounds { max, strict: seed > 0 || max % 2 == 0, promises, ..Bounds::CLASSIC };
            let aimed = selection::aimed(bounds, &mut selection::generator(seed));
            for cases in [choose(bounds, 10, seed), aimed] {
                let missed: Vec<Mistake> = gaps(&cases, bounds).iter().map(|gap| gap.mistake).collect();
                assert_eq!(missed, [], "{bounds:?}, seed {seed}, {} cases", cases.len());
            }
        }
    }
}
