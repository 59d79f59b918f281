//! `check` against solutions that misbehave.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use crate::support::{SOLUTION, check, check_command, command, finish, run, run_in};

#[test]
fn runaways_are_stopped_after_three_and_get_no_diagnosis() {
    for (flags, slips, verdict) in [
        ("--time-limit 0.1", "hang", "TLE"),
        ("--time-limit 0.1 --jobs 16", "hang", "TLE"),
        ("", "flood", "OLE"),
    ] {
        let report = check(&format!("--json {flags}"), slips).json(1);
        let found = [&report["verdict"], &report["passed"], &report["failed"], &report["candidates"]];
        assert_eq!(found, [&json!(verdict), &json!(0), &json!(3), &json!([])]);
        assert!(report["counterexample"]["actual"].as_str().unwrap().len() < 2000);
    }
    assert_eq!(check("--json --time-limit 0.3", "hang-on-squares").json(1)["candidates"], json!([]));
}

#[test]
fn output_in_gbk_is_decoded_and_its_escape_codes_are_spelled_out() {
    let report = check("--max 2", "gbk-prompt").stdout;
    assert!(report.contains(r"请输入\u{1b}[2J:") && !report.contains('\x1b'), "{report}");
}

#[test]
fn output_in_utf8_is_kept_as_it_is() {
    let report = check("--max 2", "before=答案：").stdout;
    assert!(report.contains("答案："), "{report}");
}

#[test]
fn file_io_runs_in_folders_of_its_own_and_removes_them() {
    let (home, temporary) = (tempdir().unwrap(), tempdir().unwrap());
    fs::write(home.path().join("zu.in"), "mine").unwrap();
    let mut command = check_command("--max 4 --file-io zu", "freopen");
    command.current_dir(&home).env("TMPDIR", temporary.path());
    assert!(finish(command, "").ok().starts_with("AC"));
    assert_eq!(fs::read_to_string(home.path().join("zu.in")).unwrap(), "mine");
    assert_eq!([&home, &temporary].map(|folder| fs::read_dir(folder).unwrap().count()), [1, 0]);
    run("check --file-io ../zu -- a").refused("not a plain name");
}

#[test]
fn what_cannot_run_gets_its_remedy() {
    let home = tempdir().unwrap();
    for name in ["sol.rs", "sol.js", "sol.cpp.txt"] {
        fs::write(home.path().join(name), "").unwrap();
    }
    fs::create_dir(home.path().join("class")).unwrap();
    run_in(home.path(), "check class").refused("class is a folder");
    run_in(home.path(), "check sol.cpp.txt").refused("rename it");
    run_in(home.path(), "check -- sol.rs").refused("rustc -O");
    run_in(home.path(), "check -- ./sol.js").refused("Name its interpreter");
    run_in(home.path(), "check -- ./missing").refused("has been compiled");
    run("check").refused("missing <PROGRAM>");
    run("check --time-limit 0 -- a").refused("seconds");
    let mut one_word = command("check --");
    one_word.arg(format!("{} swap", SOLUTION.display()));
    finish(one_word, "").refused("separate words");
}

#[cfg(unix)]
#[test]
fn the_suggested_command_reproduces_the_failure_whatever_the_names_hold() {
    let home = tempdir().unwrap();
    let name = "it's $(mine); \"a\".out";
    std::os::unix::fs::symlink(&*SOLUTION, home.path().join(name)).unwrap();
    fs::write(home.path().join("wrapper"), "exec \"$@\"").unwrap();
    for (flags, slip) in [("", "a b"), ("--file-io zu", "freopen")] {
        // Under --file-io, both relative paths must still be found from another folder.
        let mut command = command(&format!("check --max 3 --time-limit 60 {flags} -- sh wrapper"));
        command.current_dir(&home).args([&format!("./{name}"), "swap", slip]);
        let report = finish(command, "").stdout;
        assert!(report.contains("Row and column swapped"), "{report}");
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(&home).env("TMPDIR", home.path()).args(["-c", report.lines().last().unwrap()]);
        assert_eq!(finish(shell, "").ok().trim(), "0");
    }
}

/// `guohezu check` on a shell script, started by a shell that first runs `setting`.
#[cfg(unix)]
fn check_script(setting: &str, flags: &str, script: &str) -> std::process::Command {
    let mut shell = std::process::Command::new("sh");
    let line =
        format!("{setting}; exec \"$0\" check --lang en --time-limit 60 {flags} -- sh -c \"$1\" \"$2\"");
    shell.args(["-c", &line, env!("CARGO_BIN_EXE_guohezu"), script]).arg(&*SOLUTION);
    shell
}

#[cfg(unix)]
#[test]
fn a_solution_knows_that_it_is_judged_and_may_end_with_nuls() {
    let script = r#"test -n "$ONLINE_JUDGE" && "$0" && printf '\0\0'"#;
    assert!(finish(check_script("unset ONLINE_JUDGE", "--max 2", script), "").ok().starts_with("AC"));
}

