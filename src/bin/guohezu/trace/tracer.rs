//! The traced copies of a source. Each is built once, when it is first needed.

use std::cell::RefCell;

use anyhow::Result;

use super::instrument::{self, BareArray, Sites};
use super::log::Log;
use super::matching::Probe;
use crate::problem::Case;
use crate::program::{Ending, Executor, Obstacle, Profile, Runner, Workbench};
use crate::reading::Reading;

pub struct Tracer<'a> {
    workbench: &'a Workbench,
    reading: &'a Reading<'a>,
    /// By the array that does not start as zeros. `None` for a copy that does not build.
    copies: RefCell<Vec<(Option<BareArray>, Option<Runner>)>>,
}

impl<'a> Tracer<'a> {
    pub fn new(workbench: &'a Workbench, reading: &'a Reading<'a>) -> Self {
        Self { workbench, reading, copies: RefCell::default() }
    }

    /// `None` if there is nothing to trace.
    pub(super) fn sites(&self) -> Result<Option<Sites>, Obstacle> {
        let code = self.reading.code.as_ref().map_err(|obstacle| *obstacle)?;
        Ok(instrument::instrument(code, None).map(|copy| copy.sites))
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
pub fn trace(copy: &Runner, sites: &Sites, cases: &[Case], allowed: &Ending) -> Result<Vec<Probe>> {
    let kinds = [&Ending::Finished, allowed].map(std::mem::discriminant);
    let usable =
        copy.run_all(cases)?.into_iter().filter(|run| kinds.contains(&std::mem::discriminant(&run.ending)));
    Ok(usable.filter_map(|run| Log::of(run, sites)).map(Probe::new).collect())
}
