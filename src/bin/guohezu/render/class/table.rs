//! The table of pupils, aligned by the columns that each character takes.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::words;
use crate::class::{Row, Summary};
use crate::terminal::{self, Console, Role, wrap};

/// With more tests than this, their strip is left out.
const LONGEST_STRIP: usize = 20;
/// A longer name gets a line to itself, so that it does not push every row aside.
const WIDEST_NAME: usize = 20;
const SHOWN_LINES: usize = 2;
const NARROWEST_REMARK: usize = 24;
const GAP: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Align {
    Left,
    Right,
}

struct Column {
    align: Align,
    /// The heading, then one for each row.
    cells: Vec<(String, Role)>,
}

impl Column {
    fn new(heading: &str, align: Align, rows: &[Row], cell: impl Fn(&Summary) -> (String, Role)) -> Self {
        let cells = rows.iter().map(|row| row.outcome.as_ref().map_or(("-".into(), Role::Faint), &cell));
        Self { align, cells: [(heading.into(), Role::Faint)].into_iter().chain(cells).collect() }
    }

    fn width(&self) -> usize {
        self.cells
            .iter()
            .map(|(text, _)| text.width())
            .filter(|&width| width <= WIDEST_NAME)
            .max()
            .unwrap_or(0)
    }
}

pub fn write(console: &mut Console, rows: &[Row], tests: usize) -> io::Result<()> {
    let columns = columns(rows, tests);
    let widths: Vec<usize> = columns.iter().map(Column::width).collect();
    let indent: usize = widths.iter().map(|width| width + GAP).sum();
    // In a pipe, each pupil keeps to one line.
    let room =
        terminal::width().map_or(usize::MAX, |width| width.saturating_sub(indent).max(NARROWEST_REMARK));
    let remarks = rows.iter().map(|row| match &row.outcome {
        Ok(summary) => (words::diagnosis(summary), Role::Plain),
        Err(problem) => (words::problem(problem), Role::Notice),
    });
    let palette = console.palette;
    for (index, (remark, role)) in
        [(tr!("mistakes", "错因"), Role::Faint)].into_iter().chain(remarks).enumerate()
    {
        let mut line = String::new();
        for (column, &width) in columns.iter().zip(&widths) {
            let (text, role) = &column.cells[index];
            let (painted, spare) = (palette.paint(*role, text), width.checked_sub(text.width()));
            line += &match (spare, column.align) {
                (None, _) => format!("{painted}\n{:1$}", "", width + GAP),
                (Some(spare), Align::Left) => format!("{painted}{:1$}", "", spare + GAP),
                (Some(spare), Align::Right) => format!("{:spare$}{painted}{:GAP$}", "", ""),
            };
        }
        let parts = wrap(&remark, room);
        let parts: Vec<String> = parts
            .iter()
            .filter(|part| !part.is_empty())
            .map(|part| palette.paint(role, part).to_string())
            .collect();
        writeln!(console, "{}", (line + &parts.join(&format!("\n{:indent$}", ""))).trim_end())?;
    }
    words::brackets(rows).map_or(Ok(()), |legend| console.wrapped(Role::Faint, legend, 0, terminal::width()))
}

fn columns(rows: &[Row], tests: usize) -> Vec<Column> {
    let role = |is_good| if is_good { Role::Good } else { Role::Bad };
    let names = [(tr!("pupil", "学生"), Role::Faint)]
        .into_iter()
        .chain(rows.iter().map(|row| (words::name(row), Role::Plain)));
    let names = Column { align: Align::Left, cells: names.collect() };
    let points = Column::new(t!("score", "得分"), Align::Right, rows, |summary| {
        (summary.score.points.to_string(), Role::Strong)
    });
    let strip = Column::new(t!("tests", "测试点"), Align::Left, rows, |summary| {
        let letters =
            summary.score.tests.iter().map(|test| if test.passed() { "." } else { &test.verdict[..1] });
        (letters.take(LONGEST_STRIP).collect(), Role::Plain)
    });
    let verdicts = Column::new(t!("verdict", "结果"), Align::Left, rows, |summary| {
        (summary.verdict.into(), role(summary.verdict == "AC"))
    });
    let lines = Column::new(t!("line", "行号"), Align::Left, rows, |summary| {
        (words::lines(&summary.lines, SHOWN_LINES), Role::Plain)
    });
    [names, points]
        .into_iter()
        .chain((tests <= LONGEST_STRIP).then_some(strip))
        .chain([verdicts, lines])
        .collect()
}
