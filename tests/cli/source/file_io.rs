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

#[cfg(unix)]
#[test]
fn a_file_outside_the_working_folder_is_never_written_for_it() {
    if has("g++") {
        let pupil =
            Pupil::new("cpp", &[(MAIN, "int main() { if (!freopen(\"../zu.in\", \"r\", stdin)) return 1;")]);
        assert!(pupil.check("--max 1").stderr.contains("which no judge has"));
    }
}
