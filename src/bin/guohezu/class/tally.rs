//! The class as a whole.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Row, Summary};
use crate::diagnosis::Mistake;

pub struct Totals {
    pub pupils: usize,
    /// Those who have a verdict. The rest of these figures are about them.
    pub marked: usize,
    pub right: usize,
    pub mean_points: f64,
    /// Wrong, though they compile, and with no mistake named.
    pub unexplained: usize,
}

impl Totals {
    pub fn of(rows: &[Row]) -> Self {
        let marked: Vec<&Summary> = rows.iter().flat_map(|row| &row.outcome).collect();
        let points: f64 = marked.iter().map(|summary| f64::from(summary.score.points)).sum();
        let count =
            |is_counted: fn(&Summary) -> bool| marked.iter().filter(|summary| is_counted(summary)).count();
        Self {
            pupils: rows.len(),
            marked: marked.len(),
            right: count(Summary::is_right),
            mean_points: points / marked.len().max(1) as f64,
            unexplained: count(|summary| summary.counterexample.is_some() && summary.mistakes.is_empty()),
        }
    }
}

/// A mistake, and who made it.
pub struct Tally {
    pub mistake: Mistake,
    /// Indices of rows.
    pub pupils: Vec<usize>,
}

impl Tally {
    /// The commonest first.
    pub fn of(rows: &[Row]) -> Vec<Self> {
        let mut pupils: BTreeMap<Mistake, Vec<usize>> = BTreeMap::new();
        for (index, row) in rows.iter().enumerate() {
            for &mistake in row.outcome.iter().flat_map(|summary| &summary.mistakes) {
                pupils.entry(mistake).or_default().push(index);
            }
        }
        let mut tallies: Vec<Self> =
            pupils.into_iter().map(|(mistake, pupils)| Self { mistake, pupils }).collect();
        tallies.sort_by_key(|tally| Reverse(tally.pupils.len()));
        tallies
    }
}
