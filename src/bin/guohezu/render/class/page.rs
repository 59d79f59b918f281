//! The class's page. The template escapes whatever it is given.

use std::io::{self, Write};

use askama::Template;

use super::{Marks, words};
use crate::class::{Hole, Row, Tally, Totals};
use crate::render::data_report;
use crate::terminal::lang::Lang;
use crate::terminal::{escaped, path_name};

/// With more tests than this, the table gives scores alone.
const MOST_COLUMNS: usize = 100;

#[derive(Template)]
#[template(path = "class.html")]
struct Page<'a> {
    language: &'a str,
    title: String,
    totals: Totals,
    basis: String,
    notes: Vec<String>,
    tests: Vec<TestColumn>,
    rows: &'a [Row],
    tallies: Vec<Tally>,
    holes: Vec<Hole>,
}

struct TestColumn {
    name: String,
    /// Its input and answer.
    tooltip: String,
    passed: usize,
}

impl Page<'_> {
    /// The length of a bar, as a percentage of the longest.
    fn share(&self, tally: &Tally) -> usize {
        100 * tally.pupils.len() / self.tallies[0].pupils.len()
    }
}

impl Marks<'_> {
    pub fn write_page(&self, mut out: &mut dyn Write) -> io::Result<()> {
        let class = std::fs::canonicalize(self.class).ok().and_then(|path| path.file_name().map(path_name));
        let page = Page {
            language: if Lang::current() == Lang::Zh { "zh-CN" } else { "en" },
            title: tr!("Marks for {}", "{} 的批改结果", class.unwrap_or_else(|| path_name(self.class))),
            totals: Totals::of(&self.rows),
            basis: words::basis(self),
            notes: data_report::defects(self.tests).into_iter().chain(words::strays(self.strays)).collect(),
            tests: if self.scored_tests().count() <= MOST_COLUMNS { self.test_columns() } else { Vec::new() },
            rows: &self.rows,
            tallies: Tally::of(&self.rows),
            holes: Hole::of(&self.rows),
        };
        page.write_into(&mut out)?;
        for pieces in &self.pieces {
            out.write_all(self.outputs.spool.get(&pieces.section)?.as_bytes())?;
        }
        out.write_all(b"</body>\n</html>\n")
    }

    fn test_columns(&self) -> Vec<TestColumn> {
        let summaries = || self.rows.iter().flat_map(|row| &row.outcome);
        let tests = self.scored_tests().enumerate().map(|(index, test)| TestColumn {
            name: escaped(&test.name, 20),
            tooltip: test.case.map(|case| format!("{case} → {}", case.answer())).unwrap_or_default(),
            passed: summaries().filter(|summary| summary.score.tests[index].passed()).count(),
        });
        tests.collect()
    }
}
