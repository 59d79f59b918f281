use dashu_int::UBig;
use rayon::prelude::*;

use crate::dp::{self, recurrence};
use crate::number::{Cost, cost};
use crate::{Board, Count, Error, Point, Resource, Window};

const MAX_POINTS: f64 = 1e7;
const MAX_BYTES: f64 = 1e9;

/// A count for every point of a window. Closed points hold 0.
#[derive(Clone, Debug)]
pub struct Table {
    window: Window,
    counts: Vec<Count>,
}

impl Table {
    /// The number of paths from the start to each point of `window`.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::TooLarge`].
    pub fn from_start(board: &Board, window: Window) -> Result<Self, Error> {
        ensure_fits(board, window, window.last())?;
        Ok(Plan::new(board, window)?.fill())
    }

    /// The number of whole start-to-target paths through each point of `window`.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::TooLarge`].
    pub fn through(board: &Board, window: Window) -> Result<Self, Error> {
        ensure_fits(board, window, board.target())?;
        let image = |point: Point| point.offset_to(board.target());
        let inward = Plan::new(board, window)?;
        let onward = Plan::new(&board.reversed(), Window::new(image(window.first()), image(window.last())))?;
        let mut table = inward.fill();
        for (count, onward) in table.counts.iter_mut().zip(onward.fill().counts.into_iter().rev()) {
            count.0 *= onward.0;
        }
        Ok(table)
    }

    /// The count at `point`, or `None` outside the window.
    pub fn get(&self, point: Point) -> Option<&Count> {
        self.window.contains(point).then(|| &self.counts[self.window.index(point)])
    }
}

/// Refuses a table too large to hold, whose counts are at most the paths to `farthest`.
fn ensure_fits(board: &Board, window: Window, farthest: Point) -> Result<(), Error> {
    if !window.last().precedes(board.target()) {
        return Err(Error::OffBoard);
    }
    Resource::Points.ensure(window.area(), MAX_POINTS)?;
    Resource::Bytes.ensure(window.area() * cost::bytes_per_count(farthest), MAX_BYTES)
}

/// How to fill a window: sweep from the start, or count its top and left edges one by one.
struct Plan {
    board: Board,
    window: Window,
    from_edges: bool,
}

impl Plan {
    fn new(board: &Board, window: Window) -> Result<Self, Error> {
        let board = board.up_to(window.last());
        let sweep = recurrence::cost(window.last());
        let edges = dp::exact_cost(&board).times((window.rows() + window.columns()) as f64);
        let (from_edges, _) = Cost::cheapest([(false, sweep), (true, edges)]).and_affordable()?;
        Ok(Self { board, window, from_edges })
    }

    fn fill(self) -> Table {
        let (first, last) = (self.window.first(), self.window.last());
        let mut counts = Vec::with_capacity(self.window.area() as usize);
        let mut keep = |row: &[UBig]| counts.extend(row.iter().cloned().map(Count));
        if self.from_edges {
            let count_to = |x, y| dp::count_at_any_cost(&self.board.up_to(Point::new(x, y)));
            let mut row: Vec<UBig> =
                (first.y..=last.y).into_par_iter().map(|y| count_to(first.x, y)).collect();
            let left: Vec<UBig> =
                (first.x + 1..=last.x).into_par_iter().map(|x| count_to(x, first.y)).collect();
            let mut closed = vec![false; self.window.area() as usize];
            self.board.closed(self.window).for_each(|point| closed[self.window.index(point)] = true);
            keep(&row);
            for (left, closed) in left.into_iter().zip(closed.chunks(row.len()).skip(1)) {
                row[0] = left;
                recurrence::advance(&mut row, |y| closed[y], |_, _| {});
                keep(&row);
            }
        } else {
            let keep_inside = |x, row: &[UBig]| {
                if x >= first.x {
                    keep(&row[first.y as usize..]);
                }
            };
            recurrence::sweep(&self.board, keep_inside, |_, _| {});
        }
        Table { window: self.window, counts }
    }
}
