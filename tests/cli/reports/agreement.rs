//! What holds of every report: no finding contradicts the repair, and every input shows what is said of it.
//! The inputs are run again here, in builds of our own and against a count of our own.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use super::check;
use crate::support::{compiler_of, project_file};

const CHECKS: &str = "-w -DONLINE_JUDGE -fsanitize=address,bounds,signed-integer-overflow,return -fno-sanitize-recover -D_GLIBCXX_ASSERTIONS";
/// The report that says so has waited for a second.
const TOO_SLOW: Duration = Duration::from_millis(900);
const ENDLESS: Duration = Duration::from_secs(20);

fn answer(input: &str) -> u64 {
    let numbers: Vec<i64> = input.split(' ').map(|number| number.parse().unwrap()).collect();
    let [n, m, x, y] = numbers[..] else { panic!("{input}") };
    let mut row = vec![0; m as usize + 2];
    row[1] = 1;
    for (i, j) in (0..=n).flat_map(|i| (0..=m).map(move |j| (i, j))) {
        let is_open = ![0, 5].contains(&((i - x).pow(2) + (j - y).pow(2)));
        row[j as usize + 1] = if is_open { row[j as usize] + row[j as usize + 1] } else { 0 };
    }
    row[m as usize + 1]
}

/// Whether `text` gives a wrong answer on `input`, or leaves an array, or takes longer than `time`.
fn goes_wrong(program: &str, text: &str, input: &str, report: &Value, time: Duration) -> bool {
    let (folder, tool) = (tempfile::tempdir().unwrap(), compiler_of(program));
    let name = format!("Main.{}", program.rsplit('.').next().unwrap());
    fs::write(folder.path().join(&name), text).unwrap();
    let build = |flags: &str| {
        let built =
            Command::new(tool).arg(&name).args(flags.split_whitespace()).current_dir(&folder).output();
        built.unwrap().status.success()
    };
    let executable = folder.path().join("Main").display().to_string();
    let words = match tool {
        "python3" => vec!["python3", &name],
        "javac" => vec!["java", &name],
        "fpc" => Vec::from_iter(build("-Cr -Co").then_some(&*executable)),
        _ => {
            // Where the compiler can, an unset local starts as garbage and not, by luck, as 0.
            let is_built = ["-ftrivial-auto-var-init=pattern", ""]
                .iter()
                .any(|unset| build(&format!("{CHECKS} {unset} -lm -o Main")));
            Vec::from_iter(is_built.then_some(&*executable))
        }
    };
    let stem = report["file_io"].as_str().unwrap_or("none");
    fs::write(folder.path().join(format!("{stem}.in")), format!("{input}\n")).unwrap();
    let mut command = assert_cmd::Command::new(words.first().expect("it builds"));
    command.args(&words[1..]).current_dir(&folder).env("ASAN_OPTIONS", "detect_leaks=0").timeout(time);
    let run = command.write_stdin(format!("{input}\n")).output().unwrap();
    let output = fs::read(folder.path().join(format!("{stem}.out"))).unwrap_or(run.stdout);
    !run.status.success() || output.trim_ascii_end() != answer(input).to_string().as_bytes()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn by_line(edits: &Value) -> BTreeMap<usize, &Value> {
    list(edits).iter().map(|edit| (edit["line"].as_u64().unwrap() as usize, edit)).collect()
}

/// The repaired text with this fault alone left in it; `None` if another shares one of its lines.
fn undone(text: &str, report: &Value, finding: &Value) -> Option<String> {
    let (own, all) = (by_line(&finding["edits"]), by_line(&report["repair"]["edits"]));
    let line = |(line, number)| match all.get(&number).filter(|_| !own.contains_key(&number)) {
        Some(edit) => format!("{}\n", edit["after"].as_str().unwrap()),
        None => format!("{line}\n"),
    };
    own.iter().all(|(line, edit)| all[line] == *edit).then(|| text.lines().zip(1..).map(line).collect())
}

/// The report on `program`, once it is seen to agree with itself.
pub fn agreed(program: &str, flags: &str) -> Option<Value> {
    let report: Value = serde_json::from_str(&check(program, &format!("--json {flags}"))?.stdout).unwrap();
    let (text, findings, repair) = (project_file(program), list(&report["findings"]), &report["repair"]);
    let ids: BTreeSet<_> = findings.iter().map(|finding| finding["id"].as_str()).collect();
    assert_eq!(
        report["mistakes"],
        if report["verdict"] == "AC" { json!([]) } else { json!(ids) },
        "{report}"
    );
    assert_eq!(report["search"] == "found", repair.is_object(), "{report}");
    assert!(repair.is_null() || report["unexplained"].is_null(), "{report}");
    if let Some(input) = report["counterexample"]["input"].as_str() {
        assert_eq!(report["counterexample"]["expected"], answer(input).to_string());
    }

    let changed: BTreeSet<usize> =
        findings.iter().flat_map(|finding| by_line(&finding["edits"]).into_keys()).collect();
    assert!(changed.iter().eq(by_line(&repair["edits"]).keys()), "{report}");
    for finding in findings {
        let (id, edits) = (finding["id"].as_str().unwrap(), by_line(&finding["edits"]));
        let is_slow = ["too-slow", "memo-forgets-zero"].contains(&id);
        if finding["basis"] == "repair" {
            assert_eq!(finding["lines"], json!(Vec::from_iter(edits.keys())), "{report}");
            assert!(
                !edits.is_empty()
                    && edits.iter().all(|(line, edit)| edit["before"] == json!(text.lines().nth(line - 1)))
            );
        } else {
            assert!(
                edits.is_empty() && (repair.is_null() || is_slow && repair["remaining"] != json!([])),
                "{report}"
            );
        }
        let Some(input) = finding["input"].as_str() else { continue };
        // A shared row or an unset flag may do no harm once all else is right, and is then shown in the file as saved.
        let copies = [
            undone(&text, &report, finding),
            ["shared-rows", "unset-variable"].contains(&id).then(|| text.clone()),
        ];
        let time = if is_slow { TOO_SLOW } else { ENDLESS };
        let shows = |copy: &String| goes_wrong(program, copy, input, &report, time);
        assert!(copies[0].is_none() || copies.iter().flatten().any(shows), "{program}: {finding}");
    }
    Some(report)
}

fn assert_all_agree(parent: &str) {
    super::assert_of_all(parent, |program| {
        agreed(program, "").iter().for_each(|report| println!("{program}\t{report}"))
    });
}

#[test]
#[ignore = "it takes about half an hour"]
fn every_program_of_the_tests_gets_a_report_that_agrees_with_itself() {
    assert_all_agree("tests/programs");
}

#[test]
#[ignore = "it takes about half an hour"]
fn every_program_of_the_benchmark_gets_a_report_that_agrees_with_itself() {
    assert_all_agree("benches/repair");
}
