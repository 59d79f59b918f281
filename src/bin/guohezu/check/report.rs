//! All that a check found.

use std::time::Duration;

use crate::conclusion::Conclusion;
use crate::data::Score;
use crate::diagnosis::Investigation;
use crate::problem::{Bounds, Case};
use crate::program::{Attempt, CompileError, Fault, FileIo, Limits, Program, Run, Source};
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
    /// It is slow to start, and was given fewer cases.
    Shortened,
    /// Only cases beyond [`OLD_BOUND`] went wrong.
    RightForOldBound,
    ProgramsAsArguments,
}

impl Report {
    pub(super) fn new(program: String, limits: Limits) -> Self {
        let (source, command, file_io, compile_error, runs, repair_time, conclusion, score, notes) =
            Default::default();
        let (faults, table, repair) = (Attempt::NOT_NEEDED, Attempt::NOT_NEEDED, Attempt::NOT_NEEDED);
        Self {
            program,
            source,
            command,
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
        }
    }

    pub(super) fn record(&mut self, runs: Investigation, conclusion: Conclusion, bounds: Bounds) {
        let old = Bounds { max: OLD_BOUND, ..bounds };
        let mut spoilt =
            runs.failures().map(|seen| seen.case()).chain(self.faults().iter().map(|fault| fault.case));
        let is_right_for_old = runs.failed > 0 && runs.skipped == 0 && !spoilt.any(|case| old.contains(case));
        drop(spoilt);
        self.notes.extend(is_right_for_old.then_some(Note::RightForOldBound));
        self.notes.extend(runs.closed_start_failure.map(Note::ClosedStart));
        self.notes.extend(runs.notes().map(Note::Harmless));
        self.notes.extend(runs.is_shortened.then_some(Note::Shortened));
        (self.runs, self.conclusion) = (Some(runs), conclusion);
    }

    pub fn faults(&self) -> &[Fault] {
        self.faults.found().map_or(&[], Vec::as_slice)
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
