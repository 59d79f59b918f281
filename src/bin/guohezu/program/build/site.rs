//! The folder of one build, and the compiler at work in it within limits of time and memory.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Error, Result};
use tempfile::TempDir;

use crate::program::process::{self, Family, Stop};
use crate::program::source::encoding_of;
use crate::program::workplace::{Capture, system_failure, temporary_folder};
use crate::program::{Exit, Limits, Program, Stream};
use crate::terminal::{cause, path_name};

const SECONDS: u64 = 30;
const MEGABYTES: u64 = 1024;

pub struct Site {
    folder: TempDir,
    pub compiler: PathBuf,
}

/// Why a tool did not do its work.
pub enum Refusal {
    /// All that it printed.
    Said(String),
    /// The limit that it passed, in words.
    Stopped(String),
}

impl Site {
    pub fn new(compiler: &Path) -> Result<Self> {
        Ok(Self { folder: temporary_folder().map_err(system_failure)?, compiler: compiler.into() })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.path(name);
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(path, text))
            .map_err(system_failure)
    }

    /// Runs the compiler, and gives its standard output.
    pub fn compile(
        &self,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
    ) -> Result<Result<String, Refusal>> {
        self.run(Command::new(&self.compiler).args(arguments))
    }

    pub fn run(&self, tool: &Command) -> Result<Result<String, Refusal>> {
        self.run_for(Stream::Output, tool)
    }

    /// What `tool` writes to `wanted`, if it succeeds.
    pub fn run_for(&self, wanted: Stream, tool: &Command) -> Result<Result<String, Refusal>> {
        let mut command = Command::new(tool.get_program());
        command.args(tool.get_args()).current_dir(&self.folder).stdin(Stdio::null());
        // Messages are read, so they must be in English. A killed compiler's own files go with the folder.
        command.env("LC_ALL", "C").env("PATH", self.search_path());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder.path())));
        command.envs(tool.get_envs().filter_map(|(name, value)| Some((name, value?))));
        let capture = Capture::of(&mut command).map_err(system_failure)?;
        let tree = Family::spawn(command).map_err(|error| {
            let name = path_name(tool.get_program());
            Error::msg(tr!("cannot run {name}: {}", "无法运行 {name}：{}", cause(&error)))
        })?;
        let limits = Limits { time: Duration::from_secs(SECONDS), memory: Some(MEGABYTES << 20) };
        let most = Stream::Errors.most_bytes();
        let is_flooded = || capture.size(Stream::Output).max(capture.size(Stream::Errors)) > most;
        let (stop, _) = process::watch(tree, limits, 1, is_flooded)?;
        let read = |stream| -> Result<String> {
            let bytes = capture.read(stream, most).map_err(system_failure)?;
            Ok(encoding_of(&bytes).decode(&bytes).0.into_owned())
        };
        Ok(match stop {
            Stop::Exited(Exit::SUCCESS) => Ok(read(wanted)?),
            Stop::Exited(_) | Stop::Flooded => {
                Err(Refusal::Said(read(Stream::Errors)? + &read(Stream::Output)?))
            }
            Stop::TimedOut => Err(Refusal::Stopped(tr!(
                "building took more than {SECONDS} s",
                "编译时间超过了 {SECONDS} 秒"
            ))),
            Stop::OutOfMemory => Err(Refusal::Stopped(tr!(
                "building took more than {MEGABYTES} MB of memory",
                "编译占用的内存超过了 {MEGABYTES} MB"
            ))),
        })
    }

    /// On Windows, a compiler that is off the PATH needs the DLLs beside it, and so do its programs.
    fn search_path(&self) -> OsString {
        let path = env::var_os("PATH").unwrap_or_default();
        let beside = self.compiler.parent().filter(|_| cfg!(windows)).map(PathBuf::from);
        env::join_paths(beside.into_iter().chain(env::split_paths(&path))).unwrap_or(path)
    }

    pub fn into_program(self, words: Vec<OsString>) -> Program {
        let path = self.search_path();
        Program::built(words, self.folder).with_variable("PATH", path)
    }

    /// The program that a compiler has written to [`EXECUTABLE`].
    pub fn into_executable(self) -> Program {
        let executable = self.path(EXECUTABLE);
        self.into_program(vec![executable.into()])
    }
}

pub const EXECUTABLE: &str = if cfg!(windows) { "solution.exe" } else { "solution" };
