//! A message of ours without its Chinese does not compile. These tests cover what clap adds.

use unicode_width::UnicodeWidthStr;

use crate::support::{command, feed, finish, run};

const COMMANDS: [&str; 13] = [
    "",
    "count",
    "show",
    "explain",
    "paths",
    "check",
    "diagnose",
    "gen",
    "audit",
    "completions",
    "mark",
    "mistakes",
    "play",
];

#[test]
fn every_help_has_examples_and_is_translated() {
    for name in COMMANDS {
        assert!(run(&format!("{name} --help")).ok().contains("Examples:\n"), "{name}");
        let help = run(&format!("{name} --help --lang zh")).ok();
        assert_eq!(help, run(&format!("--lang zh help {name}")).ok());
        for line in help.lines().filter(|line| !line.is_empty() && !line.trim_start().starts_with("guohezu "))
        {
            assert!(!line.is_ascii() && line.width() <= 100, "{name}: {line}");
        }
    }
}

#[test]
fn usage_errors_are_translated() {
    for arguments in [
        "cuont",
        "6 6",
        "count --x",
        "count --mod",
        "count 1 1 --map a",
        "count --color x",
        "count --json=1",
        "gen",
        "count -1 2",
    ] {
        let message = run(&format!("--lang zh {arguments}")).stderr;
        assert!(message.starts_with("错误：") && message.lines().all(|line| !line.is_ascii()), "{message}");
    }
    feed("count --lang zh", "6 6 3").refused("标准输入 第 1 行：需要四个整数");
}

#[test]
fn the_flag_beats_the_variable_which_beats_the_locale() {
    let is_chinese = |flag: &str, variable: &str, locale: &str| {
        let mut command = command(&format!("show 1 1 {flag}"));
        command.env("GUOHEZU_LANG", variable).env("LC_ALL", locale).env_remove("LANGUAGE");
        finish(command, "").ok().contains("起点")
    };
    assert!(is_chinese("--lang zh", "en", "C") && !is_chinese("--lang=en", "zh", "zh_CN.UTF-8"));
    assert!(is_chinese("", "zh", "C") && !is_chinese("", "en", "zh_CN.UTF-8"));
    if cfg!(target_os = "linux") {
        assert!(is_chinese("", "", "zh_CN.UTF-8") && !is_chinese("", "", "fr_FR.UTF-8"));
    }
}

#[test]
fn json_is_never_translated() {
    for arguments in ["show 6 6 3 3 --grid", "explain 6 6 3 3", "diagnose 5 4 3 3 --got 3"] {
        assert_eq!(
            run(&format!("{arguments} --json --lang zh")).stdout,
            run(&format!("{arguments} --json")).stdout
        );
    }
}
