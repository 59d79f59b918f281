//! The JSON of `check`. `docs/json.md` lists the keys.

use serde::Serialize;

use crate::check::Report;
use crate::data::Score;
use crate::problem::Case;
use crate::program::{Ending, Exit, FaultKind, FileIo, Run};
use crate::render::diagnosis::FindingKeys;
use crate::render::json::Decimal;
use crate::render::{repair, trace};

/// Of a longer output, this many characters are kept from each end.
const KEPT_CHARACTERS: usize = 500;

#[derive(Serialize)]
struct Counterexample {
    input: Decimal<Case>,
    expected: Decimal<u64>,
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
    input: Decimal<Case>,
}

pub fn json(report: &Report, verbose: bool) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a, T, R> {
        verdict: &'a str,
        passed: usize,
        failed: usize,
        counterexample: Option<Counterexample>,
        #[serde(flatten)]
        diagnosis: FindingKeys<'a>,
        program: &'a str,
        language: Option<&'a str>,
        file_io: Option<&'a str>,
        compile_error: Option<CompileError<'a>>,
        faults: Vec<Fault>,
        table: Option<T>,
        repair: Option<R>,
        score: Option<&'a Score>,
    }
    let findings = report.findings.as_ref();
    Json {
        verdict: report.verdict(),
        passed: findings.map_or(0, |findings| findings.passed),
        failed: findings.map_or(0, |findings| findings.failed),
        counterexample: report.counterexample().map(|run| counterexample(run, verbose)),
        diagnosis: FindingKeys::new(findings),
        program: &report.program,
        language: report.source.as_ref().map(|source| source.language.id()),
        file_io: report.file_io.as_ref().and_then(FileIo::stem),
        compile_error: (report.compile_error.as_ref())
            .map(|error| CompileError { line: error.line, message: &error.message }),
        faults: (report.faults.iter())
            .map(|fault| Fault { kind: fault.kind(), line: fault.line, input: Decimal(fault.case) })
            .collect(),
        table: report.table.as_ref().map(trace::json),
        repair: report.repair.as_ref().map(repair::json),
        score: report.score.as_ref(),
    }
}

fn counterexample(run: &Run, verbose: bool) -> Counterexample {
    let (exit_code, signal) = match run.ending {
        Ending::Finished => (Some(0), None),
        Ending::Crashed(Exit::Code(code)) => (Some(code), None),
        Ending::Crashed(Exit::Signal(signal)) => (None, Some(signal)),
        Ending::TimedOut | Ending::Flooded(_) | Ending::OutOfMemory => (None, None),
    };
    Counterexample {
        input: Decimal(run.case),
        expected: Decimal(run.expected),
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
