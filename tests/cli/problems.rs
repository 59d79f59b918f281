//! `--problem`, and 过河卒 at other sizes.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Outcome, compiler_of, feed, has, run, run_in};

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/problems/development");

fn problem_of(program: &str) -> &str {
    program.rsplit('/').nth(1).unwrap()
}

/// `program` ends in `PROBLEM/FILE`. `None` if its language has no compiler here.
fn check(program: &str, flags: &str) -> Option<Outcome> {
    let problem = problem_of(program);
    let arguments = format!("check {program} --problem {problem} --time-limit 20 {flags}");
    has(compiler_of(program)).then(|| run_in(PROGRAMS.as_ref(), &arguments))
}

/// The textbook's table, for a map.
fn paths(input: &str) -> u64 {
    let mut counts = vec![0; input.len()];
    counts[1] = 1;
    let mut last = 0;
    for row in input.lines().skip(1) {
        for (column, cell) in (1..).zip(row.chars()) {
            counts[column] =
                if cell == '.' { (counts[column] + counts[column - 1]) % 1_000_000_007 } else { 0 };
            last = counts[column];
        }
    }
    last
}

#[test]
fn count_reads_each_judges_input_under_its_modulus() {
    let open = format!("20 20\n{}", "....................\n".repeat(20));
    // All but the last two are the judges' samples. C(38,19) is 35,345,263,800.
    for (flags, input, answer) in [
        ("p1176", "3 1\n3 1\n", "5"),
        ("dp-h", &open, "345263555"),
        ("cses-1638", "4\n....\n.*..\n...*\n*...\n", "3"),
        ("dp-y", "100000 100000 1\n50000 50000\n", "123445622"),
        ("p1176", "20 0\n", &(35_345_263_800_u64 % 100_003).to_string()),
        ("dp-h --mod 1000", &open, "800"),
    ] {
        assert_eq!(feed(&format!("count --problem {flags}"), input).ok().trim(), answer, "{flags}");
    }
    assert_eq!(feed("paths --problem dp-h", "2 2\n.#\n..\n").ok(), "DR\n");
    assert!(feed("show --grid --problem dp-h", &open).ok().contains("modulo 1000000007: 345263555"));
    run("count --problem dp-h 3 3").refused("-i FILE");
    run("gen data --problem dp-h --max 2001").refused("from 2 to 2000");
    run("gen data --problem dp-h --promise on-board").refused("has none");
}

#[test]
fn generated_maps_are_large_and_right_and_an_audit_finds_a_wrong_one() {
    let folder = tempfile::tempdir().unwrap();
    let made = run_in(folder.path(), "gen data --problem dp-h --json").json(0);
    assert_eq!([&made["problem_id"], &made["missed"]], [&json!("dp-h"), &json!([])]);
    let read = |name: String| fs::read_to_string(folder.path().join("data").join(name)).unwrap();
    let inputs = Vec::from_iter((1..=10).map(|number| read(format!("{number}.in"))));
    for (input, number) in inputs.iter().zip(1..) {
        assert_eq!(read(format!("{number}.out")), format!("{}\n", paths(input)), "{number}");
    }
    assert!(
        inputs
            .iter()
            .any(|input| input.starts_with("1000 1000\n") && input.contains('#') && paths(input) > 0)
    );

    fs::write(folder.path().join("data/3.out"), "7\n").unwrap();
    let audit = run_in(folder.path(), "audit data --problem dp-h --json").json(1);
    assert_eq!([&audit["wrong"], &audit["warnings"]], [&json!(["3"]), &json!([])]);
    run_in(folder.path(), "audit data --problem cses-1638").refused("--problem");
}

#[test]
fn data_with_no_large_board_lets_the_faults_of_size_through() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "gen data --problem p1176 --max 8").ok();
    let missed = run_in(folder.path(), "audit data --problem p1176 --json").json(0)["missed"].clone();
    for id in ["no-modulus", "late-modulus", "array-too-small", "slow-at-full-size"] {
        assert!(missed.as_array().unwrap().contains(&json!(id)), "{id}: {missed}");
    }
}

#[test]
fn right_programs_pass_in_silence() {
    for program in ["p1176/r03.c", "dp-h/r04.py", "cses-1638/r03.c", "dp-y/r02.c"] {
        let Some(outcome) = check(program, "") else { continue };
        assert!(outcome.stderr.is_empty() && outcome.stdout.starts_with("AC:"), "{program}: {outcome:?}");
        assert_eq!(outcome.ok().lines().count(), 1);
    }
}

