//! The steps that only a source allows.

use anyhow::Result;

use super::{Checker, Note, Report, Settings, straying};
use crate::conclusion::{Conclusion, Evidence, conclude};
use crate::data::Score;
use crate::diagnosis::{Investigation, Observation};
use crate::problem::{Bounds, Case};
use crate::program::{Attempt, Fault, Language, Program, Source, Workbench};
use crate::reading::{self, Reading};
use crate::repair::{self, Leads};
use crate::trace::{TracedTable, Tracer};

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
    let settings = &checker.settings;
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
    runner.progress = workbench.progress.clone();
    let runs = checker.investigate(&runner)?;
    report.score = checker.score(&runner)?;
    report.faults = faults(&workbench, source, &runs, settings.bounds)?;
    let conclusion = diagnose(settings, &workbench, source, &runs, report)?;
    report.record(runs, conclusion, settings.bounds);
    Ok(())
}

fn faults(
    workbench: &Workbench,
    source: &Source,
    runs: &Investigation,
    bounds: Bounds,
) -> Result<Attempt<Vec<Fault>>> {
    if matches!(source.language, Language::Python | Language::Java) {
        let raised =
            Vec::from_iter(runs.failures().flat_map(|seen| Fault::all_in(&seen.run, source.language)));
        return Ok((!raised.is_empty()).then_some(raised).into());
    }
    workbench.progress.stage(t!("looking for stray indices", "正在检查数组越界"), None);
    // A failure that no model gives is the likeliest work of a stray index.
    let odd = runs.failures().filter(|seen| !seen.is_explained).min_by_key(|seen| seen.plainness());
    let failures = runs.best_failure().into_iter().chain(odd).filter(|seen| !seen.run.ran_away());
    workbench.faults(
        workbench.sanitized(source)?,
        source,
        &straying::cases(bounds, failures.map(Observation::case)),
    )
}

/// Gathers the rest of the evidence into `report`, and concludes.
fn diagnose(
    settings: &Settings,
    workbench: &Workbench,
    source: &Source,
    runs: &Investigation,
    report: &mut Report,
) -> Result<Conclusion> {
    let (bounds, seed, tree) = (settings.bounds, settings.seed, reading::parse(source));
    let reading = Reading::new(source, &tree);
    let evidence =
        Evidence { reading: Some(&reading), faults: &report.faults, ..Evidence::of_runs(runs, bounds) };
    let first = conclude(&evidence);
    let Some(failure) = &first.counterexample else { return Ok(first) };

    workbench.progress.stage(t!("tracing its table", "正在跟踪递推表"), None);
    let tracer = Tracer::new(workbench, &reading);
    let mut traced = vec![(failure.case, tracer.table(failure)?)];
    let suspect_lines = &traced[0].1.found().map(TracedTable::suspect_lines).unwrap_or_default();
    let leads = Leads { bounds, seed, runs, faults: report.faults(), suspect_lines };
    report.repair = repair::search(workbench, &reading, &leads, settings.repair_time)?;
    report.repair_time = settings.repair_time;
    let repair = report.repair.found();
    let warnings = &if repair.is_none() { workbench.warnings(source)? } else { Vec::new() };

    // The repair, or a table, may make another failure the one to show. That is traced too, with no further build.
    loop {
        let tables = &Vec::from_iter(traced.iter().filter_map(|(_, table)| table.found().cloned()));
        let conclusion = conclude(&Evidence { warnings, tables, repair, ..evidence });
        let Some(shown) = &conclusion.counterexample else { return Ok(conclusion) };
        match traced.iter().position(|(case, _)| *case == shown.case) {
            None => traced.push((shown.case, tracer.table(shown)?)),
            Some(index) => {
                report.table = traced.swap_remove(index).1;
                return Ok(conclusion);
            }
        }
    }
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
