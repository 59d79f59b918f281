//! `check` given a source file. Each program is a right one from `tests/programs/source`, with edits.

mod build;
mod faults;
mod file_io;
mod hazards;
mod report;
mod right;

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::support::{Outcome, command, finish, project_file};

/// A source in a folder of its own.
struct Pupil {
    home: TempDir,
    name: String,
}

/// `right.EXTENSION`, with the first of each pair replaced once by the second.
#[track_caller]
fn edited(extension: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(
        project_file(&format!("tests/programs/source/right.{extension}")),
        |text, (old, new)| {
            assert!(text.contains(old), "{old}");
            text.replacen(old, new, 1)
        },
    )
}

impl Pupil {
    #[track_caller]
    fn new(extension: &str, edits: &[(&str, &str)]) -> Self {
        Self::saved(&format!("sol.{extension}"), edited(extension, edits))
    }

    fn saved(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let home = tempdir().unwrap();
        fs::write(home.path().join(name), bytes).unwrap();
        Self { home, name: name.into() }
    }

    fn command(&self, flags: &str) -> Command {
        let repair = if flags.contains("--repair-time") { "" } else { "--repair-time 0" };
        let mut command = command(&format!("check --time-limit 20 {repair} {flags}"));
        command.arg(&self.name).current_dir(&self.home).env_remove("CXX").env_remove("CC");
        command
    }

    /// Also requires that the source is untouched, and that nothing is left anywhere.
    #[track_caller]
    fn check(&self, flags: &str) -> Outcome {
        let (path, temporary) = (self.home.path().join(&self.name), tempdir().unwrap());
        let files = |folder: &TempDir| fs::read_dir(folder).unwrap().count();
        let before = (fs::read(&path).unwrap(), files(&self.home), 0);
        let mut command = self.command(flags);
        command.env("TMPDIR", temporary.path());
        let outcome = finish(command, "");
        assert!((fs::read(&path).unwrap(), files(&self.home), files(&temporary)) == before, "{outcome:?}");
        outcome
    }

    #[track_caller]
    fn json(&self, flags: &str, code: i32) -> Value {
        self.check(&format!("--json {flags}")).json(code)
    }

    /// Writes a shell script that stands in for a compiler.
    #[cfg(unix)]
    fn add_script(&self, name: &str, body: &str) {
        // Written by another process: a file that a test thread has open for writing cannot be run.
        let script = format!("printf '#!/bin/sh\\n%s\\n' \"$0\" > {name} && chmod +x {name}");
        assert!(
            Command::new("sh")
                .args(["-c", &script, body])
                .current_dir(&self.home)
                .status()
                .unwrap()
                .success()
        );
    }
}