#[test]
fn each_usual_mistake_is_named_on_its_line() {
    for (program, expected) in [
        ("p1176/w11.c", json!([["partial-modulus", [20]]])),
        ("p1176/w12.c", json!([["wrong-modulus", [21]], ["array-too-small", [3, 4]]])),
        ("p1176/w10.cpp", json!([["array-too-small", [6]]])),
        ("cses-1638/w11.c", json!([["newline-as-cell", [15]]])),
        ("cses-1638/w13.py", json!([["wrong-modulus", [10]]])),
        ("cses-1638/w14.py", json!([["extra-output", [5]], ["start-open", [8]]])),
        ("cses-1638/w17.cpp", json!([["closed-counted", [32]]])),
        ("p1176/w15.py", json!([["no-modulus", [31]]])),
        ("../unseen/cses-1638/w02.cpp", json!([["missing-brackets", [4]]])),
        ("../unseen/p1176/w05.cpp", json!([["wrong-cell-printed", [37]], ["array-too-small", [5]]])),
        ("dp-y/w01.cpp", json!([["negative-remainder", []]])),
    ] {
        let Some(report) = check(program, "--json").map(|outcome| outcome.json(1)) else { continue };
        let findings = report["findings"].as_array().unwrap().iter();
        let found = Value::from_iter(findings.map(|finding| json!([finding["id"], finding["lines"]])));
        assert_eq!(found, expected, "{program}");
        assert_eq!(report["problem_id"], problem_of(program));
    }
}

#[test]
fn a_count_beyond_64_bits_is_no_second_fault() {
    let Some(outcome) = check("p1176/w15.py", "--repair-time 0") else { return };
    assert!(
        outcome.stdout.contains("Mistake: No modulus") && !outcome.stdout.contains("another fault"),
        "{outcome:?}"
    );
}

#[test]
fn a_report_counts_rows_from_1_and_speaks_of_walls() {
    for (name, program) in [("edge", "p1176/w03.cpp"), ("modulus", "dp-h/w12.c")] {
        let [Some(english), Some(chinese)] =
            ["en", "zh"].map(|language| check(program, &format!("--lang {language}")))
        else {
            continue;
        };
        insta::with_settings!({ snapshot_path => "reports/snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("walls_{name}"), format!("{}\n==========\n\n{}", english.stdout, chinese.stdout));
        });
    }
}

#[test]
fn a_long_input_is_saved_whole_and_over_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let [saved, notes] = ["failing.in", "notes.txt"].map(|name| folder.path().join(name));
    let saving =
        |path: &Path| check("dp-h/w11.c", &format!("--json --repair-time 0 --save-input {}", path.display()));
    for _ in 0..2 {
        let Some(report) = saving(&saved).map(|outcome| outcome.json(1)) else { return };
        let input = fs::read_to_string(&saved).unwrap();
        assert!(input.len() > 1000);
        assert_eq!(report["counterexample"]["input"], input.trim_end());
        assert_eq!(report["counterexample"]["expected"], paths(&input).to_string());
    }
    fs::write(&notes, "mine").unwrap();
    saving(&notes).unwrap().refused("no input of this problem");
    assert_eq!(fs::read_to_string(&notes).unwrap(), "mine");
}

#[test]
fn a_solution_of_another_problem_is_told_which_and_blamed_for_nothing() {
    if has("gcc") {
        let report = run_in(PROGRAMS.as_ref(), "check dp-h/r03.c --json").json(1);
        assert_eq!([&report["solves"], &report["findings"]], [&json!("dp-h"), &json!([])]);
        let text = run_in(PROGRAMS.as_ref(), "check dp-h/r03.c --problem cses-1638").stdout;
        assert!(text.contains("guohezu check --problem dp-h dp-h/r03.c"), "{text}");
    }
}

#[test]
fn a_class_is_marked_on_full_size_data() {
    if !has("gcc") {
        return;
    }
    let class = tempfile::tempdir().unwrap();
    for name in ["r03.c", "w12.c"] {
        fs::copy(format!("{PROGRAMS}/p1176/{name}"), class.path().join(name)).unwrap();
    }
    let marks = run_in(class.path(), "mark . --problem p1176 --time-limit 20 --repair-time 0 --json").ok();
    let rows = Vec::from_iter(marks.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert_eq!([&rows[0]["score"]["points"], &rows[0]["problem_id"]], [&json!(100), &json!("p1176")]);
    assert!(
        rows[1]["score"]["points"].as_u64() < Some(50) && rows[1]["mistakes"] == json!(["wrong-modulus"])
    );
}

#[test]
fn larger_sides_without_a_modulus_need_big_numbers() {
    if !has("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let program = |kept: &str| {
        let text = format!(
            "n, m, x, y = map(int, input().split())\nf = [1] + [0] * (m + 1)\nfor i in range(n + 1):\n  \
             for j in range(m + 1):\n    f[j] = 0 if (i - x) ** 2 + (j - y) ** 2 in (0, 5) else f[j] + f[j - 1]\nprint(f[m]{kept})\n"
        );
        fs::write(folder.path().join("sol.py"), text).unwrap();
        run_in(folder.path(), "check sol.py --max 100 --time-limit 20 --repair-time 0 --json")
    };
    assert_eq!(program("").json(0)["verdict"], "AC");
    assert_eq!(program(" % 2**64").json(1)["mistakes"], json!(["overflow-64"]));
}
