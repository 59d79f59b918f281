//! Runs a solution on many cases, within its limits.

use std::fs;
use std::process::Stdio;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};
use std::thread;

use anyhow::Result;

use super::process::{self, Stop, Tree};
use super::workplace::{Capture, Folder, system_failure};
use super::{Ending, Exit, FileIo, Limits, Pool, Program, Run, Stream};
use crate::problem::Case;
use crate::terminal::Progress;

/// A batch ends after this many runs that had to be stopped.
const MAX_RUNAWAYS: usize = 3;
/// The text that one batch holds in memory. Past it, passing runs lose theirs and a failure ends the batch.
const MAX_KEPT_BYTES: usize = 128 << 20;

/// Where diagnosis gets its runs.
pub trait Executor {
    /// The runs of `cases` in order, up to the third runaway: the same for any number of jobs.
    fn run_all(&self, cases: &[Case]) -> Result<Vec<Run>>;
}

#[derive(Clone)]
pub struct Runner {
    pub program: Program,
    pub limits: Limits,
    pub jobs: usize,
    pub progress: Progress,
    files_written_elsewhere: Arc<OnceLock<Vec<String>>>,
}

impl Executor for Runner {
    fn run_all(&self, cases: &[Case]) -> Result<Vec<Run>> {
        self.progress.stage(t!("running", "正在对拍"), Some(cases.len()));
        process::supervised(|| {
            let mut runs = self.run_in_parallel(cases)?;
            let mut runaways = 0;
            let last = runs.iter().position(|run| {
                runaways += usize::from(run.ran_away());
                runaways == MAX_RUNAWAYS
            });
            runs.truncate(last.map_or(usize::MAX, |last| last + 1));
            Ok(runs)
        })
    }
}

impl Runner {
    pub fn new(program: Program, limits: Limits, jobs: usize) -> Self {
        let progress = Progress::hidden();
        Self { program, limits, jobs, progress, files_written_elsewhere: Arc::default() }
    }

    pub fn cores() -> usize {
        thread::available_parallelism().map_or(1, Into::into)
    }

    /// The runs of the first few or all of `cases`.
    fn run_in_parallel(&self, cases: &[Case]) -> Result<Vec<Run>> {
        let (runaways, kept) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let jobs = process::affordable_jobs(self.jobs).min(cases.len());
        let runs_per_core = jobs.div_ceil(Self::cores()).max(1) as u32;
        let run = |&case: &Case| {
            let mut run =
                self.run_among(case, runs_per_core).inspect_err(|_| runaways.store(MAX_RUNAWAYS, SeqCst))?;
            runaways.fetch_add(run.ran_away().into(), SeqCst);
            if kept.fetch_add(run.output.len() + run.errors.len(), SeqCst) > MAX_KEPT_BYTES {
                if run.passed() { run.errors = String::new() } else { runaways.store(MAX_RUNAWAYS, SeqCst) }
            }
            self.progress.advance();
            Ok(run)
        };
        Pool::new(jobs).map(cases.iter().take_while(|_| runaways.load(SeqCst) < MAX_RUNAWAYS), run)
    }

    /// One run, with up to 16 MiB of its standard error. The caller must be `supervised`.
    pub fn run(&self, case: Case) -> Result<Run> {
        self.run_among(case, 1)
    }

    fn run_among(&self, case: Case, runs_per_core: u32) -> Result<Run> {
        let input = format!("{case}\n");
        let folder = self.program.files_in_own_folder().map(|files| Folder::new(files, &input));
        let folder = folder.transpose().map_err(system_failure)?;
        let mut run = self.run_in(folder.as_ref(), case, runs_per_core)?;
        if folder.is_none() && run.output.is_empty() && !run.ran_away() {
            let probe = || self.files_written_in_own_folder(case).unwrap_or_default();
            run.files = self.files_written_elsewhere.get_or_init(probe).clone();
        }
        Ok(run)
    }

    fn run_in(&self, folder: Option<&Folder>, case: Case, runs_per_core: u32) -> Result<Run> {
        let mut command = self.program.command(folder.map(Folder::path));
        let capture = Capture::of(&mut command).map_err(system_failure)?;
        let requires_files = self.program.file_io.as_ref().is_some_and(|files| files.is_required);
        command.stdin(if requires_files { Stdio::null() } else { Stdio::piped() });
        let mut tree = Tree::spawn(command).map_err(|error| self.program.start_failure(&error))?;
        tree.feed(&format!("{case}\n"));

        let overflows = |stream: Stream| capture.size(stream) > stream.most_bytes();
        let is_flooded = || {
            overflows(Stream::Output) || overflows(Stream::Errors) || folder.is_some_and(Folder::is_flooded)
        };
        let (stop, elapsed) = process::watch(tree, self.limits, runs_per_core, is_flooded)?;
        let ending = match stop {
            Stop::Exited(Exit::SUCCESS) => Ending::Finished,
            Stop::Exited(exit) => Ending::Crashed(exit),
            Stop::TimedOut => Ending::TimedOut,
            Stop::OutOfMemory => Ending::OutOfMemory,
            Stop::Flooded if overflows(Stream::Errors) => Ending::Flooded(Stream::Errors),
            Stop::Flooded => Ending::Flooded(Stream::Output),
        };
        let read = |stream: Stream| {
            let most = if stop == Stop::Flooded { Stream::Output } else { stream }.most_bytes();
            capture.read(stream, most).map_err(system_failure)
        };
        let output = match (folder, read(Stream::Output)?) {
            (Some(folder), printed) => folder.output(printed).map_err(system_failure)?,
            (None, printed) => printed,
        };
        let files = folder.map(Folder::other_files).unwrap_or_default();
        Ok(Run { elapsed, files, ..Run::new(case, ending, &output, &read(Stream::Errors)?) })
    }

    /// The user's folder is not watched, so a silent program is run once more where its files can be seen.
    fn files_written_in_own_folder(&self, case: Case) -> Option<Vec<String>> {
        let folder = Folder::new(FileIo::default(), "").ok()?;
        let inputs = self.program.likely_inputs();
        for name in &inputs {
            fs::write(folder.path().join(name), format!("{case}\n")).ok()?;
        }
        let mut files = self.run_in(Some(&folder), case, 1).ok()?.files;
        files.retain(|name| !inputs.contains(name));
        Some(files)
    }
}
