//! Files in place of the standard streams.

use serde_json::json;

use super::Pupil;
use crate::support::has;

const MAIN: &str = "int main() {";
const BOTH: &str = "freopen(\"zu.in\", \"r\", stdin); freopen(\"zu.out\", \"w\", stdout);";

#[test]
fn live_code_is_given_its_files_and_dead_code_is_not() {
    if !has("g++") {
        return;
    }
    for (code, stem) in [
        (BOTH.into(), Some("zu")),
        ("freopen(\"p.in\", \"r\", stdin);".into(), Some("p")),
        ("freopen(\"p.out\", \"w\", stdout);".into(), Some("p")),
        ("\n#define FROM(x) freopen(#x \".in\", \"r\", stdin)\nFROM(horse);".into(), Some("horse")),
        ("fclose(fopen(\"notes.out\", \"a\"));".into(), None),
        ("fputs(\"started\", fopen(\"log.txt\", \"w\"));".into(), None),
        (format!("/* {BOTH} */"), None),
        (format!("\n#ifndef ONLINE_JUDGE\n{BOTH}\n#endif\n"), None),
        (format!("if (false) {{ {BOTH} }}"), None),
    ] {
        let outcome = Pupil::new("cpp", &[(MAIN, &format!("{MAIN} {code}"))]).check("--json --max 2");
        assert_eq!(outcome.stderr.contains("for Luogu, remove"), stem.is_some(), "{code}");
        assert_eq!(outcome.json(0)["file_io"], json!(stem), "{code}");
    }
}

#[test]
fn python_is_given_its_files_unless_it_asks_for_the_judge() {
    if !has("python3") {
        return;
    }
    let opened = [("input()", "open('zu.in').read()"), ("row[m])", "row[m], file=open('zu.out', 'w'))")];
    assert_eq!(Pupil::new("py", &opened).json("--max 1", 0)["file_io"], "zu");
    let guarded = "import os, sys\nif 'ONLINE_JUDGE' not in os.environ:\n    sys.stdin = open('zu.in')\nn, m";
    assert_eq!(Pupil::new("py", &[("n, m", guarded)]).json("--max 1", 0)["file_io"], json!(null));
}

#[test]
fn files_that_the_judge_asks_for_must_be_used() {
    if has("g++") {
        let pupil = Pupil::new("cpp", &[(MAIN, &format!("{MAIN} {BOTH}"))]);
        let outcome = pupil.check("--max 2 --file-io zu");
        assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
        assert_eq!(pupil.json("--max 2 --file-io pawn", 1)["file_io"], "pawn");
    }
}

#[test]
fn each_way_to_lose_the_files_is_named_on_its_line_and_no_other_line_is_blamed() {
    let opened = format!("{MAIN}\n{}", BOTH.replace("; ", ";\n"));
    let unflushed = "std::ios::sync_with_stdio(false); std::cout << f[n][m];\nfclose(stdout);";
    for (edits, id, lines) in [
        (&[(&*opened, MAIN)][..], "file-not-opened", &[5][..]),
        (
            &[("freopen", "#ifndef ONLINE_JUDGE\nfreopen"), ("stdout);", "stdout);\n#endif")],
            "file-not-opened",
            &[7, 8],
        ),
        (&[("\"w\"", "\"r\"")], "file-mode", &[7]),
        (&[("zu.in", "zu.txt")], "file-name", &[6]),
        (&[("zu.in", "Zu.in")], "file-name", &[6]),
        (
            &[("cstdio", "iostream"), ("printf(\"%lld\\n\", f[n][m]);", unflushed)],
            "closed-before-flush",
            &[18],
        ),
    ] {
        if !has("g++") {
            return;
        }
        let pupil = Pupil::new("cpp", &[&[(MAIN, &*opened)], edits].concat());
        // Where capitals do not matter, it passes with the finding.
        let outcome = pupil.check("--json --max 4 --file-io zu --repair-time 30");
        let report: serde_json::Value = serde_json::from_str(&outcome.stdout).unwrap();
        let found = report["findings"].as_array().unwrap().iter().map(|own| json!([own["id"], own["lines"]]));
        assert_eq!(json!([Vec::from_iter(found), report["faults"]]), json!([[[id, lines]], []]), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_outside_the_working_folder_is_never_written_for_it() {
    if has("g++") {
        let pupil =
            Pupil::new("cpp", &[(MAIN, "int main() { if (!freopen(\"../zu.in\", \"r\", stdin)) return 1;")]);
        assert!(pupil.check("--max 1").stderr.contains("which no judge has"));
    }
}
