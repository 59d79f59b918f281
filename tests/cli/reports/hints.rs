//! No step of `--reveal` gives the next away, in a report or on a page. What the next holds is read from the JSON.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::check;
use crate::support::{command, finish, has, run, run_in};

/// Without white space and HTML's escapes, so that neither folding nor the format hides a match.
fn squeezed(text: &str) -> String {
    let escapes = [("&#60;", "<"), ("&#62;", ">"), ("&#34;", "\""), ("&#39;", "'"), ("&#38;", "&")];
    let text = escapes.iter().fold(text.to_owned(), |text, (escape, plain)| text.replace(escape, plain));
    text.split_whitespace().collect()
}

/// The long report, the class's table, the class's page and the pupil's, all from one check.
fn shown(program: &str, step: &str) -> String {
    let (home, name) = (tempfile::tempdir().unwrap(), Path::new(program).file_name().unwrap());
    fs::create_dir(home.path().join("class")).unwrap();
    fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join(program), home.path().join("class").join(name))
        .unwrap();
    let flags = format!("--reveal {step} --repair-time 30");
    let marked =
        run_in(home.path(), &format!("mark class -v --html pages.html --feedback pages {flags}")).ok();
    let pages = fs::read_dir(home.path().join("pages")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.chain([home.path().join("pages.html")]).map(|path| fs::read_to_string(path).unwrap());
    let bodies: String = pages.map(|page| page.split_once("</style>").unwrap().1.to_owned()).collect();
    marked + &bodies
}

fn assert_no_leak(program: &str) {
    let Some(json) = check(program, "--json --reveal input") else { return };
    let report: Value = serde_json::from_str(&json.stdout).unwrap();
    let findings = report["findings"].as_array().unwrap();
    if findings.is_empty() {
        return;
    }
    let [input, line] = ["input", "line"].map(|step| shown(program, step));
    let source = squeezed(&String::from_utf8_lossy(&fs::read(program).unwrap()));

    // The source is on the pages, and the notes on a judge's refusals stay, as a compiler's error does.
    let own = |line: &&str| !line.starts_with(r#"<tr class=""><th>"#) && !line.contains(r#"class="note""#);
    let words = Vec::from_iter(input.lines().filter(own)).join("\n");
    let names_a_line = |text: &str| {
        let mut after = ["line ", "Line ", "lines "].into_iter().flat_map(|word| text.split(word).skip(1));
        after.any(|rest| rest.starts_with(|next: char| next.is_ascii_digit()))
    };
    let marks = ["Mistake:", "Mistake 1", "guohezu mistakes", "class=\"blamed", "class=\"seen", " | "];
    assert!(!names_a_line(&words) && !marks.iter().any(|mark| words.contains(mark)), "{program}:\n{words}");
    assert!(report["counterexample"]["input"].as_str().is_none_or(|case| input.contains(case)), "{input}");

    assert!(
        line.contains("Mistake") && !line.contains("Fix: ") && !line.contains("class=\"mended"),
        "{line}"
    );
    for finding in findings {
        let entry = run(&format!("mistakes {} --json", finding["id"].as_str().unwrap())).json(0);
        assert!(
            !squeezed(&words).contains(&squeezed(entry["title"].as_str().unwrap())),
            "{program}:\n{words}"
        );
        for edit in finding["edits"].as_array().unwrap() {
            assert!(line.contains(&format!("{} | ", edit["line"])), "{program}:\n{line}");
            let new = edit["after"].as_str().unwrap().lines().map(squeezed);
            for code in new.filter(|code| code.len() > 4 && !source.contains(code)) {
                assert!(
                    !squeezed(&line).contains(&code) && !squeezed(&input).contains(&code),
                    "{program}: {code}"
                );
            }
        }
    }
}

#[test]
fn no_step_leaks_the_next() {
    for program in ["repair/two_seeds.c", "reports/four_input_lines.py", "diagnosis/float.c"] {
        assert_no_leak(&format!("tests/programs/{program}"));
    }
}

#[test]
#[ignore = "it takes over an hour"]
fn no_step_leaks_the_next_for_any_program_of_the_tests() {
    super::assert_of_all("tests/programs", assert_no_leak);
}

#[test]
fn the_flag_beats_the_variable_and_a_slip_in_either_is_refused() {
    let checked = |variable: &str, flags: &str| {
        let mut command =
            command(&format!("check tests/programs/diagnosis/silent.c --max 2 --repair-time 0 {flags}"));
        command.env("GUOHEZU_REVEAL", variable);
        finish(command, "")
    };
    checked("lines", "").refused("GUOHEZU_REVEAL");
    checked("", "--reveal lines").refused("input, line, fix");
    if has("gcc") {
        let parts = |variable, flags| {
            let report = checked(variable, flags).stdout;
            ["should give", "Mistake", "Fix: "].iter().filter(|part| report.contains(**part)).count()
        };
        assert_eq!([parts("input", ""), parts("input", "--reveal line"), parts("", "")], [1, 2, 3]);
    }
}

#[test]
fn a_compilers_error_is_always_shown_and_its_advice_by_steps() {
    let parts = |step| {
        let report =
            check("tests/programs/reports/memset_without_header.cpp", &format!("--reveal {step}"))?.stdout;
        Some(
            ["Line 7", "needs its header.", "<cstring>"]
                .iter()
                .filter(|part| report.contains(**part))
                .count(),
        )
    };
    if let Some(first) = parts("input") {
        assert_eq!([Some(first), parts("line"), parts("fix")], [1, 2, 3].map(Some));
    }
}

#[test]
fn with_no_repair_what_is_odd_in_the_source_is_said_from_the_second_step() {
    const WALK: &str = "#include <stdio.h>\nint n, m, x, y, paths, seen[30][30];\nvoid walk(int i, int j) {\n\
        if (i > n || j > m || seen[i][j]) return;\nseen[i][j] = 1;\nif (i == n && j == m) paths++;\n\
        walk(i + 1, j);\nwalk(i, j + 1);\n}\nint main(void) {\nscanf(\"%d%d%d%d\", &n, &m, &x, &y);\n\
        walk(0, 0);\nprintf(\"%d\", paths);\n}\n";
    let (unused, visited) = ("Line 11 reads where the horse is, but", "Line 5 flags a point as visited");
    let twice = "Line 11 reads a second number into x.";
    let home = tempfile::tempdir().unwrap();
    for (text, step, facts) in [
        (WALK.into(), "line", [true, true, false]),
        (WALK.into(), "input", [false; 3]),
        (WALK.replace("&y", "&x"), "line", [false, true, true]),
    ] {
        fs::write(home.path().join("walk.c"), text).unwrap();
        if has("gcc") {
            let report =
                run_in(home.path(), &format!("check walk.c --max 4 --repair-time 0 --reveal {step}")).stdout;
            assert_eq!([unused, visited, twice].map(|fact| report.contains(fact)), facts, "{report}");
        }
    }
}
