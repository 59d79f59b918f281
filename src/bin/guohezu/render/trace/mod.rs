//! The program's own table beside the right one.

mod sentences;

use std::collections::HashMap;
use std::io::{self, Write};

use guohezu::{Point, Window};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub use self::sentences::{sentences, titles};
use super::grid::{Cell, Grid};
use super::json::Decimal;
use super::{INDENT, Picture, View, text};
use crate::check::Reveal;
use crate::problem::{self, CLASSIC_SIDE, Direction};
use crate::terminal::{self, Console, Role};
use crate::trace::{TracedCell, TracedTable};

const SHOWN_ROWS: i64 = 3;
const WHOLE: i64 = CLASSIC_SIDE as i64 + 1;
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
            point: <[i32; 2]>::from(difference.point).map(|index| index + table.case.format().origin()),
            expected: Decimal(difference.expected),
            actual: actual_text(table.cell(difference.point)),
            line: difference.origin.line(),
            cell: difference.cell.clone(),
            reason: difference.reason.id(),
        }),
    }
}

fn actual_text(cell: TracedCell) -> String {
    cell.actual.map_or(NO_VALUE.to_owned(), |value| value.to_string())
}

/// The part about the wrong cell. With `verbose`, all of both tables.
pub fn write(console: &mut Console, table: &TracedTable, verbose: bool, reveal: Reveal) -> io::Result<()> {
    let (rows, width) = (if verbose { WHOLE } else { SHOWN_ROWS }, console.prose_width());
    let cells = cells(table);
    let grids = |window| [true, false].map(|theirs| grid(table, &cells, window, theirs));
    let fits = |&window: &Window| {
        let [theirs, ours] = grids(window).map(|grid| grid.width());
        INDENT + theirs.max(titles(table)[0].width()) + GAP + ours <= width
    };
    let mut windows = (1..=WHOLE).rev().map(|columns| window(table, rows, columns));
    let whole = window(table, rows, WHOLE);
    match if verbose { Some(whole).filter(fits) } else { windows.find(fits) } {
        Some(window) => write_side_by_side(console, table, window, grids(window))?,
        None => {
            let window = if verbose { whole } else { window(table, rows, 2) };
            for (title, grid) in titles(table).into_iter().zip(grids(window)) {
                console.wrapped(Role::Strong, &title, INDENT, None)?;
                grid.draw(console, INDENT, Some(terminal::width().unwrap_or(width)))?;
            }
        }
    }
    sentences(table, reveal).iter().try_for_each(|sentence| console.paragraph(INDENT, sentence))
}

fn write_side_by_side(
    console: &mut Console,
    table: &TracedTable,
    window: Window,
    [theirs, ours]: [Grid<impl Fn(Point) -> Cell>; 2],
) -> io::Result<()> {
    let (palette, [their_title, our_title]) = (console.palette, titles(table));
    let left_width = theirs.width().max(their_title.width()) + GAP;
    let (title_gap, gap) = (left_width - their_title.width(), left_width - theirs.width());
    let [their_title, our_title] = [their_title, our_title].map(|title| palette.paint(Role::Strong, title));
    let is_whole = window == self::window(table, WHOLE, WHOLE);
    let part = palette.paint(Role::Faint, if is_whole { "" } else { t!(" (in part)", "（局部）") });
    writeln!(console, "{:INDENT$}{their_title}{:title_gap$}{our_title}{part}", "", "")?;
    for (left, right) in theirs.lines(palette).zip(ours.lines(palette)) {
        writeln!(console, "{:INDENT$}{left}{:gap$}{}", "", "", right.trim_end())?;
    }
    Ok(())
}

/// At most so many rows and columns round the cell in question, as the report numbers them.
pub fn window(table: &TracedTable, rows: i64, columns: i64) -> Window {
    let [source, goal] = [table.direction.source(table.case), table.direction.goal(table.case)]
        .map(|point| table.place(point));
    let [[top, bottom], [left, right]] = [(0, rows), (1, columns)].map(|(axis, length)| {
        let (least, most) = (source[axis].min(goal[axis]), source[axis].max(goal[axis]));
        // More is shown on the side that it is summed from.
        let before = if source[axis] == least { length / 2 } else { (length - 1) / 2 };
        let first = (table.place(table.focus())[axis] - before).min(most + 1 - length).max(least);
        [first, most.min(first + length - 1)].map(i64::unsigned_abs)
    });
    Window::new(Point::new(top, left), Point::new(bottom, right))
}

/// What their table and ours have at each place. Both are coloured as the board is, but for their wrong cells.
pub fn cells(table: &TracedTable) -> HashMap<Point, [Cell; 2]> {
    let board = table.case.board();
    let picture =
        Picture::new(&board, board.window(), View::FromStart, &[]).expect("a judge's board is small");
    let both = |(x, y)| {
        let (cell, point) = (table.cell((x, y)), Point::new(x as u64, y as u64));
        let ours = match table.direction {
            Direction::ToTarget if !cell.is_closed => Cell::new(cell.expected, Role::Plain),
            _ if cell.is_closed => text::cell(&picture, point),
            _ => Cell { text: cell.expected.to_string(), ..text::cell(&picture, point) },
        };
        let role = match cell {
            TracedCell { is_wrong: true, .. } => Role::Wrong,
            TracedCell { is_closed: true, .. } => Role::Faint,
            _ => ours.role,
        };
        (place(table, (x, y)), [Cell::new(actual_text(cell), role), ours])
    };
    table.direction.points(table.case).map(both).collect()
}

pub fn place(table: &TracedTable, point: problem::Point) -> Point {
    let [row, column] = table.place(point).map(i64::unsigned_abs);
    Point::new(row, column)
}

fn grid(
    table: &TracedTable,
    cells: &HashMap<Point, [Cell; 2]>,
    window: Window,
    theirs: bool,
) -> Grid<impl Fn(Point) -> Cell> {
    let focus = place(table, table.focus());
    Grid::new(window, move |place| {
        let cell @ Cell { role, .. } = cells[&place][usize::from(!theirs)].clone();
        if place == focus { cell.bracketed(role) } else { cell }
    })
}
