//! The report as text: the evidence first, then the verdict and what to do next.

use std::io::Write;

use anyhow::Result;

use super::{evidence, next_step, words};
use crate::check::Report;
use crate::program::{Ending, Run};
use crate::render::diagnosis::{write_board, write_explanations};
use crate::render::{INDENT, data_report, trace};
use crate::terminal::{Console, wrap};

pub const COLUMNS: usize = 80;
const SCREEN_LINES: usize = 24;
/// The short report shows this many faults, and only the lines of the rest.
const SHOWN_FAULTS: usize = 2;
/// A larger board is drawn only in the long report.
const SMALL_SIDE: i32 = 4;

type Section<'a> = Box<dyn Fn(&mut Console) -> Result<()> + 'a>;

/// `lines_above` are already on the screen.
pub fn write(console: &mut Console, report: &Report, verbose: bool, lines_above: usize) -> Result<()> {
    let mut sections = Vec::new();
    let mut lines = lines_above;
    for section in self::sections(report, verbose) {
        let length = Console::capture(&section)?.lines().count();
        lines += length;
        sections.extend((length > 0).then_some(section));
    }
    // Blank lines give way, from the top, if that keeps the report on one screen.
    let gaps = sections.len() - 1;
    let dropped =
        if verbose || lines > SCREEN_LINES { 0 } else { (lines + gaps).saturating_sub(SCREEN_LINES) };
    for (index, section) in sections.iter().enumerate() {
        if index > dropped {
            writeln!(console)?;
        }
        section(console)?;
    }
    Ok(())
}

fn sections(report: &Report, verbose: bool) -> Vec<Section<'_>> {
    let mut sections: Vec<Section> = Vec::new();
    if let (Some(error), Some(source)) = (&report.compile_error, &report.source) {
        sections.push(Box::new(|console| Ok(evidence::compile_error(console, error, source)?)));
    }
    if let (Some(findings), Some(run)) = (&report.findings, report.counterexample()) {
        sections.push(Box::new(move |console| failure(console, report, run, verbose)));
        sections
            .push(Box::new(move |console| Ok(write_explanations(console, &findings.explanations, "", "")?)));
    }
    if let Some(source) = &report.source {
        let most = if verbose { usize::MAX } else { SHOWN_FAULTS };
        sections.push(Box::new(move |console| {
            Ok(evidence::faults(console, &report.faults, source, most, true)?)
        }));
    }
    sections.push(Box::new(|console| conclusion(console, report)));
    sections
}

/// The counterexample, with the solution's table or else the right one.
fn failure(console: &mut Console, report: &Report, run: &Run, verbose: bool) -> Result<()> {
    if verbose {
        evidence::failure_in_full(console, run, report.limits)?;
        writeln!(console)?;
    } else {
        evidence::failure(console, run, report.limits, report.faults.is_empty())?;
    }
    let is_small = run.case.n <= SMALL_SIDE && run.case.m <= 2 * SMALL_SIDE;
    match report.table.as_ref().zip(report.source.as_ref()) {
        Some((table, source)) => Ok(trace::write(console, table, source, verbose)?),
        None if verbose
            || (is_small && run.ending == Ending::Finished && run.output.parse::<i128>().is_ok()) =>
        {
            write_board(console, run.case)
        }
        None => Ok(()),
    }
}

fn conclusion(console: &mut Console, report: &Report) -> Result<()> {
    if let Some(score) = &report.score {
        console.paragraph(0, &data_report::score_line(score))?;
    }
    for line in wrap(&words::verdict(report), console.prose_width()) {
        console.verdict(report.passed(), &line)?;
    }
    if let Some(advice) = next_step::advice(report) {
        console.paragraph(0, &advice)?;
    }
    if let Some((program, run)) = report.command.as_ref().zip(report.counterexample()) {
        console.paragraph(
            0,
            if cfg!(windows) {
                t!("To see it yourself, in PowerShell:", "在 PowerShell 里重现：")
            } else {
                t!("To see it yourself:", "重现这个错误：")
            },
        )?;
        writeln!(console, "{:INDENT$}{}", "", next_step::reproduction(program, run.case))?;
    }
    Ok(())
}
