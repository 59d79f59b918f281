//! Cells in aligned columns under axes, cut into panels that fit a width.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use guohezu::{Point, Window};
use unicode_width::UnicodeWidthStr;

use crate::terminal::{Console, Palette, Role};

#[derive(Clone)]
pub struct Cell {
    pub text: String,
    /// Hangs to the right of the aligned text, as an arrow does.
    pub suffix: Option<char>,
    pub role: Role,
}

impl Cell {
    pub fn new(text: impl ToString, role: Role) -> Self {
        Self { text: text.to_string(), suffix: None, role }
    }

    /// The cell that a report is about, which must stand out without colour too.
    pub fn bracketed(self, role: Role) -> Self {
        self.enclosed(['[', ']'], role)
    }

    pub fn enclosed(self, [open, close]: [char; 2], role: Role) -> Self {
        Self {
            text: format!("{open}{}{}", self.text, String::from_iter(self.suffix)),
            suffix: Some(close),
            role,
        }
    }
}

#[derive(Clone, Copy)]
struct Column {
    text_width: usize,
    has_suffix: bool,
}

pub struct Grid<F> {
    window: Window,
    cell: F,
    label_width: usize,
    columns: Vec<Column>,
}

impl<F: Fn(Point) -> Cell> Grid<F> {
    pub fn new(window: Window, cell: F) -> Self {
        let (first, last) = (window.first(), window.last());
        let column = |y: u64| {
            let heading = Column { text_width: y.to_string().len(), has_suffix: false };
            (first.x..=last.x).map(|x| cell(Point::new(x, y))).fold(heading, |column, cell| Column {
                text_width: column.text_width.max(cell.text.width()),
                has_suffix: column.has_suffix || cell.suffix.is_some(),
            })
        };
        let columns = (first.y..=last.y).map(column).collect();
        Self { window, cell, label_width: last.x.to_string().len(), columns }
    }

    /// The columns that it takes in one piece.
    pub fn width(&self) -> usize {
        self.label_width + 1 + self.columns.iter().map(|column| column.width()).sum::<usize>()
    }

    /// A column wider than `width` gets a panel to itself.
    pub fn draw(&self, console: &mut Console, indent: usize, width: Option<usize>) -> io::Result<()> {
        let room = width.unwrap_or(usize::MAX).saturating_sub(indent + self.label_width + 1);
        let (mut start, mut used) = (0, 0);
        for (index, column) in self.columns.iter().enumerate() {
            if index > start && used + column.width() > room {
                self.draw_panel(console, indent, start..=index - 1)?;
                writeln!(console)?;
                (start, used) = (index, 0);
            }
            used += column.width();
        }
        self.draw_panel(console, indent, start..=self.columns.len() - 1)
    }

    /// The axis and then each row, in one piece. Each is padded to [`width`](Self::width), so that more can follow it.
    pub fn lines(&self, palette: Palette) -> impl Iterator<Item = String> {
        self.rows().map(move |row| self.line(palette, row, 0..=self.columns.len() - 1, true))
    }

    fn draw_panel(
        &self,
        console: &mut Console,
        indent: usize,
        panel: RangeInclusive<usize>,
    ) -> io::Result<()> {
        let palette = console.palette;
        self.rows().try_for_each(|row| {
            writeln!(console, "{:indent$}{}", "", self.line(palette, row, panel.clone(), false))
        })
    }

    /// `None` is the axis.
    fn rows(&self) -> impl Iterator<Item = Option<u64>> + use<F> {
        std::iter::once(None).chain((self.window.first().x..=self.window.last().x).map(Some))
    }

    fn line(&self, palette: Palette, row: Option<u64>, panel: RangeInclusive<usize>, padded: bool) -> String {
        let label = row.map(|x| x.to_string()).unwrap_or_default();
        let margin = " ".repeat(self.label_width - label.len());
        let mut line = format!("{margin}{} ", palette.paint(Role::Faint, label));
        for index in panel.clone() {
            let (column, y) = (self.columns[index], self.window.first().y + index as u64);
            let cell = row.map_or_else(|| Cell::new(y, Role::Faint), |x| (self.cell)(Point::new(x, y)));
            let mut text = " ".repeat(1 + column.text_width - cell.text.width()) + &cell.text;
            text.extend(
                cell.suffix.or((column.has_suffix && (padded || index < *panel.end())).then_some(' ')),
            );
            line += &palette.paint(cell.role, text).to_string();
        }
        line
    }
}

impl Column {
    fn width(self) -> usize {
        1 + self.text_width + usize::from(self.has_suffix)
    }
}
