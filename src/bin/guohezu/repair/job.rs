//! What every stage of one repair works with.

use super::budget::Budget;
use super::rules::Edit;
use super::writing::lines::{self, LineEdit};
use crate::diagnosis::Investigation;
use crate::problem::Bounds;
use crate::program::{Fault, Pool, Source, Workbench};
use crate::reading::Code;

/// What the check has found so far.
pub struct Leads<'a> {
    pub bounds: Bounds,
    pub seed: u64,
    pub runs: &'a Investigation,
    pub faults: &'a [Fault],
    pub suspect_lines: &'a [usize],
}

pub struct Job<'a> {
    pub workbench: &'a Workbench,
    pub source: &'a Source,
    pub code: &'a Code<'a>,
    pub edits: &'a [Edit],
    pub leads: &'a Leads<'a>,
    pub budget: Budget,
    pub pool: Pool,
}

impl Job<'_> {
    /// The lines that the edits numbered `ids` change, and the whole source changed.
    pub fn written(&self, ids: &[usize]) -> Option<(Vec<LineEdit>, String)> {
        let edits = ids.iter().map(|&id| (&self.edits[id].change, self.edits[id].sentence(self.code.bounds)));
        lines::apply(self.code.text, &Vec::from_iter(edits))
    }
}
