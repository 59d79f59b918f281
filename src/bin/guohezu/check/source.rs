//! The steps that only a source allows.

use std::cell::RefCell;

use anyhow::Result;

use super::{Checker, Note, Report, straying};
use crate::data::Score;
use crate::diagnosis::Mistake;
use crate::problem::{Bounds, Case};
use crate::program::{Executor, Faults, Language, Program, Run, Runner, Source, Workbench};
use crate::repair::{self, Evidence};
use crate::trace::{self, TracedTable};

pub fn check(checker: &Checker, mut workbench: Workbench, source: Source) -> Result<Report> {
    let mut report = Report::new(source.name.clone(), workbench.limits);
    match workbench.adopt(&source)? {
        Ok(program) => examine(checker, workbench, program, &source, &mut report)?,
        Err(error) => {
            (report.compile_error, report.file_io) = (Some(error), workbench.file_io);
            report.score = checker.settings.tests.as_deref().map(Score::uncompiled);
        }
    }
    report.source = Some(source);
    Ok(report)
}

fn examine(
    checker: &Checker,
    mut workbench: Workbench,
    mut program: Program,
    source: &Source,
    report: &mut Report,
) -> Result<()> {
    let (settings, progress) = (&checker.settings, workbench.progress.clone());
    let standard = workbench.other_standard().filter(|_| source.language == Language::Cpp);
    report.notes.extend(standard.map(|standard| Note::OtherStandard(standard.into())));
    if let Some(files) = workbench.file_io.clone().filter(|files| !files.is_required) {
        if works_without_files(&workbench, &program)? {
            (workbench.file_io, program.file_io) = (None, None);
        } else {
            report.notes.push(Note::UsesFiles(files));
        }
    }
    report.file_io = workbench.file_io.clone();

    let mut runner = workbench.runner(program);
    runner.progress = progress.clone();
    let witness = Witness {
        runner: &runner,
        language: source.language,
        bounds: settings.bounds,
        tracebacks: RefCell::default(),
    };
    let mut findings = checker.investigate(&witness)?;
    report.score = checker.score(&runner)?;

    if has_tracebacks(source.language) {
        report.faults = witness.tracebacks.into_inner().into_sorted();
    } else {
        progress.stage(t!("looking for stray indices", "正在检查数组越界"), None);
        let failures = [&findings.counterexample, &findings.unexplained].into_iter().flatten();
        let failures = failures.filter(|run| !run.ran_away()).map(|run| run.case);
        match workbench.faults(source, &straying::cases(settings.bounds, failures))? {
            Some(faults) => report.faults = faults,
            None => report.notes.push(Note::NoSanitizer),
        }
    }
    findings.weigh(source, &report.faults);
    if let Some(run) = &findings.counterexample {
        progress.stage(t!("tracing its table", "正在跟踪递推表"), None);
        report.table = trace::table(&workbench, source, run)?;
        let suspect_lines = &report.table.as_ref().map(TracedTable::suspect_lines).unwrap_or_default();
        let (bounds, seed) = (settings.bounds, settings.seed);
        let (counterexample, starts_slowly, faults) = (run.case, findings.is_shortened, &report.faults);
        let evidence = Evidence { bounds, seed, counterexample, starts_slowly, faults, suspect_lines };
        report.repair = repair::search(&workbench, source, &evidence, settings.repair_time)?;
    }
    if report.table.as_ref().is_some_and(TracedTable::rests_on_garbage) {
        findings.name_traced(Mistake::NotZeroed);
    }
    report.record(findings);
    Ok(())
}

/// Code may open a file only where it exists, or in a branch that a judge never takes.
fn works_without_files(workbench: &Workbench, program: &Program) -> Result<bool> {
    let mut without = program.clone();
    without.file_io = None;
    let (with, without) = (workbench.runner(program.clone()), workbench.runner(without));
    let mut outputs = Vec::new();
    for case in [Case::SAMPLE, Case::new(8, 6, 0, 4)] {
        let run = without.run(case)?;
        if run.output.is_empty() || run.output != with.run(case)?.output {
            return Ok(false);
        }
        outputs.push(run.output);
    }
    Ok(outputs[0] != outputs[1])
}

fn has_tracebacks(language: Language) -> bool {
    matches!(language, Language::Python | Language::Java)
}

/// Reads the tracebacks of the runs that diagnosis asks for.
struct Witness<'a> {
    runner: &'a Runner,
    language: Language,
    bounds: Bounds,
    tracebacks: RefCell<Faults>,
}

impl Executor for Witness<'_> {
    fn run_all(&self, cases: &[Case]) -> Result<Vec<Run>> {
        let runs = self.runner.run_all(cases)?;
        if has_tracebacks(self.language) {
            let mut tracebacks = self.tracebacks.borrow_mut();
            let runs = runs.iter().filter(|run| self.bounds.contains(run.case));
            runs.for_each(|run| tracebacks.read(run, self.language));
        }
        Ok(runs)
    }
}
