//! Which array is the table, and how the board lies in it.
//!
//! A counterexample is often too small to tell, so this looks at probes: boards on which the counts,
//! the closed points and the cell read for the answer each point to one mapping.

use std::collections::HashSet;

use super::instrument::{Holder, Taps, Usage};
use super::log::Log;
use super::mapping::{Mapping, Shape, Stride};
use crate::problem::Case;
use crate::problem::{Direction, Truth};

/// Oblong boards that the horse does not reach, then boards that hold all of its leaps. All fit an array of 16.
pub const PROBES: [Case; 7] = [
    Case::new(3, 8, 13, 13),
    Case::new(8, 4, 13, 12),
    Case::new(5, 6, 12, 12),
    Case::new(6, 8, 2, 5),
    Case::new(8, 5, 5, 2),
    Case::new(7, 8, 5, 4),
    Case::new(6, 6, 4, 2),
];
const MAX_OFFSET: i64 = 10;
const MAX_STRIDE: i64 = 128;
/// Right counts above 1 that make a match; chance gives a handful.
const LEAST_MATCHES: usize = 15;

pub struct Probe {
    pub log: Log,
    from_start: Truth,
    to_target: Truth,
}

impl Probe {
    pub fn new(log: Log) -> Self {
        let truth = |direction| Truth::new(log.run.case, direction);
        Self { from_start: truth(Direction::FromStart), to_target: truth(Direction::ToTarget), log }
    }

    pub fn case(&self) -> Case {
        self.log.run.case
    }

    pub fn truth(&self, direction: Direction) -> &Truth {
        if direction == Direction::FromStart { &self.from_start } else { &self.to_target }
    }

    pub fn is_free(&self) -> bool {
        !Direction::FromStart.points(self.case()).any(|(x, y)| self.case().closes(x, y))
    }

    pub fn has_right_goal(&self, mapping: &Mapping) -> bool {
        let goal = mapping.direction.goal(self.case());
        mapping.entry(&self.log, goal).value == Some(self.log.run.expected.into())
    }

    /// How many counts above 1 are right, and how many there are.
    fn matches(&self, mapping: &Mapping) -> (usize, usize) {
        let truth = self.truth(mapping.direction);
        let telling = mapping.direction.points(self.case()).filter(|&point| truth.at(point) > 1);
        telling.fold((0, 0), |(right, all), point| {
            (
                right + usize::from(mapping.entry(&self.log, point).value == Some(truth.at(point).into())),
                all + 1,
            )
        })
    }

    /// Whether one of the first sums is right.
    fn starts_right(&self, mapping: &Mapping) -> bool {
        let (x, y) = mapping.direction.source(self.case());
        [(1, 1), (1, 2), (2, 1)].into_iter().map(|(down, across)| ((x - down).abs(), (y - across).abs())).any(
            |point| {
                let count = self.truth(mapping.direction).at(point);
                count > 1 && mapping.entry(&self.log, point).value == Some(count.into())
            },
        )
    }

    /// The closed points at which the counting stops.
    fn stops(&self, mapping: &Mapping) -> usize {
        let (case, is_blank) = (self.case(), |point| mapping.entry(&self.log, point).is_blank());
        let closed = mapping.direction.points(case).filter(|&(x, y)| case.closes(x, y));
        closed
            .filter(|&point| is_blank(point) && !mapping.direction.addends(case, point).all(is_blank))
            .count()
    }

    /// Whether the table's answer is wrong and the program works on from it, as it would from a table of binomials.
    fn prints_another_number(&self, mapping: &Mapping) -> bool {
        let goal = mapping.entry(&self.log, mapping.direction.goal(self.case())).value;
        let read = self.log.last_read(mapping.array).and_then(|read| read.value);
        let mut numbers = self
            .log
            .run
            .output
            .split(|c: char| !c.is_ascii_digit() && c != '-')
            .filter_map(|word| word.parse().ok())
            .peekable();
        !self.has_right_goal(mapping)
            && goal > Some(0)
            && numbers.peek().is_some()
            && !numbers.any(|number: i128| [goal, read].contains(&Some(number)))
    }

    fn reads_goal(&self, mapping: &Mapping) -> bool {
        let goal = mapping.entry(&self.log, mapping.direction.goal(self.case()));
        self.log.last_read(mapping.array).is_some_and(|read| Some(read.address) == goal.address)
    }
}

