//! One source's compiler, standard, files and limits: all that is needed to try a variant of it.

use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;

use super::build::{Built, Order};
use super::{Ending, Executor, Fault, Faults, FileIo, Limits, Profile, Program, Runner, Source, Toolchain};
use crate::problem::Case;
use crate::terminal::Progress;

/// A sanitized program needs several times the memory, and some of its own.
const SANITIZED_MEMORY: u64 = 1 << 30;
/// A report takes a tenth of a second to write, and later ones mostly repeat the first.
const MAX_SANITIZED_CRASHES: usize = 8;
/// Cases between looks at whether to go on. It is fixed, so that the jobs do not change the result.
const BATCH: usize = 4;

#[derive(Clone)]
pub struct Workbench {
    toolchain: Arc<Toolchain>,
    /// The standard that builds the source, as `-std` spells it.
    standard: Option<String>,
    pub file_io: Option<FileIo>,
    pub limits: Limits,
    pub jobs: usize,
    pub progress: Progress,
    deadline: Option<Instant>,
}

impl Workbench {
    /// Its builds and runs must be `supervised`.
    pub fn new(toolchain: Arc<Toolchain>, limits: Limits, jobs: usize, progress: Progress) -> Self {
        // Less than all of the memory, so that an endless recursion is a crash.
        #[cfg(unix)]
        super::process::allow_stack(96 << 20);
        let standard = toolchain.standards()[0].map(Into::into);
        Self { toolchain, standard, file_io: None, limits, jobs, progress, deadline: None }
    }

    /// Builds `source` as a judge would, and keeps its standard and files for later builds.
    pub fn adopt(&mut self, source: &Source) -> Result<Built> {
        let toolchain = self.toolchain.clone();
        let mut built = self.build(source, Profile::Judge)?;
        if let (Err(error), [Some(given)]) = (&built, &toolchain.standards()[..])
            && error.is_unknown_standard()
        {
            fail!("--std: this compiler does not know {given}", "--std：这个编译器不支持 {given}");
        }
        for standard in &toolchain.standards()[1..] {
            let Some(error) = built.as_ref().err().filter(|error| !error.is_final) else { break };
            let other = Self { standard: standard.map(Into::into), ..self.clone() };
            // The error to show is that of the standard that got furthest.
            match other.build(source, Profile::Judge)? {
                Err(later) if later.is_unknown_standard() => {}
                Err(later) if later.line <= error.line && !error.is_unknown_standard() => {}
                further => (*self, built) = (other, further),
            }
        }
        if let Ok(program) = &mut built
            && self.file_io.is_none()
        {
            self.file_io = self.toolchain.file_io(self.order(source, Profile::Judge))?;
            program.file_io = self.file_io.clone();
        }
        Ok(built)
    }

    /// The standard that was needed, if Luogu's would not do.
    pub fn other_standard(&self) -> Option<&str> {
        self.standard.as_deref().filter(|&standard| Some(standard) != self.toolchain.standards()[0])
    }

    /// The same, but its builds and runs fail with `OutOfTime` from `deadline` on.
    pub fn until(&self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self.clone() }
    }

    fn order<'a>(&'a self, source: &'a Source, profile: Profile) -> Order<'a> {
        Order { source, profile, standard: self.standard.as_deref(), deadline: self.deadline }
    }

    pub fn build(&self, source: &Source, profile: Profile) -> Result<Built> {
        let mut built = self.toolchain.build(self.order(source, profile))?;
        if let Ok(program) = &mut built {
            program.file_io = self.file_io.clone();
        }
        Ok(built)
    }

    pub fn runner(&self, program: Program) -> Runner {
        let mut runner = Runner::new(program, self.limits, self.jobs);
        runner.deadline = self.deadline;
        runner
    }

    /// A sanitized build of `source`, if this compiler can make one.
    pub fn sanitized(&self, source: &Source) -> Result<Option<Program>> {
        if !self.toolchain.can_sanitize()? {
            return Ok(None);
        }
        Ok(self.build(source, Profile::Sanitized)?.ok())
    }

    /// What a sanitized build catches on `cases`, or `None` if there can be none.
    pub fn faults(&self, source: &Source, cases: &[Case]) -> Result<Option<Vec<Fault>>> {
        self.sanitized(source)?.map(|program| self.faults_of(program, source, cases)).transpose()
    }

    /// It stops at the first runaway, so the quickest of `cases` should come first.
    pub fn faults_of(&self, sanitized: Program, source: &Source, cases: &[Case]) -> Result<Vec<Fault>> {
        let mut runner = self.runner(sanitized);
        runner.limits.memory = self.limits.memory.map(|bytes| bytes + SANITIZED_MEMORY);
        let (mut faults, mut crashes) = (Faults::default(), 0);
        for batch in cases.chunks(BATCH) {
            let runs = runner.run_all(batch)?;
            runs.iter().for_each(|run| faults.read(run, source.language));
            crashes += runs.iter().filter(|run| matches!(run.ending, Ending::Crashed(_))).count();
            if crashes >= MAX_SANITIZED_CRASHES || runs.iter().any(|run| run.ran_away()) {
                break;
            }
        }
        Ok(faults.into_sorted())
    }
}
