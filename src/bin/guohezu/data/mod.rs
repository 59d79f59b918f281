//! Test data: choosing it, writing it, reading it back and scoring on it. `docs/data.md` describes the files.

mod archive;
pub mod coverage;
mod files;
mod layout;
mod listed;
mod pairing;
mod score;
mod test;
mod warning;
mod write;

pub use self::files::Files;
pub use self::layout::{Judge, Layout};
pub use self::listed::{Content, Listed};
pub use self::score::{Score, score};
pub use self::test::{Test, made_from, read, read_task, review};
pub use self::warning::{HYDRO_MEGABYTES, HYDRO_SECONDS, HYDRO_TESTS, Warning, WarningKind, has_one_number};
pub use self::write::{is_zip, write};
