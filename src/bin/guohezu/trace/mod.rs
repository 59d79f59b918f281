//! The program's own table on a counterexample, from a traced copy. `docs/checking.md` gives the method.

mod blame;
mod flaw;
mod garbage;
mod instrument;
mod log;
mod mapping;
mod marks;
mod matching;
mod reason;
mod tracer;

use anyhow::Result;

use self::blame::Inquiry;
pub use self::flaw::{Difference, Flaw, Mark, Origin, Printing, Reason, Turn};
use self::mapping::Mapping;
pub use self::tracer::Tracer;
use crate::diagnosis::Mistake;
use crate::problem::{Bounds, CLASSIC_SIDE, Case, Direction, Need, Point};
use crate::program::{Attempt, Obstacle, Run};

#[derive(Clone, Debug)]
pub struct TracedTable {
    /// Of the array, or of a function that caches its results. Not yet escaped.
    pub name: String,
    pub case: Case,
    pub direction: Direction,
    /// By the board's x and then y, however the array holds them.
    pub cells: Vec<Vec<TracedCell>>,
    pub flaw: Flaw,
    mapping: Mapping,
}

#[derive(Clone, Copy, Debug)]
pub struct TracedCell {
    /// `None` if the program has no value for this point.
    pub actual: Option<i128>,
    pub expected: u64,
    pub is_closed: bool,
    /// Whether it is wrong in a way that reaches the answer. A marker or an unused cell is not.
    pub is_wrong: bool,
}

impl TracedTable {
    fn new(inquiry: &Inquiry, flaw: Flaw) -> Self {
        let (case, array, guilty) = (inquiry.case(), inquiry.mapping.array, inquiry.guilty());
        let cell = |point| TracedCell {
            actual: inquiry.entry(point).value,
            expected: inquiry.expected(point),
            is_closed: inquiry.is_closed(point),
            is_wrong: guilty.contains(&point),
        };
        let logs = inquiry.probes.iter().filter(|_| inquiry.is_function());
        let memo = logs.into_iter().find_map(|probe| matching::memo_of(&probe.log, array));
        Self {
            name: inquiry.taps.arrays[memo.unwrap_or(array)].name.clone(),
            case,
            direction: inquiry.mapping.direction,
            cells: (0..=case.n).map(|x| (0..=case.m).map(|y| cell((x, y))).collect()).collect(),
            flaw,
            mapping: inquiry.mapping,
        }
    }

    pub fn cell(&self, (x, y): Point) -> TracedCell {
        self.cells[x as usize][y as usize]
    }

    pub fn first_difference(&self) -> Option<&Difference> {
        match &self.flaw {
            Flaw::Wrong(difference) => Some(difference),
            Flaw::Printing(_) => None,
        }
    }

    /// The row and the column under which the program itself keeps `point`.
    pub fn own_place(&self, point: Point) -> [i64; 2] {
        self.mapping.place(self.case, point)
    }

    /// Those by which a report names it. A problem that counts from 1 keeps its own, which its input uses too.
    pub fn place(&self, point @ (x, y): Point) -> [i64; 2] {
        match self.case.format().origin() {
            0 => self.own_place(point),
            origin => [x, y].map(|index| (index + origin).into()),
        }
    }

    /// The mistake that the flaw points to, and whether the log has caught it in the act.
    pub fn mistake(&self) -> Option<(Mistake, bool)> {
        match &self.flaw {
            Flaw::Wrong(difference) => {
                Some(difference.reason.mistake(difference.point == self.direction.source(self.case)))
            }
            Flaw::Printing(Printing { other_read: Some(_), .. }) => Some((Mistake::WrongCellPrinted, false)),
            Flaw::Printing(Printing { marker, .. }) => marker.map(|_| (Mistake::MarkerPrinted, true)),
        }
    }

    /// The first wrong cell, or else the answer's.
    pub fn focus(&self) -> Point {
        self.first_difference().map_or(self.direction.goal(self.case), |difference| difference.point)
    }

    /// The lines that the flaw names, the likeliest cause first.
    pub fn suspect_lines(&self) -> Vec<usize> {
        let difference = match &self.flaw {
            Flaw::Wrong(difference) => difference,
            Flaw::Printing(printing) => {
                return printing.other_read.iter().map(|&(_, line)| line).collect();
            }
        };
        let cause = match &difference.reason {
            Reason::Garbage { line, .. } => Some(*line),
            Reason::TreatedAsClosed { mark: Some(mark) } => mark.line,
            _ => None,
        };
        cause.into_iter().chain(difference.origin.line()).collect()
    }
}

impl Tracer<'_> {
    /// Not found if no array can be matched with confidence, or if tracing changes what the program does.
    pub fn table(&self, failure: &Run) -> Result<Attempt<TracedTable>> {
        let taps = match &self.taps {
            Err(obstacle) => return Ok(Attempt::NotTried(*obstacle)),
            _ if !is_traceable(failure.case) => return Ok(Attempt::NotTried(Obstacle::LargeBoard)),
            _ if failure.strain() > 0 => return Ok(Attempt::OutOfTime),
            Ok(None) => return Ok(Attempt::NotFound),
            Ok(Some(taps)) => taps,
        };
        let Some(copy) = self.copy(None)? else { return Ok(Attempt::NotTried(Obstacle::NotParsed)) };
        let trace = |cases: &[Case]| tracer::trace(&copy, taps, cases, &failure.ending);
        let Some(failing) = trace(&[failure.case])?.pop() else { return Ok(Attempt::NotFound) };
        let run = &failing.log.run;
        let behaves_alike = run.ending == failure.ending && run.output == failure.output;
        if !behaves_alike && !garbage::is_possible(taps, run) {
            return Ok(Attempt::NotFound);
        }
        let probes = self.probes(&copy, taps, &failure.ending)?;
        let Some(mapping) = matching::find(taps, &probes) else { return Ok(Attempt::NotFound) };
        let control = trace(control_for(self.bounds, failure.case).as_slice())?.pop();
        let marker = marks::marker(&mapping, &probes);
        let inquiry =
            Inquiry { taps, mapping, failing: &failing, control: control.as_ref(), probes: &probes, marker };
        if !behaves_alike {
            return Ok(garbage::table(self, &inquiry)?.into());
        }
        Ok(inquiry.flaw().map(|flaw| TracedTable::new(&inquiry, flaw)).into())
    }
}

pub fn is_traceable(case: Case) -> bool {
    case.n.max(case.m) <= CLASSIC_SIDE
}

/// The same board with nothing closed, if the bounds leave the horse room.
fn control_for(bounds: Bounds, case: Case) -> Option<Case> {
    if bounds.has(Need::Walls) {
        return Some(bounds.walled((case.n, case.m), []));
    }
    let [x, y] = [case.n, case.m].map(|side| (side + 5).min(bounds.widest().max));
    (x > case.n + 2 || y > case.m + 2).then(|| case.moving_horse(|_, _| (x, y)))
}
