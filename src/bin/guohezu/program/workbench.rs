//! One source's compiler, standard, files and limits: all that is needed to try a variant of it.

use std::sync::Arc;

use anyhow::Result;

use super::build::{Built, Order};
use super::{
    Attempt, Ending, Executor, Fault, FileIo, Limits, Obstacle, Profile, Program, Runner, Source, Toolchain,
    Warning,
};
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
}

impl Workbench {
    /// Its builds and runs must be `supervised`.
    pub fn new(toolchain: Arc<Toolchain>, limits: Limits, jobs: usize, progress: Progress) -> Self {
        // Less than all of the memory, so that an endless recursion is a crash.
        #[cfg(unix)]
        super::process::allow_stack(96 << 20);
        let standard = toolchain.standards()[0].map(Into::into);
        Self { toolchain, standard, file_io: None, limits, jobs, progress }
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

    fn order<'a>(&'a self, source: &'a Source, profile: Profile) -> Order<'a> {
        Order { source, profile, standard: self.standard.as_deref() }
    }

    pub fn build(&self, source: &Source, profile: Profile) -> Result<Built> {
        let mut built = self.toolchain.build(self.order(source, profile))?;
        if let Ok(program) = &mut built {
            program.file_io = self.file_io.clone();
        }
        Ok(built)
    }

    pub fn runner(&self, program: Program) -> Runner {
        Runner::new(program, self.limits, self.jobs)
    }

    /// What the compiler warns of in a source that builds.
    pub fn warnings(&self, source: &Source) -> Result<Vec<Warning>> {
        self.toolchain.warnings(self.order(source, Profile::Quick))
    }

    pub fn sanitized(&self, source: &Source) -> Result<Result<Program, Obstacle>> {
        if !self.toolchain.can_sanitize()? {
            return Ok(Err(Obstacle::Unsupported));
        }
        Ok(self.build(source, Profile::Sanitized)?.map_err(|_| Obstacle::NotParsed))
    }

    /// What a sanitized build catches. It stops at the first runaway, so the quickest of `cases` should come first.
    pub fn faults(
        &self,
        sanitized: Result<Program, Obstacle>,
        source: &Source,
        cases: &[Case],
    ) -> Result<Attempt<Vec<Fault>>> {
        let mut runner = match sanitized {
            Ok(program) => self.runner(program),
            Err(obstacle) => return Ok(Attempt::NotTried(obstacle)),
        };
        runner.limits.memory = self.limits.memory.map(|bytes| bytes + SANITIZED_MEMORY);
        let (mut faults, mut crashes, mut ending) = (Vec::new(), 0, Attempt::NotFound);
        for batch in cases.chunks(BATCH) {
            let runs = runner.run_all(batch)?;
            faults.extend(runs.iter().flat_map(|run| Fault::all_in(run, source.language)));
            crashes += runs.iter().filter(|run| matches!(run.ending, Ending::Crashed(_))).count();
            if runs.iter().any(|run| run.ran_away()) {
                ending = Attempt::OutOfTime;
            }
            if crashes >= MAX_SANITIZED_CRASHES || ending == Attempt::OutOfTime {
                break;
            }
        }
        Ok(if faults.is_empty() { ending } else { Attempt::Found(faults) })
    }
}
