//! Whole reports on pupils' programs.

mod pinned;

use crate::support::{Outcome, has, run_in};

/// `None` if the language of `program`, a path from the project's root, has no compiler here.
fn check(program: &str, flags: &str) -> Option<Outcome> {
    let tool = match program.rsplit('.').next() {
        Some("py") => "python3",
        Some("c") => "gcc",
        Some("java") => "javac",
        Some("pas") => "fpc",
        _ => "g++",
    };
    has(tool).then(|| run_in(env!("CARGO_MANIFEST_DIR").as_ref(), &format!("check {program} {flags}")))
}
