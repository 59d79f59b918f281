//! The JSON of `check`. `docs/json.md` lists the keys.

use std::sync::Arc;

use serde::Serialize;

use crate::check::Report;
use crate::conclusion::{self, Basis};
use crate::data::Score;
use crate::diagnosis::Mistake;
use crate::problem::Case;
use crate::program::{self, Attempt, Ending, Exit, FaultKind, FileIo, Run};
use crate::render::json::Decimal;
use crate::render::trace;
use crate::repair::LineEdit;

/// Of a longer output, this many characters are kept from each end.
const KEPT_CHARACTERS: usize = 500;

#[derive(Serialize)]
struct Counterexample {
    input: Case,
    expected: Decimal<Arc<str>>,
    actual: String,
    exit_code: Option<i32>,
    signal: Option<i32>,
    stderr: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
}

#[derive(Serialize)]
struct CompileError<'a> {
    line: Option<usize>,
    message: &'a str,
}

#[derive(Serialize)]
struct Fault {
    kind: FaultKind,
    line: Option<usize>,
    input: Case,
}

#[derive(Serialize)]
struct Repair<'a> {
    edits: &'a [LineEdit],
    source: &'a str,
    remaining: Vec<Mistake>,
}

#[derive(Serialize)]
struct Finding<'a> {
    id: Mistake,
    basis: Basis,
    lines: &'a [usize],
    seen_at: &'a [usize],
    input: Option<Case>,
    edits: &'a [LineEdit],
}

pub fn json(report: &Report, verbose: bool) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a, T> {
        verdict: &'a str,
        passed: usize,
        failed: usize,
        counterexample: Option<Counterexample>,
        mistakes: Vec<Mistake>,
        candidates: Vec<Vec<Mistake>>,
        unexplained: Option<Case>,
        fails_when: Option<&'a str>,
        program: &'a str,
        language: Option<&'a str>,
        file_io: Option<&'a str>,
        compile_error: Option<CompileError<'a>>,
        faults: Vec<Fault>,
        table: Option<T>,
        repair: Option<Repair<'a>>,
        score: Option<&'a Score>,
        findings: Vec<Finding<'a>>,
        search: &'a str,
        problem_id: &'a str,
        solves: Option<&'a str>,
    }
    let (runs, conclusion) = (report.runs.as_ref(), &report.conclusion);
    let with_mistakes =
        |rival: &Vec<Mistake>| Mistake::by_id([conclusion.mistakes(), rival.clone()].concat());
    Json {
        verdict: report.verdict(),
        passed: runs.map_or(0, |runs| runs.passed),
        failed: runs.map_or(0, |runs| runs.failed),
        counterexample: report.counterexample().map(|run| counterexample(run, verbose)),
        mistakes: conclusion.mistakes(),
        candidates: match &conclusion.rivals[..] {
            [] => Vec::from_iter(Some(conclusion.mistakes()).filter(|mistakes| !mistakes.is_empty())),
            rivals => rivals.iter().map(with_mistakes).collect(),
        },
        unexplained: conclusion.unexplained,
        fails_when: runs.and_then(|runs| Some(&*runs.fails_when.as_ref()?.id)),
        program: &report.program,
        language: report.source.as_ref().map(|source| source.language.id()),
        file_io: report.file_io.as_ref().and_then(FileIo::stem),
        compile_error: (report.compile_error.as_ref())
            .map(|error| CompileError { line: error.line, message: &error.message }),
        faults: (program::Fault::distinct(report.faults()).into_iter())
            .map(|fault| Fault { kind: fault.kind(), line: fault.line, input: fault.case })
            .collect(),
        table: report.table.found().map(trace::json),
        repair: report.repair.found().map(|repair| Repair {
            edits: &repair.edits,
            source: &repair.source,
            remaining: Vec::from_iter(repair.proof.remaining),
        }),
        score: report.score.as_ref(),
        findings: conclusion.findings.iter().map(finding).collect(),
        search: match report.repair {
            Attempt::Found(_) => "found",
            Attempt::NotFound => "not-found",
            Attempt::OutOfTime => "out-of-time",
            Attempt::NotTried(_) => "not-tried",
        },
        problem_id: report.bounds.problem.id,
        solves: report.other_problem().map(|other| other.id),
    }
}

fn finding(finding: &conclusion::Finding) -> Finding<'_> {
    let conclusion::Finding { mistake, basis, lines, seen_at, input, edits, .. } = finding;
    Finding { id: *mistake, basis: *basis, lines, seen_at, input: *input, edits }
}

fn counterexample(run: &Run, verbose: bool) -> Counterexample {
    let (exit_code, signal) = match run.ending {
        Ending::Finished => (Some(0), None),
        Ending::Crashed(Exit::Code(code)) => (Some(code), None),
        Ending::Crashed(Exit::Signal(signal)) => (None, Some(signal)),
        Ending::TimedOut | Ending::Flooded(_) | Ending::OutOfMemory => (None, None),
    };
    Counterexample {
        input: run.case,
        expected: Decimal(run.case.exact_answer()),
        actual: excerpt(&run.output),
        exit_code,
        signal,
        stderr: excerpt(&run.errors),
        seconds: verbose.then(|| run.elapsed.as_millis() as f64 / 1000.0),
    }
}

fn excerpt(text: &str) -> String {
    let head = text.char_indices().nth(KEPT_CHARACTERS).map(|(end, _)| end);
    let tail = text.char_indices().nth_back(KEPT_CHARACTERS).map(|(start, _)| start);
    match head.zip(tail).filter(|(end, start)| end < start) {
        Some((end, start)) => format!("{}\n...\n{}", &text[..end], &text[start..]),
        None => text.into(),
    }
}
