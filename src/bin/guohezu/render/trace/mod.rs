//! The program's own table beside the right one.

mod sentences;

use std::io::{self, Write};

use guohezu::{Point, Window};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub use self::sentences::{sentences, titles};
use super::INDENT;
use super::grid::{Cell, Grid};
use super::json::Decimal;
use crate::program::Source;
use crate::terminal::{self, Console, Role, escaped};
use crate::trace::{Direction, TracedCell, TracedTable};

const SHOWN_ROWS: i32 = 3;
const GAP: usize = 5;
/// For a point of which the program has no value.
const NO_VALUE: &str = "?";

pub fn json(table: &TracedTable) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a> {
        name: &'a str,
        counts: &'a str,
        grid: Vec<Vec<String>>,
        first_difference: Option<FirstDifference>,
    }
    #[derive(Serialize)]
    struct FirstDifference {
        point: [i32; 2],
        expected: Decimal<u64>,
        actual: String,
        line: Option<usize>,
        cell: String,
        reason: &'static str,
    }
    Json {
        name: &table.name,
        counts: if table.direction == Direction::FromStart { "from-start" } else { "to-target" },
        grid: table.cells.iter().map(|row| row.iter().map(|&cell| actual_text(cell)).collect()).collect(),
        first_difference: table.first_difference().map(|difference| FirstDifference {
            point: difference.point.into(),
            expected: Decimal(difference.expected),
            actual: actual_text(table.cell(difference.point)),
            line: difference.origin.line(),
            cell: difference.cell.clone(),
            reason: difference.reason.id(),
        }),
    }
}

pub fn actual_text(cell: TracedCell) -> String {
    cell.actual.map_or(NO_VALUE.to_owned(), |value| value.to_string())
}

/// The part about the wrong cell. With `verbose`, all of both tables, and the lines that the sentences name.
pub fn write(console: &mut Console, table: &TracedTable, source: &Source, verbose: bool) -> io::Result<()> {
    let (rows, width) = (if verbose { table.case.n + 1 } else { SHOWN_ROWS }, console.prose_width());
    let fits = |&window: &Window| {
        let [theirs, ours] = [true, false].map(|theirs| grid(table, window, theirs).width());
        INDENT + theirs.max(titles(table)[0].width()) + GAP + ours <= width
    };
    let mut windows = (1..=table.case.m + 1).rev().map(|columns| window(table, rows, columns));
    let whole = window(table, rows, table.case.m + 1);
    match if verbose { Some(whole).filter(fits) } else { windows.find(fits) } {
        Some(window) => write_side_by_side(console, table, window)?,
        None => {
            let window = if verbose { whole } else { window(table, rows, 2) };
            for (title, theirs) in titles(table).into_iter().zip([true, false]) {
                console.wrapped(Role::Strong, &title, INDENT, None)?;
                grid(table, window, theirs).draw(
                    console,
                    INDENT,
                    Some(terminal::width().unwrap_or(width)),
                )?;
            }
        }
    }
    sentences(table).iter().try_for_each(|sentence| console.paragraph(INDENT, sentence))?;
    for line in table.suspect_lines().into_iter().filter(|_| verbose) {
        let number = console.palette.paint(Role::Faint, format!("{line} |"));
        writeln!(
            console,
            "{:INDENT$}{number} {}",
            "",
            escaped(&source.line(line).trim().replace('\t', " "), 200)
        )?;
    }
    Ok(())
}

fn write_side_by_side(console: &mut Console, table: &TracedTable, window: Window) -> io::Result<()> {
    let (palette, [their_title, our_title]) = (console.palette, titles(table));
    let (theirs, ours) = (grid(table, window, true), grid(table, window, false));
    let left_width = theirs.width().max(their_title.width()) + GAP;
    let (title_gap, gap) = (left_width - their_title.width(), left_width - theirs.width());
    let [their_title, our_title] = [their_title, our_title].map(|title| palette.paint(Role::Strong, title));
    let is_whole = window.first() == Point::START && window.last() == point((table.case.n, table.case.m));
    let part = palette.paint(Role::Faint, if is_whole { "" } else { t!(" (in part)", "（局部）") });
    writeln!(console, "{:INDENT$}{their_title}{:title_gap$}{our_title}{part}", "", "")?;
    for (left, right) in theirs.lines(palette).zip(ours.lines(palette)) {
        writeln!(console, "{:INDENT$}{left}{:gap$}{}", "", "", right.trim_end())?;
    }
    Ok(())
}

fn point((x, y): (i32, i32)) -> Point {
    Point::new(x.unsigned_abs().into(), y.unsigned_abs().into())
}

/// At most so many rows and columns round the cell in question, with more on the side that it is summed from.
fn window(table: &TracedTable, rows: i32, columns: i32) -> Window {
    let span = |centre: i32, length: i32, last: i32| {
        let before = if table.direction == Direction::FromStart { length / 2 } else { (length - 1) / 2 };
        let first = (centre - before).min(last + 1 - length).max(0);
        (first, (first + length - 1).min(last))
    };
    let (x, y) = table.focus();
    let ((top, bottom), (left, right)) = (span(x, rows, table.case.n), span(y, columns, table.case.m));
    Window::new(point((top, left)), point((bottom, right)))
}

fn grid(table: &TracedTable, window: Window, theirs: bool) -> Grid<impl Fn(Point) -> Cell> {
    Grid::new(window, move |at: Point| {
        let at = (at.x as i32, at.y as i32);
        let cell = table.cell(at);
        let drawn = match (theirs, cell.is_closed) {
            (true, _) if cell.is_wrong => Cell::new(actual_text(cell), Role::Bad),
            (true, true) => Cell::new(actual_text(cell), Role::Faint),
            (true, false) => Cell::new(actual_text(cell), Role::Plain),
            (false, true) if at == (table.case.x, table.case.y) => Cell::new('H', Role::Horse),
            (false, true) => Cell::new('x', Role::Control),
            (false, false) => Cell::new(cell.expected, Role::Plain),
        };
        if at == table.focus() {
            drawn.bracketed(if theirs && cell.is_wrong { Role::Bad } else { Role::Good })
        } else {
            drawn
        }
    })
}
