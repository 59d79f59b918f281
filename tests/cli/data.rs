//! `gen` and `audit`.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::json;
use tempfile::{TempDir, tempdir};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{run_in, solve};

mod packages;

pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// A zip with these very bytes for names, none marked as UTF-8. A text of `-> TARGET` makes a link.
pub fn zip_with(files: &[(&[u8], &str)]) -> Vec<u8> {
    let stand_in = |index: usize| format!("{index:~<0$}", files[index].0.len());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (index, (_, text)) in files.iter().enumerate() {
        if let Some(target) = text.strip_prefix("-> ") {
            zip.add_symlink(stand_in(index), target, SimpleFileOptions::DEFAULT).unwrap();
        } else {
            zip.start_file(stand_in(index), SimpleFileOptions::DEFAULT).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
    }
    let mut bytes = zip.finish().unwrap().into_inner();
    for (index, (name, _)) in files.iter().enumerate().rev() {
        let places: Vec<usize> = memchr::memmem::find_iter(&bytes, &stand_in(index)).collect();
        places.into_iter().for_each(|place| bytes[place..][..name.len()].copy_from_slice(name));
    }
    bytes
}

#[test]
fn ten_cases_catch_every_real_wrong_solution() {
    let wrong = "type=int type=unsigned free-edges-1 all-edges-1 swap near-horses-only enter-target marker start-is-1 \
        no-lower-test no-upper-test python-wrap flat-21 skip=0 skip=1 skip=2 skip=3 skip=4 skip=5 skip=6 skip=7 skip=8";
    for seed in 0..4 {
        let folder = tempdir().unwrap();
        let report = run_in(folder.path(), &format!("gen a/b --strict --seed {seed} --json")).json(0);
        let read = |name: String| fs::read_to_string(folder.path().join("a/b").join(name)).unwrap();
        let tests: Vec<_> =
            (1..=10).map(|name| (read(format!("{name}.in")), read(format!("{name}.out")))).collect();
        for ((input, output), listed) in tests.iter().zip(report["cases"].as_array().unwrap()) {
            assert_eq!(*output, solve("", input).unwrap() + "\n");
            assert_eq!(*input, read(format!("{}.in", listed["name"].as_str().unwrap())));
            assert_eq!(
                [input, output].map(|text| json!(text.strip_suffix('\n'))),
                ["input", "count"].map(|key| listed[key].clone())
            );
        }
        for slips in wrong.split(' ') {
            assert!(
                tests.iter().any(|(input, output)| solve(slips, input).as_deref() != Some(output.trim())),
                "{slips}"
            );
        }
        let inputs: Vec<Vec<u32>> =
            tests.iter().map(|(input, _)| input.split_whitespace().flat_map(str::parse).collect()).collect();
        assert!(inputs.iter().any(|input| input[..2] == [20, 20]));
        assert!(inputs.iter().any(|input| input[1] == 20 && input[3] <= 1));
        assert!(inputs.iter().any(|input| input[1] == 20 && input[3] >= 19));
        assert_eq!(
            run_in(folder.path(), "audit a/b --strict --json").json(0),
            json!({"problem_id": "p1002", "cases": 10, "wrong": [], "missed": [], "warnings": []})
        );
    }
}

#[test]
fn gen_keeps_to_its_bounds_and_its_seed() {
    let generated = |flags: &str| run_in(tempdir().unwrap().path(), &format!("gen . --json {flags}"));
    assert_eq!(generated("").ok(), generated("--seed 0").ok());
    assert_ne!(generated("").ok(), generated("--seed 1").ok());
    let report = generated("--max 15 --cases 500").json(0);
    let inputs: std::collections::HashSet<_> =
        report["cases"].as_array().unwrap().iter().map(|case| case["input"].as_str().unwrap()).collect();
    assert_eq!(inputs.len(), 500);
    for input in inputs {
        assert!(input.split(' ').all(|number| number.parse::<u32>().unwrap() <= 15));
        assert!(![" 0 0", " 1 2", " 2 1"].iter().any(|horse| input.ends_with(horse)));
    }
    generated("--max 1 --cases 4").refused("only 3 different inputs");
}

#[test]
fn too_few_cases_leave_gaps_that_gen_and_audit_agree_on() {
    let folder = tempdir().unwrap();
    let generated = run_in(folder.path(), "gen . --max 6 --cases 1 --json");
    assert!(generated.stderr.contains("too few cases to expose"));
    let missed = &generated.json(0)["missed"];
    assert!(missed.as_array().unwrap().contains(&json!("target-open")));
    assert_eq!(&run_in(folder.path(), "audit . --max 6 --json").json(0)["missed"], missed);
}

#[test]
fn gen_overwrites_nothing_and_leaves_no_half_written_set() {
    let folder = folder_with(&[("7.out", "mine")]);
    run_in(folder.path(), "gen .").refused("7.out exists already");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("7.out")).unwrap(), "mine");
}

