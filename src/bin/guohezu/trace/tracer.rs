//! The traced copies of a source. Each is built once, when it is first needed.

use std::cell::RefCell;
use std::collections::hash_map::{Entry, HashMap};
use std::mem::{Discriminant, discriminant};
use std::rc::Rc;

use anyhow::Result;

use super::instrument::{self, BareArray, Taps};
use super::log::Log;
use super::matching::{PROBES, Probe};
use crate::problem::{Bounds, Case, Need};
use crate::program::{Ending, Executor, Obstacle, Profile, Runner, Workbench};
use crate::reading::Reading;

pub struct Tracer<'a> {
    workbench: &'a Workbench,
    reading: &'a Reading<'a>,
    pub(super) bounds: Bounds,
    /// `None` if there is nothing to trace.
    pub(super) taps: Result<Option<Taps>, Obstacle>,
    /// By the array that does not start as zeros. `None` for a copy that does not build.
    copies: RefCell<Vec<(Option<BareArray>, Option<Runner>)>>,
    /// The traces of [`PROBES`], by the kind of ending that was allowed beside a finish.
    probes: RefCell<HashMap<Discriminant<Ending>, Rc<[Probe]>>>,
}

impl<'a> Tracer<'a> {
    pub fn new(workbench: &'a Workbench, reading: &'a Reading<'a>, bounds: Bounds) -> Self {
        let code = reading.code.as_ref().map_err(|obstacle| *obstacle);
        let code = if bounds.has(Need::Table) { code } else { Err(Obstacle::NoTable) };
        let taps = code.map(|code| instrument::instrument(code, None).map(|copy| copy.taps));
        Self { workbench, reading, bounds, taps, copies: RefCell::default(), probes: RefCell::default() }
    }

    /// Builds the copy that a first table needs, so that this can be done beside other work.
    pub fn prepare(&self) -> Result<()> {
        if self.taps.is_ok() { self.copy(None).map(drop) } else { Ok(()) }
    }

    pub(super) fn probes(&self, copy: &Runner, taps: &Taps, allowed: &Ending) -> Result<Rc<[Probe]>> {
        Ok(match self.probes.borrow_mut().entry(discriminant(allowed)) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(place) => place
                .insert(trace(copy, taps, &PROBES.map(|probe| self.bounds.like(probe)), allowed)?.into())
                .clone(),
        })
    }

    /// The copy whose unset locals start as zeros, but for `dirty`.
    pub(super) fn copy(&self, dirty: Option<&BareArray>) -> Result<Option<Runner>> {
        if let Some((_, runner)) = self.copies.borrow().iter().find(|(known, _)| known.as_ref() == dirty) {
            return Ok(runner.clone());
        }
        let Some(copy) = self.reading.code.as_ref().ok().and_then(|code| instrument::instrument(code, dirty))
        else {
            return Ok(None);
        };
        // As the judge builds it, so that a stray index lands where it did.
        let program = self.workbench.build(&self.reading.source.with_text(copy.text), Profile::Judge)?;
        let runner = program.ok().map(|program| self.workbench.runner(program));
        self.copies.borrow_mut().push((dirty.cloned(), runner.clone()));
        Ok(runner)
    }
}

/// The runs that finish, or end in the same kind of way as `allowed`.
pub fn trace(copy: &Runner, taps: &Taps, cases: &[Case], allowed: &Ending) -> Result<Vec<Probe>> {
    let kinds = [&Ending::Finished, allowed].map(discriminant);
    let usable = copy.run_all(cases)?.into_iter().filter(|run| kinds.contains(&discriminant(&run.ending)));
    Ok(usable.filter_map(|run| Log::of(run, taps)).map(Probe::new).collect())
}
