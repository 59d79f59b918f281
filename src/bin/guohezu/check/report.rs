//! All that a check found.

use crate::data::Score;
use crate::diagnosis::Findings;
use crate::problem::Case;
use crate::program::{CompileError, Fault, FileIo, Limits, Program, Run, Source};
use crate::repair::Repair;
use crate::trace::TracedTable;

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
    pub findings: Option<Findings>,
    pub faults: Vec<Fault>,
    pub table: Option<TracedTable>,
    pub repair: Option<Repair>,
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
    NoSanitizer,
    ProgramsAsArguments,
}

impl Report {
    pub(super) fn new(program: String, limits: Limits) -> Self {
        Self {
            program,
            source: None,
            command: None,
            limits,
            file_io: None,
            compile_error: None,
            findings: None,
            faults: Vec::new(),
            table: None,
            repair: None,
            score: None,
            notes: Vec::new(),
        }
    }

    pub(super) fn record(&mut self, findings: Findings) {
        self.notes.extend(findings.closed_start_failure.as_ref().map(|run| Note::ClosedStart(run.case)));
        self.notes.extend(findings.notes.iter().copied().map(Note::Harmless));
        self.notes.extend(findings.is_shortened.then_some(Note::Shortened));
        self.findings = Some(findings);
    }

    pub fn counterexample(&self) -> Option<&Run> {
        self.findings.as_ref()?.counterexample.as_ref()
    }

    pub fn verdict(&self) -> &'static str {
        if self.compile_error.is_some() { "CE" } else { self.counterexample().map_or("AC", Run::verdict) }
    }

    /// Whether something in the source itself shows where to look.
    pub fn has_lead(&self) -> bool {
        !self.faults.is_empty() || self.table.is_some() || self.repair.is_some()
    }

    pub fn passed(&self) -> bool {
        self.verdict() == "AC"
    }
}
