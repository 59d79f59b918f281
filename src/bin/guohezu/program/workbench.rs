//! One source's compiler, standard, files and limits: all that is needed to try a variant of it.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use anyhow::Result;

use super::build::{Built, Order};
use super::{
    Attempt, Ending, Executor, Fault, FileIo, FileMisuse, Hazard, Language, Limits, Obstacle, Profile,
    Program, Runner, Source, Toolchain, Warning,
};
use crate::problem::Case;
use crate::terminal::Progress;

/// A sanitized program needs several times the memory, and some of its own.
const SANITIZED_MEMORY: u64 = 1 << 30;
/// On a vast board, where a right program may need much of its time as it is.
const SANITIZED_SLOWDOWN: u32 = 10;
/// A report takes a tenth of a second to write, and later ones mostly repeat the first.
const MAX_SANITIZED_CRASHES: usize = 8;
/// Cases between looks at whether to go on. It is fixed, so that the jobs do not change the result.
const BATCH: usize = 4;

#[derive(Clone)]
pub struct Workbench {
    toolchain: Arc<Toolchain>,
    /// The standard that builds the source, as `-std` spells it.
    standard: Option<String>,
    /// The source that was adopted, without the branches that are not built.
    live_code: Arc<str>,
    /// Shared by its runners, so that a slow program is proved so only once.
    retries: Arc<AtomicUsize>,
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
        let (live_code, retries, file_io) = Default::default();
        Self { toolchain, standard, live_code, retries, file_io, limits, jobs, progress }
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
        if let Ok(program) = &mut built {
            self.live_code = toolchain.live_code(self.order(source, Profile::Judge))?.into();
            self.file_io = self.file_io.take().or_else(|| FileIo::found_in(&self.live_code, source.language));
            program.file_io = self.file_io.clone();
        }
        Ok(built)
    }

    /// The standard that was needed, if Luogu's would not do.
    pub fn other_standard(&self) -> Option<&str> {
        self.standard.as_deref().filter(|&standard| Some(standard) != self.toolchain.standards()[0])
    }

    /// What a judge would refuse in the adopted `source`, from which `program` was built.
    pub fn hazards(&self, source: &Source, program: &Program) -> Result<Vec<Hazard>> {
        self.toolchain.hazards(self.order(source, Profile::Judge), &self.live_code, program, self.limits)
    }

    /// In the adopted `source`. Only its runs can say whether they matter.
    pub fn file_misuses(&self, source: &Source) -> Vec<FileMisuse> {
        FileMisuse::all_in(source, &self.live_code, self.file_io.as_ref().filter(|files| files.is_required))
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
        let mut runner = Runner::new(program, self.limits, self.jobs);
        runner.retries = self.retries.clone();
        runner.is_interpreted = self.toolchain.language == Language::Python;
        runner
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
    ///
    /// The sanitizer moves memory about and replaces the allocator. Where that alone may have killed the program,
    /// and the `judge`'s build lives, a build that does neither is asked instead.
    pub fn faults(
        &self,
        sanitized: Result<Program, Obstacle>,
        judge: &Runner,
        source: &Source,
        cases: &[Case],
    ) -> Result<Attempt<Vec<Fault>>> {
        let caught = match sanitized {
            Ok(program) => self.catch(program, source, cases)?,
            Err(obstacle) => return Ok(Attempt::NotTried(obstacle)),
        };
        let faults = caught.found().filter(|_| source.language.is_c_family());
        let (doubtful, mut sure): (Vec<Fault>, Vec<Fault>) =
            faults.into_iter().flatten().cloned().partition(Fault::may_be_sanitizers_own);
        let Some(first) = doubtful.first() else { return Ok(caught) };
        if judge.run(first.case)?.ending != Ending::Finished {
            return Ok(caught);
        }
        let second = match self.build(source, Profile::Bounded)? {
            Ok(program) => self.catch(program, source, cases)?,
            Err(_) => Attempt::NotTried(Obstacle::Unsupported),
        };
        sure.extend(second.found().into_iter().flatten().cloned());
        Ok(if sure.is_empty() { second } else { Attempt::Found(sure) })
    }

    fn catch(&self, program: Program, source: &Source, cases: &[Case]) -> Result<Attempt<Vec<Fault>>> {
        let mut runner = self.runner(program);
        runner.limits.memory = self.limits.memory.map(|bytes| bytes + SANITIZED_MEMORY);
        let (mut faults, mut crashes, mut ending) = (Vec::new(), 0, Attempt::NotFound);
        for batch in cases.chunks(BATCH) {
            let is_vast = batch.iter().any(|case| case.is_vast());
            runner.limits.time = self.limits.time * if is_vast { SANITIZED_SLOWDOWN } else { 1 };
            let runs = runner.run_all(batch)?;
            faults.extend(runs.iter().flat_map(|run| Fault::all_in(run, source.language)));
            crashes += runs.iter().filter(|run| matches!(run.ending, Ending::Crashed(_))).count();
            if runs.iter().any(|run| run.ran_away()) {
                ending = Attempt::OutOfTime;
            }
            if crashes >= MAX_SANITIZED_CRASHES || runs.iter().any(|run| run.strain() > 0) {
                break;
            }
        }
        Ok(if faults.is_empty() { ending } else { Attempt::Found(faults) })
    }
}
