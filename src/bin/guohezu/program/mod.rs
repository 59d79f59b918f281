//! Building and running a solution. This is no sandbox. `docs/checking.md` gives the rules.

mod attempt;
mod build;
mod command;
mod faults;
mod file_io;
mod file_misuse;
pub mod interrupt;
mod openings;
mod pool;
mod process;
mod run;
mod runner;
mod source;
mod tokens;
mod workbench;
mod workplace;

pub use self::attempt::{Attempt, Obstacle};
pub use self::build::{
    BuildOptions, CompileError, Hazard, HazardKind, NoCompiler, Profile, Toolchain, Warning, WarningKind,
};
pub use self::command::{Program, quoted_path};
pub use self::faults::{Cause, Fault, FaultKind};
pub use self::file_io::FileIo;
pub use self::file_misuse::{FileMisuse, MisuseKind};
pub use self::interrupt::Interrupted;
pub use self::pool::Pool;
pub use self::process::{Exit, Limits, affordable_jobs, supervised};
pub use self::run::{Ending, Run, Stream};
pub use self::runner::{Executor, Runner};
pub use self::source::{Language, Source};
pub use self::tokens::{Token, located_tokens, tokens};
pub use self::workbench::Workbench;
pub use self::workplace::temporary_folder;