#[test]
fn the_sample_alone_lets_most_mistakes_through() {
    let folder = folder_with(&[("knight3.in", "6 6 3 3\r\n"), ("knight3.ans", "6\r\n"), ("notes.txt", "")]);
    // It does expose each of the nine points left open.
    assert!((0..9).all(|point| solve(&format!("skip={point}"), "6 6 3 3").unwrap() != "6"));
    let mut missed = vec![
        "overflow-32",
        "edge-not-cut",
        "wrong-guard",
        "axes-swapped",
        "sides-swapped",
        "far-horse-ignored",
        "target-open",
        "marker-printed",
        "needless-modulus",
        "array-too-small",
        "negative-index",
        "index-past-end",
        "too-slow",
        "floating-point",
    ];
    assert_eq!(
        run_in(folder.path(), "audit . --json").json(0),
        json!({"problem_id": "p1002", "cases": 1, "wrong": [], "missed": missed, "warnings": [
            {"name": "knight3.in", "kind": "crlf"}, {"name": "knight3.ans", "kind": "extension"},
            {"name": "knight3.ans", "kind": "crlf"}
        ]})
    );
    let need_large_boards =
        ["overflow-32", "needless-modulus", "array-too-small", "too-slow", "floating-point"];
    missed.retain(|mistake| !need_large_boards.contains(mistake));
    assert_eq!(run_in(folder.path(), "audit . --json --max 8").json(0)["missed"], json!(missed));
}

#[test]
fn wrong_and_out_of_range_data_is_a_fault() {
    let folder = folder_with(&[
        ("1.in", "6 6\n3 3"),
        ("1.out", "\u{feff}6"),
        ("2.in", "6 6 3 3"),
        ("2.out", "7"),
        ("3.in", "21 1 9 9"),
        ("3.out", "22"),
        ("4.in", "6 6 -1 3"),
        ("4.out", "0"),
        ("5.in", "6 6 1 2"),
        ("5.out", "0"),
        ("10.in", "6 6 3 3"),
        ("10.out", ""),
    ]);
    assert_eq!(
        run_in(folder.path(), "audit . --max 6 --json").json(1)["wrong"],
        json!(["2", "3", "4", "5", "10"])
    );
    let strict = run_in(folder.path(), "audit . --max 6 --strict --json");
    assert!(strict.stderr.contains("BOM") && strict.stderr.contains("1.out"));
    assert_eq!(strict.json(1)["wrong"], json!(["2", "3", "4", "10"]));
}

#[test]
fn a_folder_that_is_no_test_data_is_an_error() {
    for (files, cause) in [
        (&[][..], "holds no test data"),
        (&[("1.in", "6 6 3 3")], "no .out or .ans file"),
        (&[("1.out", "6")], "no .in file"),
        (&[("1.in", "6 6 3"), ("1.out", "6")], "expected N M X Y, but found '6 6 3'"),
        (&[("input1.txt", "6 6 3 3")], "no .out or .ans file"),
        (&[("zu1.in", "6 6 3 3"), ("zu.in1", "6 6 3 3"), ("zu1.out", "6")], "several inputs"),
    ] {
        run_in(folder_with(files).path(), "audit .").refused(cause);
    }
}

#[test]
fn every_way_of_naming_a_pair_is_read_in_the_order_of_its_numbers() {
    for (input, answer, name) in [
        ("input#.txt", "output#.txt", "input#"),
        ("INPUT#.TXT", "OUTPUT#.TXT", "INPUT#"),
        ("input#.in", "output#.out", "input#"),
        ("output#.in", "output#.out", "output#"),
        ("zu.in#", "zu.out#", "zu#"),
        ("zu.in#", "zu.ou#", "zu#"),
        ("#.txt", "#.ans", "#"),
        ("#.in.txt", "#.out.txt", "#"),
        ("#-1.IN", "#-1.OUT", "#-1"),
    ] {
        let folder = folder_with(&[("week3.txt", "notes"), ("._1.in", "\0"), ("std.cpp", "")]);
        for (number, given) in [("1", "6"), ("2", "7"), ("10", "8")] {
            fs::write(folder.path().join(input.replace('#', number)), "6 6 3 3\n").unwrap();
            fs::write(folder.path().join(answer.replace('#', number)), given).unwrap();
        }
        let report = run_in(folder.path(), "audit . --max 6 --json").json(1);
        let wrong = ["2", "10"].map(|number| name.replace('#', number));
        assert_eq!([&report["cases"], &report["wrong"]], [&json!(3), &json!(wrong)], "{input}");
    }
}

#[test]
fn what_a_judge_would_trip_over_is_a_warning_and_no_fault() {
    for (input, answer, text, warned) in [
        ("1.in", "1.out", "6  \n\n", None),
        ("1.in", "1.out", "\n 6\n", Some(("1.out", "whitespace"))),
        ("1.in", "1.out", "6\t\n", Some(("1.out", "whitespace"))),
        ("1.in", "1.out", "6\r\n", Some(("1.out", "crlf"))),
        ("1.in", "1.out", "\u{feff}6\n", Some(("1.out", "not-plain"))),
        ("T1-1.in", "T1-1.out", "6\n", Some(("T1-1.in", "file-name"))),
        ("game.in", "game.out", "6\n", Some(("game.in", "file-name"))),
        ("1.in", "1.out.txt", "6\n", Some(("1.out.txt", "hidden-extension"))),
        ("1.IN", "1.out", "6\n", Some(("1.IN", "extension"))),
        ("卒1.in", "卒1.out", "6\n", Some(("卒1.in", "not-ascii"))),
    ] {
        let audited =
            run_in(folder_with(&[(input, "6 6 3 3\n"), (answer, text)]).path(), "audit . --max 6 --json");
        assert!(warned.map_or(audited.stderr.is_empty(), |(name, _)| audited.stderr.contains(name)));
        let warnings: Vec<_> =
            warned.iter().map(|(name, kind)| json!({"name": name, "kind": kind})).collect();
        assert_eq!(audited.json(0)["warnings"], json!(warnings), "{answer}: {text:?}");
    }
}
