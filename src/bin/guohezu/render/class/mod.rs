//! The marks of a class: for a terminal, as JSON, as CSV and as a page.

mod csv;
mod feedback;
mod json;
mod page;
mod pupil_page;
mod result_file;
mod roster;
mod spool;
mod table;
mod text;
mod words;

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;

pub use self::feedback::feedback_files;
pub use self::result_file::{Format, ResultFile};
pub use self::roster::{doubt, roster_notes};
use self::spool::{Piece, Spool};
pub use self::text::note_start;
use super::check_report;
use crate::check::{Report, Reveal};
use crate::class::{Roster, Row, starred, strip_comments};
use crate::data::Test;
use crate::problem::Bounds;
use crate::terminal::Console;

#[derive(Clone, Copy)]
pub struct Wanted {
    pub json: bool,
    pub verbose: bool,
    pub page: bool,
    pub feedback: bool,
    /// It holds for the terminal's text and the class's page.
    pub anonymous: bool,
    /// It holds for the terminal's text and all pages.
    pub reveal: Reveal,
    pub bounds: Bounds,
}

/// Writes up each report as it comes and sets the text aside, so that memory does not grow with the class.
pub struct Outputs<'a> {
    wanted: Wanted,
    roster: &'a Roster<'a>,
    /// Groups of indices of pupils.
    same_sources: Vec<Vec<usize>>,
    spool: Spool,
}

/// What was set aside for one pupil.
pub struct Pieces {
    /// The line of JSON, or the long report.
    printed: Piece,
    /// Their part of the class's page.
    section: Piece,
    feedback: Piece,
}

impl<'a> Outputs<'a> {
    pub fn new(wanted: Wanted, roster: &'a Roster, same_sources: Vec<Vec<usize>>) -> Result<Self> {
        Ok(Self { wanted, roster, same_sources, spool: Spool::new()? })
    }

    pub fn digest(&self, index: usize, row: &Row, mut report: Option<Report>) -> Result<Pieces> {
        let Wanted { json, verbose, page, feedback, anonymous, reveal, .. } = self.wanted;
        report.iter_mut().for_each(|report| report.reveal = reveal);
        let (mut printed, mut section, mut own_page) = <(String, String, String)>::default();
        if json {
            let same_as = self.same_as(index);
            printed = Console::capture(|console| {
                json::write(console, row, report.as_ref(), &same_as, self.wanted)
            })?;
        }
        if feedback {
            own_page = pupil_page::whole(row, report.as_ref())?;
        }
        report.iter_mut().filter(|_| anonymous).for_each(strip_comments);
        let hidden_name = if anonymous { &row.pupil } else { "" };
        if let Some(report) = report.as_ref().filter(|_| verbose && !json) {
            printed =
                starred(&Console::capture(|console| check_report::write_long(console, report))?, hidden_name);
        }
        if page {
            section = pupil_page::section(index, &self.shown(index, row), report.as_ref(), hidden_name)?;
        }
        let put = |text: String| self.spool.put(&text);
        Ok(Pieces { printed: put(printed)?, section: put(section)?, feedback: put(own_page)? })
    }

    /// The row as the terminal and the class's page have it.
    fn shown(&self, index: usize, row: &Row) -> Row {
        if self.wanted.anonymous { row.anonymous(index + 1) } else { row.clone() }
            .revealed(self.wanted.reveal)
    }

    /// In order of name.
    fn same_as(&self, index: usize) -> Vec<&str> {
        let group = self.same_sources.iter().filter(|group| group.binary_search(&index).is_ok()).flatten();
        let mut names: Vec<&str> =
            group.filter(|&&other| other != index).map(|&other| &*self.roster.pupils[other].name).collect();
        names.sort_unstable();
        names
    }
}

pub struct Marks<'a> {
    pub class: &'a Path,
    /// `None` for the tests of `gen`.
    pub data: Option<&'a Path>,
    pub tests: &'a [Test],
    /// About the data and the layout.
    pub notes: Vec<String>,
    /// In the roster's order.
    pub rows: Vec<Row>,
    /// One for each row.
    pub pieces: Vec<Pieces>,
    pub outputs: Outputs<'a>,
}

impl Marks<'_> {
    /// `has_task` spares the advice to give one.
    pub fn print(&self, console: &mut Console, has_task: bool) -> io::Result<()> {
        let (rows, mut order) = (self.shown_rows(), Vec::from_iter(0..self.rows.len()));
        if console.json {
            order.sort_by_key(|&index| &self.rows[index].pupil);
        }
        for index in order {
            let printed = self.outputs.spool.get(&self.pieces[index].printed)?;
            if console.json {
                console.write_all(printed.as_bytes())?;
            } else if !printed.is_empty() {
                console.heading(&format!("== {} ==", words::name(&rows[index])))?;
                writeln!(console, "{printed}")?;
            }
        }
        if !console.json {
            text::write(console, self, &rows)?;
        }
        text::note_problems(console, &rows, has_task)
    }

    pub fn write_feedback(&self, index: usize, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self.outputs.spool.get(&self.pieces[index].feedback)?.as_bytes())
    }

    fn shown_rows(&self) -> Vec<Row> {
        self.rows.iter().enumerate().map(|(index, row)| self.outputs.shown(index, row)).collect()
    }

    /// The tests that count.
    fn scored_tests(&self) -> impl Iterator<Item = &Test> {
        self.tests.iter().filter(|test| test.case.is_some())
    }
}
