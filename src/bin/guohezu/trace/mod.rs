//! The program's own table on a counterexample, from a traced copy. `docs/table.md` gives the method.

mod blame;
mod finding;
mod garbage;
mod instrument;
mod layout;
mod log;
mod marks;
mod matching;
mod reason;
mod tracer;
mod truth;

use anyhow::Result;

use self::blame::Inquiry;
pub use self::finding::{Difference, Finding, Mark, Origin, Printing, Reason};
use self::matching::PROBES;
use self::tracer::Tracer;
pub use self::truth::{Direction, Point};
use crate::problem::{Case, MAX_SIDE};
use crate::program::{Run, Source, Workbench};

#[derive(Clone, Debug)]
pub struct TracedTable {
    /// Of the array, or of a function that caches its results. Not yet escaped.
    pub name: String,
    pub case: Case,
    pub direction: Direction,
    /// By the board's x and then y, however the array holds them.
    pub cells: Vec<Vec<TracedCell>>,
    pub finding: Finding,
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
    fn new(inquiry: &Inquiry, finding: Finding) -> Self {
        let (case, array, guilty) = (inquiry.case(), inquiry.layout.array, inquiry.guilty());
        let cell = |point| TracedCell {
            actual: inquiry.entry(point).value,
            expected: inquiry.expected(point),
            is_closed: inquiry.is_closed(point),
            is_wrong: guilty.contains(&point),
        };
        let logs = inquiry.probes.iter().filter(|_| inquiry.is_function());
        let memo = logs.into_iter().find_map(|probe| matching::memo_of(&probe.log, array));
        Self {
            name: inquiry.sites.arrays[memo.unwrap_or(array)].name.clone(),
            case,
            direction: inquiry.layout.direction,
            cells: (0..=case.n).map(|x| (0..=case.m).map(|y| cell((x, y))).collect()).collect(),
            finding,
        }
    }

    pub fn cell(&self, (x, y): Point) -> TracedCell {
        self.cells[x as usize][y as usize]
    }

    pub fn first_difference(&self) -> Option<&Difference> {
        match &self.finding {
            Finding::Wrong(difference) => Some(difference),
            Finding::Printing(_) => None,
        }
    }

    pub fn rests_on_garbage(&self) -> bool {
        self.first_difference().is_some_and(|difference| matches!(difference.reason, Reason::Garbage { .. }))
    }

    /// The first wrong cell, or else the answer's.
    pub fn focus(&self) -> Point {
        self.first_difference().map_or(self.direction.goal(self.case), |difference| difference.point)
    }

    /// The lines that the finding names, the likeliest cause first.
    pub fn suspect_lines(&self) -> Vec<usize> {
        let difference = match &self.finding {
            Finding::Wrong(difference) => difference,
            Finding::Printing(printing) => {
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

/// `None` if no array can be matched with confidence, or if tracing changes what the program does.
pub fn table(workbench: &Workbench, source: &Source, counterexample: &Run) -> Result<Option<TracedTable>> {
    if counterexample.ran_away() {
        return Ok(None);
    }
    let Some(tracer) = Tracer::build(workbench, source, None)? else { return Ok(None) };
    let (sites, trace) = (&tracer.sites, |cases: &[Case]| tracer.trace(cases, &counterexample.ending));
    let Some(failing) = trace(&[counterexample.case])?.pop() else { return Ok(None) };
    let run = &failing.log.run;
    let behaves_alike = run.ending == counterexample.ending && run.output == counterexample.output;
    if !behaves_alike && !garbage::is_possible(sites, run) {
        return Ok(None);
    }
    let probes = trace(&PROBES)?;
    let Some(layout) = matching::find(sites, &probes) else { return Ok(None) };
    let control = trace(control_for(counterexample.case).as_slice())?.pop();
    let marker = marks::marker(&layout, &probes);
    let inquiry =
        Inquiry { sites, layout, failing: &failing, control: control.as_ref(), probes: &probes, marker };
    if !behaves_alike {
        return garbage::table(workbench, source, &inquiry);
    }
    Ok(inquiry.finding().map(|finding| TracedTable::new(&inquiry, finding)))
}

/// The same board with the horse well clear of it, if the bounds leave room.
fn control_for(case: Case) -> Option<Case> {
    let control = Case { x: (case.n + 5).min(MAX_SIDE), y: (case.m + 5).min(MAX_SIDE), ..case };
    (control.x > case.n + 2 || control.y > case.m + 2).then_some(control)
}
