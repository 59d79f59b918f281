//! The report of `check`.

mod evidence;
pub mod finding;
mod json;
mod next_step;
mod text;
pub mod words;

use anyhow::Result;

pub use self::json::json;
use self::text::{Length, SCREEN_LINES};
use crate::check::{Note, Report};
use crate::terminal::{Console, Role, wrap};

/// The columns of a note, after its label.
const NOTE_WIDTH: usize = 74;

/// The report as text or JSON, and its notes on standard error.
pub fn print(console: &mut Console, report: &Report, verbose: bool) -> Result<()> {
    let notes = notes(report, verbose);
    if console.json {
        notes.iter().try_for_each(|note| console.note(note))?;
        return Ok(console.json_line(&json(report, verbose))?);
    }
    let below = Console::capture(|console| next_step::write(console, report))?.lines().count();
    let taken = below + rows_of(&notes);
    let length = match verbose {
        true => Length::VERBOSE,
        false => Length::short(report).within(SCREEN_LINES.saturating_sub(taken), report)?,
    };
    text::write(console, report, length)?;
    notes.iter().try_for_each(|note| console.note(note))?;
    Ok(next_step::write(console, report)?)
}

/// The failure and its first fault, with the notes, in no more than `rows` if that can be done without a cut.
pub fn write_hint(console: &mut Console, report: &Report, rows: usize) -> Result<()> {
    let notes = notes(report, false);
    text::write(console, report, Length::HINT.within(rows.saturating_sub(rows_of(&notes)), report)?)?;
    let width = Some(console.prose_width());
    Ok(notes.iter().try_for_each(|note| console.wrapped(Role::Notice, note, 0, width))?)
}

fn notes(report: &Report, verbose: bool) -> Vec<String> {
    // What was not tried, or would fail elsewhere, matters only where something is said to pass.
    let vouches = verbose || report.passed();
    let notes = report.notes.iter().filter(|note| match note {
        Note::Shortened(_) => vouches || report.repair.found().is_some(),
        Note::Hazard(_) => vouches,
        _ => true,
    });
    notes
        .map(|note| words::note(note, report.bounds))
        .chain(words::unwatched(report).filter(|_| vouches).map(Into::into))
        .collect()
}

fn rows_of(notes: &[String]) -> usize {
    notes.iter().map(|note| wrap(note, NOTE_WIDTH).len()).sum()
}

/// The long report, without its notes.
pub fn write_long(console: &mut Console, report: &Report) -> Result<()> {
    text::write(console, report, Length::VERBOSE)?;
    Ok(next_step::write(console, report)?)
}
