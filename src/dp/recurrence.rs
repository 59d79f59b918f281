//! The textbook's table, f(x,y) = f(x-1,y) + f(x,y-1) with 0 at a closed point, kept to one row.
//!
//! Works on any board. Costs one addition a point, and memory for one row.

use std::iter::Peekable;
use std::ops::AddAssign;

use crate::number::{Cost, Natural, cost};
use crate::{Board, Point, Window};

/// The cost of the exact count.
pub(crate) fn cost(target: Point) -> Cost {
    let per_point = if cost::bits(target) < 127.0 { 2.0 } else { 12.0 + 0.7 * cost::limbs(target) };
    sweep_cost(target, per_point, cost::bytes_per_count(target))
}

/// The cost of a [`sweep`] that adds under a modulus.
pub(crate) fn modular_cost(target: Point) -> Cost {
    sweep_cost(target, 2.0, 8.0)
}

pub(super) fn sweep_cost(target: Point, nanoseconds_per_point: f64, bytes_per_point: f64) -> Cost {
    let whole = Window::new(Point::START, target);
    Cost {
        nanoseconds: whole.area() * nanoseconds_per_point + whole.rows() as f64 * 10.0,
        bytes: whole.columns() as f64 * bytes_per_point,
    }
}

/// The exact count, in the narrowest integers that an empty board of this size would fit.
pub(super) fn count(board: &Board) -> Natural {
    match cost::bits(board.target()) {
        ..63.9 => sweep(board, add::<u64>, |_, _| {}, |_, _| {}).into(),
        ..127.9 => sweep(board, add::<u128>, |_, _| {}, |_, _| {}).into(),
        _ => sweep(board, add, |_, _| {}, |_, _| {}),
    }
}

/// Exact addition, in the form that [`sweep`] takes.
pub(crate) fn add<T: for<'a> AddAssign<&'a T>>(sum: &mut T, term: &T) {
    *sum += term;
}

/// Returns the count at the target. `on_row` sees each finished row, and `on_closed` the paths
/// that end at each closed point.
pub(crate) fn sweep<T: Clone + Default + From<u8>>(
    board: &Board,
    add: impl Fn(&mut T, &T),
    mut on_row: impl FnMut(u64, &[T]),
    mut on_closed: impl FnMut(Point, T),
) -> T {
    let mut row = first_row::<T>(board.target());
    let mut masks = masks(board);
    let mut closed = vec![0; row.len().div_ceil(64)];
    for x in 0..=board.target().x {
        masks.fill(x, &mut closed);
        let is_closed = |y: usize| closed[y / 64] >> (y % 64) & 1 == 1;
        advance(&mut row, &add, is_closed, |y, paths| on_closed(Point::new(x, y as u64), paths));
        on_row(x, &row);
    }
    row.pop().expect("a row has a point")
}

/// Turns the counts of one row into those of the next.
pub(crate) fn advance<T: Default>(
    row: &mut [T],
    add: impl Fn(&mut T, &T),
    is_closed: impl Fn(usize) -> bool,
    mut on_closed: impl FnMut(usize, T),
) {
    for y in 0..row.len() {
        if let [.., left, here] = &mut row[..=y] {
            add(here, left);
        }
        if is_closed(y) {
            on_closed(y, std::mem::take(&mut row[y]));
        }
    }
}

/// The row above the board, from which one path drops onto the start.
pub(super) fn first_row<T: Clone + Default + From<u8>>(target: Point) -> Vec<T> {
    let mut row = vec![T::default(); target.y as usize + 1];
    row[0] = T::from(1);
    row
}

/// The closed points of each row in turn, as bits.
pub(super) struct Masks<'a, I: Iterator<Item = Point>> {
    board: &'a Board,
    listed: Peekable<I>,
}

pub(super) fn masks(board: &Board) -> Masks<'_, impl Iterator<Item = Point>> {
    Masks { board, listed: board.closed_off_map().peekable() }
}

impl<I: Iterator<Item = Point>> Masks<'_, I> {
    pub fn fill(&mut self, x: u64, mask: &mut [u64]) {
        match self.board.map() {
            Some(map) => map.copy_row(x, mask),
            None => mask.fill(0),
        }
        while let Some(point) = self.listed.next_if(|point| point.x == x) {
            mask[point.y as usize / 64] |= 1 << (point.y % 64);
        }
    }
}
