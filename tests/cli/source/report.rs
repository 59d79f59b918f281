//! The shape of the report.

use unicode_width::UnicodeWidthStr;

use super::Pupil;
use crate::support::has;

#[test]
fn with_one_mistake_it_fits_one_screen_and_ends_with_the_verdict_and_the_next_step() {
    if !has("g++") {
        return;
    }
    for edit in [("i + j == 0", "i * j == 0"), ("k = 0", "k = 1"), ("printf(\"", "printf(\"answer: ")] {
        let pupil = Pupil::new("cpp", &[edit]);
        for (language, next) in [("en", "Next: "), ("zh", "下一步：")] {
            let outcome = pupil.check(&format!("--max 6 --repair-time 200 --lang {language}"));
            let report = outcome.stderr + &outcome.stdout;
            let lines: Vec<&str> = report.lines().collect();
            assert!(lines.len() <= 24 && lines.iter().all(|line| line.width() <= 80), "{report}");
            let ending = &lines[lines.len() - 4..];
            assert!(ending.iter().any(|line| line.starts_with("WA")), "{report}");
            assert!(ending.iter().any(|line| line.starts_with(next)), "{report}");
        }
    }
}

#[test]
fn one_seed_gives_one_report_and_seconds_only_when_verbose() {
    if has("g++") {
        let pupil = Pupil::new("cpp", &[("k = 0", "k = 1")]);
        let report = pupil.json("--max 4 --jobs 1", 1);
        assert_eq!(report, pupil.json("--max 4 --jobs 3", 1));
        assert!(report["counterexample"].get("seconds").is_none());
        assert!(pupil.json("--max 4 -v", 1)["counterexample"]["seconds"].is_number());
    }
}

#[test]
fn a_sources_own_text_cannot_steer_the_terminal() {
    if has("g++") {
        let pupil = Pupil::new("cpp", &[("= true;", "= ture; // \x1b[2J \u{202e}")]);
        let report = pupil.check("--std c++14").stdout;
        assert!(report.contains(r"\u{1b}[2J \u{202e}") && !report.contains(['\x1b', '\u{202e}']), "{report}");
    }
}
