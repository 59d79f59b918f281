//! Whole reports on pupils' programs.

mod agreement;
mod known;
mod pinned;

use crate::support::{Outcome, has, run_in};

/// `None` if the language of `program`, a path from the project's root, has no compiler here.
fn check(program: &str, flags: &str) -> Option<Outcome> {
    has(tool(program))
        .then(|| run_in(env!("CARGO_MANIFEST_DIR").as_ref(), &format!("check {program} {flags}")))
}

fn tool(program: &str) -> &'static str {
    match program.rsplit('.').next() {
        Some("py") => "python3",
        Some("c") => "gcc",
        Some("java") => "javac",
        Some("pas") => "fpc",
        _ => "g++",
    }
}
