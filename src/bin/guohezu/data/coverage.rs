//! Which mistakes a set of cases exposes, and a small set that exposes them all.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use crate::diagnosis::catalogue::Form;
use crate::diagnosis::model::{Flaw, Model};
use crate::diagnosis::stray::{Layout, Length};
use crate::diagnosis::{Mistake, selection};
use crate::problem::{Bounds, Case};

/// Something that good test data includes.
#[derive(Clone, Copy)]
enum Goal {
    Expose(Form),
    LargestBoard,
    /// The widest board, with a leap that a C array of that width would put in a neighbouring row.
    RowOverrun(Flaw),
}

impl Goal {
    fn all(bounds: Bounds) -> Vec<Self> {
        let layout = Layout::Flat(Length::Fixed(bounds.max + 1));
        let overruns = [Flaw::NegativeIndex(layout), Flaw::IndexPastEnd(layout)].map(Self::RowOverrun);
        forms().map(Self::Expose).chain([Self::LargestBoard]).chain(overruns).collect()
    }

    fn is_met_by(self, case: Case, bounds: Bounds) -> bool {
        match self {
            Self::Expose(form) => form.is_exposed_by(case),
            Self::LargestBoard => case.n.min(case.m) == bounds.max && case.answer() > 0,
            Self::RowOverrun(flaw) => case.m == bounds.max && Model(vec![flaw]).is_wrong_on(case),
        }
    }
}

fn forms() -> impl Iterator<Item = Form> {
    Mistake::ALL.into_iter().flat_map(Mistake::forms)
}

/// The mistakes that `case` exposes in some form.
pub fn exposed_by(case: Case) -> Vec<Mistake> {
    let mut mistakes: Vec<Mistake> =
        forms().filter(|form| form.is_exposed_by(case)).map(|form| form.mistake).collect();
    mistakes.dedup();
    mistakes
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
    let mut gaps: Vec<Gap> = Vec::new();
    for form in forms().filter(|form| !cases.iter().any(|&case| form.is_exposed_by(case))) {
        let Some(example) = bounds.cases().find(|&case| form.is_exposed_by(case)) else { continue };
        let leaps = if let Some(Flaw::MissingLeaps(leaps)) = form.flaw { leaps } else { 0 };
        match gaps.last_mut().filter(|gap| gap.mistake == form.mistake) {
            Some(gap) => gap.leaps |= leaps,
            None => gaps.push(Gap { mistake: form.mistake, leaps, example }),
        }
    }
    gaps
}

/// `wanted` different cases in order of size, or all that there are. Greed meets the goals first.
pub fn choose(bounds: Bounds, wanted: usize, seed: u64) -> Vec<Case> {
    let mut rng = selection::generator(seed);
    let mut pool = selection::aimed(bounds, &mut rng);
    pool.shuffle(&mut rng);
    let goals = Goal::all(bounds);
    for goal in &goals {
        if !pool.iter().any(|&case| goal.is_met_by(case, bounds)) {
            pool.extend(bounds.cases().find(|&case| goal.is_met_by(case, bounds)));
        }
    }
    let met_by =
        |case: Case| goals.iter().fold(0u64, |met, goal| met << 1 | u64::from(goal.is_met_by(case, bounds)));
    let candidates: Vec<(Case, u64)> = pool.iter().map(|&case| (case, met_by(case))).collect();

    let (mut chosen, mut met) = (Vec::new(), 0);
    while let Some(&(case, gained)) = candidates
        .iter()
        .filter(|(_, goals)| goals & !met != 0)
        .max_by_key(|(_, goals)| (goals & !met).count_ones())
    {
        chosen.push(case);
        met |= gained;
    }

    // Spare places go to the sample, then to aimed cases whose horse stands in the way.
    let horse_open = Model(vec![Flaw::HorsePointOpen]);
    pool.sort_by_cached_key(|&case| (case.answer() == 0, !horse_open.is_wrong_on(case)));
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

    #[test]
    fn ten_cases_and_the_cases_of_check_leave_no_gap_within_any_bounds() {
        for (max, seed) in (1..=20).map(|max| (max, 0)).chain((1..=12).map(|seed| (20, seed))) {
            // Strict bounds have the most goals, and spare the search for a closed start.
            let bounds = Bounds { max, strict: seed > 0 || max % 2 == 0, ..Bounds::WIDEST };
            let aimed = selection::aimed(bounds, &mut selection::generator(seed));
            for cases in [choose(bounds, 10, seed), aimed] {
                let missed: Vec<Mistake> = gaps(&cases, bounds).iter().map(|gap| gap.mistake).collect();
                assert_eq!(missed, [], "{bounds:?}, seed {seed}, {} cases", cases.len());
            }
        }
    }
}
