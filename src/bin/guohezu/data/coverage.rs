//! Which mistakes a set of cases exposes, and a small set that exposes them all.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use crate::diagnosis::model::Model;
use crate::diagnosis::stray::{Layout, Length, Misplaced};
use crate::diagnosis::{Goal, Mistake, selection};
use crate::problem::{Bounds, Case};

/// The mistakes that `case` exposes in some form.
pub fn exposed_by(case: Case) -> Vec<Mistake> {
    Mistake::ALL
        .into_iter()
        .filter(|mistake| mistake.goals().iter().any(|goal| goal.is_met_by(case)))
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
    let gap = |mistake: Mistake| {
        let unmet =
            mistake.goals().into_iter().filter(|goal| !cases.iter().any(|&case| goal.is_met_by(case)));
        let gaps = unmet.filter_map(|goal| {
            let example = bounds.cases().find(|&case| goal.is_met_by(case))?;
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

type Requirement = Box<dyn Fn(Case) -> bool>;

/// Every mistake's goals, the largest board, and leaps that overrun a row of the widest one.
fn requirements(max: i32) -> Vec<Requirement> {
    let goals = Mistake::ALL.into_iter().flat_map(Mistake::goals);
    let mut all: Vec<Requirement> =
        goals.map(|goal| Box::new(move |case| goal.is_met_by(case)) as _).collect();
    all.push(Box::new(move |case| case.n.min(case.m) == max && case.answer() > 0));
    let layout = Layout::Flat(Length::Fixed(max + 1));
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
    let mut pool = selection::aimed(bounds, &mut rng);
    pool.shuffle(&mut rng);
    let mut unmet = requirements(bounds.max);
    for is_met in &unmet {
        if !pool.iter().any(|&case| is_met(case)) {
            pool.extend(bounds.cases().find(|&case| is_met(case)));
        }
    }
    let mut chosen = Vec::new();
    loop {
        let gains = pool.iter().map(|&case| (unmet.iter().filter(|is_met| is_met(case)).count(), case));
        let Some((1.., best)) = gains.max_by_key(|&(gain, _)| gain) else { break };
        unmet.retain(|is_met| !is_met(best));
        chosen.push(best);
    }

    // Spare places go to the sample, then to aimed cases whose horse stands in the way.
    let horse_open = Mistake::HorsePointOpen.goals();
    pool.sort_by_cached_key(|&case| (case.answer() == 0, !horse_open[0].is_met_by(case)));
    let mut rest: Vec<Case> =
        if wanted > chosen.len() + pool.len() / 2 { bounds.cases().collect() } else { Vec::new() };
    rest.shuffle(&mut rng);
    let mut seen = HashSet::new();
    let mut cases: Vec<Case> = (chosen.into_iter().chain([Case::SAMPLE]).chain(pool).chain(rest))
        .filter(|&case| bounds.contains(case) && seen.insert(case))
        .take(wanted)
        .collect();
    cases.sort_unstable();
    cases
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Promises;

    #[test]
    fn ten_cases_and_the_cases_of_check_leave_no_gap_within_any_bounds() {
        for (max, seed) in (1..=20).map(|max| (max, 0)).chain((1..=12).map(|seed| (20, seed))) {
            // Strict bounds have the most goals, and spare the search for a closed start.
            let promises = Promises { on_board: seed % 3 == 1 || max % 5 == 4, not_target: seed % 4 == 1 };
            let bounds = Bounds { max, strict: seed > 0 || max % 2 == 0, promises };
            let aimed = selection::aimed(bounds, &mut selection::generator(seed));
            for cases in [choose(bounds, 10, seed), aimed] {
                let missed: Vec<Mistake> = gaps(&cases, bounds).iter().map(|gap| gap.mistake).collect();
                assert_eq!(missed, [], "{bounds:?}, seed {seed}, {} cases", cases.len());
            }
        }
    }
}
