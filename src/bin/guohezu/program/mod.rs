//! Running a solution. This is no sandbox.

mod command;
pub mod interrupt;
mod orphans;
mod run;
mod runner;

pub use self::command::Program;
pub use self::interrupt::Interrupted;
pub use self::run::{Ending, Run};
pub use self::runner::{MAX_OUTPUT_BYTES, Runner};
