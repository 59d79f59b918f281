//! The part of a large board that fits the screen, in the compact style.

use std::ops::Range;

use guohezu::Point;

use crate::render::grid::Cell;
use crate::render::{Picture, text};
use crate::terminal::{Palette, Role, Size};

/// For a row's number, and the sign that there are more.
const MARGIN: usize = 5;

/// The first row and column on screen.
#[derive(Default)]
pub struct Scroll {
    row: usize,
    column: usize,
}

impl Scroll {
    /// Scrolls no further than it must to show `focus`. `widths` are those of the columns.
    pub fn lines(
        &mut self,
        picture: &Picture,
        widths: &[usize],
        focus: Point,
        size: Size,
        palette: Palette,
    ) -> Vec<String> {
        let all_rows = picture.board.target().x as usize + 1;
        let rows = visible(&vec![1; all_rows], size.height.saturating_sub(1), &mut self.row, focus.x);
        let columns = visible(widths, size.width.saturating_sub(MARGIN + 1), &mut self.column, focus.y);

        let more = |is_cut: bool, sign: char| Cell::new(if is_cut { sign } else { ' ' }, Role::Notice);
        let mut axis = vec![Cell::new(" ".repeat(MARGIN - 1), Role::Plain), more(columns.start > 0, '<')];
        axis.extend(columns.clone().map(|y| padded(Cell::new(y, Role::Faint), widths[y])));
        axis.push(more(columns.end < widths.len(), '>'));
        let mut lines = vec![axis];
        for x in rows.clone() {
            let sign = match x == rows.start && x > 0 {
                true => more(true, '^'),
                false => more(x + 1 == rows.end && rows.end < all_rows, 'v'),
            };
            let mut line = vec![sign, padded(Cell::new(x, Role::Faint), MARGIN - 1)];
            let cell = |y: usize| padded(text::cell(picture, Point::new(x as u64, y as u64)), widths[y]);
            line.extend(columns.clone().map(cell));
            lines.push(line);
        }
        let paint = |cell: Cell| palette.paint(cell.role, cell.text).to_string();
        lines.into_iter().map(|cells| cells.into_iter().map(paint).collect()).collect()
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
