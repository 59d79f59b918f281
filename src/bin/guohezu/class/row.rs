//! What is kept of each pupil once the report is written.

use std::collections::BTreeSet;
use std::path::Path;

use super::anonymity::starred;
use crate::check::{Report, Reveal};
use crate::data::Score;
use crate::diagnosis::Mistake;
use crate::problem::{Bounds, Case};

#[derive(Clone)]
pub struct Row {
    pub pupil: String,
    /// The source that was chosen, from the top of the class's folder.
    pub file: Option<String>,
    pub outcome: Result<Summary, Trouble>,
}

impl Row {
    /// Without the mistakes and the lines, unless this step shows them.
    pub fn revealed(mut self, reveal: Reveal) -> Self {
        if let (Ok(summary), Reveal::Input) = (&mut self.outcome, reveal) {
            (summary.mistakes, summary.lines) = Default::default();
        }
        self
    }

    /// With a number for the name, and nothing that names a file.
    pub fn anonymous(&self, number: usize) -> Self {
        let kind = |file: &String| {
            Path::new(file).extension().map_or("*".into(), |end| format!("*.{}", end.display()))
        };
        let kinds = |files: &[String]| files.iter().map(|file| starred(&kind(file), &self.pupil)).collect();
        let outcome = self.outcome.clone().map_err(|problem| match problem {
            Trouble::Missing(files) => Trouble::Missing(kinds(&files)),
            Trouble::Ambiguous(files) => Trouble::Ambiguous(kinds(&files)),
            Trouble::Unreadable(_) => Trouble::Unreadable(tr!("it cannot be read", "无法读取")),
            Trouble::CheckFailed(_) => Trouble::CheckFailed(tr!("it could not be checked", "没能完成检查")),
            Trouble::NoCompiler(message) => Trouble::NoCompiler(message),
        });
        Self { pupil: format!("#{number}"), file: None, outcome }
    }
}

/// Why a pupil has no verdict.
#[derive(Clone, Debug)]
pub enum Trouble {
    /// With the files that are there instead.
    Missing(Vec<String>),
    Ambiguous(Vec<String>),
    /// This and the next two hold a message.
    Unreadable(String),
    NoCompiler(String),
    CheckFailed(String),
}

impl Trouble {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Missing(_) | Self::Unreadable(_) => "missing",
            Self::Ambiguous(_) => "ambiguous",
            Self::NoCompiler(_) => "no-compiler",
            Self::CheckFailed(_) => "error",
        }
    }
}

#[derive(Clone)]
pub struct Summary {
    pub verdict: &'static str,
    pub score: Score,
    /// In the order in which to mend them. A solution that passes can have some.
    pub mistakes: Vec<Mistake>,
    pub lines: Lines,
    pub counterexample: Option<Case>,
    pub bounds: Bounds,
}

impl Summary {
    pub(super) fn of(report: &Report) -> Self {
        let mut mistakes = Vec::new();
        for finding in &report.conclusion.findings {
            mistakes.extend((!mistakes.contains(&finding.mistake)).then_some(finding.mistake));
        }
        Self {
            verdict: report.verdict(),
            score: report.score.clone().expect("a class is marked on tests"),
            mistakes,
            lines: Lines::of(report),
            counterexample: report.counterexample().map(|run| run.case),
            bounds: report.bounds,
        }
    }

    pub fn is_right(&self) -> bool {
        self.verdict == "AC" && self.score.is_full()
    }

    /// The mistakes of a solution that fails.
    pub fn named(&self) -> Vec<Mistake> {
        Mistake::by_id(self.mistakes.iter().copied().filter(|_| self.counterexample.is_some()))
    }
}

/// The lines to change or, if none is known, those where the trouble showed.
#[derive(Clone, Default)]
pub struct Lines {
    /// In order.
    pub numbers: Vec<usize>,
    pub are_to_change: bool,
}

impl Lines {
    pub fn of(report: &Report) -> Self {
        let findings = || report.conclusion.findings.iter();
        let uncompiled = report.compile_error.iter().filter_map(|error| error.line);
        let to_change: BTreeSet<usize> =
            uncompiled.chain(findings().flat_map(|finding| finding.lines.clone())).collect();
        let traced = report.table.found().and_then(|table| table.suspect_lines().first().copied());
        let seen = findings().flat_map(|finding| finding.seen_at.clone()).chain(traced).collect();
        let are_to_change = !to_change.is_empty();
        Self { numbers: Vec::from_iter(if are_to_change { to_change } else { seen }), are_to_change }
    }
}
