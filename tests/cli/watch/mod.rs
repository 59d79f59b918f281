//! `check --watch` and `guohezu SOURCE`, through a real terminal. The sources are model-written.
#![cfg(target_os = "linux")]

mod window;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};

use self::window::{Window, wait_until};
use crate::mark::RIGHT;
use crate::support::{command, finish, has, project_file, run_in};

const FIRST_HINT: &str = "h hint: where and why";
const DONE: &str = "Done!";

fn with_overflow() -> String {
    RIGHT.replace("long long f", "int f").replace("%lld", "%d")
}

fn with_two_faults() -> String {
    with_overflow().replace("i <= n", "i < n")
}

/// A folder for the source, and another for temporary files.
struct Desk {
    home: TempDir,
    temporary: TempDir,
    source: PathBuf,
}

impl Desk {
    fn with(name: &str, text: &str) -> Self {
        let (home, temporary) = (tempdir().unwrap(), tempdir().unwrap());
        let desk = Self { source: home.path().join(name), home, temporary };
        desk.save(text);
        desk
    }

    fn save(&self, text: &str) {
        fs::write(&self.source, text).unwrap();
    }

    fn open(&self, arguments: &str) -> Window {
        let mut command = command(&format!("{arguments} --time-limit 600"));
        Window::open(command.current_dir(&self.home).env("TMPDIR", self.temporary.path()))
    }

    /// Saves a program that sleeps, and gives the folder of one of its processes once that runs.
    fn save_sleeper(&self) -> impl FnOnce() -> PathBuf {
        let sign = self.home.path().join("pid");
        self.save(&format!(
            "#include <stdio.h>\n#include <unistd.h>\nint main(void) {{ char id[20]; sprintf(id, \"/proc/%d\", getpid()); \
             symlink(id, {sign:?}); sleep(500); }}\n"
        ));
        move || {
            assert!(wait_until(|| sign.exists()));
            fs::read_link(sign).unwrap()
        }
    }

    fn is_tidy(&self) -> bool {
        fs::read_dir(&self.temporary).unwrap().count() == 0
    }
}

#[test]
fn a_pupil_gets_to_ac_on_hints_and_each_fault_starts_from_the_first() {
    if !has("gcc") {
        return;
    }
    let desk = Desk::with("sol.c", &with_two_faults());
    let mut window = desk.open("sol.c");
    let screen = window.showing(&["2 faults to mend", "should give", FIRST_HINT]);
    assert!(!screen.contains("Mistake") && !screen.contains("i < n"), "{screen}");
    window.press("h");
    let screen =
        window.showing(&["Mistake: A loop stops too soon", "7 | for (int i = 0; i < n;", "h hint: the fix"]);
    assert!(!screen.contains("i <= n") && !screen.contains("long long"), "{screen}");

    // A slip on the way takes no hint back.
    desk.save(&with_two_faults().replace("return 0;", "return 0"));
    window.showing(&["CE (compile error)"]);
    desk.save(&with_two_faults());
    window.showing(&["h hint: the fix"]);
    window.press("h");
    window.showing(&["+ for (int i = 0; i <= n;"]);

    // By renaming, as many editors save.
    let draft = desk.home.path().join("draft");
    fs::write(&draft, with_overflow()).unwrap();
    fs::remove_file(&desk.source).unwrap();
    fs::rename(draft, &desk.source).unwrap();
    let screen = window.showing(&["2 faults, now 1", FIRST_HINT]);
    assert!(!screen.contains("Mistake"), "{screen}");

    (0..=RIGHT.len()).step_by(7).for_each(|length| desk.save(&RIGHT[..length]));
    desk.save(RIGHT);
    window.showing(&[DONE, "AC: passed all"]);
    window.press("q");
    assert_eq!(window.exit_code(), Some(0));
    assert!(desk.is_tidy() && fs::read_to_string(&desk.source).unwrap() == RIGHT);
}

