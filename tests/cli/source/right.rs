//! Right programs in odd styles, model-written without sight of the checker.

use std::fs;

use serde_json::json;

use crate::support::{compiler_of, has, run};

const FOLDER: &str = "tests/programs/right";

/// The notes that are true of a right program: fewer cases were run, or it is right only for Luogu.
const REMARKS: [&str; 2] = ["--all runs", "closed start"];

fn assert_no_complaint(name: &str) {
    if !has(compiler_of(name)) {
        return;
    }
    let outcome = run(&format!("check {FOLDER}/{name} --json --time-limit 20"));
    let mut notes = outcome.stderr.split("note:").skip(1);
    let is_true = |note: &str| {
        REMARKS.iter().any(|words| note.contains(words)) || (name == "r11.cpp" && note.contains("#pragma"))
    };
    assert!(notes.all(is_true), "{name}: {}", outcome.stderr);
    let report = outcome.json(0);
    let lines = Vec::from_iter(report["findings"].as_array().unwrap().iter().map(|own| &own["seen_at"]));
    // Its answers are right, but with the horse at (20,20) it does read row 41 of 41.
    assert_eq!(json!(lines), if name == "r04.cpp" { json!([[8]]) } else { json!([]) }, "{name}: {report}");
}

#[test]
fn a_few_right_programs_pass_with_no_complaint() {
    ["r02.cpp", "r15.c", "r29.pas"].into_iter().for_each(assert_no_complaint);
}

#[test]
#[ignore = "it takes a few minutes"]
fn every_right_program_passes_with_no_complaint() {
    for entry in fs::read_dir(FOLDER).unwrap() {
        assert_no_complaint(entry.unwrap().file_name().to_str().unwrap());
    }
}
