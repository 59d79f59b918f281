use rayon::prelude::*;

use crate::dp::{self, recurrence};
use crate::number::{Cost, cost};
use crate::{Board, Count, Error, Modulus, Point, Resource, Window};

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
        Ok(Filling::choose(board, window, None)?.fill())
    }

    /// The counts of [`from_start`](Self::from_start), modulo `modulus`. The board may be far larger.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::TooLarge`].
    pub fn from_start_modulo(board: &Board, window: Window, modulus: &Modulus) -> Result<Self, Error> {
        ensure_fits(board, window, Point::START)?;
        Ok(Filling::choose(board, window, Some(modulus))?.fill())
    }

    /// The number of whole start-to-target paths through each point of `window`.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::TooLarge`].
    pub fn through(board: &Board, window: Window) -> Result<Self, Error> {
        ensure_fits(board, window, board.target())?;
        Self::inward_times_onward(board, window, None)
    }

    /// The counts of [`through`](Self::through), modulo `modulus`. The board may be far larger.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::TooLarge`].
    pub fn through_modulo(board: &Board, window: Window, modulus: &Modulus) -> Result<Self, Error> {
        ensure_fits(board, window, Point::START)?;
        Self::inward_times_onward(board, window, Some(modulus))
    }

    /// The count at `point`, or `None` outside the window.
    pub fn get(&self, point: Point) -> Option<&Count> {
        self.window.index(point).map(|index| &self.counts[index])
    }

    fn inward_times_onward(board: &Board, window: Window, modulus: Option<&Modulus>) -> Result<Self, Error> {
        let inward = Filling::choose(board, window, modulus)?;
        let image = window.mapped(|point| point.offset_to(board.target()));
        let onward = Filling::choose(&board.reversed(), image, modulus)?;
        let mut table = inward.fill();
        for (count, onward) in table.counts.iter_mut().zip(onward.fill().counts.into_iter().rev()) {
            count.0 = &count.0 * &onward.0;
            if let Some(modulus) = modulus {
                count.0 = count.0.divide(modulus.value()).into();
            }
        }
        Ok(table)
    }
}

/// Refuses a table too large to hold, whose counts take no more room than the paths to `farthest`.
fn ensure_fits(board: &Board, window: Window, farthest: Point) -> Result<(), Error> {
    if !window.last().precedes(board.target()) {
        return Err(Error::OffBoard);
    }
    Resource::Points.ensure(window.area(), MAX_POINTS)?;
    Resource::Bytes.ensure(window.area() * cost::bytes_per_count(farthest), MAX_BYTES)
}

/// How to fill a window: sweep from the start, or count its top and left edges one by one.
struct Filling<'a> {
    /// The board up to the window's last point, as it was given.
    board: Board,
    window: Window,
    modulus: Option<&'a Modulus>,
    from_edges: bool,
}

impl<'a> Filling<'a> {
    fn choose(board: &Board, window: Window, modulus: Option<&'a Modulus>) -> Result<Self, Error> {
        let board = board.up_to(window.last());
        let corner = board.turn(window.last());
        let sweep =
            if modulus.is_some() { recurrence::modular_cost(corner) } else { recurrence::cost(corner) };
        let edges = dp::cost(&board, modulus).times((window.rows() + window.columns()) as f64);
        let from_edges = Cost::cheapest([(false, sweep), (true, edges)]).if_affordable()?;
        Ok(Self { board, window, modulus, from_edges })
    }

    fn fill(&self) -> Table {
        match self.modulus {
            None => self.fill_with(recurrence::add, dp::exact_at_any_cost, |count| Count(count.clone())),
            Some(modulus) => self.fill_with(
                |sum, term| modulus.add(sum, *term),
                |board| dp::modular_at_any_cost(board, modulus),
                // Under a modulus of 1, the start's 1 has been through no addition.
                |&residue| Count::from(if residue == modulus.value() { 0 } else { residue }),
            ),
        }
    }

    fn fill_with<T: Clone + Default + From<u8> + Send>(
        &self,
        add: impl Fn(&mut T, &T),
        count: impl Fn(&Board) -> T + Sync,
        keep: impl Fn(&T) -> Count,
    ) -> Table {
        let (upright, window) = (self.board.upright(), self.window.mapped(|point| self.board.turn(point)));
        let (first, last) = (window.first(), window.last());
        let mut counts = vec![Count::default(); window.area() as usize];
        let mut keep_row = |x: u64, row: &[T]| {
            for (value, y) in row.iter().zip(first.y..) {
                if let Some(index) = self.window.index(self.board.turn(Point::new(x, y))) {
                    counts[index] = keep(value);
                }
            }
        };
        if self.from_edges {
            let count_to = |x, y| count(&upright.up_to(Point::new(x, y)));
            // One goes first, to build the factorials that the others share.
            let top_right = count_to(first.x, last.y);
            let mut row: Vec<T> = (first.y..last.y).into_par_iter().map(|y| count_to(first.x, y)).collect();
            row.push(top_right);
            let left: Vec<T> = (first.x + 1..=last.x).into_par_iter().map(|x| count_to(x, first.y)).collect();
            let mut closed = vec![false; window.area() as usize];
            upright
                .closed(window)
                .filter_map(|point| window.index(point))
                .for_each(|index| closed[index] = true);
            keep_row(first.x, &row);
            for ((left, closed), x) in
                left.into_iter().zip(closed.chunks(row.len()).skip(1)).zip(first.x + 1..)
            {
                row[0] = left;
                recurrence::advance(&mut row, &add, |y| closed[y], |_, _| {});
                keep_row(x, &row);
            }
        } else {
            let keep_inside = |x, row: &[T]| {
                if x >= first.x {
                    keep_row(x, &row[first.y as usize..]);
                }
            };
            recurrence::sweep(&upright, add, keep_inside, |_, _| {});
        }
        Table { window: self.window, counts }
    }
}
