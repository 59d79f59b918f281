//! The report as text: the evidence first, then the verdict and what to do next.

use std::io::Write;

use anyhow::Result;

use super::{evidence, next_step, words};
use crate::check::Report;
use crate::problem::Case;
use crate::program::{Ending, Run};
use crate::render::diagnosis::{write_board, write_findings};
use crate::render::grid::Grid;
use crate::render::{INDENT, Picture, View, data_report, repair, text, trace};
use crate::terminal::{Console, wrap};

pub const COLUMNS: usize = 80;
const SCREEN_LINES: usize = 24;
/// A larger board is drawn only in the long report.
const SMALL_SIDE: i32 = 4;

/// How much is said. The short report is the first of the last three that fits the screen.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Length {
    Verbose,
    Usual,
    /// One fault, without advice.
    Brief,
    /// No table but the solution's own.
    Terse,
}

type Section<'a> = Box<dyn Fn(&mut Console) -> Result<()> + 'a>;

/// `lines_above` are already on the screen.
pub fn write(console: &mut Console, report: &Report, verbose: bool, lines_above: usize) -> Result<()> {
    let measured = |length| -> Result<(Vec<Section>, usize)> {
        let (mut kept, mut lines) = (Vec::new(), lines_above);
        for section in sections(report, length) {
            let height = Console::capture(&section)?.lines().count();
            lines += height;
            kept.extend((height > 0).then_some(section));
        }
        Ok((kept, lines))
    };
    let mut chosen = measured(if verbose { Length::Verbose } else { Length::Usual })?;
    for length in [Length::Brief, Length::Terse] {
        if !verbose && chosen.1 > SCREEN_LINES {
            chosen = measured(length)?;
        }
    }
    // Blank lines give way, from the top, if that keeps the report on one screen.
    let (sections, lines) = chosen;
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

fn sections(report: &Report, length: Length) -> Vec<Section<'_>> {
    let (verbose, language) =
        (length == Length::Verbose, report.source.as_ref().map(|source| source.language));
    let mut sections: Vec<Section> = Vec::new();
    if let (Some(error), Some(source)) = (&report.compile_error, &report.source) {
        sections.push(Box::new(|console| Ok(evidence::compile_error(console, error, source)?)));
    }
    if let (Some(findings), Some(run)) = (&report.findings, report.counterexample()) {
        sections.push(Box::new(move |console| failure(console, report, run, length)));
        // "No known mistake" is no news beside a line that is known to be wrong.
        if verbose || !findings.explanations.is_empty() || findings.fails_when.is_some() || !report.has_lead()
        {
            sections.push(Box::new(move |console| Ok(write_findings(console, findings, language, verbose)?)));
        }
    }
    if let Some(source) = &report.source {
        let most = match length {
            Length::Verbose => usize::MAX,
            Length::Usual => 2,
            Length::Brief | Length::Terse => 1,
        };
        // A repair gives its own reasons.
        let advises = verbose || (length == Length::Usual && report.repair.is_none());
        sections.push(Box::new(move |console| {
            Ok(evidence::faults(console, &report.faults, source, most, advises)?)
        }));
    }
    if let Some(found) = &report.repair {
        sections.push(Box::new(move |console| Ok(repair::write(console, found, verbose)?)));
    }
    sections.push(Box::new(|console| conclusion(console, report)));
    sections
}

/// The counterexample, with the solution's table or else the right one.
fn failure(console: &mut Console, report: &Report, run: &Run, length: Length) -> Result<()> {
    let verbose = length == Length::Verbose;
    if verbose {
        evidence::failure_in_full(console, run, report.limits)?;
    } else {
        evidence::failure(console, run, report.limits, report.faults.is_empty())?;
    }
    let is_small = run.case.n <= SMALL_SIDE && run.case.m <= 2 * SMALL_SIDE;
    let is_miscounted = run.ending == Ending::Finished && run.output.parse::<i128>().is_ok();
    match report.table.as_ref().zip(report.source.as_ref()) {
        Some((table, source)) => {
            if verbose {
                writeln!(console)?;
            }
            Ok(trace::write(console, table, source, verbose)?)
        }
        None if verbose => write_board(console, run.case),
        None if is_small && is_miscounted && length < Length::Terse => small_table(console, run.case),
        None => Ok(()),
    }
}

fn small_table(console: &mut Console, case: Case) -> Result<()> {
    let board = case.board();
    let picture = Picture::new(&board, board.window(), View::FromStart, &[])?;
    console.paragraph(
        INDENT,
        t!(
            "The right table (H is the horse, x a point that it controls)",
            "正确的递推表（H 是马，x 是控制点）"
        ),
    )?;
    Ok(Grid::new(board.window(), |point| text::cell(&picture, point)).draw(console, INDENT, None)?)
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
