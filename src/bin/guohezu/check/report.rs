//! All that a check found.

use std::path::PathBuf;
use std::time::Duration;

use super::Reveal;
use crate::conclusion::{Conclusion, Finding};
use crate::data::Score;
use crate::diagnosis::Investigation;
use crate::diagnosis::selection::Shortening;
use crate::problem::{Bounds, Case, Need, Problem};
use crate::program::{Attempt, CompileError, Fault, FileIo, Hazard, Limits, Program, Run, Source};
use crate::repair::Repair;
use crate::trace::TracedTable;

/// The bound of CodeVS 1010, for which many published solutions were written.
pub const OLD_BOUND: i32 = 15;

pub struct Report {
    /// The source or command as given, not yet escaped.
    pub program: String,
    pub source: Option<Source>,
    /// What was run, if it was given as a command.
    pub command: Option<Program>,
    pub bounds: Bounds,
    pub limits: Limits,
    pub file_io: Option<FileIo>,
    pub compile_error: Option<CompileError>,
    /// Absent only after a compile error.
    pub runs: Option<Investigation>,
    pub faults: Attempt<Vec<Fault>>,
    /// On the counterexample.
    pub table: Attempt<TracedTable>,
    pub repair: Attempt<Repair>,
    /// What the search for a repair was allowed.
    pub repair_time: Duration,
    pub conclusion: Conclusion,
    pub score: Option<Score>,
    pub notes: Vec<Note>,
    /// Where the failing input has been written.
    pub saved_input: Option<PathBuf>,
    /// How much of all this text and HTML may show.
    pub reveal: Reveal,
}

/// What the user should know, though it changes no verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// Luogu's C++14 would not build it, and this standard does.
    OtherStandard(String),
    /// It opens files that it was not asked to.
    UsesFiles(FileIo),
    /// It fails on this input, which the bounds excuse.
    ClosedStart(Case),
    /// On a mistake that did no harm here.
    Harmless(&'static str),
    /// It was given fewer cases.
    Shortened(Shortening),
    Hazard(Hazard),
    /// Only cases beyond [`OLD_BOUND`] went wrong.
    RightForOldBound,
    ProgramsAsArguments,
}

impl Report {
    pub(super) fn new(program: String, bounds: Bounds, limits: Limits) -> Self {
        let (source, command, file_io, compile_error, runs, repair_time, conclusion, score, notes) =
            Default::default();
        let (faults, table, repair) = (Attempt::NOT_NEEDED, Attempt::NOT_NEEDED, Attempt::NOT_NEEDED);
        Self {
            program,
            source,
            command,
            bounds,
            limits,
            file_io,
            compile_error,
            runs,
            faults,
            table,
            repair,
            repair_time,
            conclusion,
            score,
            notes,
            saved_input: None,
            reveal: Reveal::Fix,
        }
    }

    pub(super) fn record(&mut self, runs: Investigation, conclusion: Conclusion) {
        let old = Bounds { max: OLD_BOUND, ..self.bounds };
        let mut spoilt =
            runs.failures().map(|seen| seen.case()).chain(self.faults().iter().map(|fault| fault.case));
        let is_right_for_old = self.bounds.has(Need::Classic)
            && runs.failed > 0
            && runs.skipped == 0
            && !spoilt.any(|case| old.contains(case));
        drop(spoilt);
        self.notes.extend(is_right_for_old.then_some(Note::RightForOldBound));
        self.notes.extend(runs.closed_start_failure.map(Note::ClosedStart));
        self.notes.extend(runs.notes().map(Note::Harmless));
        self.notes.extend(runs.shortening.map(Note::Shortened));
        (self.runs, self.conclusion) = (Some(runs), conclusion);
    }

    pub fn faults(&self) -> &[Fault] {
        self.faults.found().map_or(&[], Vec::as_slice)
    }

    /// Those that may be shown.
    pub fn revealed_findings(&self) -> &[Finding] {
        if self.reveal >= Reveal::Line { &self.conclusion.findings } else { &[] }
    }

    /// How many there are to mend, if that is known.
    pub fn fault_count(&self) -> Option<usize> {
        (self.passed() || self.repair.found().is_some()).then_some(self.conclusion.findings.len())
    }

    /// Whether it passes, and nothing is known that could fail it on a judge.
    pub fn is_ready_to_submit(&self) -> bool {
        let is_risk =
            |note: &Note| matches!(note, Note::Hazard(_) | Note::UsesFiles(_) | Note::OtherStandard(_));
        self.passed()
            && self.conclusion.findings.is_empty()
            && self.score.as_ref().is_none_or(Score::is_full)
            && !self.notes.iter().any(is_risk)
    }

    /// The one that it solves in place of the one that it was checked for.
    pub fn other_problem(&self) -> Option<&'static Problem> {
        self.runs.as_ref()?.other_problem
    }

    pub fn counterexample(&self) -> Option<&Run> {
        self.conclusion.counterexample.as_ref()
    }

    pub fn verdict(&self) -> &'static str {
        if self.compile_error.is_some() { "CE" } else { self.counterexample().map_or("AC", Run::verdict) }
    }

    pub fn passed(&self) -> bool {
        self.verdict() == "AC"
    }
}
