//! The report of `check`.

mod evidence;
pub mod finding;
mod json;
mod next_step;
mod text;
pub mod words;

use anyhow::Result;

pub use self::json::json;
use self::text::Length;
use crate::check::{Note, Report};
use crate::terminal::{Console, wrap};

/// The columns of a note, after its label.
const NOTE_WIDTH: usize = 74;

/// The report as text or JSON, and its notes on standard error.
pub fn print(console: &mut Console, report: &Report, verbose: bool) -> Result<()> {
    // What was not tried matters only where something is said to pass.
    let vouches = verbose || report.passed();
    let notes = report
        .notes
        .iter()
        .filter(|&note| *note != Note::Shortened || vouches || report.repair.found().is_some());
    let notes: Vec<String> =
        notes.map(words::note).chain(words::unwatched(report).filter(|_| vouches).map(Into::into)).collect();
    if console.json {
        notes.iter().try_for_each(|note| console.note(note))?;
        return Ok(console.json_line(&json(report, verbose))?);
    }
    let below = Console::capture(|console| next_step::write(console, report))?.lines().count();
    let taken = below + notes.iter().map(|note| wrap(note, NOTE_WIDTH).len()).sum::<usize>();
    text::write(console, report, if verbose { Length::VERBOSE } else { Length::fitting(report, taken)? })?;
    notes.iter().try_for_each(|note| console.note(note))?;
    Ok(next_step::write(console, report)?)
}

/// The long report, without its notes.
pub fn write_long(console: &mut Console, report: &Report) -> Result<()> {
    text::write(console, report, Length::VERBOSE)?;
    Ok(next_step::write(console, report)?)
}
