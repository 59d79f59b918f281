//! A picture in ASCII, since box-drawing characters are double width on Chinese consoles.

use std::io::{self, Write};

use guohezu::{Point, Step};
use unicode_width::UnicodeWidthStr;

use super::grid::{Cell, Grid};
use super::picture::{Mark, SHADES, shade_name};
use super::stage::{Emphasis, Stage};
use super::{Picture, View, words};
use crate::terminal::{Console, Role};

/// The board, its legend and its remarks.
pub fn draw(console: &mut Console, picture: &Picture, indent: usize, width: Option<usize>) -> io::Result<()> {
    Grid::new(picture.window, |point| cell(picture, point)).draw(console, indent, width)?;
    writeln!(console)?;
    legend(console, picture, indent, width)?;
    words::remarks(picture).iter().try_for_each(|remark| console.wrapped(Role::Plain, remark, indent, width))
}

pub fn cell(picture: &Picture, point: Point) -> Cell {
    let cell = bare_cell(picture, point);
    match picture.emphasis(point) {
        Some(emphasis) => emphasised(cell, emphasis),
        None => cell,
    }
}

pub fn emphasised(cell: Cell, emphasis: Emphasis) -> Cell {
    match emphasis {
        Emphasis::Sum => cell.bracketed(Role::Good),
        Emphasis::Source => cell.enclosed(['(', ')'], Role::Path),
    }
}

/// The cell without its emphasis.
pub fn bare_cell(picture: &Picture, point: Point) -> Cell {
    let mark = picture.mark(point);
    let arrow = picture.step_from(point).map(|step| if step == Step::Down { 'v' } else { '>' });
    let Some(digits) = picture.digits(point) else {
        return arrow
            .filter(|_| mark == Mark::Free)
            .map_or_else(|| symbol(mark), |arrow| Cell::new(arrow, Role::Path));
    };
    let role = match picture.shade(point) {
        Some(shade) => Role::Shade(shade),
        None if arrow.is_some() => Role::Path,
        None if digits == "?" && matches!(picture.stage, Stage::Blanks(_)) => Role::Notice,
        None if digits == "?" => Role::Faint,
        None if mark != Mark::Free => Role::Good,
        None if digits == "0" => Role::Faint,
        None => Role::Plain,
    };
    Cell { suffix: arrow, ..Cell::new(digits, role) }
}

pub fn symbol(mark: Mark) -> Cell {
    match mark {
        Mark::Free => Cell::new('.', Role::Plain),
        Mark::Start => Cell::new('A', Role::Good),
        Mark::Target => Cell::new('B', Role::Good),
        Mark::Horse => Cell::new('H', Role::Horse),
        Mark::Control => Cell::new('x', Role::Control),
        Mark::Block => Cell::new('#', Role::Block),
    }
}

pub fn legend(
    console: &mut Console,
    picture: &Picture,
    indent: usize,
    width: Option<usize>,
) -> io::Result<()> {
    let mut entries: Vec<(Cell, &str)> = (picture.marks_in_view())
        .filter(|mark| mark.is_closed() || picture.view == View::Marks)
        .map(|mark| (symbol(mark), mark.name()))
        .collect();
    if picture.has_path() {
        entries.push((Cell::new("v >", Role::Path), t!("path", "路径")));
    }
    entries.extend(words::emphases(picture).map(|emphasis| {
        let cell = emphasised(Cell::new(' ', Role::Plain), emphasis);
        (Cell::new(cell.text + &String::from_iter(cell.suffix), cell.role), emphasis.name())
    }));
    entries.extend(words::withheld(picture).map(|name| (Cell::new('?', Role::Plain), name)));
    write_entries(console, &entries, indent, width)?;
    if picture.has_shades() && console.palette.coloured {
        let scale = |shade| (Cell::new(format!(" {} ", shade_name(shade)), Role::Shade(shade)), "");
        write_entries(console, &(0..SHADES).map(scale).collect::<Vec<_>>(), indent, width)?;
    }
    Ok(())
}

fn write_entries(
    console: &mut Console,
    entries: &[(Cell, &str)],
    indent: usize,
    width: Option<usize>,
) -> io::Result<()> {
    let mut used = 0;
    for (symbol, name) in entries {
        let (gap, name) = if name.is_empty() { (0, String::new()) } else { (3, format!(" {name}")) };
        let length = symbol.text.len() + name.width();
        if used > 0 && used + gap + length > width.unwrap_or(usize::MAX) {
            writeln!(console)?;
            used = 0;
        }
        let space = if used == 0 { indent } else { gap };
        write!(console, "{:space$}{}{name}", "", console.palette.paint(symbol.role, &symbol.text))?;
        used += space + length;
    }
    if used > 0 { writeln!(console) } else { Ok(()) }
}
