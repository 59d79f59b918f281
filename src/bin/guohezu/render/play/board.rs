//! The part of the board that fits the screen, under its axes.

use std::ops::Range;

use guohezu::{Board, Point, Table};
use ratatui::layout::Size;

use super::overlay::Overlay;
use crate::render::grid::Cell;
use crate::render::stage::Emphasis;
use crate::render::{Picture, View, text};
use crate::terminal::Role;

/// For the brackets on either side of a count, and the mark of a wrong one.
const FRAME: usize = 3;
/// A small board spreads out to cells this wide, for a projector.
const ROOMY: usize = 6;
/// For a row's number, and the sign that there are more.
const MARGIN: usize = 5;

pub struct BoardView<'a> {
    pub picture: &'a Picture<'a>,
    pub overlay: Option<&'a Overlay>,
    pub cursor: Point,
}

/// The first row and column on screen.
#[derive(Default)]
pub struct Scroll {
    row: usize,
    column: usize,
}

impl BoardView<'_> {
    /// Scrolls no further than it must to show `focus`.
    pub fn lines(&self, scroll: &mut Scroll, focus: Point, size: Size) -> Vec<Vec<Cell>> {
        let (target, mut widths) = (self.picture.board.target(), self.column_widths());
        let room = usize::from(size.width).saturating_sub(MARGIN + 1);
        if widths.iter().map(|&width| width.max(ROOMY)).sum::<usize>() <= room {
            widths.iter_mut().for_each(|width| *width = ROOMY.max(*width));
        }
        let (height, all_rows) = (usize::from(size.height).saturating_sub(1), target.x as usize + 1);
        let rows = visible(&vec![1; all_rows], height, &mut scroll.row, focus.x);
        let columns = visible(&widths, room, &mut scroll.column, focus.y);
        let is_spaced = 2 * all_rows <= height;

        let more = |is_cut: bool, sign: char| Cell::new(if is_cut { sign } else { ' ' }, Role::Notice);
        let mut axis = vec![Cell::new(" ".repeat(MARGIN - 1), Role::Plain), more(columns.start > 0, '<')];
        axis.extend(columns.clone().map(|y| Cell::new(format!("{y:>0$} ", widths[y] - 1), Role::Faint)));
        axis.push(more(columns.end < widths.len(), '>'));
        let mut lines = vec![axis];
        for x in rows.clone() {
            let sign = match x == rows.start && x > 0 {
                true => more(true, '^'),
                false => more(x + 1 == rows.end && rows.end < all_rows, 'v'),
            };
            let mut line = vec![sign, Cell::new(format!("{x:>0$} ", MARGIN - 2), Role::Faint)];
            line.extend(
                columns.clone().map(|y| padded(self.cell(Point::new(x as u64, y as u64)), widths[y])),
            );
            lines.extend(is_spaced.then(Vec::new));
            lines.push(line);
        }
        lines
    }

    /// Wide enough for the counts of an empty board, so that columns stand still while the horse moves.
    fn column_widths(&self) -> Vec<usize> {
        let target = self.picture.board.target();
        let empty = Board::new(target).and_then(|empty| Table::from_start(&empty, empty.window())).ok();
        let width = |y: u64| {
            let points = (0..=target.x).map(|x| Point::new(x, y));
            let most = match self.picture.view {
                View::Through => points.clone().filter_map(|point| self.picture.count(point)).max(),
                _ => empty.as_ref().and_then(|empty| empty.get(Point::new(target.x, y))),
            };
            let wrong = points
                .filter_map(|point| self.overlay?.wrong_value(self.picture, point))
                .map(|value| value.len());
            let right = [y.to_string().len(), most.map_or(1, |count| count.to_string().len())];
            FRAME + wrong.chain(right).max().unwrap_or(1) - usize::from(self.overlay.is_none())
        };
        (0..=target.y).map(width).collect()
    }

    fn cell(&self, point: Point) -> Cell {
        let wrong = self.overlay.and_then(|overlay| overlay.wrong_value(self.picture, point));
        let cell = match wrong.filter(|_| !self.picture.stage.withholds(point)) {
            Some(value) => Cell::new(format!("!{value}"), Role::Bad),
            None => text::bare_cell(self.picture, point),
        };
        let role = cell.role;
        match Emphasis::around(self.picture.board, self.cursor, point) {
            Some(Emphasis::Source) if self.picture.view == View::Through => cell,
            Some(emphasis) if matches!(role, Role::Bad | Role::Shade(_)) => {
                Cell { role, ..text::emphasised(cell, emphasis) }
            }
            Some(emphasis) => text::emphasised(cell, emphasis),
            None => cell,
        }
    }
}

fn padded(cell: Cell, width: usize) -> Cell {
    Cell::new(format!("{:>2$}{}", cell.text, cell.suffix.unwrap_or(' '), width - 1), cell.role)
}

/// The run of `sizes` from `first` that fits `room`, after moving `first` to show `focus` and its neighbours.
fn visible(sizes: &[usize], room: usize, first: &mut usize, focus: u64) -> Range<usize> {
    let last = sizes.len() - 1;
    let focus = focus.min(last as u64) as usize;
    let fits = |from: usize, to: usize| sizes[from..=to].iter().sum::<usize>() <= room;
    let earliest = |to: usize| (0..=to).find(|&from| fits(from, to)).unwrap_or(to);
    // The neighbour before matters more than the one after, since it is a source.
    let latest = focus.saturating_sub(1).max(earliest(focus));
    *first = (*first).max(earliest(last.min(focus + 1))).min(latest).min(earliest(last));
    *first..(*first..=last).rfind(|&to| fits(*first, to)).unwrap_or(*first) + 1
}
