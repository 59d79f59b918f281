//! Zips, and the layouts of judges.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::read_to_string;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;
use zip::ZipArchive;

use super::{folder_with, zip_with};
use crate::support::{Outcome, run_in};

fn unzipped(path: &Path) -> BTreeMap<String, String> {
    let mut zip = ZipArchive::new(File::open(path).unwrap()).unwrap();
    let indices = 0..zip.len();
    let file = |index| {
        let file = zip.by_index(index).unwrap();
        (file.name().unwrap().into_owned(), read_to_string(file).unwrap())
    };
    indices.map(file).collect()
}

fn audit_zip(bytes: &[u8]) -> Outcome {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("data.zip"), bytes).unwrap();
    let audited = run_in(folder.path(), "audit data.zip --max 6 --json");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    audited
}

#[test]
fn each_layout_is_the_same_in_a_zip_and_a_folder_and_is_read_back() {
    let luogu = |name, score| {
        format!("{name}:\n  timeLimit: 500\n  memoryLimit: 65536\n  score: {score}\n  subtaskId: 0\n")
    };
    let luogu = luogu("1.in", 33) + &luogu("2.in", 33) + &luogu("3.in", 34);
    for (flags, stem, others) in [
        ("", "", &[][..]),
        ("--name zu", "zu", &[]),
        ("--judge luogu --time-limit 0.5 --memory-limit 64", "", &[("config.yml", &*luogu)]),
        (
            "--judge hydro --name pawn --file-io zu",
            "pawn/testdata/pawn",
            &[
                ("pawn/problem.yaml", "title: 过河卒\ntag: []\n"),
                ("pawn/testdata/config.yaml", "time: 1s\nmemory: 128m\nfilename: zu\n"),
            ],
        ),
        (
            "--judge hydro --file-io 1002 --time-limit 1.5",
            "1002/testdata/",
            &[
                ("1002/problem.yaml", "title: 过河卒\ntag: []\n"),
                ("1002/testdata/config.yaml", "time: 1500ms\nmemory: 128m\nfilename: \"1002\"\n"),
            ],
        ),
    ] {
        let folder = tempdir().unwrap();
        let generate =
            |name| run_in(folder.path(), &format!("gen {name} --max 1 --cases 3 --json {flags}")).json(0);
        let report = generate("a.zip");
        assert_eq!(report, generate("a"));
        let mut expected: BTreeMap<String, String> =
            others.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        for (case, number) in report["cases"].as_array().unwrap().iter().zip(1..) {
            for (extension, key) in [("in", "input"), ("out", "count")] {
                expected.insert(
                    format!("{stem}{number}.{extension}"),
                    format!("{}\n", case[key].as_str().unwrap()),
                );
            }
        }
        assert_eq!(unzipped(&folder.path().join("a.zip")), expected);
        for (name, text) in expected {
            assert_eq!(fs::read_to_string(folder.path().join("a").join(name)).unwrap(), text);
        }
        for name in ["a", "a.zip"] {
            let audited = run_in(folder.path(), &format!("audit {name} --max 1 --json")).json(0);
            assert_eq!(
                audited,
                json!({"problem_id": "p1002", "cases": 3, "wrong": [], "missed": [], "warnings": []})
            );
        }
    }
}

#[test]
fn lemonlime_gets_a_whole_contest_and_hustoj_its_problem_first() {
    let folder = tempdir().unwrap();
    let run = |arguments: &str| run_in(folder.path(), &format!("{arguments} --max 1 --json")).json(0);
    run("gen h.zip --judge hydro");
    let zip = ZipArchive::new(File::open(folder.path().join("h.zip")).unwrap()).unwrap();
    assert_eq!(zip.index_for_name("zu/problem.yaml"), Some(0));

    run("gen a --judge lemon --name pawn --file-io zu --time-limit 0.5 --memory-limit 64");
    let text = fs::read_to_string(folder.path().join("a/pawn.cdf")).unwrap();
    assert!(text.starts_with('{') && folder.path().join("a/data/pawn/pawn3.out").is_file());
    let test = |number, score| {
        let [input, output] = ["in", "out"].map(|extension| format!("pawn/pawn{number}.{extension}"));
        json!({"fullScore": score, "timeLimit": 500, "memoryLimit": 64, "inputFiles": [input], "outputFiles": [output]})
    };
    let task = &serde_json::from_str::<Value>(&text).unwrap()["tasks"][0];
    assert_eq!(task["testCases"], json!([test(1, 33), test(2, 33), test(3, 34)]));
    let files =
        ["sourceFileName", "inputFileName", "outputFileName", "standardInputCheck"].map(|key| &task[key]);
    assert_eq!(json!(files), json!(["pawn", "zu.in", "zu.out", false]));
    assert_eq!(run("audit a")["warnings"], json!([]));
}

