//! From all the evidence of a check to its findings, with no process run. `docs/mistakes.md` says what earns one.

mod caught;
mod claim;
mod files;
mod repaired;
#[cfg(test)]
mod tests;
mod unrepaired;

use self::claim::Claim;
use crate::diagnosis::{Investigation, Mistake, Observation, Words};
use crate::problem::{Bounds, Case};
use crate::program::{Attempt, Fault, FileMisuse, Run, Warning};
use crate::reading::{Oddity, Reading};
use crate::repair::{LineEdit, Repair};
use crate::trace::TracedTable;

pub struct Evidence<'a> {
    pub bounds: Bounds,
    pub runs: &'a Investigation,
    /// `None` for a program that came without its source.
    pub reading: Option<&'a Reading<'a>>,
    /// Every sighting, by the sanitizer or in a traceback.
    pub faults: &'a Attempt<Vec<Fault>>,
    pub warnings: &'a [Warning],
    pub misuses: &'a [FileMisuse],
    pub tables: &'a [TracedTable],
    pub repair: Option<&'a Repair>,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Basis {
    /// Undoing its edits brings a failure back.
    Repair,
    /// A model reproduces them.
    Runs,
    /// By the sanitizer, a traceback or the trace.
    Caught,
    Compiler,
}

/// One fault.
#[derive(Clone, Debug)]
pub struct Finding {
    pub mistake: Mistake,
    /// As they are true of this problem and this language.
    pub words: Words<String>,
    pub basis: Basis,
    /// Whether the runs are only consistent with it. No source gets such a finding.
    pub is_guess: bool,
    /// The lines to change.
    pub lines: Vec<usize>,
    /// The lines where it showed.
    pub seen_at: Vec<usize>,
    pub input: Option<Case>,
    /// Whether that input shows it only once the other faults are mended.
    pub is_hidden: bool,
    pub edits: Vec<LineEdit>,
    /// A sentence on the form that it takes, not yet escaped.
    pub detail: Option<String>,
    /// What was caught of it, on its input first.
    pub faults: Vec<Fault>,
}

#[derive(Default)]
pub struct Conclusion {
    /// In the order in which to mend them.
    pub findings: Vec<Finding>,
    pub counterexample: Option<Run>,
    /// Whether the first finding is the one to mend for the counterexample.
    pub is_first_to_blame: bool,
    /// Whether the table of the counterexample is about no other fault than the first.
    pub is_table_relevant: bool,
    /// The plainest failure that the findings are not known to account for.
    pub unexplained: Option<Case>,
    /// The sets of further mistakes that fit the runs equally well.
    pub rivals: Vec<Vec<Mistake>>,
    /// Of a failing source that has no repair. They are facts, and no findings.
    pub oddities: Vec<Oddity>,
}

impl Conclusion {
    /// Those of a failing solution, in the order of their ids.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let findings = self.findings.iter().filter(|_| self.counterexample.is_some());
        Mistake::by_id(findings.map(|finding| finding.mistake))
    }
}

impl<'a> Evidence<'a> {
    /// All that there is of a program without its source.
    pub fn of_runs(runs: &'a Investigation, bounds: Bounds) -> Self {
        static UNWATCHED: Attempt<Vec<Fault>> = Attempt::NOT_NEEDED;
        Self {
            bounds,
            runs,
            reading: None,
            faults: &UNWATCHED,
            warnings: &[],
            misuses: &[],
            tables: &[],
            repair: None,
        }
    }

    fn faults(&self) -> &[Fault] {
        self.faults.found().map_or(&[], Vec::as_slice)
    }

    fn table_on(&self, case: Case) -> Option<&TracedTable> {
        self.tables.iter().find(|table| table.case == case)
    }
}

pub fn conclude(evidence: &Evidence) -> Conclusion {
    let (mut claims, rivals) = match evidence.repair {
        Some(repair) => (repaired::claims(evidence, repair), Vec::new()),
        None if evidence.is_stopped_by_a_misuse() || evidence.runs.other_problem.is_some() => {
            Default::default()
        }
        None => (unrepaired::claims(evidence), unrepaired::rivals(evidence)),
    };
    claims.extend(files::claims(evidence));
    claims.sort_by_cached_key(Claim::urgency);

    let is_left = |seen: &&Observation| {
        evidence.repair.is_none() && !claims.iter().any(|claim| claim.accounts_for(seen))
    };
    let unexplained = evidence.runs.failures().filter(is_left).min_by_key(|seen| seen.plainness());
    // What shows only on a large board can wait while a small one fails for no known reason.
    let can_wait = |seen: &Observation| {
        !seen.case().is_small() && unexplained.is_some_and(|other| other.case().is_small())
    };
    let blamed =
        claims.first().and_then(Claim::best_share).map(|share| share.seen).filter(|seen| !can_wait(seen));
    let shown = blamed.or(unexplained).or(evidence.runs.best_failure());

    let language = evidence.reading.map(|reading| reading.source.language);
    let table = shown.and_then(|seen| evidence.table_on(seen.case()));
    let is_first_to_blame = blamed.is_some() || evidence.repair.is_some();
    let is_table_relevant = match (table, claims.first_mut().filter(|_| is_first_to_blame)) {
        (Some(table), Some(first)) => first.adopt(table),
        (table, _) => table.is_some(),
    };
    let unrepaired = evidence.reading.filter(|_| shown.is_some() && evidence.repair.is_none());
    Conclusion {
        findings: claims.into_iter().map(|claim| claim.into_finding(evidence.bounds, language)).collect(),
        counterexample: shown.map(|seen| Run::clone(&seen.run)),
        is_first_to_blame,
        is_table_relevant,
        unexplained: unexplained.map(Observation::case),
        rivals,
        oddities: unrepaired
            .and_then(|reading| Some(reading.code.as_ref().ok()?.oddities()))
            .unwrap_or_default(),
    }
}
