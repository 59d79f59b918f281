//! The catalogue, and pupils' sources with the mistakes that each must get.

use serde_json::Value;

use crate::support::{has, project_file, run, solve};

fn catalogue() -> Vec<Value> {
    run("mistakes --json").ok().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_list_the_json_and_the_manual_have_the_same_mistakes() {
    let (list, page) = (run("mistakes").ok(), project_file("docs/mistakes.md"));
    for entry in catalogue() {
        let id = entry["id"].as_str().unwrap();
        assert!(list.lines().any(|line| line.starts_with(&format!("{id} "))), "{id}");
        assert!(page.contains(&format!("| `{id}` |")), "{id}");
        let (input, expected) = (entry["input"].as_str().unwrap(), entry["expected"].as_str().unwrap());
        if entry["modulus"].is_null() && expected.parse::<u64>().is_ok() {
            assert_eq!(solve("", input).unwrap(), expected, "{id}");
        }
    }
    let json = run("mistakes too-slow --json --lang zh").ok();
    assert!(
        json.starts_with(r#"{"id":"too-slow","#) && json.is_ascii() && json.lines().count() == 1,
        "{json}"
    );
    run("mistakes overflow").refused("overflow-32");
}

#[test]
fn an_entry_is_found_by_its_title_in_either_language() {
    for (words, id, title) in
        [("没开", "overflow-32", "No long long"), ("semicolon", "stray-semicolon", "A stray semicolon")]
    {
        let entry = run(&format!("mistakes {words} --json")).json(0);
        assert_eq!([&entry["id"], &entry["title"]], [id, title]);
    }
    run("mistakes leap").refused("missing-leap (A leap is missing), wrong-leap (A wrong leap)");
}

#[test]
fn an_entry_shows_wrong_and_right_code_and_what_the_wrong_code_prints() {
    let entry = run("mistakes overflow-32").ok();
    for part in [
        "int f[25][25];",
        "long long f[25][25];",
        "Pascal: Use int64",
        &solve("type=int", "20 20 4 0").unwrap(),
    ] {
        assert!(entry.contains(part), "{part}: {entry}");
    }
}

fn checked(name: &str, flags: &str, code: i32) -> Value {
    run(&format!("check tests/programs/diagnosis/{name} --repair-time 0 --json {flags}")).json(code)
}

#[track_caller]
fn assert_named(name: &str, flags: &str, mistakes: &str) -> Value {
    let report = checked(name, flags, 1);
    assert_eq!(report["mistakes"], Value::from_iter(mistakes.split_whitespace()), "{name}: {report}");
    report
}

/// One test for each source, so that they run side by side.
macro_rules! sources {
    ($($test:ident: $tool:literal $name:literal $flags:literal => $mistakes:literal,)*) => {$(
        #[test]
        fn $test() {
            if has($tool) {
                assert_named($name, $flags, $mistakes);
            }
        }
    )*};
}

sources! {
    silent_c: "gcc" "silent.c" "--max 4" => "no-output",
    silent_python: "python3" "silent.py" "--max 2" => "no-output",
    tight_vector: "g++" "tight_vector_and_marker.cpp" "--max 6" => "index-past-end marker-printed",
    tight_list: "python3" "tight_list_and_marker.py" "--max 5" => "index-past-end marker-printed",
    array_16: "gcc" "array_16.c" "" => "array-too-small",
    array_20: "g++" "array_20_unguarded.cpp" "" => "array-too-small negative-index",
    array_21: "g++" "array_21_row_minus_one.cpp" "" => "index-minus-one index-past-end negative-index overflow-32",
    array_17_and_search: "g++" "array_17_search.cpp" "--time-limit 0.1" => "array-too-small too-slow",
    prompt_and_search: "g++" "prompt_and_search.cpp" "--time-limit 0.1" => "array-too-small extra-output too-slow",
    array_16_and_target: "gcc" "array_16_target_open.c" "" => "array-too-small target-open",
    input_file_and_tables: "gcc" "input_file_tables_edges.c" "--max 6" => "edge-not-cut extra-output",
    list_16: "python3" "list_16.py" "" => "array-too-small",
    struct_20: "gcc" "struct_20_unguarded.c" "" => "array-too-small out-of-bounds",
    marks_21: "gcc" "marks_21_row_minus_one.c" "" => "index-minus-one overflow-32",
    memo_16_and_target: "g++" "memo_16_target_open.cpp" "" => "array-too-small target-open",
    prompt_and_walk_back: "gcc" "prompt_and_walk_back.c" "--time-limit 0.1" => "extra-output too-slow",
    input_file_and_rows: "python3" "input_file_rows_edges.py" "--max 8" => "edge-not-cut extra-output",
    spelled_guard_crossed: "gcc" "spelled_guard_crossed.c" "--max 8" => "wrong-guard",
    list_swapped: "python3" "list_swapped.py" "--max 8" => "index-past-end out-of-bounds",
    start_overwritten_c: "gcc" "start_overwritten.c" "--max 4" => "start-overwritten",
    start_overwritten_python: "python3" "start_overwritten.py" "--max 2" => "start-overwritten",
    one_guard_crossed: "g++" "one_guard_crossed.cpp" "--max 8" => "wrong-guard",
    guard_too_tight: "gcc" "guard_too_tight.c" "--max 6" => "wrong-guard",
    row_minus_one: "gcc" "row_minus_one_overlaps.c" "" => "index-minus-one",
    less_than_python: "python3" "less_than.py" "--max 2" => "loop-stops-short",
    tight_arrays_in_java: "javac" "TightArrays.java" "--max 8 --time-limit 10" => "index-past-end wrong-guard",
    double: "g++" "double.cpp" "" => "floating-point",
    float: "gcc" "float.c" "" => "floating-point",
    scanf_without_address: "gcc" "scanf_without_address.c" "--max 2" => "scanf-address",
    scanf_fields_without_address: "gcc" "scanf_fields.c" "--max 2" => "scanf-address",
    local_array: "gcc" "local_array.c" "" => "not-zeroed",
    last_input: "python3" "last_input.py" "--max 2" => "waits-for-key",
    shared_rows: "python3" "shared_rows.py" "--max 4" => "shared-rows",
    number_a_line: "python3" "number_a_line.py" "--max 2" => "input-format",
}

#[test]
fn a_board_that_is_shifted_by_two_has_no_negative_index() {
    if has("g++") {
        let report = run("check benches/repair/tabular/v40.cpp --repair-time 0 --json").json(1);
        let named = report["mistakes"].as_array().unwrap();
        assert!(named.contains(&"index-past-end".into()), "{report}");
        assert!(!named.contains(&"negative-index".into()), "{report}");
    }
}

#[test]
fn a_rule_is_given_with_the_mistake() {
    if has("gcc") {
        assert_eq!(
            assert_named("loops_swapped.c", "--max 6", "sides-swapped")["fails_when"],
            "sides-differ-with-paths"
        );
        assert_eq!(assert_named("less_than.c", "--max 4", "loop-stops-short")["fails_when"], "always-zero");
    }
}

#[test]
fn a_prompt_is_named_and_the_rest_is_said_to_be_unexplained() {
    if has("gcc") {
        assert!(assert_named("prompt_and_unknown.c", "--max 6", "extra-output")["unexplained"].is_string());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_habits_of_windows_are_not_blamed_on_other_mistakes() {
    if has("gcc") {
        assert_named("i64d.c", "", "printf-i64d");
        assert_eq!(checked("pause.c", "--max 2", 0)["mistakes"], serde_json::json!([]));
    }
}
