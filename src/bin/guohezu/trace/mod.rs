//! The program's own table on a counterexample, from a traced copy. `docs/table.md` gives the method.

mod blame;
mod finding;
mod instrument;
mod layout;
mod log;
mod marks;
mod matching;
mod reason;
mod truth;

use std::mem::discriminant;

use anyhow::Result;

use self::blame::Inquiry;
pub use self::finding::{Difference, Finding, Mark, Origin, Printing, Reason};
use self::log::Log;
use self::matching::{PROBES, Probe};
pub use self::truth::{Direction, Point};
use crate::problem::{Case, MAX_SIDE};
use crate::program::{Ending, Executor, Profile, Run, Source, Workbench};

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
    pub fn cell(&self, (x, y): Point) -> TracedCell {
        self.cells[x as usize][y as usize]
    }

    pub fn first_difference(&self) -> Option<&Difference> {
        match &self.finding {
            Finding::Wrong(difference) => Some(difference),
            Finding::Printing(_) => None,
        }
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
        let marking = match &difference.reason {
            Reason::TreatedAsClosed { mark: Some(mark) } => mark.line,
            _ => None,
        };
        marking.into_iter().chain(difference.origin.line()).collect()
    }
}

/// `None` if no array can be matched with confidence, or if tracing changes what the program does.
pub fn table(workbench: &Workbench, source: &Source, counterexample: &Run) -> Result<Option<TracedTable>> {
    let Some(copy) = instrument::instrument(source).filter(|_| !counterexample.ran_away()) else {
        return Ok(None);
    };
    workbench.progress.stage(t!("tracing the table", "正在跟踪递推表"), None);
    // As the judge builds it, so that a stray index lands where it did.
    let Ok(program) = workbench.build(&source.with_text(copy.text), Profile::Judge)? else { return Ok(None) };
    let runner = workbench.runner(program);
    let trace = |cases: &[Case]| -> Result<Vec<Probe>> {
        let is_usable = |run: &Run| {
            run.ending == Ending::Finished
                || discriminant(&run.ending) == discriminant(&counterexample.ending)
        };
        let runs = runner.run_all(cases)?.into_iter().filter(is_usable);
        Ok(runs.filter_map(|run| Log::of(run, &copy.sites)).map(Probe::new).collect())
    };
    let behaves_alike = |probe: &Probe| {
        probe.log.run.ending == counterexample.ending && probe.log.run.output == counterexample.output
    };
    let Some(failing) = trace(&[counterexample.case])?.pop().filter(behaves_alike) else { return Ok(None) };
    let probes = trace(&PROBES)?;
    let Some(layout) = matching::find(&copy.sites, &probes) else { return Ok(None) };
    let control = trace(control_for(counterexample.case).as_slice())?.pop();
    let marker = marks::marker(&layout, &probes);
    Ok(describe(&Inquiry {
        sites: &copy.sites,
        layout,
        failing: &failing,
        control: control.as_ref(),
        probes: &probes,
        marker,
    }))
}

/// The same board with the horse well clear of it, if the bounds leave room.
fn control_for(case: Case) -> Option<Case> {
    let control = Case { x: (case.n + 5).min(MAX_SIDE), y: (case.m + 5).min(MAX_SIDE), ..case };
    (control.x > case.n + 2 || control.y > case.m + 2).then_some(control)
}

fn describe(inquiry: &Inquiry) -> Option<TracedTable> {
    let (case, array, guilty) = (inquiry.case(), inquiry.layout.array, inquiry.guilty());
    let cell = |point| TracedCell {
        actual: inquiry.entry(point).value,
        expected: inquiry.expected(point),
        is_closed: inquiry.is_closed(point),
        is_wrong: guilty.contains(&point),
    };
    let logs = inquiry.probes.iter().filter(|_| inquiry.is_function());
    let memo = logs.into_iter().find_map(|probe| matching::memo_of(&probe.log, array));
    Some(TracedTable {
        name: inquiry.sites.arrays[memo.unwrap_or(array)].name.clone(),
        case,
        direction: inquiry.layout.direction,
        cells: (0..=case.n).map(|x| (0..=case.m).map(|y| cell((x, y))).collect()).collect(),
        finding: inquiry.finding()?,
    })
}
