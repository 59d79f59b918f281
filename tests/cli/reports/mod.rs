//! Whole reports on pupils' programs.

mod agreement;
mod hints;
mod known;
mod pinned;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::support::{Outcome, compiler_of, has, run_in};

/// `None` if the language of `program`, a path from the project's root, has no compiler here.
fn check(program: &str, flags: &str) -> Option<Outcome> {
    has(compiler_of(program))
        .then(|| run_in(env!("CARGO_MANIFEST_DIR").as_ref(), &format!("check {program} {flags}")))
}

/// Asks `assert` of each program in the folders of `parent`, and lists all that fail.
fn assert_of_all(parent: &str, assert: fn(&str)) {
    let entries =
        |folder: &Path| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let paths = entries(parent.as_ref()).flat_map(|folder| entries(&folder).collect::<Vec<_>>());
    let mut programs = BTreeSet::from_iter(paths.map(|path| path.display().to_string()));
    programs.retain(|program| {
        !program.ends_with(".tsv") && std::panic::catch_unwind(|| assert(program)).is_err()
    });
    assert!(programs.is_empty(), "{programs:?}");
}
