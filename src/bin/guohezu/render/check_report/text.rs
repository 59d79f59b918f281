//! The report as text: the failure, the fault to mend first, a line for each other one, the verdict, what to do next.

use std::io::Write;

use anyhow::Result;

use super::finding::{self, Extent};
use super::{evidence, words};
use crate::check::{Report, Reveal};
use crate::conclusion::Basis;
use crate::problem::{Case, Need};
use crate::program::{Ending, Run};
use crate::render::diagnosis::{write_board, write_counts};
use crate::render::{INDENT, data_report, trace};
use crate::terminal::{Console, Role};

pub const SCREEN_LINES: usize = 24;
/// A larger board is drawn only in the long report.
const SMALL_SIDE: i32 = 4;
/// Rather than show fewer lines of the first fault than this, the other faults are counted and not listed.
const FEW_EDITS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Short,
    Verbose,
    /// The first fault alone, and all of it. The others would be given away before their turn.
    Hint,
}

/// How much is said.
#[derive(Clone, Copy)]
pub struct Length {
    form: Form,
    has_gaps: bool,
    has_table: bool,
    first: Extent,
    /// How many other findings get their line.
    others: usize,
}

impl Length {
    pub const VERBOSE: Self = Self {
        form: Form::Verbose,
        has_gaps: true,
        has_table: true,
        first: Extent { edits: usize::MAX, faults: usize::MAX, shows_old: true },
        others: usize::MAX,
    };

    pub const HINT: Self =
        Self { form: Form::Hint, first: Extent { faults: 1, ..Self::VERBOSE.first }, ..Self::VERBOSE };

    pub fn short(report: &Report) -> Self {
        let findings = report.revealed_findings();
        let edits = findings.first().map_or(0, |first| first.lines.len().max(first.seen_at.len()));
        let first = Extent { edits, ..Self::HINT.first };
        Self { form: Form::Short, first, others: findings.len().saturating_sub(1), ..Self::VERBOSE }
    }

    /// The most of this that fits `rows`.
    pub fn within(self, rows: usize, report: &Report) -> Result<Self> {
        let mut length = self;
        while Console::capture(|console| write(console, report, length))?.lines().count() > rows {
            match length {
                Self { has_gaps: true, .. } => length.has_gaps = false,
                Self { has_table: true, .. } => (length.has_table, length.has_gaps) = (false, true),
                Self { first: Extent { shows_old: true, .. }, .. } => length.first.shows_old = false,
                Self { form: Form::Hint, .. } => break,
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
        evidence::compile_error(console, error, source, report.reveal)?;
        gap(console)?;
    }
    if let Some(run) = report.counterexample() {
        failure(console, report, run, length)?;
        gap(console)?;
    }
    let (findings, width) = (report.revealed_findings(), Some(console.prose_width()));
    let (is_verbose, is_hint) = (length.form == Form::Verbose, length.form == Form::Hint);
    let findings = if is_hint { &findings[..findings.len().min(1)] } else { findings };
    let leads = report.conclusion.is_first_to_blame || report.passed() || is_hint;
    let in_full = findings.len().min(if is_verbose { usize::MAX } else { leads.into() });
    for (index, own) in findings.iter().enumerate().take(in_full) {
        console.wrapped(Role::Strong, &finding::heading(findings, index), 0, width)?;
        // A table has already said where it showed.
        let is_traced = length.has_table
            && report.conclusion.is_table_relevant
            && !is_verbose
            && own.basis == Basis::Repair;
        let faults = if is_traced { 0 } else { length.first.faults };
        finding::write(
            console,
            own,
            report.source.as_ref(),
            Extent { faults, ..length.first },
            report.reveal,
        )?;
        if is_verbose {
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
    verdict(console, report, length.form)
}

/// The counterexample, with the solution's table or else the right one.
fn failure(console: &mut Console, report: &Report, run: &Run, length: Length) -> Result<()> {
    let (conclusion, verbose) = (&report.conclusion, length.form == Form::Verbose);
    // A traceback gives the line and the cause away.
    let shows_errors = report.reveal >= Reveal::Line;
    if verbose {
        evidence::failure_in_full(console, run, report.limits, shows_errors)?;
    } else {
        evidence::failure(console, run, report.limits, shows_errors && report.faults().is_empty())?;
    }
    let is_small = run.case.n <= SMALL_SIDE && run.case.m <= 2 * SMALL_SIDE;
    let is_miscounted = run.ending == Ending::Finished && run.output.parse::<i128>().is_ok();
    // A list of walls is no picture, so it is drawn even beside a repair.
    let shows_repair =
        report.reveal == Reveal::Fix && report.repair.found().is_some() && !report.bounds.has(Need::List);
    if let Some(sentence) = words::other_problem(report) {
        return Ok(console.paragraph(0, &sentence)?);
    }
    match report.table.found().filter(|_| verbose || conclusion.is_table_relevant) {
        Some(table) if length.has_table => trace::write(console, table, verbose, report.reveal)?,
        None if verbose => write_board(console, run.case)?,
        None if is_small && is_miscounted && length.has_table && !shows_repair => {
            small_table(console, run.case)?
        }
        _ => {}
    }
    let sentences =
        words::no_table(report).filter(|_| verbose).into_iter().chain(words::facts(report, verbose));
    Ok(sentences.into_iter().try_for_each(|sentence| console.paragraph(INDENT, &sentence))?)
}

fn small_table(console: &mut Console, case: Case) -> Result<()> {
    let title = match case.horse() {
        Some(_) => t!(
            "The right table (H is the horse, x a point that it controls)",
            "正确的递推表（H 是马，x 是控制点）"
        ),
        None => t!("The right table (# is a wall)", "正确的递推表（# 是障碍）"),
    };
    console.paragraph(INDENT, title)?;
    write_counts(console, case, None)
}

fn verdict(console: &mut Console, report: &Report, form: Form) -> Result<()> {
    if let Some(score) = &report.score {
        console.paragraph(0, &data_report::score_line(score))?;
    }
    let role = if report.passed() { Role::Good } else { Role::Bad };
    console.wrapped(role, &words::verdict(report), 0, Some(console.prose_width()))?;
    // A hint's screen counts the faults. "It passes" under a WA would be read as news of the last save.
    if form == Form::Hint && report.repair.found().is_some() {
        return Ok(());
    }
    Ok(words::outlook(report, form == Form::Verbose)
        .try_for_each(|sentence| console.paragraph(0, &sentence))?)
}
