//! Runs a solution on many cases, within limits of time and output. This is no sandbox.
//!
//! Output goes to temporary files, not pipes, so that no grandchild can keep a run from ending.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use super::{Ending, Program, Run, interrupt, orphans};
use crate::problem::Case;
use crate::terminal::{Progress, cause};

pub const MAX_OUTPUT_BYTES: u64 = 1 << 20;
/// Judges ignore standard error, so it gets more room.
const MAX_ERROR_BYTES: u64 = 16 << 20;
/// A batch ends after this many runs that had to be stopped.
const MAX_RUNAWAYS: usize = 3;

pub struct Runner {
    pub program: Program,
    pub time_limit: Duration,
    pub jobs: usize,
}

impl Runner {
    pub fn cores() -> usize {
        thread::available_parallelism().map_or(1, Into::into)
    }

    /// The runs of `cases` in order, up to the last runaway allowed: the same for any number of jobs.
    pub fn run_all(&self, cases: &[Case]) -> Result<Vec<Run>> {
        let progress = Progress::bar(t!("running", "正在对拍"), cases.len());
        interrupt::deferred(|| {
            let (mut runs, mut runaways) = (Vec::new(), 0);
            while runs.len() < cases.len() {
                for mut run in orphans::killed_after(|| self.run_some(&cases[runs.len()..], &progress))? {
                    // With more jobs than cores, it may only have waited for its turn.
                    if run.ending == Ending::TimedOut && self.jobs > Self::cores() {
                        run = orphans::killed_after(|| self.run(run.case))?;
                    }
                    runaways += usize::from(run.ran_away());
                    runs.push(run);
                    if runaways == MAX_RUNAWAYS {
                        return Ok(runs);
                    }
                }
            }
            Ok(runs)
        })
    }

    /// The runs of the first few or all of `cases`, in parallel.
    fn run_some(&self, cases: &[Case], progress: &Progress) -> Result<Vec<Run>> {
        let (next, runaways, finished) = (AtomicUsize::new(0), AtomicUsize::new(0), Mutex::new(Vec::new()));
        let work = || {
            while runaways.load(SeqCst) < MAX_RUNAWAYS {
                let index = next.fetch_add(1, SeqCst);
                let Some(&case) = cases.get(index) else { break };
                let run = self.run(case);
                runaways.fetch_add(run.as_ref().map_or(MAX_RUNAWAYS, |run| run.ran_away().into()), SeqCst);
                finished.lock().unwrap_or_else(PoisonError::into_inner).push((index, run));
                progress.advance();
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.jobs.min(cases.len()) {
                // If the system has no more threads, fewer do the same work.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        let mut finished = finished.into_inner().unwrap_or_else(PoisonError::into_inner);
        finished.sort_by_key(|&(index, _)| index);
        finished.into_iter().map(|(_, run)| run).collect()
    }

    fn run(&self, case: Case) -> Result<Run> {
        let input = format!("{case}\n");
        let mut files = Files::new(self.program.file_io.as_deref(), &input).map_err(system_failure)?;
        let mut command = self.program.command();
        command.stdout(files.stdout.try_clone().map_err(system_failure)?);
        command.stderr(files.stderr.try_clone().map_err(system_failure)?);
        match &files.folder {
            Some((folder, _)) => command.current_dir(folder).stdin(Stdio::null()),
            None => command.stdin(Stdio::piped()),
        };
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn().map_err(|error| self.program.start_failure(&error))?;
        if let Some(mut stdin) = child.stdin().take() {
            // A solution is free to exit without reading.
            let _ = stdin.write_all(input.as_bytes());
        }
        let ending = self.watch(child.as_mut(), &files);
        // Both fail if the whole tree has already gone. The first covers a child that left its group.
        let _ = child.inner_mut().start_kill();
        let _ = child.start_kill();
        let _ = child.wait();
        let ending = ending?;
        let (output, errors) = files.read().map_err(system_failure)?;
        Ok(Run::new(case, ending, &output, &errors))
    }

    fn watch(&self, child: &mut dyn ChildWrapper, files: &Files) -> Result<Ending> {
        let started = Instant::now();
        loop {
            let pause = (started.elapsed() / 8).clamp(Duration::from_micros(150), Duration::from_millis(2));
            thread::sleep(pause);
            interrupt::poll()?;
            // The wrapper would wait for the whole tree; a judge waits for the program alone.
            let status = child.inner_mut().try_wait().map_err(system_failure)?;
            match status {
                _ if files.are_flooded() => return Ok(Ending::Flooded),
                Some(status) if status.success() => return Ok(Ending::Finished),
                Some(status) => return Ok(Ending::Crashed(status)),
                None if started.elapsed() > self.time_limit => return Ok(Ending::TimedOut),
                None => {}
            }
        }
    }
}

/// What one run writes to. All of it is removed when this is dropped.
struct Files {
    stdout: File,
    stderr: File,
    /// Under `--file-io`, the working folder and the output file in it.
    folder: Option<(TempDir, PathBuf)>,
}

impl Files {
    fn new(stem: Option<&str>, input: &str) -> io::Result<Self> {
        let folder = stem.map(|stem| -> io::Result<_> {
            let folder = TempDir::with_prefix("guohezu-")?;
            fs::write(folder.path().join(format!("{stem}.in")), input)?;
            let output = folder.path().join(format!("{stem}.out"));
            Ok((folder, output))
        });
        Ok(Self { stdout: tempfile::tempfile()?, stderr: tempfile::tempfile()?, folder: folder.transpose()? })
    }

    fn output_file(&self) -> Option<&Path> {
        self.folder.as_ref().map(|(_, output)| output.as_path())
    }

    fn are_flooded(&self) -> bool {
        let exceeds =
            |metadata: io::Result<fs::Metadata>, limit| metadata.is_ok_and(|metadata| metadata.len() > limit);
        exceeds(self.stdout.metadata(), MAX_OUTPUT_BYTES)
            || exceeds(self.stderr.metadata(), MAX_ERROR_BYTES)
            || self.output_file().is_some_and(|path| exceeds(path.metadata(), MAX_OUTPUT_BYTES))
    }

    /// The output and the error output.
    fn read(&mut self) -> io::Result<(Vec<u8>, Vec<u8>)> {
        let contents = |file: &mut File| -> io::Result<Vec<u8>> {
            let mut bytes = Vec::new();
            file.rewind()?;
            file.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        let output = match self.output_file() {
            Some(path) if path.is_file() => contents(&mut File::open(path)?)?,
            Some(_) => Vec::new(),
            None => contents(&mut self.stdout)?,
        };
        Ok((output, contents(&mut self.stderr)?))
    }
}

fn system_failure(error: io::Error) -> anyhow::Error {
    let (folder, cause) = (crate::terminal::path_name(std::env::temp_dir()), cause(&error));
    anyhow::Error::msg(tr!(
        "cannot run the solution with temporary files in {folder}: {cause}",
        "无法在 {folder} 中使用临时文件来运行程序：{cause}"
    ))
}