/// `None` unless the probes leave no doubt.
pub fn find(taps: &Taps, probes: &[Probe]) -> Option<Mapping> {
    let arrays = || (0..taps.arrays.len()).filter(|&array| may_be_table(taps, probes, array));
    let matched: Vec<(Mapping, usize)> =
        arrays().filter_map(|array| by_counts(taps, probes, array)).collect();
    let best = matched.iter().map(|&(_, score)| score).max().unwrap_or_default();
    // Several names may show the same counts: a function and its memo, a table and its current row.
    let preference = |mapping: &Mapping| {
        let is_function = matches!(taps.arrays[mapping.array].kind, Holder::Function { .. });
        (is_function, mapping.shape == Shape::Grid, taps.is_summed(mapping.array))
    };
    let close = matched.into_iter().filter(|&(_, score)| score * 10 >= best * 9);
    let by_structure = || only(arrays().filter_map(|array| by_structure(taps, probes, array)));
    let mapping = match close.max_by_key(|(mapping, score)| (preference(mapping), *score)) {
        Some((mapping, _)) if percent_right(&mapping, probes) >= 40 => mapping,
        weak => by_structure().or(weak.map(|(mapping, _)| mapping))?,
    };
    let mapping = as_intended(taps, mapping, probes)?;
    let detours = probes.iter().filter(|probe| probe.prints_another_number(&mapping)).count();
    (detours < 2 && !probes.iter().any(|probe| refutes(probe, &mapping))).then_some(mapping)
}

