//! The marks of a class: for a terminal, as JSON, as CSV and as a page.

mod csv;
mod json;
mod page;
mod pupil_page;
mod result_file;
mod spool;
mod table;
mod text;
mod words;

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;

pub use self::result_file::ResultFile;
use self::spool::{Piece, Spool};
pub use self::text::note_roster;
use super::check_report;
use crate::check::Report;
use crate::class::Row;
use crate::data::Test;
use crate::terminal::Console;

/// Writes up each report as it comes and sets the text aside, so that memory does not grow with the class.
pub struct Outputs {
    json: bool,
    verbose: bool,
    page: bool,
    spool: Spool,
}

/// What was set aside for one pupil.
pub struct Pieces {
    /// The line of JSON, or the long report.
    printed: Piece,
    section: Piece,
}

impl Outputs {
    pub fn new(json: bool, verbose: bool, page: bool) -> Result<Self> {
        Ok(Self { json, verbose, page, spool: Spool::new()? })
    }

    pub fn digest(&self, index: usize, row: &Row, report: Option<&Report>) -> Result<Pieces> {
        let printed = Console::capture(|console| match report {
            _ if self.json => Ok(json::write(console, row, report, self.verbose)?),
            Some(report) if self.verbose => check_report::write_long(console, report),
            _ => Ok(()),
        })?;
        let section = if self.page { pupil_page::section(index, row, report)? } else { String::new() };
        Ok(Pieces { printed: self.spool.put(&printed)?, section: self.spool.put(&section)? })
    }
}

pub struct Marks<'a> {
    pub class: &'a Path,
    /// `None` for the tests of `gen`.
    pub data: Option<&'a Path>,
    pub tests: &'a [Test],
    pub strays: &'a [String],
    pub rows: Vec<Row>,
    /// One for each row.
    pub pieces: Vec<Pieces>,
    pub outputs: Outputs,
}

impl Marks<'_> {
    pub fn print(&self, console: &mut Console) -> io::Result<()> {
        for (row, Pieces { printed, .. }) in self.rows.iter().zip(&self.pieces) {
            let printed = self.outputs.spool.get(printed)?;
            if console.json {
                console.write_all(printed.as_bytes())?;
            } else if !printed.is_empty() {
                console.heading(&format!("== {} ==", words::name(row)))?;
                writeln!(console, "{printed}")?;
            }
        }
        if !console.json {
            text::write(console, self)?;
        }
        text::note_problems(console, &self.rows)
    }

    /// The tests that count.
    fn scored_tests(&self) -> impl Iterator<Item = &Test> {
        self.tests.iter().filter(|test| test.case.is_some())
    }
}
