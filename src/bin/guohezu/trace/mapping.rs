//! How the points of the board lie in one of the program's arrays.

use std::ops::Range;

use super::log::{Address, Log, Moment, Slot, Time};
use crate::problem::Case;
use crate::problem::{Direction, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mapping {
    pub array: usize,
    pub shape: Shape,
    pub direction: Direction,
    /// Whether the array's rows are the board's columns.
    pub transposed: bool,
    /// Whether B has the smallest indices.
    pub mirrored: bool,
    /// Added to the row and the column.
    pub offset: [i64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Grid,
    /// Row after row under one index.
    Flat(Stride),
    /// A row is what the array holds after a turn of a loop. With `alternates`, the rows are `f[i & 1]`.
    Rolling {
        turns_of: usize,
        first_turn: i64,
        alternates: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stride {
    Fixed(i64),
    LastColumnPlus(i64),
}

/// What the program has for one point.
#[derive(Clone, Copy)]
pub struct Placed<'l> {
    pub slot: Slot,
    pub address: Option<Address>,
    pub value: Option<i128>,
    /// What happened at its address while it stood for this point.
    pub history: &'l [Moment],
}

impl Mapping {
    /// The row and the column in the program's own terms, before any offset.
    fn turned(&self, case: Case, (x, y): Point) -> [i64; 2] {
        let (x, y) = if self.mirrored { (case.n - x, case.m - y) } else { (x, y) };
        (if self.transposed { [y, x] } else { [x, y] }).map(i64::from)
    }

    /// With the offsets. A rolling row has none but along itself.
    pub fn place(&self, case: Case, point: Point) -> [i64; 2] {
        let [row, column] = self.turned(case, point);
        let is_rolling = matches!(self.shape, Shape::Rolling { .. });
        [if is_rolling { row } else { row + self.offset[0] }, column + self.offset[1]]
    }

    pub fn slot(&self, case: Case, point: Point) -> Slot {
        let [row, column] = self.turned(case, point);
        let [row, column] = [row + self.offset[0], column + self.offset[1]];
        let last_column = i64::from(if self.transposed { case.n } else { case.m });
        let indices = match self.shape {
            Shape::Grid => [row, column],
            Shape::Flat(Stride::Fixed(stride)) => [row * stride + column, 0],
            Shape::Flat(Stride::LastColumnPlus(extra)) => [row * (last_column + extra) + column, 0],
            Shape::Rolling { alternates: true, .. } => [row % 2, column],
            Shape::Rolling { alternates: false, .. } => [column, 0],
        };
        Slot { array: self.array, indices }
    }

    pub fn entry<'l>(&self, log: &'l Log, point: Point) -> Placed<'l> {
        let slot = self.slot(log.run.case, point);
        let Shape::Rolling { turns_of, first_turn, alternates } = self.shape else {
            let address = log.address(slot);
            let history = address.map_or(&[][..], |address| log.history(address));
            return Placed { slot, address, value: history.last().and_then(|moment| moment.value), history };
        };
        let row = |point| self.turned(log.run.case, point)[0];
        let turn = first_turn + (row(point) - row(self.direction.source(log.run.case))).abs();
        let during = span(log.turns.get(&turns_of).map_or(&[], Vec::as_slice), turn);
        let address = rolling_address(log, slot, usize::from(alternates), &during);
        let all = address.map_or(&[][..], |address| log.history(address));
        let [start, end] =
            [during.start, during.end].map(|time| all.partition_point(|moment| moment.time < time));
        let history = &all[start..end];
        // A cell that this turn left alone holds what the next use of it finds.
        let next = all.get(end).filter(|moment| moment.store.is_none() && moment.value.is_some());
        let value = history.last().or(next).or(all[..start].last()).and_then(|moment| moment.value);
        Placed { slot, address, value, history }
    }
}

/// Turn -1 is all that comes before the loop. A turn that never came is empty, and at the end.
fn span(starts: &[Time], turn: i64) -> Range<Time> {
    let start_of =
        |turn: i64| usize::try_from(turn).map_or(0, |turn| starts.get(turn).copied().unwrap_or(Time::MAX));
    start_of(turn)..start_of(turn + 1)
}

/// Rows are swapped and made anew, so the address comes from a use of the same row at about that time.
fn rolling_address(log: &Log, slot: Slot, axis: usize, during: &Range<Time>) -> Option<Address> {
    let touches = &log.touches[slot.array];
    let [start, end] =
        [during.start, during.end].map(|time| touches.partition_point(|touch| touch.time < time));
    let mut nearest = touches[start..end].iter().chain(touches[..start].iter().rev()).chain(&touches[end..]);
    let touch = nearest
        .find(|touch| touch.slot.indices[axis] >= 0 && touch.slot.indices[..axis] == slot.indices[..axis])?;
    Some(touch.address + i128::from(slot.indices[axis] - touch.slot.indices[axis]) * touch.size)
}

impl Placed<'_> {
    pub fn stores(&self) -> impl DoubleEndedIterator<Item = &Moment> {
        self.history.iter().filter(|moment| moment.store.is_some())
    }

    pub fn is_written(&self) -> bool {
        self.stores().next().is_some()
    }

    /// Whether it holds no count: nothing, 0 or a negative mark.
    pub fn is_blank(&self) -> bool {
        self.value.is_none_or(|value| value <= 0)
    }
}