#[test]
fn no_hint_goes_beyond_reveal_and_a_small_window_scrolls() {
    if !has("gcc") {
        return;
    }
    let desk = Desk::with("sol.c", &RIGHT.replace("i <= n", "i < n"));
    let mut window = desk.open("check --watch sol.c --reveal line --max 4 --lang zh");
    window.showing(&["h 提示：错在哪"]);
    window.press("hhh");
    window.showing(&["7 | for"]);
    window.resize(7, 50);
    assert!(!window.showing(&["向下的方向键", "q 退出"]).contains("WA（"));
    window.press(&"\x1b[B".repeat(30));
    window.showing(&["WA（答案错误）"]);
    window.resize(24, 80);
    let screen = window.showing(&["答案应为", "7 | for", "每次保存"]);
    assert!(!screen.contains("i <= n") && !screen.contains("h 提示"), "{screen}");
}

#[test]
fn a_save_cancels_the_check_that_is_under_way() {
    if !has("gcc") {
        return;
    }
    let desk = Desk::with("sol.c", "");
    let sleeper = desk.save_sleeper();
    let mut window = desk.open("sol.c --max 2");
    let process = sleeper();
    desk.save(RIGHT);
    window.showing(&[DONE]);
    assert!(!process.exists());
}

#[test]
fn however_it_is_left_no_file_or_process_stays() {
    type Leave = fn(&mut Window);
    let ways: [(Leave, &[i32]); 3] = [
        (|window| window.press("q"), &[0]),
        (|window| window.press("\x03"), &[130]),
        (Window::close, &[0, 2, 130]),
    ];
    for (leave, codes) in ways.into_iter().filter(|_| has("gcc")) {
        let desk = Desk::with("sol.c", "");
        let sleeper = desk.save_sleeper();
        let mut window = desk.open("sol.c");
        let process = sleeper();
        assert!(!desk.is_tidy());
        leave(&mut window);
        assert!(window.exit_code().is_some_and(|code| codes.contains(&code)));
        assert!(desk.is_tidy() && !process.exists());
    }
}

#[test]
fn an_error_stays_on_screen_until_the_next_check() {
    if !has("gcc") {
        return;
    }
    let desk = Desk::with("sol.c", RIGHT);
    let mut window = desk.open("sol.c --max 2 --compiler ./cc");
    window.showing(&["could not be checked", "./cc"]);
    std::os::unix::fs::symlink(which::which("gcc").unwrap(), desk.home.path().join("cc")).unwrap();
    window.press("r");
    window.showing(&[DONE]);
    fs::remove_file(&desk.source).unwrap();
    window.showing(&["cannot read sol.c"]);
    desk.save(RIGHT);
    window.showing(&[DONE]);
}

#[test]
fn precompiled_headers_change_no_report_and_are_removed() {
    if !has("g++") {
        return;
    }
    let text = project_file("docs/sol.cpp");
    let desk = Desk::with("sol.cpp", &text);
    let mut window = desk.open("sol.cpp --max 4");
    window.showing(&[FIRST_HINT]);
    window.press("hh");
    let before = window.showing(&["+ if (horse[0][j]) break;", "q quit"]);
    let has_copy = |folder: &Path| folder.join("bits/stdc++.h.gch").exists();
    let folders = || fs::read_dir(&desk.temporary).unwrap().flatten().map(|entry| entry.path());
    assert!(wait_until(|| folders().filter(|folder| has_copy(folder)).count() >= 3));
    desk.save("no program");
    window.showing(&["CE (compile error)"]);
    desk.save(&(text + "#include <bits/stdc++.h>\n"));
    let report = before.split("\n\n").take(4).collect::<Vec<_>>();
    window.showing(&report);
    window.press("q");
    assert!(window.exit_code() == Some(0) && desk.is_tidy());
}

#[test]
fn without_a_terminal_a_bare_source_is_checked_once_and_watching_is_refused() {
    let desk = Desk::with("sol.c", RIGHT);
    let run = |arguments| run_in(desk.home.path(), arguments);
    if has("gcc") {
        assert!(run("--lang zh sol.c --max 2").ok().contains("全部通过"));
    }
    run("check --watch sol.c").refused("needs a terminal");
    run("check --watch sol.c --json").refused("no JSON");
    run("check --watch -- sh -c true").refused("one source");
    run("absent.c").refused("cannot read absent.c");
    // A command's name wins over a folder's.
    ["class 1", "count"].iter().for_each(|name| fs::create_dir(desk.home.path().join(name)).unwrap());
    let mut dropped = command("");
    dropped.arg("class 1").current_dir(&desk.home);
    finish(dropped, "").refused("guohezu mark 'class 1'");
    assert_eq!(run("count 6 6 3 3 --lang en").ok(), "6\n");
}
