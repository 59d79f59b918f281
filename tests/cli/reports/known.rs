//! Faults that are easily taken for others, and reports that are hard to act on. The labels are model-made.

use serde_json::{Value, json};

use super::agreement::agreed;
use super::check;
use crate::support::{has, run_in};

/// Such as "overflow-32 4 20, too-slow": each finding with the lines to change.
fn findings(report: &Value) -> String {
    let words = |finding: &Value| {
        let lines = finding["lines"].as_array().unwrap().iter().map(|line| format!(" {line}"));
        format!("{}{}", finding["id"].as_str().unwrap(), String::from_iter(lines))
    };
    Vec::from_iter(report["findings"].as_array().unwrap().iter().map(words)).join(", ")
}

fn report(name: &str, flags: &str) -> Option<Value> {
    agreed(&format!("tests/programs/reports/{name}"), flags)
}

fn text(name: &str, flags: &str) -> Option<String> {
    check(&format!("tests/programs/reports/{name}"), flags).map(|outcome| outcome.stdout + &outcome.stderr)
}

macro_rules! found {
    ($($test:ident: $name:literal $($flags:literal)? => $findings:literal,)*) => {$(
        #[test]
        fn $test() {
            if let Some(report) = report($name, concat!($($flags)?)) {
                assert_eq!(findings(&report), $findings, "{report}");
            }
        }
    )*};
}

found! {
    an_unset_flag_beside_a_local_array: "unset_flag_2.c" => "unset-variable 10",
    a_flag_that_is_never_raised: "unset_flag.cpp" => "unset-variable 13",
    a_local_array_that_is_never_used: "unused_local_array_2.cpp" => "horse-point-open 7",
    rows_that_are_shared_and_then_replaced: "rows_reassigned.py" => "wrong-guard 12",
    shared_rows_and_no_start: "shared_rows_tuples.py" => "shared-rows 4, wrong-start 8",
    edits_that_only_make_up_for_each_other: "shared_rows_tuples_2.py" => "shared-rows 11, wrong-start 12",
    a_mark_in_a_struct_is_no_seed: "../diagnosis/struct_20_unguarded.c" => "out-of-bounds 4, array-too-small 2",
    a_memo_that_is_slow_only_once_mended: "../read/f28.cpp" => "hidden-variable 29, wrong-jump 15, edge-not-cut 23, memo-forgets-zero 19 24 25",
    guarded_leaps_and_a_sum_that_reads_row_minus_one: "sum_reads_row_minus_one.cpp" => "index-minus-one 25",
    arrays_of_twenty: "arrays_of_twenty.cpp" => "array-too-small 3 4",
    a_guard_beside_a_small_array: "guard_and_small_array.cpp" => "array-too-small 4, wrong-guard 15",
    a_seed_in_the_margin: "rolling_seed_in_margin.cpp" => "wrong-start 11",
    zero_everywhere_comes_before_an_overflow: "always_zero_int.cpp" => "start-overwritten 19, overflow-32 3",
    loops_that_stop_short: "loops_stop_short.cpp" => "loop-stops-short 13 14",
    two_debug_prints: "two_debug_prints.cpp" => "extra-output 17 26",
    an_endless_loop_after_a_table: "table_then_endless_while_2.py" "--repair-time 1" => "",
    a_modulus_of_a_billion: "modulo_billion.cpp" => "needless-modulus 19",
    a_modulus_of_a_billion_with_no_repair: "modulo_billion.cpp" "--repair-time 0" => "needless-modulus",
    a_local_table_and_a_label: "local_table_and_label.cpp" => "extra-output 24, not-zeroed 8",
    arrays_to_fifteen_in_pascal: "arrays_to_fifteen.pas" => "array-too-small",
    a_memo_that_takes_zero_for_unknown: "memo_zero_unknown_2.py" "--repair-time 0" => "memo-forgets-zero",
    a_search_that_also_reads_too_far: "search_reads_too_far_2.c" "--time-limit 0.2 --repair-time 0" => "too-slow, out-of-bounds",
    commas_in_cin_by_the_compiler: "cin_with_commas.cpp" "--repair-time 0" => "input-format 8",
    an_assignment_in_a_test_by_the_compiler: "assignment_in_if.cpp" "--repair-time 0" => "assignment-in-test 18",
    four_lines_of_input_at_once: "four_input_lines.py" => "input-format 1 2 3 4",
    a_closed_target_that_is_seeded: "../read/f11.cpp" => "wrong-guard 13, target-open 19",
    the_other_edges_flag: "../read/f19.cpp" => "wrong-variable 22",
    the_same_one_of_two_rows: "../read/f22.cpp" => "wrong-recurrence 27, wrong-cell-printed 30",
    a_wrong_distance_is_no_moved_horse: "../read/f30.java" "--time-limit 10" => "array-too-small",
    a_carry_that_is_overwritten: "../read/f36.cpp" => "wrong-digits 25, wrong-operator 15",
    a_key_with_short_rows: "../read/g11.cpp" => "missing-leap 23, points-collide 8",
    minus_one_for_no_path: "../read/g12.cpp" => "axes-swapped 13, words-for-zero 29",
    big_numbers_without_their_zeros: "../read/g16.cpp" => "wrong-digits 16 17",
    a_lost_column_in_a_flat_table: "../read/g22.cpp" => "wrong-condition 24, wrong-guard 15, overflow-32 4",
    warnings_on_a_right_program: "right_with_warnings.cpp" => "",
}

#[test]
fn a_closed_target_is_shown_with_the_horse_elsewhere() {
    if let Some(report) = report("closed_target_ignored.cpp", "") {
        let input: Vec<&str> = report["counterexample"]["input"].as_str().unwrap().split(' ').collect();
        assert_eq!(report["findings"][0]["id"], "target-open");
        assert_ne!(input[..2], input[2..]);
    }
}

#[test]
fn a_program_that_is_right_up_to_fifteen_is_told_so() {
    for (name, is_told) in [("arrays_to_fifteen_2.pas", true), ("always_zero_int_2.c", false)] {
        if let Some(text) = text(name, "--repair-time 0") {
            assert_eq!(text.contains("CodeVS"), is_told, "{text}");
        }
    }
}

#[test]
fn a_search_says_how_it_ended_and_ends_alike_for_any_number_of_jobs() {
    for (seconds, ending) in [("0", "not-tried"), ("0.01", "out-of-time"), ("30", "found")] {
        let on = |jobs| report("always_zero_int_2.c", &format!("--repair-time {seconds} --jobs {jobs}"));
        let Some((alone, together)) = on(1).zip(on(4)) else { return };
        assert_eq!((&alone["search"], &alone), (&json!(ending), &together));
    }
    let text = text("always_zero_int_2.c", "--repair-time 0.01").unwrap();
    assert!(text.contains("ran out of time; --repair-time 60"), "{text}");
}

#[test]
fn mark_tells_a_line_to_change_from_one_where_the_trouble_showed() {
    if !has("gcc") {
        return;
    }
    let (class, root) = (tempfile::tempdir().unwrap(), env!("CARGO_MANIFEST_DIR"));
    std::fs::copy(format!("{root}/docs/class/J-004.c"), class.path().join("a.c")).unwrap();
    let lines = |seconds| {
        let table = run_in(class.path(), &format!("mark . --repair-time {seconds}")).ok();
        let row = table.lines().find(|line| line.starts_with("a ")).unwrap();
        row.split_whitespace().nth(4).unwrap().to_owned()
    };
    assert!(lines(0).starts_with('(') && lines(10).starts_with(|first: char| first.is_ascii_digit()));
}
