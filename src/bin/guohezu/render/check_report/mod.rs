//! The report of `check`.

mod json;
mod text;
pub mod words;

use anyhow::Result;

pub use self::json::json;
use crate::check::Report;
use crate::terminal::Console;

/// The notes on standard error, then the report as text or JSON.
pub fn print(console: &mut Console, report: &Report, verbose: bool) -> Result<()> {
    for note in &report.notes {
        console.note(&words::note(note))?;
    }
    if console.json {
        return Ok(console.json_line(&json(report, verbose))?);
    }
    text::write(console, report)
}
