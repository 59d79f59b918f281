//! What is kept of each pupil once the report is written.

use crate::check::Report;
use crate::data::Score;
use crate::diagnosis::{Findings, Mistake};
use crate::problem::Case;

pub struct Row {
    pub pupil: String,
    /// The source that was chosen, from the top of the class's folder.
    pub file: Option<String>,
    pub outcome: Result<Summary, Problem>,
}

/// Why a pupil has no verdict.
#[derive(Clone, Debug)]
pub enum Problem {
    /// With the files that are there instead.
    Missing(Vec<String>),
    Ambiguous(Vec<String>),
    /// This and the next two hold a message.
    Unreadable(String),
    NoCompiler(String),
    CheckFailed(String),
}

impl Problem {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Missing(_) | Self::Unreadable(_) => "missing",
            Self::Ambiguous(_) => "ambiguous",
            Self::NoCompiler(_) => "no-compiler",
            Self::CheckFailed(_) => "error",
        }
    }
}

pub struct Summary {
    pub verdict: &'static str,
    pub score: Score,
    pub mistakes: Vec<Mistake>,
    /// The sets of further mistakes that fit equally well.
    pub rivals: Vec<Vec<Mistake>>,
    pub lines: Vec<usize>,
    pub counterexample: Option<Case>,
    pub has_faults: bool,
}

impl Summary {
    pub(super) fn of(report: &Report) -> Self {
        let mistakes = report.findings.as_ref().map(Findings::mistakes).unwrap_or_default();
        let explanations = report.findings.iter().flat_map(|findings| &findings.explanations);
        let rivals = explanations
            .map(|explanation| {
                explanation.mistakes.iter().copied().filter(|mistake| !mistakes.contains(mistake)).collect()
            })
            .filter(|rival: &Vec<Mistake>| !rival.is_empty());
        Self {
            verdict: report.verdict(),
            score: report.score.clone().expect("a class is marked on tests"),
            rivals: rivals.collect(),
            mistakes,
            lines: blamed_lines(report),
            counterexample: report.counterexample().map(|run| run.case),
            has_faults: !report.faults.is_empty(),
        }
    }

    pub fn is_right(&self) -> bool {
        self.verdict == "AC" && self.score.is_full()
    }
}

/// The lines to look at, in order, by the surest evidence that names any.
pub fn blamed_lines(report: &Report) -> Vec<usize> {
    let evidence: [Vec<usize>; 4] = [
        report.compile_error.iter().filter_map(|error| error.line).collect(),
        report.repair.iter().flat_map(|repair| &repair.edits).map(|edit| edit.line).collect(),
        report.faults.iter().filter_map(|fault| fault.line).collect(),
        report.table.iter().flat_map(|table| table.suspect_lines()).take(1).collect(),
    ];
    let mut lines = evidence.into_iter().find(|lines| !lines.is_empty()).unwrap_or_default();
    lines.sort_unstable();
    lines.dedup();
    lines
}
