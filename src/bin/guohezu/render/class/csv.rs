//! The marks for a spreadsheet.

use std::io::{self, Read, Write};

use csv::{Terminator, WriterBuilder};

use super::{Marks, words};
use crate::class::{Row, listing_key};
use crate::render::diagnosis::titles;
use crate::terminal::escaped;
use crate::terminal::lang::Lang;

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
/// The first release had only so many of those.
const FEWEST_COLUMNS: usize = 8;
const TEST: &str = "test ";
const NUMBER: &str = "number";

/// Whether a file has our columns, and none that a coach has added.
pub fn is_ours(file: impl Read) -> bool {
    let mut reader = csv::Reader::from_reader(file);
    reader.byte_headers().is_ok_and(|header| {
        let known = header.iter().zip(COLUMNS).take_while(|(found, ours)| *found == ours.as_bytes()).count();
        let mut rest = header.iter().skip(known);
        known >= FEWEST_COLUMNS
            && rest.all(|name| name.starts_with(TEST.as_bytes()) || name == NUMBER.as_bytes())
    })
}

impl Marks<'_> {
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        // Without a BOM, Chinese Excel reads the file as GBK.
        out.write_all("\u{feff}".as_bytes())?;
        let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(out);
        let tests = self.scored_tests().map(|test| format!("{TEST}{}", test.name));
        let columns: Vec<String> = COLUMNS.into_iter().map(Into::into).chain(tests).collect();
        // It is the coach's key to an anonymous page.
        let anonymous = self.outputs.wanted.anonymous;
        let header = columns.iter().map(String::as_str).chain(anonymous.then_some(NUMBER));
        writer.write_record(header.map(inert))?;
        let mut rows: Vec<(&Row, usize)> = self.rows.iter().zip(1..).collect();
        rows.sort_by_cached_key(|(row, _)| listing_key(&row.pupil, Lang::current()));
        for (row, number) in rows {
            let mut cells = cells(row);
            cells.resize(columns.len(), String::new());
            cells.extend(anonymous.then(|| number.to_string()));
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
            titles(&summary.mistakes, summary.bounds),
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
