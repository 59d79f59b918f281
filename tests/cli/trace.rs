//! The traced table of real programs. Each has one fault, on a known line.

use serde_json::{Value, json};

use crate::support::{self, Outcome};

/// `None` if its language has no compiler here.
fn check(program: &str, flags: &str) -> Option<Outcome> {
    let tool = match program.rsplit('.').next() {
        Some("py") => "python3",
        Some("c") => "gcc",
        _ => "g++",
    };
    let arguments = format!("check tests/programs/trace/{program} --time-limit 60 --repair-time 0 {flags}");
    support::has(tool).then(|| support::run_in(env!("CARGO_MANIFEST_DIR").as_ref(), &arguments))
}

/// The paths between two points, by walking each of them.
fn walk(from: [i64; 2], to: [i64; 2], horse: [i64; 2]) -> u64 {
    let [x, y] = from;
    if x > to[0] || y > to[1] || from == horse || (x - horse[0]).pow(2) + (y - horse[1]).pow(2) == 5 {
        return 0;
    }
    if from == to { 1 } else { walk([x + 1, y], to, horse) + walk([x, y + 1], to, horse) }
}

/// Requires this wrong cell, and that all else said of it holds on whichever counterexample was found.
#[track_caller]
fn blames(program: &str, name: &str, reason: &str, line: Option<u64>) {
    let Some(outcome) = check(program, "--json --max 5") else { return };
    let report = outcome.json(1);
    let (table, difference) = (&report["table"], &report["table"]["first_difference"]);
    assert_eq!(
        [&table["name"], &difference["reason"], &difference["line"]],
        [&json!(name), &json!(reason), &json!(line)],
        "{report}"
    );

    let input = report["counterexample"]["input"].as_str().unwrap().split(' ');
    let [n, m, x, y] = input.map(|number| number.parse().unwrap()).collect::<Vec<i64>>()[..] else {
        panic!("{report}")
    };
    let point = [0, 1].map(|axis| difference["point"][axis].as_i64().unwrap());
    let paths = if table["counts"] == "to-target" {
        walk(point, [n, m], [x, y])
    } else {
        walk([0, 0], point, [x, y])
    };
    assert_eq!(difference["expected"], paths.to_string(), "{report}");
    assert_ne!(difference["actual"], difference["expected"]);
    assert_eq!(difference["actual"], table["grid"][point[0] as usize][point[1] as usize]);
    let rows = table["grid"].as_array().unwrap();
    assert!(
        rows.len() as i64 == n + 1 && rows.iter().all(|row| row.as_array().unwrap().len() as i64 == m + 1)
    );
}

#[test]
fn a_global_array() {
    blames("edge.cpp", "dp", "cut-off", Some(9));
}

#[test]
fn a_shifted_and_transposed_array_behind_macros() {
    blames("macros.cpp", "f", "closed", Some(15));
}

#[test]
fn a_variable_length_array_of_structs_counted_from_b() {
    blames("backwards.c", "board", "treated-as-closed", Some(12));
}

#[test]
fn a_member_array_that_is_pushed_to_under_freopen() {
    blames("push.cpp", "cnt", "closed", Some(10));
}

#[test]
fn a_flat_array() {
    blames("flat.c", "f", "treated-as-closed", None);
}

#[test]
fn a_memo_written_through_a_reference() {
    blames("memo.cpp", "memo", "closed", Some(12));
}

#[test]
fn a_memo_whose_flag_is_set_last_has_its_base_case_blamed() {
    blames("memo_flag.cpp", "keep", "cut-off", Some(8));
}

#[test]
fn a_recursion_is_blamed_where_it_stops_and_not_for_the_calls_that_it_then_omits() {
    blames("stops_early.cpp", "seen", "treated-as-closed", Some(6));
}

#[test]
fn two_vectors_that_are_swapped() {
    blames("two_rows.cpp", "row", "not-cleared", None);
}

#[test]
fn a_local_table_with_no_first_value() {
    let Some(outcome) = check("garbage.c", "--json --max 5") else { return };
    let report = outcome.json(1);
    assert_eq!(report["mistakes"], json!(["not-zeroed"]), "{report}");
    assert_eq!(report["counterexample"]["input"], "1 1 0 1");
    // (0,0) and the horse's point are set; the others are only added to.
    assert_eq!(report["table"]["grid"], json!([["1", "0"], ["?", "?"]]));
    let difference = &report["table"]["first_difference"];
    assert_eq!([&difference["reason"], &difference["line"]], [&json!("garbage"), &json!(11)]);
}

#[test]
fn a_local_array_of_marks_with_no_first_value() {
    let Some(outcome) = check("garbage_marks.cpp", "--max 5") else { return };
    for words in ["Your f", "[?]", "f[2][2] should be 1. Line 13 wrote it.", "line 6 declares stop"] {
        assert!(outcome.stdout.contains(words), "{words}: {outcome:?}");
    }
}

#[test]
fn python_rows_that_are_one_list() {
    blames("shared_rows.py", "dp", "shared-rows", Some(7));
}

#[test]
fn a_python_cache() {
    blames("cached.py", "ways", "cut-off", Some(9));
}

#[test]
fn a_python_dict() {
    blames("dictionary.py", "paths", "treated-as-closed", None);
}

#[test]
fn a_python_row_that_no_loop_reaches() {
    blames("unwritten.py", "f", "not-reached", None);
}

#[test]
fn a_table_of_binomials_is_not_taken_for_the_boards() {
    let Some(outcome) = check("subtraction.c", "--json --max 5") else { return };
    assert_eq!(outcome.json(1)["table"], Value::Null);
}

#[test]
fn the_tables_stand_side_by_side() {
    let Some(outcome) = check("edge.cpp", "--max 5") else { return };
    let tables = "   Your dp        The right table
      0 1  2         0 1  2
   0  1 0 [1]     0  1 H [0]
   1  1 1  2      1  1 1  1
   dp[0][2] is 1 and should be 0. Line 9 wrote it.
   (0,2) lies behind the horse at (0,1), so no path reaches it.
";
    assert!(outcome.stdout.contains(tables), "{outcome:?}");
}

#[test]
fn a_large_table_of_pointers_is_shown_in_part() {
    let Some(outcome) = check("pointers.c", "") else { return };
    for words in ["(in part)", "Line 13 wrote it.", "is too large for this 32-bit integer."] {
        assert!(outcome.stdout.contains(words), "{words}: {outcome:?}");
    }
    let mut table = outcome.stdout.lines().skip_while(|line| !line.contains("Your ways")).take(7);
    assert!(table.all(|line| line.len() <= 80), "{outcome:?}");
}

#[test]
fn a_printed_marker_is_a_fault_of_the_printing() {
    let Some(outcome) = check("marker.c", "--max 5") else { return };
    for words in ["only the printing is wrong", "The -1 in g[3][5] only marks a closed point"] {
        assert!(outcome.stdout.contains(words), "{words}: {outcome:?}");
    }
}

#[test]
fn the_wrong_one_of_two_rolling_rows_is_printed() {
    let Some(outcome) = check("parity.c", "--max 5 --lang zh") else { return };
    assert!(outcome.stdout.contains("第 10 行读的是 f[0][2]，而答案在 f[1][2] 里。"), "{outcome:?}");
}
