//! Follows a wrong answer back through the table, to the first cell that is to blame.

use std::collections::HashSet;

use super::flaw::{Difference, Flaw, Origin, Printing, Turn};
use super::instrument::{Holder, Taps};
use super::log::Slot;
use super::mapping::{Mapping, Placed, Shape};
use super::matching::Probe;
use crate::problem::Case;
use crate::problem::Point;
use crate::program::Ending;

/// The program's table on the counterexample, and all that is known of it.
pub struct Inquiry<'a> {
    pub taps: &'a Taps,
    pub mapping: Mapping,
    pub failing: &'a Probe,
    /// The same board, with nothing closed.
    pub control: Option<&'a Probe>,
    pub probes: &'a [Probe],
    pub marker: Option<i128>,
}

impl Inquiry<'_> {
    pub fn case(&self) -> Case {
        self.failing.case()
    }

    pub fn entry(&self, point: Point) -> Placed<'_> {
        self.mapping.entry(&self.failing.log, point)
    }

    pub fn expected(&self, point: Point) -> u64 {
        self.failing.truth(self.mapping.direction).at(point)
    }

    pub fn is_closed(&self, (x, y): Point) -> bool {
        self.case().closes(x, y)
    }

    pub fn addends(&self, point: Point) -> impl Iterator<Item = Point> {
        self.mapping.direction.addends(self.case(), point)
    }

    pub fn spell(&self, slot: Slot) -> String {
        self.taps.arrays[slot.array].cell(slot.indices)
    }

    pub fn is_function(&self) -> bool {
        matches!(self.taps.arrays[self.mapping.array].kind, Holder::Function { .. })
    }

    /// The paths that a cell stands for: none if it is empty or holds the marker.
    pub fn count(&self, point: Point) -> i128 {
        self.entry(point).value.filter(|&value| Some(value) != self.marker).unwrap_or(0)
    }

    /// A table may hold counts that are reduced later, unless that is what is wrong with the answer.
    fn differs(&self, point: Point) -> bool {
        let goal = self.mapping.direction.goal(self.case());
        self.count(point) != i128::from(self.expected(point))
            && (!self.is_unreduced(point) || self.is_unreduced(goal))
    }

    pub fn is_unreduced(&self, point: Point) -> bool {
        let (count, expected) = (self.count(point), i128::from(self.expected(point)));
        self.case().modulus.is_some_and(|modulus| count > expected && count % i128::from(modulus) == expected)
    }

    /// The wrong cells whose errors reach the answer, in the order of the counting.
    pub fn guilty(&self) -> Vec<Point> {
        let (case, direction) = (self.case(), self.mapping.direction);
        let mut guilty: HashSet<Point> =
            HashSet::from_iter(Some(direction.goal(case)).filter(|&goal| self.differs(goal)));
        for point in direction.points(case).rev() {
            if guilty.contains(&point) {
                guilty.extend(self.addends(point).filter(|&addend| self.misleads(addend, point)));
            }
        }
        direction.points(case).filter(|point| guilty.contains(point)).collect()
    }

    /// Whether `addend` is wrong, and passed that on to the wrong cell at `point`.
    fn misleads(&self, addend: Point, point: Point) -> bool {
        if !self.differs(addend) {
            return false;
        }
        if self.entry(addend).is_written() && !self.is_closed(addend) {
            return true;
        }
        if !self.entry(addend).is_written() && self.may_stop_at(point) {
            return false;
        }
        // Programs rightly leave anything in closed cells and in cells that they never use, so it takes a sum to convict.
        let other = self.addends(point).find(|&other| other != addend);
        let rests = match other {
            Some(other) if self.is_closed(other) || !self.entry(other).is_written() => {
                [self.count(other), self.expected(other).into()]
            }
            Some(other) => [self.count(other); 2],
            None => [0; 2],
        };
        let is_sum = self.entry(point).is_written()
            && rests.iter().any(|rest| (self.count(addend) + rest - self.count(point)) % (1 << 32) == 0);
        let is_in_same_gap =
            !self.is_closed(addend) && !self.is_closed(point) && !self.entry(point).is_written();
        (is_sum || is_in_same_gap) && !self.is_never_needed(addend)
    }

    /// Whether a recursion may have stopped at `point`, so that what is missing beyond it is only a consequence.
    fn may_stop_at(&self, point: Point) -> bool {
        if !self.is_function() {
            return self.taps.is_memo(self.mapping.array) && !self.entry(point).is_written();
        }
        // Some functions test their own point, and others test a neighbour before they call it.
        self.probes.iter().any(|probe| {
            let mut closed =
                self.mapping.direction.points(probe.case()).filter(|&(x, y)| probe.case().closes(x, y));
            closed.any(|point| self.mapping.entry(&probe.log, point).value == Some(0))
        })
    }

    /// Whether the program also leaves this cell wrong where it gets the answer right, as with a memo's base cases.
    fn is_never_needed(&self, point: Point) -> bool {
        let direction = self.mapping.direction;
        let is_left_wrong = |probe: &Probe, point| {
            let entry = self.mapping.entry(&probe.log, point);
            probe.has_right_goal(&self.mapping)
                && !entry.is_written()
                && entry.value != Some(probe.truth(direction).at(point).into())
        };
        let free = || self.probes.iter().filter(|probe| probe.is_free());
        !self.is_closed(point)
            && (self.control.is_some_and(|control| is_left_wrong(control, point))
                || point == direction.source(self.case())
                    && free().any(|probe| is_left_wrong(probe, direction.source(probe.case()))))
    }

    /// `None` if nothing can be said for sure.
    pub fn flaw(&self) -> Option<Flaw> {
        let goal = self.mapping.direction.goal(self.case());
        let has_finished = self.failing.log.run.ending == Ending::Finished;
        // After a crash, a cell may only be unfinished.
        if self.failing.log.touches[self.mapping.array].is_empty()
            || !has_finished && !self.entry(goal).is_written()
        {
            return None;
        }
        match self.guilty().first() {
            Some(&point) => self.difference(point).map(Flaw::Wrong),
            None if has_finished => self.printing(goal).map(Flaw::Printing),
            None => None,
        }
    }

    pub fn difference(&self, point: Point) -> Option<Difference> {
        let entry = self.entry(point);
        let last_store = entry.stores().next_back();
        let store = last_store.filter(|moment| moment.value == entry.value).and_then(|moment| moment.store);
        let memo = store.and_then(|store| store.through).filter(|_| self.is_function());
        let origin = match store {
            // It was given something that is no whole number.
            _ if entry.value.is_none() && last_store.is_some() => return None,
            Some(store) if self.is_function() && memo.is_none() => Origin::Returned { line: store.line },
            Some(store) => Origin::Written { line: store.line },
            None if self.is_function() => Origin::NeverCalled,
            None if last_store.is_none() && self.are_stores_seen() => Origin::NeverWritten,
            None => Origin::Unknown,
        };
        let turn = if self.mapping.transposed { Turn::Column(point.1) } else { Turn::Row(point.0) };
        Some(Difference {
            point,
            cell: self.spell(memo.unwrap_or(entry.slot)),
            turn: matches!(self.mapping.shape, Shape::Rolling { .. }).then_some(turn),
            expected: self.expected(point),
            actual: entry.value,
            origin,
            reason: self.reason(point),
        })
    }

    /// Whether the counts in this table come from stores that are traced.
    pub fn are_stores_seen(&self) -> bool {
        let entries = self.probes.iter().flat_map(|probe| {
            self.mapping.direction.points(probe.case()).map(|point| self.mapping.entry(&probe.log, point))
        });
        let (seen, unseen): (Vec<_>, Vec<_>) =
            entries.filter(|entry| entry.value > Some(1)).partition(Placed::is_written);
        seen.len() >= 2 * unseen.len()
    }

    fn printing(&self, goal: Point) -> Option<Printing> {
        let (log, entry) = (&self.failing.log, self.entry(goal));
        let read = log.last_read(self.mapping.array);
        // A rolling row may have rolled on, and a memo's answer may never have passed through its cell.
        let is_final = log.history(entry.address?).last()?.value == entry.value;
        // Where the answer is 0, a cell that no loop reaches looks right too.
        let is_ever_right =
            self.probes.iter().any(|probe| probe.log.run.expected > 0 && probe.has_right_goal(&self.mapping));
        if !is_ever_right || !is_final || entry.value.is_none() || read.is_none() && !entry.is_written() {
            return None;
        }
        let marker = entry.value.filter(|&value| Some(value) == self.marker);
        let other = read.filter(|read| {
            Some(read.address) != entry.address
                && read.value.is_some_and(|value| log.run.output == value.to_string())
        });
        if marker.is_some_and(|marker| other.is_none() && !log.run.output.contains(&marker.to_string())) {
            return None;
        }
        let other_read = other.map(|read| (self.spell(read.slot), read.line));
        let is_wrong = |point| {
            let is_used = self.entry(point).is_written()
                || !self.is_function() && point != self.mapping.direction.source(self.case());
            is_used && !self.is_closed(point) && self.differs(point)
        };
        let has_other_errors = self.mapping.direction.points(self.case()).any(is_wrong);
        Some(Printing { cell: self.spell(entry.slot), has_other_errors, marker, other_read })
    }
}
