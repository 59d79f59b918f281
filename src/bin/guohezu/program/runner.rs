//! Runs a solution on many cases, within its limits.

use std::fs::{self, File};
use std::process::Stdio;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};
use std::thread;

use anyhow::Result;

use super::process::{self, Family, Stop};
use super::workplace::{Capture, Folder, input_file, system_failure};
use super::{Ending, Exit, FileIo, Limits, Pool, Program, Run, Stream};
use crate::problem::Case;
use crate::terminal::Progress;

/// Beside one for each job, since a scan of a new program holds up all of its first runs.
const SPARE_RETRIES: usize = 2;
/// The text that one batch holds in memory. Past it, passing runs lose theirs and a failure ends the batch.
const MAX_KEPT_BYTES: usize = 128 << 20;

/// Where diagnosis gets its runs.
pub trait Executor {
    /// The runs of `cases` in order, until there are [enough](Run::enough_after): the same for any number of jobs.
    fn run_all(&self, cases: &[Case]) -> Result<Vec<Run>>;

    /// Whether each run starts an interpreter, which costs as much as ten runs of a compiled program.
    fn is_interpreted(&self) -> bool {
        false
    }
}

#[derive(Clone)]
pub struct Runner {
    pub program: Program,
    pub limits: Limits,
    pub jobs: usize,
    pub progress: Progress,
    /// How many time-outs have been run again. Once one has come again, no more are.
    pub(super) retries: Arc<AtomicUsize>,
    pub(super) is_interpreted: bool,
    files_written_elsewhere: Arc<OnceLock<Vec<String>>>,
}

impl Executor for Runner {
    fn run_all(&self, cases: &[Case]) -> Result<Vec<Run>> {
        self.progress.stage(t!("running", "正在对拍"), Some(cases.len()));
        process::supervised(|| {
            let mut runs = self.run_in_parallel(cases)?;
            runs.truncate(Run::enough_after(&runs).unwrap_or(usize::MAX));
            Ok(runs)
        })
    }

    fn is_interpreted(&self) -> bool {
        self.is_interpreted
    }
}

impl Runner {
    pub fn new(program: Program, limits: Limits, jobs: usize) -> Self {
        let progress = Progress::hidden();
        Self {
            program,
            limits,
            jobs,
            progress,
            retries: Arc::default(),
            is_interpreted: false,
            files_written_elsewhere: Arc::default(),
        }
    }

    pub fn cores() -> usize {
        thread::available_parallelism().map_or(1, Into::into)
    }

    /// The runs of the first few or all of `cases`.
    fn run_in_parallel(&self, cases: &[Case]) -> Result<Vec<Run>> {
        let (strain, kept) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let jobs = process::affordable_jobs(self.jobs).min(cases.len());
        let runs_per_core = jobs.div_ceil(Self::cores()).max(1) as u32;
        let end_batch = || strain.store(Run::MOST_STRAIN, SeqCst);
        let run = |&case: &Case| {
            let mut run = self.run_past_a_stall(case, runs_per_core).inspect_err(|_| end_batch())?;
            strain.fetch_add(run.strain(), SeqCst);
            if kept.fetch_add(run.output.len() + run.errors.len(), SeqCst) > MAX_KEPT_BYTES {
                if run.passed() { run.errors = String::new() } else { end_batch() }
            }
            self.progress.advance();
            Ok(run)
        };
        Pool::new(jobs).map(cases.iter().take_while(|_| strain.load(SeqCst) < Run::MOST_STRAIN), run)
    }

    /// A time-out may be the machine's doing, as under an antivirus scan, so the first must come twice.
    fn run_past_a_stall(&self, case: Case, runs_per_core: u32) -> Result<Run> {
        let (first, most) = (self.run_among(case, runs_per_core)?, self.jobs + SPARE_RETRIES);
        if first.ending != Ending::TimedOut || self.retries.fetch_add(1, SeqCst) >= most {
            return Ok(first);
        }
        let second = self.run_among(case, runs_per_core)?;
        if second.ending == Ending::TimedOut {
            self.retries.fetch_max(most, SeqCst);
        }
        Ok(second)
    }

    /// One run, with up to 16 MiB of its standard error. The caller must be `supervised`.
    pub fn run(&self, case: Case) -> Result<Run> {
        self.run_among(case, 1)
    }

    fn run_among(&self, case: Case, runs_per_core: u32) -> Result<Run> {
        let input = case.input() + "\n";
        let folder = self.program.files_in_own_folder().map(|files| Folder::new(files, &input));
        let folder = folder.transpose().map_err(system_failure)?;
        let mut run = self.run_in(folder.as_ref(), case, &input, runs_per_core)?;
        if folder.is_none() && run.output.is_empty() && !run.ran_away() {
            let probe = || self.files_written_in_own_folder(case, &input).unwrap_or_default();
            run.files = self.files_written_elsewhere.get_or_init(probe).clone();
        }
        Ok(run)
    }

    fn run_in(&self, folder: Option<&Folder>, case: Case, input: &str, runs_per_core: u32) -> Result<Run> {
        let mut command = self.program.command(folder.map(Folder::path));
        let capture = Capture::of(&mut command).map_err(system_failure)?;
        let requires_files = self.program.file_io.as_ref().is_some_and(|files| files.is_required);
        // A file, as most judges give, so that it can be measured, sought in and mapped.
        let input = input_file(input).map_err(system_failure)?;
        command.stdin(match requires_files {
            true => Stdio::null(),
            false => File::open(&input).map_err(system_failure)?.into(),
        });
        let tree = Family::spawn(command).map_err(|error| self.program.start_failure(&error))?;

        let overflows = |stream: Stream| capture.size(stream) > stream.most_bytes();
        let is_flooded = || {
            overflows(Stream::Output) || overflows(Stream::Errors) || folder.is_some_and(Folder::is_flooded)
        };
        let (stop, cost) = process::watch(tree, self.limits, runs_per_core, is_flooded)?;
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
        Ok(Run {
            elapsed: cost.time,
            memory: cost.memory,
            files: folder.map(Folder::other_files).unwrap_or_default(),
            made_output_file: folder.filter(|_| requires_files).map(|folder| folder.output_file().is_some()),
            ..Run::new(case, ending, &output, &read(Stream::Errors)?)
        })
    }

    /// The user's folder is not watched, so a silent program is run once more where its files can be seen.
    fn files_written_in_own_folder(&self, case: Case, input: &str) -> Option<Vec<String>> {
        let folder = Folder::new(FileIo::default(), "").ok()?;
        let inputs = self.program.likely_inputs();
        for name in &inputs {
            fs::write(folder.path().join(name), input).ok()?;
        }
        let mut files = self.run_in(Some(&folder), case, input, 1).ok()?.files;
        files.retain(|name| !inputs.contains(name));
        Some(files)
    }
}
