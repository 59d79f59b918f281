//! Snapshots in both languages. These programs do the same under any compiler, and are never near the time limit.

use unicode_width::UnicodeWidthStr;

use super::check;

fn report(program: &str, language: &str) -> Option<String> {
    let outcome = check(&format!("tests/programs/{program}"), &format!("--time-limit 20 --lang {language}"))?;
    let report = outcome.stdout + &outcome.stderr;
    assert!(report.lines().count() <= 24 && report.lines().all(|line| line.width() <= 80), "{report}");
    Some(report)
}

macro_rules! pinned {
    ($($test:ident: $program:literal,)*) => {$(
        #[test]
        fn $test() {
            if let Some((english, chinese)) = report($program, "en").zip(report($program, "zh")) {
                insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                    insta::assert_snapshot!(format!("{english}\n==========\n\n{chinese}"));
                });
            }
        }
    )*};
}

pinned! {
    unused_local_array_c: "reports/unused_local_array.c",
    unused_local_array_2_cpp: "reports/unused_local_array_2.cpp",
    rows_reassigned_py: "reports/rows_reassigned.py",
    shared_rows_tuples_py: "reports/shared_rows_tuples.py",
    sum_reads_row_minus_one_2_py: "reports/sum_reads_row_minus_one_2.py",
    guard_and_small_array_2_py: "reports/guard_and_small_array_2.py",
    rolling_seed_in_margin_cpp: "reports/rolling_seed_in_margin.cpp",
    always_zero_int_cpp: "reports/always_zero_int.cpp",
    always_zero_int_2_c: "reports/always_zero_int_2.c",
    loops_stop_short_cpp: "reports/loops_stop_short.cpp",
    two_debug_prints_cpp: "reports/two_debug_prints.cpp",
    modulo_billion_cpp: "reports/modulo_billion.cpp",
    long_line_wrong_leap_cpp: "reports/long_line_wrong_leap.cpp",
    shifted_dp_int_cpp: "reports/shifted_dp_int.cpp",
    closed_target_ignored_cpp: "reports/closed_target_ignored.cpp",
    right_but_closed_start_cpp: "reports/right_but_closed_start.cpp",
    cin_with_commas_cpp: "reports/cin_with_commas.cpp",
    assignment_in_if_cpp: "reports/assignment_in_if.cpp",
    memset_without_header_cpp: "reports/memset_without_header.cpp",
    four_input_lines_py: "reports/four_input_lines.py",
    many_faults_cpp: "reports/many_faults.cpp",
    nine_faults_c: "reports/nine_faults.c",
    right_with_warnings_cpp: "reports/right_with_warnings.cpp",
    backwards_c: "trace/backwards.c",
    macros_cpp: "trace/macros.cpp",
    marker_c: "trace/marker.c",
    memo_cpp: "trace/memo.cpp",
    parity_c: "trace/parity.c",
    two_rows_cpp: "trace/two_rows.cpp",
    subtraction_c: "trace/subtraction.c",
    draft_c: "repair/draft.c",
    two_seeds_c: "repair/two_seeds.c",
    float_c: "diagnosis/float.c",
    loops_swapped_c: "diagnosis/loops_swapped.c",
    scanf_without_address_c: "diagnosis/scanf_without_address.c",
    silent_c: "diagnosis/silent.c",
    prompt_and_unknown_c: "diagnosis/prompt_and_unknown.c",
}
