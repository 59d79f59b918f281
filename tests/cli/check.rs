//! Real solutions, each with the verdict and the mistakes that it must get.

use serde_json::{Value, json};

use crate::support::{check, check_command, finish, solve};

/// Also requires that the counterexample is one.
#[track_caller]
fn assert_diagnosis(flags: &str, slips: &str, verdict: &str, mistakes: &[&str]) -> Value {
    let report = check(&format!("--json {flags}"), slips).json(1);
    let candidates = if mistakes.is_empty() { json!([]) } else { json!([mistakes]) };
    let found = [&report["verdict"], &report["mistakes"], &report["candidates"]];
    assert_eq!(found, [&json!(verdict), &json!(mistakes), &candidates], "{slips}: {report}");
    let example = &report["counterexample"];
    assert_eq!(solve("", example["input"].as_str().unwrap()).unwrap(), example["expected"], "{slips}");
    report
}

#[test]
fn a_right_solution_passes() {
    let report = check("--json --strict", "").json(0);
    assert!((200..1000).contains(&report["passed"].as_u64().unwrap()));
    let found = ["verdict", "failed", "counterexample", "mistakes", "candidates", "fails_when"]
        .map(|key| &report[key]);
    assert_eq!(json!(found), json!(["AC", 0, null, [], [], null]));
}

#[test]
fn each_memory_safe_mistake_is_named() {
    for (slips, mistake) in [
        ("type=int", "overflow-32"),
        ("type=unsigned", "overflow-32"),
        ("free-edges-1", "edge-not-cut"),
        ("all-edges-1", "edge-not-cut"),
        ("skip=0", "horse-point-open"),
        ("swap", "axes-swapped"),
        ("near-horses-only", "far-horse-ignored"),
        ("enter-target", "target-open"),
        ("marker", "marker-printed"),
        ("before=answer:", "extra-output"),
        ("after=(done)", "extra-output"),
        ("after=.0", "floating-point"),
    ] {
        assert_diagnosis("", slips, "WA", &[mistake]);
    }
}

#[test]
fn each_missing_leap_is_named() {
    let leaps = ["+1,Y+2", "+2,Y+1", "+2,Y-1", "+1,Y-2", "-1,Y-2", "-2,Y-1", "-2,Y+1", "-1,Y+2"];
    for (leap, index) in leaps.iter().zip(1..) {
        let report = check("--max 6", &format!("skip={index}")).stdout;
        assert!(
            report.contains("Mistake: A leap is missing\n")
                && report.contains(&format!("Missing: (X{leap}).")),
            "{report}"
        );
    }
}

#[test]
fn mistakes_that_hold_together_are_named_together() {
    assert_diagnosis("", "free-edges-1 type=int", "WA", &["edge-not-cut", "overflow-32"]);
    assert_diagnosis("", "gbk-prompt skip=3", "WA", &["extra-output", "missing-leap"]);
    assert_diagnosis("", "no-lower-test type=int", "RE", &["negative-index", "overflow-32"]);
}

#[test]
fn index_mistakes_are_named_from_crashes_and_from_where_the_writes_land() {
    assert_diagnosis("", "no-lower-test", "RE", &["negative-index"]);
    assert_diagnosis("", "no-upper-test", "RE", &["index-past-end"]);
    assert_diagnosis("", "no-lower-test no-upper-test", "RE", &["index-past-end", "negative-index"]);
    assert_diagnosis("", "python-wrap", "WA", &["negative-index"]);
    assert_diagnosis("", "garbage-near-top", "WA", &["negative-index"]);
    assert_diagnosis("", "flat-21", "WA", &["index-past-end"]);
    let report = check("--max 6", "no-lower-test").stdout;
    assert!(
        report.contains("Possible mistake: A negative index")
            && report.contains("-fsanitize=address,undefined"),
        "{report}"
    );
}

#[test]
fn slips_that_only_fall_where_an_index_mistake_would_are_not_named() {
    for slips in [
        "no-leaps-from-edges",
        "clamp",
        "zero-for-edge-horse",
        "one-more-for-top-horse",
        "half-for-left-horse",
        "half-for-far-horse",
        "words-for-closed-target",
    ] {
        assert_diagnosis("", slips, "WA", &[]);
    }
    assert_diagnosis("", "crash-on-one-row", "RE", &[]);
}

#[test]
fn mistakes_in_no_catalogue_are_not_named() {
    assert_diagnosis("", "type=modular", "WA", &[]);
    let report = assert_diagnosis("", "free-edges-1 type=modular", "WA", &["edge-not-cut"]);
    assert!(report["unexplained"].is_string());
}

#[test]
fn a_bad_exit_code_hides_no_mistake() {
    assert_diagnosis("--max 6", "return-1 swap", "RE", &["axes-swapped", "nonzero-exit"]);
}

#[test]
fn a_program_that_writes_a_file_is_told_so() {
    let (folder, mut command) = (tempfile::tempdir().unwrap(), check_command("--max 3 --json", "freopen"));
    command.current_dir(&folder);
    assert_eq!(finish(command, "").json(1)["mistakes"], json!(["file-io"]));
}

#[test]
fn a_search_of_every_path_is_too_slow() {
    let report = assert_diagnosis("--time-limit 0.5", "search", "TLE", &["too-slow"]);
    assert_eq!(report["failed"], 3);
}

#[test]
fn a_closed_start_counts_only_when_strict() {
    let lenient = check("--max 6", "start-is-1");
    assert!(lenient.stderr.contains("6 6 1 2 should give 0") && lenient.ok().starts_with("AC"));
    assert_diagnosis("--max 6 --strict", "start-is-1", "WA", &["start-open"]);
}

#[test]
fn a_lower_max_hides_what_needs_a_large_board() {
    assert_eq!(check("--max 15 --json", "type=int").json(0)["verdict"], "AC");
}

#[test]
fn all_runs_every_input() {
    assert_eq!(check("--all --max 3 --strict --json", "").json(0)["passed"], 3 * 3 * 4 * 4);
}

#[test]
fn the_counterexample_is_the_smallest() {
    let report = assert_diagnosis("", "swap", "WA", &["axes-swapped"]);
    // A square board is its own mirror image, so 1 x 2 is the first that can fail.
    assert_eq!(
        ["input", "expected", "actual"].map(|key| &report["counterexample"][key]),
        ["1 2 0 2", "1", "0"]
    );
    // No board with N + M < 34 has 2^31 paths: C(33,16) is 1166803110.
    let report = assert_diagnosis("", "type=int", "WA", &["overflow-32"]);
    let sides = report["counterexample"]["input"].as_str().unwrap().split(' ').take(2);
    assert_eq!(sides.map(|side| side.parse::<u32>().unwrap()).sum::<u32>(), 34);
}

#[test]
fn the_report_depends_on_the_seed_and_not_on_the_jobs() {
    let report = |flags: &str| check(&format!("--max 9 {flags}"), "no-leaps-from-edges").stdout;
    assert_eq!(report("--jobs 1 --seed 5"), report("--jobs 7 --seed 5"));
    assert_ne!(report("--seed 5"), report("--seed 6"));
}

#[test]
fn only_trailing_spaces_and_line_ends_are_ignored() {
    for (slip, code) in [
        ("after=", 0),
        ("after=  \r\n \n\n", 0),
        ("after=\t\n", 1),
        ("before= ", 1),
        ("before=\n", 1),
        ("before=0", 1),
    ] {
        let mut command = check_command("--max 2", "");
        command.arg(slip);
        assert_eq!(finish(command, "").code, code, "{slip:?}");
    }
}
