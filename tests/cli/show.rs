use serde_json::json;

use crate::support::{command, feed, finish, run};

#[track_caller]
fn assert_picture(arguments: &str, picture: &str) {
    assert_eq!(run(arguments).ok(), picture.strip_prefix('\n').unwrap());
}

const SAMPLE: &str = "
   0 1 2 3 4 5 6
0  1 1 1 1 1 1 1
1  1 2 x 1 x 1 2
2  1 x 0 1 1 x 2
3  1 1 1 H 1 1 3
4  1 x 1 1 2 x 3
5  1 1 x 1 x 0 3
6  1 2 2 3 3 3 6

H horse   x control point
6 paths from A (0,0) to B (6,6)
";

#[test]
fn the_sample_is_drawn_when_a_person_names_no_board() {
    assert_picture("show 6 6 3 3 --grid", SAMPLE);
    assert_picture("show --grid", SAMPLE);
    assert!(run("show --grid").stderr.contains("the sample"));
    for flag in ["--json", "--svg", "--horse 1,1", "--block 1,1"] {
        run(&format!("show {flag}")).refused("no board given");
    }
    feed("show", "a title alone\n").refused("no case found");
    run("show -i -").refused("no case found");
}

#[test]
fn marks_and_a_path() {
    assert_picture(
        "show 2 3 0 3 --block 2,0 --horse 9,9",
        "
   0 1 2 3
0  A . . H
1  . x . .
2  # . x B

A start   B target   H horse   x control point   # block
Horse beyond the target: (9,9)
1 path from A (0,0) to B (2,3)
",
    );
    assert_picture(
        "show 2 2 --path RDDR",
        "
   0 1 2
0  A v .
1  . v .
2  . > B

A start   B target   v > path
6 paths from A (0,0) to B (2,2)
",
    );
    assert_picture(
        "show 2 2 --grid --path rddr",
        "
   0  1  2
0  1> 1v 1
1  1  2v 3
2  1  3> 6

v > path
6 paths from A (0,0) to B (2,2)
",
    );
}

#[test]
fn through_names_the_bottlenecks() {
    assert_picture(
        "show 2 2 --through --block 0,2 --block 2,0",
        "
   0 1 2
0  4 2 #
1  2 4 2
2  # 2 4

# block
Each number counts the whole A-to-B paths through that point.
Every path passes through (1,1).
4 paths from A (0,0) to B (2,2)
",
    );
}

#[test]
fn a_wide_board_is_cut_into_panels_of_whole_columns() {
    assert_picture(
        "show 1 11 --grid --width 22",
        "
   0 1 2 3 4 5 6 7 8
0  1 1 1 1 1 1 1 1 1
1  1 2 3 4 5 6 7 8 9

    9 10 11
0   1  1  1
1  10 11 12

12 paths from A (0,0)
to B (1,11)
",
    );
    for language in ["en", "zh"] {
        let picture = run(&format!("show 20 20 4 0 --through --width 40 --lang {language}")).ok();
        assert!(picture.lines().all(|line| unicode_width::UnicodeWidthStr::width(line) <= 40), "{picture}");
    }
}

#[test]
fn a_window_keeps_the_counts_of_the_whole_board() {
    assert_picture(
        "show 6 6 3 3 --grid --window 4,4,6,6",
        "
   4 5 6
4  2 x 3
5  x 0 3
6  3 3 6

x control point
6 paths from A (0,0) to B (6,6)
",
    );
    let uncountable = run("show 1e18 1e18 --grid --window 1,1,1,2");
    assert!(uncountable.stderr.contains("too large to count"));
    assert_eq!(uncountable.ok(), "   1 2\n1  2 3\n\n");
    run("show 6 6 --window 0,0,7,6").refused("(7,6) is beyond the target");
}

#[test]
fn a_zero_comes_with_its_reason() {
    for (board, reason) in [
        ("6 6 1 2", "the start is closed (the horse at (1,2) controls it)"),
        ("2 2 2 2", "the target is closed (a horse stands on it)"),
        ("2 2 --block 2,2", "the target is closed (it is a block)"),
        ("4 8 2 4", "cut off"),
    ] {
        assert!(run(&format!("show {board}")).ok().contains(reason), "{board}");
    }
}

#[test]
fn an_illegal_path_names_its_first_bad_step() {
    for (path, cause) in [
        ("DRRDDD", "step 3 (R) enters (1,2)"),
        ("DDDDDDD", "step 7 (D) leaves the board"),
        ("DD", "step 3 is missing"),
        ("DDUL", "step 3 is 'U'"),
    ] {
        run(&format!("show 6 6 3 3 --path {path}")).refused(cause);
    }
    run("show 1 1 0 0 --path DR").refused("the start is closed");
}

#[test]
fn json_covers_the_board_or_the_window() {
    assert_eq!(
        run("show 2 3 0 3 --block 2,0 --block 5,5 --grid --json").json(0),
        json!({"target": [2, 3], "horses": [[0, 3]], "modulus": null, "count": "1",
            "mode": "grid", "controlled": [[0, 3], [1, 1], [2, 2]], "blocks": [[2, 0]],
            "grid": [["1", "1", "1", "0"], ["1", "0", "1", "1"], ["0", "0", "0", "1"]]})
    );
    assert_eq!(
        run("show 2 3 0 3 --block 2,0 --through --window 1,0,1,2 --json").json(0),
        json!({"target": [2, 3], "horses": [[0, 3]], "modulus": null, "count": "1",
            "mode": "through", "controlled": [[1, 1]], "blocks": [], "window": [1, 0, 1, 2], "grid": [["0", "0", "1"]]})
    );
    assert_eq!(
        feed("show --map - --json --path DR", ".#\n..").json(0),
        json!({"target": [1, 1], "horses": [], "modulus": null, "count": "1",
            "mode": "board", "controlled": [], "blocks": [[0, 1]], "path": "DR"})
    );
}

