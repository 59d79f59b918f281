//! The steps that only a source allows.

use anyhow::Result;

use super::{Checker, Note, Report, Settings};
use crate::conclusion::{Conclusion, Evidence, conclude};
use crate::data::Score;
use crate::diagnosis::selection::{self, Shortening, straying};
use crate::diagnosis::{Investigation, Observation};
use crate::problem::{Bounds, Case, Need};
use crate::program::{
    Attempt, Fault, Hazard, HazardKind, Language, Pool, Program, Runner, Source, Workbench,
};
use crate::reading::{self, Reading};
use crate::repair::{self, Leads};
use crate::trace::{self, TracedTable, Tracer};

pub fn check(
    checker: &Checker,
    mut workbench: Workbench,
    source: Source,
    on_verdict: Option<&dyn Fn(Report)>,
) -> Result<Report> {
    let mut report = Report::new(source.name.clone(), checker.settings.bounds, workbench.limits);
    match workbench.adopt(&source)? {
        Ok(program) => examine(checker, workbench, program, &source, &mut report, on_verdict)?,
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
    on_verdict: Option<&dyn Fn(Report)>,
) -> Result<()> {
    let settings = &checker.settings;
    let is_for_luogu = settings.bounds.has(Need::Luogu);
    let standard = workbench.other_standard().filter(|_| source.language == Language::Cpp && is_for_luogu);
    report.notes.extend(standard.map(|standard| Note::OtherStandard(standard.into())));
    if let Some(files) = workbench.file_io.clone().filter(|files| !files.is_required) {
        if works_without_files(&workbench, &program, settings.bounds)? {
            (workbench.file_io, program.file_io) = (None, None);
        } else {
            report.notes.push(Note::UsesFiles(files));
        }
    }
    report.file_io = workbench.file_io.clone();
    let applies = |hazard: &Hazard| is_for_luogu || matches!(hazard.kind, HazardKind::StaticData(_));
    report.notes.extend(workbench.hazards(source, &program)?.into_iter().filter(applies).map(Note::Hazard));

    let mut runner = workbench.runner(program);
    runner.progress = workbench.progress.clone();
    let runs = checker.investigate(&runner)?;
    let misuses = &workbench.file_misuses(source);
    let evidence = Evidence { misuses, ..Evidence::of_runs(&runs, settings.bounds) };
    if let Some(on_verdict) = on_verdict {
        let mut early = Report::new(source.name.clone(), checker.settings.bounds, workbench.limits);
        early.record(runs.clone(), conclude(&evidence));
        on_verdict(early);
    }
    report.score = checker.score(&runner)?;
    if runs.failed == 0 && !evidence.is_cut_off() {
        report.faults = faults(&workbench, &runner, source, &runs, settings)?;
    }
    let conclusion = match evidence.is_cut_off() || (runs.failed == 0 && report.faults().is_empty()) {
        true => conclude(&evidence),
        false => diagnose(settings, &workbench, &runner, source, evidence, report)?,
    };
    report.record(runs, conclusion);
    Ok(())
}

fn faults(
    workbench: &Workbench,
    judge: &Runner,
    source: &Source,
    runs: &Investigation,
    &Settings { bounds, seed, .. }: &Settings,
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
    let mut cases = straying::cases(bounds, failures.map(Observation::case));
    let vast = Vec::from_iter(runs.observations.iter().filter(|seen| seen.case().is_vast()));
    if !vast.is_empty() && !vast.iter().any(|seen| seen.run.ran_away()) {
        cases.extend(straying::at_full_size(bounds, seed));
    }
    if runs.shortening == Some(Shortening::Talkative) {
        // The thin boards reach the same ends of its arrays.
        cases.retain(|&case| !selection::is_large(case));
    }
    workbench.faults(workbench.sanitized(source)?, judge, source, &cases)
}

/// Gathers the rest of the evidence into `report`, and concludes.
fn diagnose(
    settings: &Settings,
    workbench: &Workbench,
    judge: &Runner,
    source: &Source,
    evidence: Evidence,
    report: &mut Report,
) -> Result<Conclusion> {
    let (runs, bounds, seed, tree) = (evidence.runs, evidence.bounds, settings.seed, reading::parse(source));
    let reading = Reading::new(source, &tree, bounds);
    let tracer = Tracer::new(workbench, &reading, bounds);
    if runs.failed > 0 {
        // The two builds go side by side, since a compiler keeps only one core busy.
        let is_traceable =
            runs.failures().any(|seen| seen.run.strain() == 0 && trace::is_traceable(seen.case()));
        let (prepared, faults) = Pool::new(workbench.jobs.min(Runner::cores()).min(2)).join(
            || if is_traceable { tracer.prepare() } else { Ok(()) },
            || faults(workbench, judge, source, runs, settings),
        );
        report.faults = prepared.and(faults)?;
    }
    let evidence = Evidence { reading: Some(&reading), faults: &report.faults, ..evidence };
    let first = conclude(&evidence);
    let Some(failure) = &first.counterexample else { return Ok(first) };

    workbench.progress.stage(t!("tracing its table", "正在跟踪递推表"), None);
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
fn works_without_files(workbench: &Workbench, program: &Program, bounds: Bounds) -> Result<bool> {
    let mut without = program.clone();
    without.file_io = None;
    let (with, without) = (workbench.runner(program.clone()), workbench.runner(without));
    let mut outputs = Vec::new();
    for case in [bounds.sample(), bounds.like(Case::new(8, 6, 0, 4))] {
        let run = without.run(case)?;
        if run.output.is_empty() || run.output != with.run(case)?.output {
            return Ok(false);
        }
        outputs.push(run.output);
    }
    Ok(outputs[0] != outputs[1])
}
