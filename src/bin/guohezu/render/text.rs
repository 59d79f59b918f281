//! A picture in text: a lattice where that fits a terminal, and else compact rows of ASCII.

use std::io::{self, Write};

use guohezu::{Point, Step};

use super::grid::{Cell, Grid};
use super::lattice::Lattice;
use super::legend::{self, Sign};
use super::look::{role, symbol};
use super::picture::Mark;
use super::stage::Emphasis;
use super::{Picture, words};
use crate::terminal::{self, Console, Role};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Style {
    Lattice,
    Compact,
}

/// The board in `style`, or else in the one that suits the output; then its legend and its remarks.
pub fn draw_styled(
    console: &mut Console,
    picture: &Picture,
    style: Option<Style>,
    width: Option<usize>,
) -> io::Result<()> {
    let room = width.unwrap_or(usize::MAX);
    let lattice = match style {
        Some(Style::Lattice) => Lattice::fitting(picture, room).or_else(|| Some(Lattice::narrowest(picture))),
        Some(Style::Compact) => None,
        None => terminal::width().and_then(|_| Lattice::fitting(picture, room)),
    };
    match lattice {
        Some(lattice) => draw_lattice(console, picture, &lattice, 0, width),
        None => draw(console, picture, 0, width),
    }
}

pub fn draw_lattice(
    console: &mut Console,
    picture: &Picture,
    lattice: &Lattice,
    indent: usize,
    width: Option<usize>,
) -> io::Result<()> {
    let mut lines = lattice.lines(console.palette, width.unwrap_or(usize::MAX).saturating_sub(indent));
    lines.try_for_each(|line| write_indented(console, indent, &line))?;
    // Without colour, the board's border is a blank line already.
    if console.palette.has_paper() {
        writeln!(console)?;
    }
    write_key(console, picture, legend::lattice(picture, console.palette), indent, width)
}

/// The compact board, its legend and its remarks.
pub fn draw(console: &mut Console, picture: &Picture, indent: usize, width: Option<usize>) -> io::Result<()> {
    Grid::new(picture.window, |point| cell(picture, point)).draw(console, indent, width)?;
    writeln!(console)?;
    write_key(console, picture, legend::compact(picture, console.palette), indent, width)
}

fn write_key(
    console: &mut Console,
    picture: &Picture,
    entries: Vec<Sign>,
    indent: usize,
    width: Option<usize>,
) -> io::Result<()> {
    let room = width.unwrap_or(usize::MAX).saturating_sub(indent);
    let lines = legend::flowed(entries, console.palette, room);
    lines.iter().try_for_each(|line| write_indented(console, indent, line))?;
    words::remarks(picture).iter().try_for_each(|remark| console.caption(Role::Plain, remark, indent, width))
}

fn write_indented(console: &mut Console, indent: usize, line: &str) -> io::Result<()> {
    writeln!(console, "{:1$}{line}", "", if line.is_empty() { 0 } else { indent })
}

/// A point of the compact board.
pub fn cell(picture: &Picture, point: Point) -> Cell {
    let (mark, role) = (picture.mark(point), role(picture, point));
    let arrow = picture.step_from(point).map(|step| if step == Step::Down { 'v' } else { '>' });
    let cell = match (picture.wrong_value(point), picture.digits(point), arrow) {
        (Some(wrong), _, _) => Cell::new(wrong, role).enclosed(['{', '}'], role),
        (_, Some(digits), _) => Cell { suffix: arrow, ..Cell::new(digits, role) },
        (_, _, Some(arrow)) if mark == Mark::Free => Cell::new(arrow, role),
        _ => Cell { role, ..symbol(mark) },
    };
    match picture.emphasis(point) {
        Some(Emphasis::Sum) => cell.bracketed(role),
        Some(Emphasis::Source) => cell.enclosed(['(', ')'], role),
        _ => cell,
    }
}
