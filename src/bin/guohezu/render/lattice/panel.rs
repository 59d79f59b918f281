//! Some columns of a lattice, line by line.

use std::ops::Range;

use guohezu::{Point, Step};
use unicode_width::UnicodeWidthStr;

use super::link::Link;
use super::piece;
use super::spacing::{SHORTEST_LINE, Spacing};
use crate::render::Picture;
use crate::render::addition::left;
use crate::render::grid::Cell;
use crate::render::picture::Mark;
use crate::terminal::{Palette, Role};

pub struct Panel<'a> {
    picture: &'a Picture<'a>,
    spacing: &'a Spacing,
    palette: Palette,
    /// Each y, and the place of its line.
    columns: Vec<(u64, usize)>,
    width: usize,
}

impl<'a> Panel<'a> {
    pub fn new(picture: &'a Picture, spacing: &'a Spacing, palette: Palette, columns: Range<usize>) -> Self {
        let ys = columns.clone().map(|column| picture.window.first().y + column as u64);
        let width = spacing.width(columns.clone());
        Self { picture, spacing, palette, columns: ys.zip(spacing.centres(columns)).collect(), width }
    }

    pub fn lines(self) -> impl Iterator<Item = String> {
        let rows = self.picture.window.first().x..=self.picture.window.last().x;
        self.heading().into_iter().chain(rows.flat_map(move |x| self.row(x)))
    }

    fn line(&self) -> Line {
        Line { palette: self.palette, text: String::new(), used: 0 }
    }

    fn heading(&self) -> Vec<String> {
        let (spacing, mut axis) = (self.spacing, self.line());
        let x_place = spacing.label_width() - 1;
        match spacing.has_border {
            true => axis.put(x_place + 2, Cell::new('y', Role::Strong)),
            false => axis.put(x_place, Cell::new(r"x\y", Role::Strong)),
        }
        self.columns.iter().for_each(|&(y, centre)| axis.centre(centre, Cell::new(y, Role::Plain)));
        let mut lines = vec![axis.finish(self.width)];
        if spacing.has_border {
            let mut border = self.line();
            border.put(x_place, Cell::new('x', Role::Strong));
            lines.push(self.uprights(border, self.picture.window.first().x.checked_sub(1), true));
        }
        lines
    }

    /// The pieces of row `x`, and the lines down from them.
    fn row(&self, x: u64) -> Vec<String> {
        let (spacing, reach) = (self.spacing, self.spacing.reach());
        let pieces: Vec<Cell> = (self.columns.iter())
            .map(|&(y, _)| self.enlarged(piece::at(self.picture, Point::new(x, y))))
            .collect();
        let mut lines = Vec::from_iter((reach > 0).then(|| self.piece_edges(&pieces, x.checked_sub(1))));
        lines.push(self.middle(x, &pieces));
        lines.extend((reach > 0).then(|| self.piece_edges(&pieces, Some(x))));
        let gap = match x == self.picture.window.last().x {
            true => usize::from(spacing.has_border),
            false => spacing.rise - 1 - 2 * reach,
        };
        lines.extend((1..=gap).map(|line| self.uprights(self.line(), Some(x), line == gap)));
        lines
    }

    fn enlarged(&self, piece: Cell) -> Cell {
        if piece::is_bare(&piece) {
            return piece;
        }
        let margin = " ".repeat((self.spacing.piece_width(piece.text.width()) - piece.text.width()) / 2);
        Cell::new(format!("{margin}{}{margin}", piece.text), piece.role)
    }

    /// The top or bottom of tall pieces. Where there is no piece, the line down from row `from` runs through.
    fn piece_edges(&self, pieces: &[Cell], from: Option<u64>) -> String {
        let mut line = self.line();
        for (&(y, centre), piece) in self.columns.iter().zip(pieces) {
            if !piece::is_bare(piece) {
                line.centre(centre, Cell::new(" ".repeat(piece.text.width()), piece.role));
            } else if let Some(link) = from.and_then(|x| self.link(Point::new(x, y), Step::Down)) {
                line.put(centre, link.upright(false));
            }
        }
        line.finish(self.width)
    }

    fn middle(&self, x: u64, pieces: &[Cell]) -> String {
        let (picture, mut line) = (self.picture, self.line());
        let label = x.to_string();
        line.put(self.spacing.label_width() - label.len(), Cell::new(label, Role::Plain));
        for (index, (&(y, centre), piece)) in self.columns.iter().zip(pieces).enumerate() {
            let (point, start) = (Point::new(x, y), centre - (piece.text.width() - 1) / 2);
            if let Some(link) = left(point).and_then(|left| self.link(left, Step::Right)) {
                let length = if index == 0 { SHORTEST_LINE } else { start - line.used };
                line.put(start - length, link.across(length));
            } else if let Some(tag) = piece::tag(picture, point, Mark::Start) {
                line.put(start - tag.text.width(), tag);
            }
            line.put(start, Cell::new(&piece.text, piece.role));
        }
        let last = Point::new(x, self.columns[self.columns.len() - 1].0);
        let link = self.link(last, Step::Right).map(|link| link.across(SHORTEST_LINE));
        if let Some(beyond) = link.or_else(|| piece::tag(picture, last, Mark::Target)) {
            line.put(line.used, beyond);
        }
        line.finish(self.width)
    }

    /// Adds the lines down from row `from`.
    fn uprights(&self, mut line: Line, from: Option<u64>, is_end: bool) -> String {
        for &(y, centre) in &self.columns {
            if let Some(link) = from.and_then(|x| self.link(Point::new(x, y), Step::Down)) {
                line.put(centre, link.upright(is_end));
            }
        }
        line.finish(self.width)
    }

    /// `None` beyond the edge of the board.
    fn link(&self, from: Point, step: Step) -> Option<Link> {
        let (picture, to) = (self.picture, step.after(from));
        let is_dead = |point| picture.window.contains(point) && picture.is_dead(point);
        picture.board.window().contains(to).then(|| match picture.flows(from, step) {
            true => Link::Arrow,
            false if is_dead(from) || is_dead(to) => Link::Unused,
            false => Link::Open,
        })
    }
}

/// Written from left to right, on the board's paper.
struct Line {
    palette: Palette,
    text: String,
    used: usize,
}

impl Line {
    fn put(&mut self, place: usize, cell: Cell) {
        let gap = Cell::new(" ".repeat(place - self.used), Role::Plain);
        self.used = place + cell.text.width();
        for cell in [gap, cell].into_iter().filter(|cell| !cell.text.is_empty()) {
            self.text += &self.palette.paint_on_board(cell.role, cell.text).to_string();
        }
    }

    fn centre(&mut self, place: usize, cell: Cell) {
        self.put(place - (cell.text.width() - 1) / 2, cell);
    }

    fn finish(mut self, width: usize) -> String {
        self.put(width, Cell::new("", Role::Plain));
        // Only a painted space is seen.
        self.text.trim_end().into()
    }
}
