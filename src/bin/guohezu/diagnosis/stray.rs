//! Leaps that are stored outside the array: where they land, and what counts as evidence of them.
//!
//! Such a store may do anything, so no model can be required to match. Instead the failures must
//! follow the horse, and look like nothing that a memory-safe slip would give.

use std::collections::HashSet;

use super::Mistake;
use super::model::{Marks, Model, Variant};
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
pub enum Layout {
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
    pub layout: Layout,
}

impl Misplaced {
    pub fn all(mistake: Mistake, is_unguarded: fn(i32, i32) -> bool) -> impl Iterator<Item = Self> {
        let lengths = [Length::SidePlus(1), Length::SidePlus(2), Length::Fixed(21), Length::Fixed(22)];
        let layouts = lengths.map(Layout::Wrapping).into_iter().chain(lengths.map(Layout::Flat));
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
            Layout::Wrapping(length) => {
                let wrap = |index: i32, side: i32| if index < 0 { index + length.given(side) } else { index };
                (wrap(x, case.n), wrap(y, case.m))
            }
            Layout::Flat(length) => {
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
    let points = model.points_to_mark(case);
    let gives = |marks: Marks| model.answer_given(case, marks) == count;
    let moves: [fn(i32, i32) -> i32; 4] =
        [|i, _| i.max(0), |i, _| i.abs(), |i, side| i.min(side), |i, side| i.clamp(0, side)];
    let moved = |onto: &fn(i32, i32) -> i32| {
        Marks::new(case, points.iter().map(|&(x, y)| (onto(x, case.n), onto(y, case.m))))
    };
    let on_board: Vec<_> =
        points.iter().filter(|(x, y)| (0..=case.n).contains(x) && (0..=case.m).contains(y)).collect();
    let kept = |subset: u32| {
        Marks::new(
            case,
            on_board.iter().zip(0..).filter(|(_, bit)| subset >> bit & 1 == 1).map(|(point, _)| **point),
        )
    };
    moves.iter().map(moved).any(gives) || (0..1 << on_board.len()).map(kept).any(gives)
}
