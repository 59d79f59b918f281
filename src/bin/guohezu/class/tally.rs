//! The class as a whole.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Row, Summary};
use crate::diagnosis::{Mistake, Words};
use crate::problem::{Bounds, Case};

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
    pub words: Words<String>,
    /// Indices of rows.
    pub pupils: Vec<usize>,
}

impl Tally {
    /// The commonest first.
    pub fn of(rows: &[Row], bounds: Bounds) -> Vec<Self> {
        let groups = grouped(rows, Summary::named);
        let mut tallies: Vec<Self> = groups
            .map(|(mistake, pupils)| Self { mistake, words: mistake.words(bounds, None), pupils })
            .collect();
        tallies.sort_by_key(|tally| Reverse(tally.pupils.len()));
        tallies
    }
}

/// An input that the data lacks, and who has full marks for that reason.
pub struct Hole {
    pub case: Case,
    /// Indices of rows.
    pub pupils: Vec<usize>,
}

impl Hole {
    pub fn of(rows: &[Row]) -> Vec<Self> {
        let groups = grouped(rows, |summary| summary.counterexample.filter(|_| summary.score.is_full()));
        groups.map(|(case, pupils)| Self { case, pupils }).collect()
    }
}

fn grouped<K: Ord, I: IntoIterator<Item = K>>(
    rows: &[Row],
    keys: impl Fn(&Summary) -> I,
) -> impl Iterator<Item = (K, Vec<usize>)> {
    let mut groups: BTreeMap<K, Vec<usize>> = BTreeMap::new();
    for (index, row) in rows.iter().enumerate() {
        row.outcome.iter().flat_map(&keys).for_each(|key| groups.entry(key).or_default().push(index));
    }
    groups.into_iter()
}
