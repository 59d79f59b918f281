//! Why the first wrong cell is wrong. Each reason is given only on the evidence of the logs.

use super::blame::Inquiry;
use super::flaw::{Mark, Reason};
use super::mapping::Shape;
use super::marks::ClosedMap;
use super::matching::Probe;
use crate::diagnosis::USUAL_MODULI;
use crate::problem::{Direction, Point, Truth};

/// A `float` holds every whole number up to here.
const EXACT_FLOATS: i128 = 1 << 24;

impl Inquiry<'_> {
    pub fn reason(&self, point: Point) -> Reason {
        let entry = self.entry(point);
        if let Some(reason) = self.overlap(point).or_else(|| self.shared_memory(point)) {
            return reason;
        }
        if self.is_closed(point) {
            let is_rolling = matches!(self.mapping.shape, Shape::Rolling { .. });
            return if is_rolling && !entry.is_written() {
                Reason::Stale
            } else {
                Reason::Closed { mark: self.mark(point) }
            };
        }
        let is_source = point == self.mapping.direction.source(self.case());
        (self.too_large(point).or_else(|| self.wrong_addend(point)))
            .or_else(|| self.treated_as_closed(point))
            .or_else(|| self.wrong_past(point))
            .unwrap_or(match self.expected(point) {
                0 if self.is_cut_off(point) => Reason::CutOff,
                _ if is_source => Reason::Source,
                _ if self.is_never_reached(point) => Reason::NotReached { stops_short: self.stops_short() },
                _ => Reason::Sum,
            })
    }

    /// A count of 0 may be only a remainder.
    fn is_cut_off(&self, point: Point) -> bool {
        Truth::new(self.case().modulo(None), self.mapping.direction).at(point) == 0
    }

    fn is_never_reached(&self, point: Point) -> bool {
        let is_skipped = |probe: &Probe| !self.mapping.entry(&probe.log, point).is_written();
        !self.is_function()
            && !self.taps.is_memo(self.mapping.array)
            && self.are_stores_seen()
            && is_skipped(self.failing)
            && self.control.is_some_and(is_skipped)
    }

    fn stops_short(&self) -> bool {
        let direction = self.mapping.direction;
        let ends_early = |probe: &Probe| {
            let (case, is_written) =
                (probe.case(), |point| self.mapping.entry(&probe.log, point).is_written());
            let inner = match direction {
                Direction::FromStart => (case.n - 1, case.m - 1),
                Direction::ToTarget => (1, 1),
            };
            !is_written(direction.goal(case)) && (is_written(inner) || case.closes(inner.0, inner.1))
        };
        self.probes.iter().filter(|probe| !probe.case().has_closed_target()).all(ends_early)
    }

    fn mark(&self, point: Point) -> Option<Mark> {
        ClosedMap::find(&self.mapping, self.taps, self.probes)?.mark(self.taps, &self.failing.log, point)
    }

    fn overlap(&self, point: Point) -> Option<Reason> {
        let (case, mapping) = (self.case(), self.mapping);
        let other = mapping
            .direction
            .points(case)
            .find(|&other| other != point && mapping.slot(case, other) == mapping.slot(case, point));
        other.filter(|_| matches!(mapping.shape, Shape::Flat(_))).map(|other| Reason::Overlap { other })
    }

    fn shared_memory(&self, point: Point) -> Option<Reason> {
        let entry = self.entry(point);
        let other = entry.stores().next_back().filter(|moment| moment.value == entry.value)?.store?.through?;
        // Another name for the same row or table is no fault.
        let [kind, other_kind] = [entry.slot, other].map(|slot| self.taps.arrays[slot.array].kind);
        if kind != other_kind || other.indices == entry.slot.indices {
            return None;
        }
        let name = &self.taps.arrays[other.array].name;
        Some(match [entry.slot, other].map(|slot| slot.indices) {
            [[row, column], [other_row, other_column]]
                if column == other_column && other.array == entry.slot.array && other_row >= 0 =>
            {
                Reason::SharedRows { rows: [row, other_row].map(|row| format!("{name}[{row}]")) }
            }
            _ => Reason::SharedMemory { other: self.spell(other) },
        })
    }

    fn too_large(&self, point: Point) -> Option<Reason> {
        if self.case().modulus.is_some() {
            return self.is_unreduced(point).then_some(Reason::Unreduced);
        }
        let (actual, expected) = (self.entry(point).value?, i128::from(self.expected(point)));
        let wraps = |bits: &u32| expected >= 1 << (bits - 1) && (expected - actual) % (1 << bits) == 0;
        let overflow = [32, 16].into_iter().find(wraps).map(|bits| Reason::Overflow { bits });
        let modulus = USUAL_MODULI.into_iter().find(|&modulus| expected % i128::from(modulus) == actual);
        let is_rounded = expected > EXACT_FLOATS
            && (expected - actual).abs() <= expected / EXACT_FLOATS
            && actual % 2 == 0;
        overflow
            .or(modulus.map(|modulus| Reason::Reduced { modulus }))
            .or(is_rounded.then_some(Reason::Rounded))
    }

    /// The sum took in a closed point's marker, or a cell that is not on the board.
    fn wrong_addend(&self, point: Point) -> Option<Reason> {
        let entry = self.entry(point);
        let (stored, excess) =
            (entry.stores().next_back()?.time, entry.value? - i128::from(self.expected(point)));
        let marked: Vec<Point> = self
            .addends(point)
            .filter(|&addend| self.marker.is_some() && self.entry(addend).value == self.marker)
            .collect();
        // Without the read, the cell could as well have been marked itself.
        let touches = &self.failing.log.touches[self.mapping.array];
        let recent = || touches[..touches.partition_point(|touch| touch.time < stored)].iter().rev().take(4);
        let is_read = |point: Point| recent().any(|touch| Some(touch.address) == self.entry(point).address);
        if let (Some(&point), Some(marker)) = (marked.first(), self.marker)
            && excess == marker * marked.len() as i128
            && is_read(point)
        {
            return Some(Reason::AddsMarker { point, marker });
        }
        let (case, [row, column]) = (self.case(), entry.slot.indices);
        let is_outside = |indices: [i64; 2]| {
            (indices[0] - row).abs() + (indices[1] - column).abs() == 1
                && self
                    .mapping
                    .direction
                    .points(case)
                    .all(|point| self.mapping.slot(case, point).indices != indices)
        };
        let outside = recent().find(|touch| touch.value == Some(excess) && is_outside(touch.slot.indices))?;
        let is_source = point == self.mapping.direction.source(case);
        (self.mapping.shape == Shape::Grid && !is_source)
            .then(|| Reason::AddsOutside { cell: self.spell(outside.slot), value: excess })
    }

    fn treated_as_closed(&self, point: Point) -> Option<Reason> {
        if self.count(point) != 0 {
            return None;
        }
        let mark = self.mark(point).filter(|mark| mark.line.is_some());
        let is_right_when_free = self.control.is_some_and(|control| {
            self.mapping.entry(&control.log, point).value
                == Some(control.truth(self.mapping.direction).at(point).into())
        });
        let holds_marker =
            self.marker.is_some() && self.entry(point).value == self.marker && self.entry(point).is_written();
        (mark.is_some() || is_right_when_free || holds_marker).then_some(Reason::TreatedAsClosed { mark })
    }

    /// It was right before, or it did not start at 0.
    fn wrong_past(&self, point: Point) -> Option<Reason> {
        let (entry, expected) = (self.entry(point), i128::from(self.expected(point)));
        let last_line = entry.stores().next_back()?.store?.line;
        let right = entry
            .stores()
            .rfind(|moment| expected > 0 && moment.value == Some(expected))
            .and_then(|moment| moment.store);
        // Elsewhere, a sum may pass through the right count by chance.
        if (point == self.mapping.direction.source(self.case()) || self.count(point) == 0)
            && let Some(store) = right.filter(|store| store.line != last_line)
        {
            let is_by_sum = self.taps.only_sums(self.mapping.array, last_line);
            return Some(Reason::Overwritten { line: store.line, is_by_sum });
        }
        let initial = entry.history.iter().take_while(|moment| moment.store.is_none()).last()?.value?;
        let is_rolling = matches!(self.mapping.shape, Shape::Rolling { .. });
        (!is_rolling && expected > 0 && entry.value? - initial == expected)
            .then_some(Reason::NotZeroed { initial })
    }
}