#[test]
fn colour_adds_only_escape_codes_and_the_flag_beats_the_environment() {
    let with = |arguments: &str, variable: &str| {
        let mut command = command(arguments);
        command.env(variable, "1");
        finish(command, "").ok()
    };
    let coloured = with("show --grid --color always", "NO_COLOR");
    assert!(coloured.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), SAMPLE[1..]);
    assert_eq!(with("--color=never show --grid", "CLICOLOR_FORCE"), SAMPLE[1..]);
}

#[test]
fn a_second_path_gets_a_note() {
    let outcome = run("show 1 1 --path DR --path RD --json");
    assert!(outcome.stderr.contains("only the last is drawn"), "{outcome:?}");
    assert_eq!(outcome.json(0)["path"], "RD");
}

#[test]
fn upto_shows_one_step_and_withholds_the_rest() {
    assert_picture(
        "show 2 3 --block 2,1 --grid --upto 1,2",
        "
   0  1   2  3
0  1  1  (1) 1
1  1 (2) [3] ?
2  ?  #   ?  ?

# block   [ ] just filled   ( ) its sources   ? not yet filled
f(1,2) = f(0,2) + f(1,1) = 1 + 2 = 3
",
    );
    let step = run("show 2 3 --block 2,1 --upto 1,2 --json").json(0);
    assert_eq!(step["grid"], json!([["1", "1", "1", "1"], ["1", "2", "3", null], [null, null, null, null]]));
    assert_eq!((&step["upto"], &step["sources"]), (&json!([1, 2]), &json!([[0, 2], [1, 1]])));
    assert!(run("show 6 6 3 3 --upto 1,2").ok().contains("f(1,2) = 0, since the horse at (3,3) controls it"));
    run("show 6 6 --upto 7,0").refused("beyond the target");
    run("show 6 6 --upto 1,1 --through").refused("cannot be used with");
}

#[test]
fn a_worksheet_is_its_key_with_blanks_at_free_points() {
    let cells = |flags: &str| -> Vec<serde_json::Value> {
        let shown = run(&format!("show 8 6 0 4 --grid --json {flags}")).json(0);
        shown["grid"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap().clone()).collect()
    };
    let key = cells("--seed 1");
    // The horse closes five of the 63 points.
    for blanks in [1, 10, 58] {
        let sheet = cells(&format!("--seed 1 --blank {blanks}"));
        assert_eq!(sheet.iter().filter(|cell| cell.is_null()).count(), blanks);
        assert!(sheet.iter().zip(&key).all(|(cell, answer)| cell.is_null() || cell == answer));
        assert!(sheet[62].is_null() && sheet[4] == "0");
    }
    assert_eq!(cells("--blank 10"), cells("--blank 10"));
    assert_ne!(cells("--blank 10"), cells("--blank 10 --seed 2"));
    run("show 8 6 0 4 --blank 59").refused("only 58 free points");
}

#[test]
fn neither_a_step_nor_a_worksheet_gives_the_total_away() {
    for stage in ["--blank 1", "--upto 8,5"] {
        for format in ["", "--svg", "--svg --lang zh"] {
            let picture = run(&format!("show 8 6 0 4 --grid {stage} {format}")).ok();
            assert!(picture.contains("804") && !picture.contains("1617"), "{picture}");
        }
    }
}

#[test]
fn a_residue_of_zero_is_not_called_no_path() {
    assert_picture(
        "show 2 2 --grid --mod 3",
        "
   0 1 2
0  1 1 1
1  1 2 0
2  1 0 0

Every number is modulo 3.
Paths from A (0,0) to B (2,2), modulo 3: 0
",
    );
    let through = run("show 2 2 --through --mod 4 --json").json(0);
    assert_eq!(through["grid"], json!([["2", "3", "1"], ["3", "0", "3"], ["1", "3", "2"]]));
    assert_eq!((&through["modulus"], &through["count"]), (&json!("4"), &json!("2")));
    assert!(!run("show 2 2 --through --mod 2").ok().contains("Every path"));
}

#[test]
fn a_question_has_neither_control_points_nor_a_total() {
    assert_picture(
        "show 2 3 2 1 --block 1,1 --question",
        "
   0 1 2 3
0  A . . .
1  . # . .
2  . H . B

A start   B target   H horse   # block
The pawn steps down or right.
It may not touch a horse, or any point a leap from one.
How many paths lead from A (0,0) to B (2,3)?
",
    );
    for format in ["--style lattice", "--svg", "--svg --lang zh"] {
        let picture = run(&format!("show 8 6 0 4 --question {format}")).ok();
        for answer in ["1617", "control point", "#control", "dasharray", "unreachable", "- -"] {
            assert!(!picture.contains(answer), "{answer}: {picture}");
        }
    }
    run("show 6 6 3 3 --question --grid").refused("cannot be used with");
}
