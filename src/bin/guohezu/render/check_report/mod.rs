//! The report of `check`.

mod evidence;
mod json;
mod next_step;
mod text;
pub mod words;

use anyhow::Result;

pub use self::json::json;
use crate::check::{Note, Report};
use crate::terminal::{Console, wrap};

/// The notes on standard error, then the report as text or JSON.
pub fn print(console: &mut Console, report: &Report, verbose: bool) -> Result<()> {
    let mut note_lines = 0;
    // What was not tried matters only where nothing was found.
    for note in report
        .notes
        .iter()
        .filter(|note| !matches!(note, Note::NoSanitizer | Note::Shortened) || verbose || report.passed())
    {
        let note = words::note(note);
        note_lines += wrap(&note, text::COLUMNS - "note: ".len()).len();
        console.note(&note)?;
    }
    if console.json {
        return Ok(console.json_line(&json(report, verbose))?);
    }
    text::write(console, report, verbose, note_lines)
}

/// The text alone.
pub fn write(console: &mut Console, report: &Report, verbose: bool) -> Result<()> {
    text::write(console, report, verbose, 0)
}
