//! A built copy of a source, and its runs.

use anyhow::Result;

use super::instrument::{self, BareArray, Sites};
use super::log::Log;
use super::matching::Probe;
use crate::problem::Case;
use crate::program::{Ending, Executor, Profile, Runner, Source, Workbench};

pub struct Tracer {
    runner: Runner,
    pub sites: Sites,
}

impl Tracer {
    /// Its bare arrays start as zeros, but for `dirty`. `None` if there is nothing to trace, or the copy does not build.
    pub fn build(workbench: &Workbench, source: &Source, dirty: Option<&BareArray>) -> Result<Option<Self>> {
        let Some(copy) = instrument::instrument(source, dirty) else { return Ok(None) };
        // As the judge builds it, so that a stray index lands where it did.
        let program = workbench.build(&source.with_text(copy.text), Profile::Judge)?.ok();
        Ok(program.map(|program| Self { runner: workbench.runner(program), sites: copy.sites }))
    }

    /// The runs that finish, or end in the same kind of way as `allowed`.
    pub fn trace(&self, cases: &[Case], allowed: &Ending) -> Result<Vec<Probe>> {
        let kinds = [&Ending::Finished, allowed].map(std::mem::discriminant);
        let runs = self.runner.run_all(cases)?.into_iter();
        let usable = runs.filter(|run| kinds.contains(&std::mem::discriminant(&run.ending)));
        Ok(usable.filter_map(|run| Log::of(run, &self.sites)).map(Probe::new).collect())
    }
}