fn percent_right(mapping: &Mapping, probes: &[Probe]) -> usize {
    let (right, all): (Vec<usize>, Vec<usize>) = probes.iter().map(|probe| probe.matches(mapping)).unzip();
    right.iter().sum::<usize>() * 100 / all.iter().sum::<usize>().max(1)
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

fn may_be_table(taps: &Taps, probes: &[Probe], array: usize) -> bool {
    match taps.arrays[array].kind {
        Holder::Function { cached } => {
            cached || probes.iter().any(|probe| memo_of(&probe.log, array).is_some())
        }
        Holder::Row | Holder::Grid => true,
    }
}

/// The array in which a function keeps its results.
pub fn memo_of(log: &Log, function: usize) -> Option<usize> {
    let results = log.touches[function].iter().flat_map(|touch| log.history(touch.address));
    // A flag such as `seen[x][y] = 1` may equal a result of 1.
    let mut kept = results.filter(|moment| moment.value > Some(1)).filter_map(|moment| moment.store?.through);
    kept.next().map(|slot| slot.array)
}

fn mappings(array: usize, shape: Shape, offsets: Vec<[i64; 2]>) -> impl Iterator<Item = Mapping> {
    let senses = [(Direction::FromStart, false), (Direction::ToTarget, false), (Direction::ToTarget, true)];
    let turns = senses.into_iter().flat_map(|sense| [(sense, false), (sense, true)]);
    turns.flat_map(move |((direction, mirrored), transposed)| {
        let mapping = move |offset| Mapping { array, shape, direction, transposed, mirrored, offset };
        offsets.clone().into_iter().map(mapping)
    })
}

fn offsets(last_row: i64, last_column: i64) -> Vec<[i64; 2]> {
    (0..=last_row).flat_map(|row| (0..=last_column).map(move |column| [row, column])).collect()
}

/// Every mapping that the array's use allows, the likelier first.
fn candidates(kind: Holder, probes: &[Probe], array: usize) -> Vec<Mapping> {
    let touches = || probes.iter().flat_map(|probe| &probe.log.touches[array]);
    let last_index = touches().map(|touch| touch.slot.indices[0]).max().unwrap_or_default();
    let mut all = Vec::new();
    if kind != Holder::Row {
        all.extend(mappings(array, Shape::Grid, offsets(MAX_OFFSET, MAX_OFFSET)));
    } else if last_index > 2 * MAX_OFFSET {
        let strides =
            (0..=MAX_OFFSET).map(Stride::LastColumnPlus).chain((10..=MAX_STRIDE).map(Stride::Fixed));
        all.extend(
            strides.flat_map(|stride| mappings(array, Shape::Flat(stride), vec![[0, 0], [1, 1], [2, 2]])),
        );
    }
    let alternates = kind == Holder::Grid;
    if kind == Holder::Row || alternates && last_index == 1 {
        let mut loops: Vec<usize> = probes.iter().flat_map(|probe| probe.log.turns.keys().copied()).collect();
        loops.sort_unstable();
        loops.dedup();
        let is_over_rows = |number: &usize| {
            probes.iter().all(|probe| probe.log.turns.get(number).is_none_or(|turns| turns.len() <= 24))
        };
        for turns_of in loops.into_iter().filter(is_over_rows) {
            for first_turn in [0, -1, 1, 2] {
                let shape = Shape::Rolling { turns_of, first_turn, alternates };
                all.extend(mappings(array, shape, offsets(alternates.into(), 5)));
            }
        }
    }
    all
}

fn by_counts(taps: &Taps, probes: &[Probe], array: usize) -> Option<(Mapping, usize)> {
    let values: HashSet<_> =
        probes.iter().flat_map(|probe| &probe.log.touches[array]).map(|touch| touch.value).collect();
    let is_only_marks = values.iter().all(|value| *value < Some(3));
    if is_only_marks && !taps.is_summed(array) {
        return None;
    }
    // A fault about the horse spoils the other boards, so the free ones weigh more.
    let weights: Vec<usize> = probes.iter().map(|probe| if probe.is_free() { 4 } else { 1 }).collect();
    let score = |mapping: &Mapping| {
        probes.iter().zip(&weights).map(|(probe, weight)| probe.matches(mapping).0 * weight).sum()
    };
    // Quick to test, and it rules out a mapping that fits one board's size by chance.
    let starts_right = |mapping: &Mapping| {
        probes.iter().filter(|probe| probe.starts_right(mapping)).count() * 7 >= probes.len() * 3
    };
    let scored = candidates(taps.arrays[array].kind, probes, array)
        .into_iter()
        .filter(starts_right)
        .map(|mapping| (mapping, score(&mapping)));
    // A misplaced horse could pass for a mirrored table, which is rare.
    let is_credible = |&(mapping, score): &(Mapping, usize)| {
        score >= LEAST_MATCHES && percent_right(&mapping, probes) >= if mapping.mirrored { 75 } else { 15 }
    };
    let (mapping, score) = scored.filter(is_credible).rev().max_by_key(|&(_, score)| score)?;
    let right: usize = probes.iter().map(|probe| probe.matches(&mapping).0).sum();
    (right >= LEAST_MATCHES).then_some((mapping, score))
}

/// The counts may lie elsewhere than the pupil meant. Where the closed points and the answer's cell agree
/// on another mapping, that is the one that the code speaks of.
fn as_intended(taps: &Taps, counted: Mapping, probes: &[Probe]) -> Option<Mapping> {
    let stops = |mapping: &Mapping| probes.iter().map(|probe| probe.stops(mapping)).sum::<usize>();
    let fits_horse_better = |mapping: &Mapping| stops(mapping) * 2 > stops(&counted) * 3 + 6;
    let reads = |mapping: &Mapping| probes.iter().filter(|probe| probe.reads_goal(mapping)).count();
    if reads(&counted) * 2 < probes.len() {
        // Under one index, a lost column looks like longer rows. But a memo's goal need not be read last.
        if matches!(counted.shape, Shape::Flat(_)) {
            return taps.is_memo(counted.array).then_some(counted);
        }
        let last_row = if counted.shape == Shape::Grid { MAX_OFFSET } else { counted.offset[0] };
        let mut rivals = mappings(counted.array, counted.shape, offsets(last_row, MAX_OFFSET))
            .filter(|rival| rival.direction == counted.direction && rival.mirrored == counted.mirrored)
            .filter(|rival| reads(rival) == probes.len());
        if let Some(rival) = rivals.find(fits_horse_better) {
            return Some(rival);
        }
    }
    let is_in_doubt =
        counted.transposed && stops(&Mapping { transposed: false, ..counted }) > stops(&counted);
    (!is_in_doubt).then_some(counted)
}

/// For a table whose counts are all wrong: it is filled over just the board, and its far corner is read last.
fn by_structure(taps: &Taps, probes: &[Probe], array: usize) -> Option<Mapping> {
    if taps.arrays[array].kind != Holder::Grid || !taps.is_summed(array) || probes.len() < 3 {
        return None;
    }
    let fills = |probe: &Probe, mapping: &Mapping| {
        let slots = mapping.direction.points(probe.case()).map(|point| mapping.slot(probe.case(), point));
        let board: HashSet<_> = slots.collect();
        [&[Usage::Sum][..], &[Usage::Sum, Usage::Store]].iter().any(|roles| {
            let stores = probe.log.touches[array].iter().filter(|touch| roles.contains(&touch.usage));
            let filled: HashSet<_> = stores.map(|touch| touch.slot).collect();
            filled.is_subset(&board) && filled.len() * 2 > board.len()
        })
    };
    let plain =
        mappings(array, Shape::Grid, offsets(MAX_OFFSET, MAX_OFFSET)).filter(|mapping| !mapping.mirrored);
    only(plain.filter(|mapping| {
        probes.iter().all(|probe| probe.reads_goal(mapping))
            && probes.iter().filter(|probe| fills(probe, mapping)).count() * 2 > probes.len()
    }))
}

/// Whether a probe shows that the answer does not come from this table, or that the board was misread.
fn refutes(probe: &Probe, mapping: &Mapping) -> bool {
    let case = probe.case();
    if probe.log.run.passed() {
        return probe.log.run.expected > 1 && !probe.has_right_goal(mapping);
    }
    let is_near = |read: [i64; 2], goal: [i64; 2]| {
        (0..2).all(|axis| read[axis] < 0 || (read[axis] - goal[axis]).abs() <= 2)
    };
    let [row, column] = mapping.slot(case, mapping.direction.goal(case)).indices;
    let read = probe.log.last_read(mapping.array).filter(|_| mapping.shape == Shape::Grid && probe.is_free());
    let printed =
        read.filter(|read| read.value.is_some_and(|value| probe.log.run.output == value.to_string()));
    printed.is_some_and(|read| {
        !is_near(read.slot.indices, [row, column]) && !is_near(read.slot.indices, [column, row])
    })
}
