use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The binary in English and without colour, whatever the tester's own settings.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_guohezu"));
    command.args(arguments.split_whitespace()).env("GUOHEZU_LANG", "en").env("COLUMNS", "100");
    for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "RUST_BACKTRACE", "SLIPS", "GUOHEZU_REVEAL"] {
        command.env_remove(variable);
    }
    command
}

pub fn finish(command: Command, input: impl AsRef<[u8]>) -> Outcome {
    let output = assert_cmd::Command::from_std(command).write_stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn run(arguments: &str) -> Outcome {
    feed(arguments, "")
}

pub fn feed(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    finish(command(arguments), input)
}

pub fn run_in(folder: &Path, arguments: &str) -> Outcome {
    let mut command = command(arguments);
    command.current_dir(folder);
    finish(command, "")
}

impl Outcome {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self:?}");
        self.stdout
    }

    #[track_caller]
    pub fn json(self, code: i32) -> Value {
        assert_eq!((self.code, self.stdout.lines().count()), (code, 1), "{self:?}");
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// Requires exit 2, no result, and a message with `cause` in it.
    #[track_caller]
    pub fn refused(self, cause: &str) {
        assert!(
            self.code == 2 && self.stdout.is_empty() && self.stderr.contains(cause),
            "{cause:?}: {self:?}"
        );
    }
}

pub fn project_file(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// `tests/fixtures/solution.rs`, compiled once for each version of it.
pub static SOLUTION: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut version = DefaultHasher::new();
    project_file("tests/fixtures/solution.rs").hash(&mut version);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let program = folder.join(format!("solution-{:x}{}", version.finish(), std::env::consts::EXE_SUFFIX));
    if !program.exists() {
        let scratch = tempfile::tempdir_in(folder).unwrap();
        let built = scratch.path().join("solution.exe");
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(env!("CARGO_MANIFEST_DIR")).args([
            "--edition=2024",
            "-O",
            "tests/fixtures/solution.rs",
            "-o",
        ]);
        assert!(rustc.arg(&built).status().unwrap().success());
        std::fs::rename(built, &program).unwrap();
    }
    program
});

/// `guohezu check` on the solution with these slips.
pub fn check_command(flags: &str, slips: &str) -> Command {
    // A busy test machine must not turn a right solution into a slow one.
    let mut command = command(&format!("check --time-limit 60 {flags} --"));
    command.arg(&*SOLUTION).args(slips.split_whitespace());
    command
}

pub fn check(flags: &str, slips: &str) -> Outcome {
    finish(check_command(flags, slips), "")
}

/// What the solution with these slips prints, or `None` if it crashes.
pub fn solve(slips: &str, input: &str) -> Option<String> {
    let mut solution = Command::new(&*SOLUTION);
    solution.args(slips.split_whitespace());
    let outcome = finish(solution, format!("{}\n", input.trim()));
    (outcome.code == 0).then(|| outcome.stdout.trim().into())
}

pub fn compiler_of(program: &str) -> &'static str {
    match program.rsplit('.').next() {
        Some("py") => "python3",
        Some("c") => "gcc",
        Some("java") => "javac",
        Some("pas") => "fpc",
        _ => "g++",
    }
}

/// Whether a compiler or interpreter is on the PATH. Without it a test is skipped aloud; CI skips nothing.
pub fn has(tool: &str) -> bool {
    let found = which::which(tool).is_ok();
    if !found {
        assert!(std::env::var_os("GUOHEZU_SKIP_NOTHING").is_none(), "{tool} is not installed");
        let test = std::thread::current();
        // Past the harness, which hides what a passing test prints.
        let skipped = format!("skipped, for want of {tool}: {}\n", test.name().unwrap_or_default());
        std::io::Write::write_all(&mut std::io::stderr(), skipped.as_bytes()).unwrap();
    }
    found
}
