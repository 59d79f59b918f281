//! How the program marks closed points: by a value in the table itself, or in an array of their own.

use std::collections::BTreeMap;

use super::flaw::Mark;
use super::instrument::{Holder, Taps};
use super::log::Log;
use super::mapping::{Mapping, Shape};
use super::matching::Probe;
use crate::problem::{Direction, Point};

/// The commonest value at the closed or at the open points of the probes, if most of them have it.
fn usual_value(mapping: &Mapping, probes: &[Probe], closed: bool) -> Option<i128> {
    let mut counts = BTreeMap::new();
    for probe in probes.iter().filter(|probe| !probe.is_free()) {
        let case = probe.case();
        for point in Direction::FromStart.points(case).filter(|&(x, y)| case.closes(x, y) == closed) {
            *counts.entry(mapping.entry(&probe.log, point).value).or_insert(0) += 1;
        }
    }
    let all: usize = counts.values().sum();
    counts.into_iter().find(|&(_, count)| count * 3 > all * 2)?.0
}

/// What the table holds at closed points, if that could not be taken for a count.
pub fn marker(mapping: &Mapping, probes: &[Probe]) -> Option<i128> {
    usual_value(mapping, probes, true).filter(|value| !(0..1_000_000).contains(value))
}

/// An array that holds one value at closed points and another at open ones.
pub struct ClosedMap {
    mapping: Mapping,
    open: i128,
}

impl ClosedMap {
    pub fn find(table: &Mapping, taps: &Taps, probes: &[Probe]) -> Option<Self> {
        let arrays = (0..taps.arrays.len())
            .filter(|&array| array != table.array && taps.arrays[array].kind == Holder::Grid);
        let mappings = arrays.flat_map(|array| {
            (0..=5).map(move |shift| Mapping { array, shape: Shape::Grid, offset: [shift; 2], ..*table })
        });
        mappings.into_iter().find_map(|mapping| {
            let (closed, open) =
                (usual_value(&mapping, probes, true)?, usual_value(&mapping, probes, false)?);
            let map = Self { mapping, open };
            // On a board with no closed point, nothing is marked.
            let is_untouched = |probe: &Probe| {
                Direction::FromStart
                    .points(probe.case())
                    .all(|point| mapping.entry(&probe.log, point).value.is_none_or(|value| value == open))
            };
            let is_map = closed != open
                && (closed != 0 || !taps.is_summed(mapping.array))
                && probes.iter().filter(|probe| probe.is_free()).all(is_untouched);
            is_map.then_some(map)
        })
    }

    /// `None` if the point's mark cannot be seen, or was set by no traced store.
    pub fn mark(&self, taps: &Taps, log: &Log, point: Point) -> Option<Mark> {
        let entry = self.mapping.entry(log, point);
        let cell = taps.arrays[entry.slot.array].cell(entry.slot.indices);
        if entry.value? == self.open {
            return Some(Mark { cell, line: None, through: None });
        }
        let store = entry.stores().next_back().filter(|moment| moment.value == entry.value)?.store?;
        let other = store.through.filter(|other| other.indices != entry.slot.indices);
        Some(Mark {
            cell,
            line: Some(store.line),
            through: other.map(|other| taps.arrays[other.array].cell(other.indices)),
        })
    }
}