#[test]
fn gen_and_audit_say_what_a_judge_would_not_accept() {
    // `audit` is not told the judge.
    for (flags, of_gen, of_audit) in [
        ("hydro --cases 60 --memory-limit 512", &[][..], &[][..]),
        (
            "hydro --cases 61 --memory-limit 513",
            &["too-long", "too-much-memory"],
            &["too-long", "too-much-memory"],
        ),
        ("hydro --cases 101 --time-limit 0.5", &["too-many"], &["too-many"]),
        ("hydro --cases 1 --name 卒", &["not-ascii"], &["not-ascii"]),
        ("luogu --cases 100", &[], &[]),
        ("luogu --cases 101", &["worth-nothing"], &["too-many", "worth-nothing"]),
        ("lemon --cases 101", &["worth-nothing"], &["too-many", "worth-nothing"]),
    ] {
        let folder = tempdir().unwrap();
        for (command, expected) in
            [(&*format!("gen a.zip --judge {flags}"), of_gen), ("audit a.zip", of_audit)]
        {
            let report = run_in(folder.path(), &format!("{command} --max 4 --json")).json(0);
            let kinds =
                Vec::from_iter(report["warnings"].as_array().unwrap().iter().map(|warning| &warning["kind"]));
            assert_eq!(kinds, expected, "{command}: {flags}");
        }
    }
    let in_folder = audit_zip(&zip_with(&[(b"data/1.in", "6 6 3 3"), (b"data/1.out", "6")]));
    assert_eq!(in_folder.json(0)["warnings"], json!([{"name": "data", "kind": "in-folder"}]));
}

#[test]
fn a_zip_is_reproducible_and_replaces_nothing() {
    let folder = folder_with(&[("old.zip", "mine"), ("folder.zip/notes.txt", "")]);
    let generate = |name| run_in(folder.path(), &format!("gen {name} --max 3"));
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    for name in ["a.zip", "new/B.ZIP", "folder.zip"] {
        generate(name).ok();
    }
    assert_eq!(read("a.zip"), read("new/B.ZIP"));
    assert_eq!(read("folder.zip/1.in"), unzipped(&folder.path().join("a.zip"))["1.in"].as_bytes());
    generate("old.zip").refused("old.zip exists already");
    assert_eq!(read("old.zip"), b"mine");
}

#[test]
fn flags_that_a_layout_cannot_honour_are_refused() {
    let folder = tempdir().unwrap();
    for (arguments, cause) in [
        ("a --name ../zu", "is not a name"),
        ("a.zip --name T1-", "more than one number"),
        ("a --time-limit 2", "Add --judge"),
        ("a --judge luogu --file-io zu", "no place for file I/O"),
    ] {
        run_in(folder.path(), &format!("gen {arguments}")).refused(cause);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn of_several_tasks_none_is_guessed() {
    let folder = folder_with(&[
        ("data/zu/1.in", "6 6 3 3"),
        ("data/zu/1.out", "6"),
        ("data/sum/1.in", "1 2"),
        ("data/sum/1.out", "3"),
        ("source/amy/zu/zu.in", "6 6 3 3"),
    ]);
    run_in(folder.path(), "audit .").refused("several folders: data/sum, data/zu");
    assert_eq!(run_in(folder.path(), "audit . --task zu --max 6 --json").json(0)["cases"], 1);
}

#[test]
fn zips_from_windows_and_macos_are_read() {
    // 数据\卒1.in and its answer, in GBK.
    let windows = zip_with(&[
        (b"\xca\xfd\xbe\xdd\\\xd7\xe41.in", "6 6 3 3"),
        (b"\xca\xfd\xbe\xdd\\\xd7\xe41.out", "7"),
    ]);
    let macos =
        [("数据/", ""), ("数据/卒1.in", "6 6 3 3"), ("数据/卒1.out", "7"), ("__MACOSX/数据/._卒1.in", "\0")];
    for zip in [windows, zip_with(&macos.map(|(name, text)| (name.as_bytes(), text)))] {
        assert_eq!(audit_zip(&zip).json(1)["wrong"], json!(["卒1"]));
    }
}

#[test]
fn a_zip_cannot_lead_outside_itself() {
    let outside = folder_with(&[("answer", "6")]);
    let absolute = outside.path().join("2.in").display().to_string();
    let sound: [(&[u8], &str); 2] = [(b"zu1.in", "6 6 3 3"), (b"zu1.out", "6")];
    let audited = audit_zip(&zip_with(&[sound[0], sound[1], (b"../3.in", ""), (absolute.as_bytes(), "")]));
    assert!(audited.stderr.contains("leads outside it: '../3.in'"), "{audited:?}");
    assert_eq!(audited.json(0)["cases"], 1);
    assert_eq!(fs::read_dir(&outside).unwrap().count(), 1);

    let link = format!("-> {}", outside.path().join("answer").display());
    audit_zip(&zip_with(&[sound[0], (b"zu1.out", &link)])).refused("links in a zip are not followed");
}

#[test]
fn a_zip_that_is_broken_or_too_large_is_refused() {
    let sound = zip_with(&[(b"zu1.in", "6 6 3 3"), (b"zu1.out", "6")]);
    audit_zip(&sound[..sound.len() / 2]).refused("neither a folder nor a whole zip");
    audit_zip(b"Rar!\x1a\x07\0").refused(".rar");
    audit_zip(&zip_with(&[(b"zu1.in", "6 6 3 3"), (b"zu1.in", "1 1 1 1")])).refused("two files of one name");
    audit_zip(&zip_with(&[(b"zu1.in", &" ".repeat(17 << 20)), (b"zu1.out", "6")])).refused("limit of 16 MiB");

    // The offsets are those of the central directory's header, in PKWARE's APPNOTE 4.3.12.
    let header = memchr::memmem::find(&sound, b"PK\x01\x02").unwrap();
    for (offset, byte, cause) in
        [(8, 1, "password"), (10, 14, "Deflate"), (16, 0, "cannot read"), (27, 0xf0, "limit of 2 GiB")]
    {
        let mut changed = sound.clone();
        changed[header + offset] = byte;
        audit_zip(&changed).refused(cause);
    }
}
