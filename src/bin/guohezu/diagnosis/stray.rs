//! Leaps that are stored outside the array: where they land, and what counts as evidence of them.
//!
//! Such a store may do anything, so no model can be required to match. Instead the failures must
//! follow the horse, and look like nothing that a memory-safe slip would give.

use std::collections::HashSet;

use super::Mistake;
use super::model::{Model, Variant};
use super::observation::Observation;
use super::region::Comparison;
use crate::problem::Case;

/// One odd failure is an accident.
const FEWEST_WITNESSES: usize = 2;
/// Each witness is tried against hundreds of memory-safe slips, so no more than this are.
const MOST_WITNESSES: usize = 100;

#[derive(Clone, Copy, Debug)]
pub enum Length {
    SidePlus(i32),
    Fixed(i32),
}

impl Length {
    pub fn given(self, side: i32) -> i32 {
        match self {
            Self::SidePlus(spare) => side + spare,
            Self::Fixed(length) => length,
        }
    }
}

/// How a solution keeps its marks.
#[derive(Clone, Copy, Debug)]
pub enum Keeping {
    /// Lists in Python, where -1 is the last element.
    Wrapping(Length),
    /// A C array, where each row runs on into the next.
    Flat(Length),
}

/// Unguarded stores that land where the layout puts them.
#[derive(Debug)]
pub struct Misplaced {
    pub mistake: Mistake,
    pub is_unguarded: fn(i32, i32) -> bool,
    pub layout: Keeping,
}

impl Misplaced {
    pub fn all(mistake: Mistake, is_unguarded: fn(i32, i32) -> bool) -> impl Iterator<Item = Self> {
        let lengths = [Length::SidePlus(1), Length::SidePlus(2), Length::Fixed(21), Length::Fixed(22)];
        let layouts = lengths.map(Keeping::Wrapping).into_iter().chain(lengths.map(Keeping::Flat));
        layouts.map(move |layout| Self { mistake, is_unguarded, layout })
    }
}

impl Variant for Misplaced {
    fn mistake(&self) -> Mistake {
        self.mistake
    }

    fn store(&self, case: Case, (x, y): (i32, i32)) -> (i32, i32) {
        match self.layout {
            _ if !(self.is_unguarded)(x, y) => (x, y),
            Keeping::Wrapping(length) => {
                let wrap = |index: i32, side: i32| if index < 0 { index + length.given(side) } else { index };
                (wrap(x, case.n), wrap(y, case.m))
            }
            Keeping::Flat(length) => {
                (x + y.div_euclid(length.given(case.m)), y.rem_euclid(length.given(case.m)))
            }
        }
    }
}

/// Whether the odd runs are the work of stray leaps. `margin` is how far the horse is from the array's edge.
pub(super) fn is_evident(runs: &Comparison, margin: fn(Case) -> i32) -> bool {
    // A board that works with the horse elsewhere shows that the horse is to blame.
    let board = |seen: &Observation| (seen.case().n, seen.case().m);
    let sound_boards: HashSet<_> = runs.sound.iter().map(|seen| board(seen)).collect();
    let witnesses = || runs.odd.iter().filter(|seen| sound_boards.contains(&board(seen)));
    if witnesses().filter(|seen| seen.crashed()).count() >= FEWEST_WITNESSES {
        return true;
    }
    let counts = witnesses().filter_map(|seen| Some((seen.case(), seen.value()?)));
    let counts: Vec<(Case, i128)> = counts.take(MOST_WITNESSES).collect();
    let unsafe_counts: Vec<_> =
        counts.iter().filter(|&&(case, count)| !is_safe_slip(runs.model, case, count)).collect();

    let follows_a_layout = runs.mistake.definition().variants(&[]).iter().any(|variant| {
        let model = runs.model.with(variant);
        let matching = unsafe_counts.iter().filter(|&&&(case, count)| model.answer(case) == count).count();
        matching >= FEWEST_WITNESSES && 2 * matching >= counts.len()
    });
    let is_garbage = |case: Case, count| count < runs.model.answer(case) || count > 2 * case.open_paths();
    let garbage = unsafe_counts.iter().filter(|&&&(case, count)| is_garbage(case, count));
    let (margins, values): (HashSet<i32>, HashSet<i128>) =
        garbage.map(|&&(case, count)| (margin(case), count)).unzip();
    // A leap is two long, so it strays both from the edge and from the line beside it.
    follows_a_layout || (margins == HashSet::from([0, 1]) && values.len() >= FEWEST_WITNESSES)
}

/// Whether skipping some marks, or moving them onto the board by `max`, `min` or `abs`, gives `count`.
fn is_safe_slip(model: &Model, case: Case, count: i128) -> bool {
    let (points, Case { n, m, .. }) = (model.points_to_mark(case), model.read(case));
    let moves: [fn(i32, i32) -> i32; 4] =
        [|i, _| i.max(0), |i, _| i.abs(), |i, side| i.min(side), |i, side| i.clamp(0, side)];
    let moved = |onto: &fn(i32, i32) -> i32| {
        model.answer_closing(case, points.iter().map(|&(x, y)| (onto(x, n), onto(y, m))))
    };
    let on_board: Vec<_> =
        points.iter().filter(|(x, y)| (0..=n).contains(x) && (0..=m).contains(y)).collect();
    let kept = |subset: u32| {
        let chosen = on_board.iter().zip(0..).filter(|(_, bit)| subset >> bit & 1 == 1);
        model.answer_closing(case, chosen.map(|(point, _)| **point))
    };
    moves.iter().map(moved).chain((0..1 << on_board.len()).map(kept)).any(|answer| answer == count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_are_tried_on_the_board_that_the_model_reads() {
        let (given, exchanged) = (Case::new(1, 1, 12, 12), Case::new(12, 12, 1, 1));
        let mut models = Mistake::InputOrder
            .definition()
            .rare_variants()
            .into_iter()
            .map(|own| Model::default().with(&own));
        let model = models.find(|model| model.read(given) == exchanged).unwrap();
        // With every mark skipped, there are C(24, 12) paths.
        assert!(is_safe_slip(&model, given, 2_704_156));
        assert!(!is_safe_slip(&model, given, 2_704_157));
    }
}
