//! One solution, from its file to its report. `check` and `mark` share this.

mod report;
mod reveal;
mod saves;
mod solution;
mod source;
#[cfg(all(test, unix))]
mod tests;
mod watcher;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;

pub use self::report::{Note, OLD_BOUND, Report};
pub use self::reveal::Reveal;
pub use self::solution::Solution;
pub use self::watcher::{News, Watcher};
use crate::conclusion::{Evidence, conclude};
use crate::data::{self, Score, Test};
use crate::diagnosis::{Investigation, investigate};
use crate::problem::Bounds;
use crate::program::{
    BuildOptions, FileIo, Language, Limits, Program, Runner, Source, Toolchain, Workbench, supervised,
};
use crate::terminal::Progress;

#[derive(Clone)]
pub struct Settings {
    pub bounds: Bounds,
    pub seed: u64,
    pub every_case: bool,
    pub time_limit: Duration,
    /// In bytes. Without it, a source has its problem's, and a program none.
    pub memory_limit: Option<u64>,
    /// With 1, a check stays on the thread that calls it.
    pub jobs: usize,
    pub file_io: Option<String>,
    pub build: BuildOptions,
    pub repair_time: Duration,
    /// The tests to score on.
    pub tests: Option<Vec<Test>>,
}

/// Checks may run at once on one of these. It may hold temporary files, so keep it within `supervised`.
pub struct Checker {
    pub settings: Settings,
    toolchains: Mutex<HashMap<Language, Arc<Toolchain>>>,
}

impl Checker {
    pub fn new(settings: Settings) -> Self {
        Self { settings, toolchains: Mutex::default() }
    }

    pub fn check(&self, solution: &Solution, progress: &Progress) -> Result<Report> {
        match solution {
            Solution::Source(path) => self.check_source(Source::read(path)?, progress),
            Solution::Program(words) => supervised(|| {
                let program = Program::given(words.clone(), self.required_files())?;
                let mut runner = Runner::new(program, self.limits(None), self.settings.jobs);
                runner.progress = progress.clone();
                let mut report = Report::new(solution.name(), self.settings.bounds, runner.limits);
                report
                    .notes
                    .extend(solution.has_programs_as_arguments().then_some(Note::ProgramsAsArguments));
                report.file_io = runner.program.file_io.clone();
                let (runs, bounds) = (self.investigate(&runner)?, self.settings.bounds);
                let conclusion = conclude(&Evidence::of_runs(&runs, bounds));
                report.record(runs, conclusion);
                report.score = self.score(&runner)?;
                report.command = Some(runner.program);
                Ok(report)
            }),
        }
    }

    /// Fails with `NoCompiler` if its language has none here.
    pub fn check_source(&self, source: Source, progress: &Progress) -> Result<Report> {
        self.check_in_stages(source, progress, None)
    }

    /// `on_verdict` gets what the runs alone show, before their cause is sought.
    fn check_in_stages(
        &self,
        source: Source,
        progress: &Progress,
        on_verdict: Option<&dyn Fn(Report)>,
    ) -> Result<Report> {
        supervised(|| {
            progress.stage(t!("building", "正在编译"), None);
            let (toolchain, limits) = (
                self.toolchain(source.language)?,
                self.limits(Some(self.settings.bounds.problem.megabytes << 20)),
            );
            let mut workbench = Workbench::new(toolchain, limits, self.settings.jobs, progress.clone());
            workbench.file_io = self.required_files();
            source::check(self, workbench, source, on_verdict)
        })
    }

    fn investigate(&self, runner: &Runner) -> Result<Investigation> {
        investigate(runner, self.settings.bounds, self.settings.seed, self.settings.every_case)
    }

    fn score(&self, runner: &Runner) -> Result<Option<Score>> {
        self.settings.tests.as_deref().map(|tests| data::score(runner, tests)).transpose()
    }

    fn limits(&self, default_memory: Option<u64>) -> Limits {
        Limits { time: self.settings.time_limit, memory: self.settings.memory_limit.or(default_memory) }
    }

    fn required_files(&self) -> Option<FileIo> {
        self.settings.file_io.as_deref().map(FileIo::required)
    }

    fn toolchain(&self, language: Language) -> Result<Arc<Toolchain>> {
        let mut toolchains = self.toolchains.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(toolchain) = toolchains.get(&language) {
            return Ok(toolchain.clone());
        }
        let toolchain = Arc::new(Toolchain::find(language, &self.settings.build)?);
        toolchains.insert(language, toolchain.clone());
        Ok(toolchain)
    }
}
