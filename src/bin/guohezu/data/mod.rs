//! Test data: choosing it, writing it, reading it back and scoring on it. `docs/data.md` describes the files.

mod archive;
pub mod coverage;
mod layout;
mod pairing;
mod score;
mod test;
pub mod tree;
mod warning;
mod write;

pub use self::layout::{Judge, Layout};
pub use self::score::{Score, score};
pub use self::test::{Test, made_from, read, read_task, review};
pub use self::warning::{Warning, WarningKind, has_one_number};
pub use self::write::{is_zip, write};
