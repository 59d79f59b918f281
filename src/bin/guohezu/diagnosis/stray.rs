//! Writes outside the array: where they land, and what counts as evidence of them.
//!
//! Such a write may do anything, so no model can be required to match. Instead the failures must
//! follow the horse, and look like nothing that a memory-safe slip would give.

use std::collections::HashSet;

use super::Mistake;
use super::model::{Marks, Model};
use crate::problem::Case;
use crate::program::{Ending, Run};

/// One odd failure is an accident.
const MIN_WITNESSES: usize = 2;
/// Each witness is tried against hundreds of harmless slips, so no more than this are.
const MAX_WITNESSES: usize = 200;
/// The smallest side with a place where the horse reaches no edge.
const ROOMY_SIDE: i32 = 4;

/// How a solution keeps its marks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// Lists in Python, where -1 is the last element.
    Wrapping(Length),
    /// A C array, where each row runs on into the next.
    Flat(Length),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    SidePlus(i32),
    Fixed(i32),
}

pub const LAYOUTS: [Layout; 8] = {
    use {Layout::*, Length::*};
    [
        Wrapping(SidePlus(1)),
        Wrapping(SidePlus(2)),
        Wrapping(Fixed(21)),
        Wrapping(Fixed(22)),
        Flat(SidePlus(1)),
        Flat(SidePlus(2)),
        Flat(Fixed(21)),
        Flat(Fixed(22)),
    ]
};

impl Length {
    fn given(self, side: i32) -> i32 {
        match self {
            Self::SidePlus(spare) => side + spare,
            Self::Fixed(length) => length,
        }
    }
}

impl Layout {
    pub fn landing(self, case: Case, x: i32, y: i32) -> (i32, i32) {
        match self {
            Self::Wrapping(length) => {
                let wrap = |index: i32, side: i32| if index < 0 { index + length.given(side) } else { index };
                (wrap(x, case.n), wrap(y, case.m))
            }
            Self::Flat(length) => {
                (x + y.div_euclid(length.given(case.m)), y.rem_euclid(length.given(case.m)))
            }
        }
    }
}

/// The same board with the horse where it reaches no edge, if there is such a place.
pub fn control(case: Case) -> Option<Case> {
    (case.n.min(case.m) >= ROOMY_SIDE).then_some(Case::new(case.n, case.m, case.n / 2, case.m / 2))
}

/// Whether `runs` bear out each of `suspects` on its own, given that `model` explains the rest.
pub fn has_evidence(suspects: &[Mistake], model: &Model, runs: &[&Run], max_side: i32) -> bool {
    let triggered = |run: &Run| suspects.iter().filter(|suspect| suspect.is_triggered_by(run.case)).count();
    // A board that works with the horse elsewhere shows that the horse is to blame.
    let sound_boards: HashSet<_> =
        runs.iter().filter(|run| triggered(run) == 0).map(|run| (run.case.n, run.case.m)).collect();
    let is_telling = |run: &Run| {
        // A closed or cut-off target has slips of its own.
        run.expected > 0
            && triggered(run) == 1
            && (max_side < ROOMY_SIDE || sound_boards.contains(&(run.case.n, run.case.m)))
            && !run.is_reproduced_by(model)
    };
    suspects.iter().all(|&suspect| {
        let failures =
            runs.iter().copied().filter(|run| suspect.is_triggered_by(run.case) && is_telling(run));
        let crashes = failures.clone().filter(|run| matches!(run.ending, Ending::Crashed(_))).count();
        let counts = failures.filter_map(|run| Some((run.case, run.answer_for(model)?)));
        crashes >= MIN_WITNESSES
            || counts_betray(suspect, model, &counts.take(MAX_WITNESSES).collect::<Vec<_>>(), max_side)
    })
}

fn counts_betray(suspect: Mistake, model: &Model, counts: &[(Case, i128)], max_side: i32) -> bool {
    let unexplained: Vec<_> =
        counts.iter().filter(|&&(case, count)| !is_harmless(model, case, count)).collect();
    let follows_a_layout = suspect.flaws().into_iter().any(|flaw| {
        let model = model.with(flaw);
        let matching = unexplained.iter().filter(|&&&(case, count)| model.answer(case) == count).count();
        matching >= MIN_WITNESSES && 2 * matching >= counts.len()
    });
    // Nearly every horse near the target is past a tight array, so only the end of a fixed one tells.
    let margin = |case: Case| match suspect {
        Mistake::NegativeIndex => case.x.min(case.y),
        _ => max_side - case.x.max(case.y),
    };
    let corrupt = unexplained.iter().filter(|&&&(case, count)| {
        count < model.answer(case) || count > 2 * model.answer_given(case, Marks::default()).abs()
    });
    let (margins, values): (HashSet<i32>, HashSet<i128>) =
        corrupt.map(|&&(case, count)| (margin(case), count)).unzip();
    // A leap is two long, so it strays from the edge and from the line beside it.
    follows_a_layout || (margins == HashSet::from([0, 1]) && values.len() >= MIN_WITNESSES)
}

/// Whether skipping some marks, or moving them onto the board by `max`, `min` or `abs`, gives `count`.
fn is_harmless(model: &Model, case: Case, count: i128) -> bool {
    let aims = model.aims(case);
    let gives = |marks: Marks| model.answer_given(case, marks) == count;
    let moves: [fn(i32, i32) -> i32; 4] =
        [|i, _| i.max(0), |i, _| i.abs(), |i, side| i.min(side), |i, side| i.clamp(0, side)];
    let moved = |onto: &fn(i32, i32) -> i32| {
        Marks::new(case, aims.clone().map(|(x, y)| (onto(x, case.n), onto(y, case.m))))
    };
    let kept = |subset: u32| {
        Marks::new(case, aims.clone().zip(0..).filter(|(_, bit)| subset >> bit & 1 == 1).map(|(aim, _)| aim))
    };
    moves.iter().map(moved).any(gives) || (0..1 << aims.clone().count()).map(kept).any(gives)
}
