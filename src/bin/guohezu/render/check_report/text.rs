//! The report as text: the failure, the fault to mend first, a line for each other one, the verdict, what to do next.

use std::io::Write;

use anyhow::Result;

use super::finding::{self, Extent};
use super::{evidence, words};
use crate::check::Report;
use crate::conclusion::Basis;
use crate::problem::Case;
use crate::program::{Ending, Run};
use crate::render::diagnosis::write_board;
use crate::render::grid::Grid;
use crate::render::{INDENT, Picture, View, data_report, text, trace};
use crate::terminal::{Console, Role};

const SCREEN_LINES: usize = 24;
/// A larger board is drawn only in the long report.
const SMALL_SIDE: i32 = 4;
/// Rather than show fewer lines of the first fault than this, the other faults are counted and not listed.
const FEW_EDITS: usize = 3;

/// How much is said.
#[derive(Clone, Copy)]
pub struct Length {
    is_verbose: bool,
    has_gaps: bool,
    has_table: bool,
    first: Extent,
    /// How many other findings get their line.
    others: usize,
}

impl Length {
    pub const VERBOSE: Self = Self {
        is_verbose: true,
        has_gaps: true,
        has_table: true,
        first: Extent { edits: usize::MAX, faults: usize::MAX, shows_old: true },
        others: usize::MAX,
    };

    /// The most that fits a screen, of which `taken` lines go to what follows.
    pub fn fitting(report: &Report, taken: usize) -> Result<Self> {
        let findings = &report.conclusion.findings;
        let first = Extent {
            edits: findings.first().map_or(0, |first| first.lines.len().max(first.seen_at.len())),
            faults: 1,
            shows_old: true,
        };
        let mut length =
            Self { is_verbose: false, first, others: findings.len().saturating_sub(1), ..Self::VERBOSE };
        while Console::capture(|console| write(console, report, length))?.lines().count() + taken
            > SCREEN_LINES
        {
            match length {
                Self { has_gaps: true, .. } => length.has_gaps = false,
                Self { has_table: true, .. } => (length.has_table, length.has_gaps) = (false, true),
                Self { first: Extent { shows_old: true, .. }, .. } => length.first.shows_old = false,
                Self { first: Extent { edits, .. }, .. } if edits > FEW_EDITS => length.first.edits -= 1,
                Self { others: 1.., .. } => length.others -= 1,
                Self { first: Extent { edits: 2.., .. }, .. } => length.first.edits -= 1,
                _ => break,
            }
        }
        Ok(length)
    }
}

/// All but the next step.
pub fn write(console: &mut Console, report: &Report, length: Length) -> Result<()> {
    let gap = |console: &mut Console| if length.has_gaps { writeln!(console) } else { Ok(()) };
    if let (Some(error), Some(source)) = (&report.compile_error, &report.source) {
        evidence::compile_error(console, error, source)?;
        gap(console)?;
    }
    if let Some(run) = report.counterexample() {
        failure(console, report, run, length)?;
        gap(console)?;
    }
    let (findings, width) = (&report.conclusion.findings, Some(console.prose_width()));
    let leads = report.conclusion.is_first_to_blame || report.passed();
    let in_full = findings.len().min(if length.is_verbose { usize::MAX } else { leads.into() });
    for (index, own) in findings.iter().enumerate().take(in_full) {
        console.wrapped(Role::Strong, &finding::heading(findings, index), 0, width)?;
        // A table has already said where it showed.
        let is_traced = length.has_table
            && report.conclusion.is_table_relevant
            && !length.is_verbose
            && own.basis == Basis::Repair;
        let faults = if is_traced { 0 } else { length.first.faults };
        finding::write(console, own, report.source.as_ref(), Extent { faults, ..length.first })?;
        if length.is_verbose {
            finding::example(own).iter().try_for_each(|example| console.paragraph(INDENT, example))?;
            console.paragraph(
                INDENT,
                &tr!("More: guohezu mistakes {}", "详细讲解：guohezu mistakes {}", own.mistake),
            )?;
        }
        gap(console)?;
    }
    let listed = findings.len().min(length.others.saturating_add(1)).max(in_full);
    (in_full..listed).try_for_each(|index| console.paragraph(0, &finding::summary(findings, index)))?;
    if let more @ 1.. = findings.len() - listed {
        console.paragraph(
            0,
            &tr!("And {more} more, which --verbose shows.", "还有 {more} 个错误，加上 --verbose 可以看到。"),
        )?;
    }
    if findings.len() > in_full {
        gap(console)?;
    }
    verdict(console, report, length.is_verbose)
}

/// The counterexample, with the solution's table or else the right one.
fn failure(console: &mut Console, report: &Report, run: &Run, length: Length) -> Result<()> {
    let (conclusion, verbose) = (&report.conclusion, length.is_verbose);
    let is_blamed = conclusion.is_first_to_blame;
    if verbose {
        evidence::failure_in_full(console, run, report.limits)?;
    } else {
        evidence::failure(console, run, report.limits, report.faults().is_empty())?;
    }
    let is_small = run.case.n <= SMALL_SIDE && run.case.m <= 2 * SMALL_SIDE;
    let is_miscounted = run.ending == Ending::Finished && run.output.parse::<i128>().is_ok();
    match report.table.found().filter(|_| verbose || conclusion.is_table_relevant) {
        Some(table) if length.has_table => trace::write(console, table, verbose)?,
        None if verbose => write_board(console, run.case)?,
        None if is_small && is_miscounted && length.has_table && report.repair.found().is_none() => {
            small_table(console, run.case)?
        }
        _ => {}
    }
    let rule =
        report.runs.as_ref().and_then(|runs| runs.fails_when.as_ref()).filter(|_| verbose || !is_blamed);
    let sentences =
        words::no_table(report).filter(|_| verbose).into_iter().chain(rule.map(|rule| rule.words.clone()));
    Ok(sentences.into_iter().try_for_each(|sentence| console.paragraph(INDENT, &sentence))?)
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

fn verdict(console: &mut Console, report: &Report, verbose: bool) -> Result<()> {
    if let Some(score) = &report.score {
        console.paragraph(0, &data_report::score_line(score))?;
    }
    let role = if report.passed() { Role::Good } else { Role::Bad };
    console.wrapped(role, &words::verdict(report), 0, Some(console.prose_width()))?;
    let sentences = words::unexplained(report).into_iter().chain(words::search(report, verbose));
    Ok(sentences.into_iter().try_for_each(|sentence| console.paragraph(0, &sentence))?)
}