#[cfg(unix)]
#[test]
fn a_run_that_stalls_once_is_run_again() {
    let home = tempdir().unwrap();
    let mut command = command("check --max 1 --time-limit 1 -- sh -c");
    command.current_dir(&home).arg(r#"mkdir stalled && sleep 600; "$0""#).arg(&*SOLUTION);
    assert!(finish(command, "").ok().starts_with("AC") && home.path().join("stalled").exists());
}

#[test]
fn a_program_that_uses_other_files_than_the_judges_is_not_told_to_use_none() {
    assert_eq!(
        check("--json --max 2 --file-io pawn", "freopen").json(1)["mistakes"],
        json!(["file-not-opened"])
    );
}

#[cfg(unix)]
#[test]
fn few_open_files_mean_fewer_jobs() {
    let outcome = finish(check_script("ulimit -n 256", "--max 5 --jobs 128", r#"sleep 0.1; "$0""#), "");
    assert!(outcome.ok().starts_with("AC"));
}

#[cfg(unix)]
#[test]
fn a_flood_on_standard_error_is_called_that() {
    let report = finish(check_script(":", "", "yes >&2"), "").stdout;
    assert!(
        report.contains("OLE") && report.replace('\n', " ").contains("16 MiB on standard error"),
        "{report}"
    );
}

#[cfg(unix)]
#[test]
fn a_crash_gives_its_code_or_its_signal() {
    for (script, expected) in
        [("echo why >&2; exit 3", json!([3, null, "why"])), ("kill -SEGV $$", json!([null, 11, ""]))]
    {
        let run = &finish(check_script(":", "--max 1 --json", script), "").json(1)["counterexample"];
        assert_eq!(json!([run["exit_code"], run["signal"], run["stderr"]]), expected);
    }
}

#[test]
fn further_programs_are_arguments_and_a_note_says_so() {
    let mut command = check_command("--max 1", "");
    command.args([&*SOLUTION, &*SOLUTION]);
    let outcome = finish(command, "");
    assert!(outcome.code == 0 && outcome.stderr.contains("only the first program"), "{outcome:?}");
    assert_eq!(check("--max 1", "harmless").stderr, "");
}

#[cfg(target_os = "linux")]
mod process_trees {
    use std::path::Path;
    use std::time::Duration;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;

    #[track_caller]
    fn assert_all_dead(ids: &Path) {
        let ids: Vec<_> = fs::read_dir(ids).unwrap().map(|entry| entry.unwrap().file_name()).collect();
        assert!(ids.len() >= 2);
        assert_eq!(ids.iter().find(|id| Path::new("/proc").join(id).exists()), None);
    }

    #[test]
    fn no_grandchild_outlives_an_exit_or_a_time_out() {
        for (flags, slips, code) in
            [("", "", 0), ("", "own-group", 0), ("--time-limit 0.5", "own-group hang", 1)]
        {
            let ids = tempdir().unwrap();
            let mut command = check_command(&format!("--max 2 {flags}"), slips);
            command.arg(format!("linger={}", ids.path().display()));
            assert_eq!(finish(command, "").code, code);
            assert_all_dead(ids.path());
        }
    }

    #[test]
    fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
        // The solution sends it, so it comes in the middle of the check.
        let hang_up = |setting| finish(check_script(setting, "--max 1", r#"kill -HUP $PPID; "$0""#), "").code;
        assert_eq!(hang_up("trap '' HUP"), 0);
        assert_eq!(hang_up(":"), if is_ignored(Signal::SIGHUP) { 0 } else { 130 });
    }

    /// As SIGINT and SIGQUIT are, when the tests are started in a script's background.
    fn is_ignored(signal: Signal) -> bool {
        let status = fs::read_to_string("/proc/self/status").unwrap();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap();
        u64::from_str_radix(mask.trim(), 16).unwrap() >> (signal as u32 - 1) & 1 == 1
    }

    #[test]
    fn ctrl_c_kills_the_tree_and_removes_the_folders() {
        for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGQUIT]
            .into_iter()
            .filter(|&signal| !is_ignored(signal))
        {
            let (ids, temporary) = (tempdir().unwrap(), tempdir().unwrap());
            let mut command = check_command("--jobs 1 --file-io zu", "own-group hang");
            command.env("TMPDIR", temporary.path()).arg(format!("linger={}", ids.path().display()));
            let mut checker = command.spawn().unwrap();
            while fs::read_dir(&ids).unwrap().count() < 2 {
                assert_eq!(checker.try_wait().unwrap(), None);
                std::thread::sleep(Duration::from_millis(5));
            }
            kill(Pid::from_raw(checker.id() as i32), signal).unwrap();
            assert_eq!(checker.wait().unwrap().code(), Some(130));
            assert_all_dead(ids.path());
            assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
        }
    }
}
