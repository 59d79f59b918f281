//! The marks for a spreadsheet.

use std::io::{self, Write};

use csv::{Terminator, WriterBuilder};

use super::{Marks, words};
use crate::class::Row;
use crate::render::diagnosis::titles;
use crate::terminal::escaped;

const COLUMNS: [&str; 10] = [
    "pupil",
    "score",
    "verdict",
    "mistakes",
    "lines",
    "counterexample",
    "problem",
    "file",
    "titles",
    "lines are",
];

impl Marks<'_> {
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        // Without a BOM, Chinese Excel reads the file as GBK.
        out.write_all("\u{feff}".as_bytes())?;
        let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(out);
        let tests: Vec<String> = self.scored_tests().map(|test| format!("test {}", test.name)).collect();
        writer.write_record(COLUMNS.into_iter().chain(tests.iter().map(String::as_str)).map(inert))?;
        for row in &self.rows {
            let mut cells = cells(row);
            cells.resize(COLUMNS.len() + tests.len(), String::new());
            writer.write_record(cells.iter().map(|cell| inert(cell)))?;
        }
        writer.flush()
    }
}

fn cells(row: &Row) -> Vec<String> {
    let spaced = |words: Vec<String>| words.join(" ");
    let (pupil, file, none) = (row.pupil.clone(), row.file.clone().unwrap_or_default(), String::new);
    match &row.outcome {
        Err(problem) => vec![pupil, none(), none(), none(), none(), none(), problem.id().into(), file],
        Ok(summary) => [
            pupil,
            summary.score.points.to_string(),
            summary.verdict.into(),
            spaced(summary.named().iter().map(ToString::to_string).collect()),
            spaced(summary.lines.numbers.iter().map(ToString::to_string).collect()),
            summary.counterexample.map(|case| case.to_string()).unwrap_or_default(),
            none(),
            file,
            titles(&summary.mistakes),
            words::meaning(&summary.lines).into(),
        ]
        .into_iter()
        .chain(summary.score.tests.iter().map(|test| test.verdict.into()))
        .collect(),
    }
}

/// `text` on one line, behind an apostrophe if a spreadsheet would take it for a formula.
fn inert(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{}", if is_formula { "'" } else { "" }, escaped(text, usize::MAX))
}
