//! The class's page. The template escapes whatever it is given.

use std::io::{self, Read, Write};

use askama::Template;

use super::{Marks, words};
use crate::class::{Hole, Row, Tally, Totals};
use crate::terminal::{escaped, path_name};

/// With more tests than this, the table gives scores alone.
const MOST_COLUMNS: usize = 100;

#[derive(Template)]
#[template(path = "class.html")]
struct Page<'a> {
    title: String,
    totals: Totals,
    basis: String,
    notes: &'a [String],
    tests: Vec<TestColumn>,
    rows: &'a [Row],
    tallies: Vec<Tally>,
    holes: Vec<Hole>,
    same_sources: &'a [Vec<usize>],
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

/// Whether a file starts as `head.html` does, now or in the first release.
pub fn is_ours(file: impl Read) -> bool {
    const SIGNS: [&str; 2] =
        [r#"<meta name="generator" content="guohezu">"#, "--ink: #1f2328; --quiet: #59636e;"];
    let mut head = Vec::new();
    file.take(1 << 13).read_to_end(&mut head).is_ok()
        && head.starts_with(b"<!DOCTYPE html>")
        && SIGNS.iter().any(|sign| memchr::memmem::find(&head, sign.as_bytes()).is_some())
}

impl Marks<'_> {
    pub fn write_page(&self, mut out: &mut dyn Write) -> io::Result<()> {
        let class = std::fs::canonicalize(self.class).ok().and_then(|path| path.file_name().map(path_name));
        let rows = &self.shown_rows();
        let page = Page {
            title: tr!("Marks for {}", "{} 的批改结果", class.unwrap_or_else(|| path_name(self.class))),
            totals: Totals::of(&self.rows),
            basis: words::basis(self),
            notes: &self.notes,
            tests: if self.scored_tests().count() <= MOST_COLUMNS { self.test_columns() } else { Vec::new() },
            rows,
            tallies: Tally::of(rows, self.outputs.wanted.bounds),
            holes: Hole::of(&self.rows),
            same_sources: &self.outputs.same_sources,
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
            tooltip: test.case.map(|case| format!("{case} → {}", words::answer(case))).unwrap_or_default(),
            passed: summaries().filter(|summary| summary.score.tests[index].passed()).count(),
        });
        tests.collect()
    }
}
