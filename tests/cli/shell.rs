//! Pipes, full disks, completions and the manual page.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::support::{check_command, command, finish, project_file, run};

const WRITERS: [&str; 11] = [
    "count 6 6 3 3",
    "count 6 6 3 3 --json",
    "show 300 300 3 3 --grid --json",
    "show 300 300 3 3 --grid --color always",
    "show 6 6 3 3 --svg",
    "paths 50 50 --all",
    "paths 50 50 --random 1e18 --json",
    "explain 6 6 3 3",
    "completions zsh",
    "man",
    "--help",
];

fn into_closed_pipe(mut command: Command) -> (Option<i32>, String) {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command.stdout(writer).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_closed_pipe_ends_the_work_quietly() {
    for arguments in WRITERS {
        assert_eq!(into_closed_pipe(command(arguments)), (Some(0), String::new()), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_fault() {
    for command in [command("diagnose 6 6 3 3 --got 7"), check_command("--max 3", "swap")] {
        assert_eq!(into_closed_pipe(command), (Some(1), String::new()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = || std::fs::File::options().write(true).open("/dev/full").unwrap();
    for arguments in WRITERS.into_iter().chain(["diagnose 6 6 3 3 --got 7"]) {
        let output = command(arguments).stdout(full()).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("no space left"), "{arguments}");
    }
    assert_eq!(command("count 1").stderr(full()).status().unwrap().code(), Some(2));
}

#[test]
fn each_answer_is_out_before_the_next_line_is_awaited() {
    let mut child = command("count").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (text, answer) in
        [("6 6 3 3\n", "6"), ("6 6 3 2\r", "17"), ("\n8 6 0 4\r\n20 20", "1617"), (" 4 0\n", "56477364570")]
    {
        input.write_all(text.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_checked_in_completions_are_current() {
    for (shell, file) in [
        ("bash", "guohezu.bash"),
        ("zsh", "_guohezu"),
        ("fish", "guohezu.fish"),
        ("powershell", "_guohezu.ps1"),
        ("elvish", "guohezu.elv"),
    ] {
        let script = run(&format!("completions {shell} --lang zh")).ok();
        assert!(
            script == project_file(&format!("completions/{file}")),
            "run: guohezu completions {shell} > completions/{file}"
        );
    }
}

#[cfg(unix)]
#[test]
fn bash_is_left_to_offer_files_where_a_command_takes_one() {
    let offers = |words: &str| {
        let script = format!(
            r#"source completions/guohezu.bash; COMP_WORDS=(guohezu {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _guohezu guohezu "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"; echo "${{COMPREPLY[@]}}""#
        );
        let mut bash = Command::new("bash");
        bash.current_dir(env!("CARGO_MANIFEST_DIR")).args(["-c", &script]);
        finish(bash, "").ok()
    };
    for words in ["check ''", "check -v ''", "check --max 5 so", "mark ''", "audit ''"] {
        assert_eq!(offers(words), "\n", "{words}");
    }
    assert_eq!(offers("check --verb"), "--verbose\n");
    assert!(offers("show ''").contains("--question"));
}

#[test]
fn the_manual_page_has_every_command_and_its_flags() {
    let page = run("man").ok();
    for part in
        [".TH guohezu 1", "GUOHEZU COUNT", "GUOHEZU AUDIT", r"\-\-time\-limit", r"\-\-window", "EXIT STATUS"]
    {
        assert!(page.contains(part), "{part}");
    }
}
