//! Explaining one wrong answer or one printed table, for `diagnose`.

use std::collections::HashSet;

use super::mistakes::is_marker;
use super::model::{Model, Variants};
use super::{Explanation, Mistake};
use crate::problem::{Bounds, Case};

/// Among the thousands of pairs and stray layouts, some give any number below this by chance.
const TELLING_COUNT: u128 = 20;
/// A table with this many different numbers is as telling as many runs.
const TELLING_VARIETY: usize = 5;

#[derive(Default)]
pub struct Diagnosis {
    pub explanations: Vec<Explanation>,
    /// Whether the result is all zeros, which a program that counts nothing gives too.
    pub is_blank: bool,
}

pub fn of_answer(case: Case, answer: &str) -> Diagnosis {
    let Ok(answer) = answer.parse::<i128>() else { return Diagnosis::default() };
    let is_telling = answer.unsigned_abs() >= TELLING_COUNT;
    let explanations = explain(&usual_variants(&[answer]), is_telling, |model| model.answer(case) == answer);
    Diagnosis { explanations, is_blank: answer == 0 }
}

/// For a table that has a [`first_difference`].
pub fn of_table(case: Case, table: &[Vec<String>]) -> Diagnosis {
    let counts: HashSet<i128> = table.iter().flatten().filter_map(|cell| cell.parse().ok()).collect();
    let fits = |model: &Model| {
        let counts = model.table(case);
        (counts.len(), counts[0].len()) == (table.len(), table[0].len())
            && difference_from(model, case, table).is_none()
    };
    let mut explanations = explain(&usual_variants(&[]), counts.len() > 2, fits);
    if explanations.is_empty() && counts.len() >= TELLING_VARIETY {
        let rare = Mistake::within(Bounds::CLASSIC).flat_map(|mistake| mistake.definition().rare_variants());
        explanations = fitting(rare.map(|variant| Model::default().with(&variant)), fits);
    }
    Diagnosis { explanations, is_blank: counts.iter().all(|&count| count == 0) }
}

/// The first point, row by row, at which a printed table departs from the true one.
pub fn first_difference(case: Case, table: &[Vec<String>]) -> Option<(usize, usize)> {
    difference_from(&Model::default(), case, table)
}

fn difference_from(model: &Model, case: Case, table: &[Vec<String>]) -> Option<(usize, usize)> {
    let (counts, marks) = (model.table(case), model.marks(case));
    let mut points = (0..counts.len()).flat_map(|x| (0..=case.m as usize).map(move |y| (x, y)));
    points.find(|&(x, y)| {
        let is_marked = marks.has(x as i32, y as i32);
        match table[x][y].parse::<i128>() {
            Ok(number) => number != counts[x][y] && !(is_marked && is_marker(number)),
            Err(_) => !is_marked || table[x][y].contains(char::is_numeric),
        }
    })
}

fn usual_variants(printed: &[i128]) -> Variants {
    Mistake::within(Bounds::CLASSIC).flat_map(|mistake| mistake.definition().variants(printed)).collect()
}

/// One memory-safe mistake. Failing that, for a telling result, one stray store, or else two safe mistakes.
fn explain(variants: &Variants, is_telling: bool, fits: impl Fn(&Model) -> bool) -> Vec<Explanation> {
    let (stray, safe): (Vec<_>, Vec<_>) =
        variants.iter().partition(|variant| variant.mistake().definition().is_undefined());
    let alone = |variant| Model::default().with(variant);
    let mut found = fitting(safe.iter().copied().map(alone), &fits);
    if found.is_empty() && is_telling {
        found = fitting(stray.into_iter().map(alone), &fits);
    }
    if found.is_empty() && is_telling {
        let pairs = safe.iter().flat_map(|&first| {
            safe.iter()
                .filter(move |second| second.mistake() > first.mistake())
                .map(move |second| alone(first).with(second))
        });
        found = fitting(pairs, &fits);
    }
    found
}

fn fitting(models: impl Iterator<Item = Model>, fits: impl Fn(&Model) -> bool) -> Vec<Explanation> {
    // Where more missing leaps give the same result, the fewest are the ones that are surely missing.
    let mut models: Vec<Model> = models.filter(fits).collect();
    let missing = |model: &Model| model.missing_leaps();
    let common =
        models.iter().map(missing).filter(|&leaps| leaps != 0).fold(u8::MAX, |common, leaps| common & leaps);
    if models.iter().any(|model| missing(model) == common) {
        models.retain(|model| [0, common].contains(&missing(model)));
    }
    Explanation::merged(models.iter().map(Explanation::of))
}
