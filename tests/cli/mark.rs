//! `mark`. The sources are model-written.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::data::{folder_with, zip_with};
use crate::support::{self, Outcome, command, finish, run_in};

/// Few cases and no search keep these tests quick.
const QUICK: &str = "--max 3 --repair-time 0";

/// As the first release wrote it.
const OLD_CSV: &str = "\u{feff}pupil,score,verdict,mistakes,lines,counterexample,problem,file,test 1\r\nold,100,AC,,,,,old.c,AC\r\n";

pub const RIGHT: &str = r#"#include <stdio.h>
long long f[22][22];
int main(void) {
    int n, m, x, y;
    scanf("%d %d %d %d", &n, &m, &x, &y);
    f[0][1] = 1;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++) {
            int distance = (i - x) * (i - x) + (j - y) * (j - y);
            if (distance != 5 && distance != 0) f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
        }
    printf("%lld\n", f[n + 1][m + 1]);
    return 0;
}
"#;

/// It lets the pawn step on the horse itself.
fn horse_open() -> String {
    RIGHT.replace(" && distance != 0", "")
}

fn starting_with(statement: &str) -> String {
    RIGHT.replace("f[0][1] = 1;", &format!("f[0][1] = 1; {statement}"))
}

fn lines(outcome: Outcome) -> Vec<Value> {
    outcome.ok().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each pupil's name, with their verdict or problem.
fn results(lines: &[Value]) -> Vec<String> {
    let result = |line: &Value| line["verdict"].as_str().or(line["problem"].as_str()).unwrap().to_owned();
    lines.iter().map(|line| format!("{} {}", line["pupil"].as_str().unwrap(), result(line))).collect()
}

fn files_under(folder: &Path) -> usize {
    walkdir::WalkDir::new(folder).into_iter().count()
}

/// With no compiler to be found, which is quick and shows who is in the class.
fn without_compilers(folder: &Path, arguments: &str) -> Outcome {
    let mut command = command(&format!("mark {arguments} {QUICK}"));
    command.current_dir(folder).env("PATH", "").env_remove("CC").env_remove("CXX");
    finish(command, "")
}

#[test]
fn no_pupil_can_spoil_the_marks_of_another() {
    if !support::has("gcc") {
        return;
    }
    let folder = folder_with(&[
        ("class/张三.c", RIGHT),
        ("class/broken/sol.c.txt", &RIGHT.replace("int n, m", "int n m")),
        (
            "class/files/zu/zu.c",
            &RIGHT.replace(
                "y;\n",
                "y; freopen(\"zu.in\", \"r\", stdin); freopen(\"zu.out\", \"w\", stdout);\n",
            ),
        ),
        ("class/flood.c", &starting_with("for (;;) printf(\"%999d\", n);")),
        (
            "class/greedy.c",
            &starting_with(
                "static volatile char a[1 << 28]; for (long i = 0; i < 1 << 28; i += 512) a[i] = 1;",
            ),
        ),
        ("class/litter.c", &starting_with("int creat(const char *, int); creat(\"notes.tmp\", 0644);")),
        ("class/loop.c", &starting_with("while (*(volatile int *)&n) {}")),
        ("class/open.c", &horse_open()),
        ("data/1.in", "2 2 1 1"),
        ("data/1.out", "2"),
        ("data/2.in", "1 3 3 3"),
        ("data/2.out", "1"),
    ]);
    let before = files_under(folder.path());
    let flags = "--data data --json --time-limit 0.4 --memory-limit 24 --jobs 64";
    let marked = run_in(folder.path(), &format!("mark class {flags} {QUICK}"));
    assert_eq!(marked.stderr.matches("no sandbox").count(), 1);
    let lines = lines(marked);
    let expected =
        ["broken CE", "files AC", "flood OLE", "greedy MLE", "litter AC", "loop TLE", "open WA", "张三 AC"];
    assert_eq!(results(&lines), expected);
    let points: Vec<&Value> = lines.iter().map(|line| &line["score"]["points"]).collect();
    assert_eq!(points, [0, 100, 0, 0, 100, 0, 50, 100]);
    assert_eq!([&lines[0]["lines"], &lines[6]["mistakes"]], [&json!([4]), &json!(["horse-point-open"])]);
    assert_eq!(files_under(folder.path()), before);
}

#[test]
fn the_table_the_spreadsheet_and_the_page_agree_and_keep_text_as_text() {
    if !support::has("gcc") {
        return;
    }
    let wrong =
        horse_open().replace("if (distance", "/* </td><script>alert(1)</script>\x1b[2J */ if (distance");
    let class = [
        ("=1+1.c", RIGHT),
        ("<img src=x>.c", &wrong),
        ("欧阳修/a.c", &wrong),
        ("欧阳修/a.exe", ""),
        ("迟到/", ""),
    ];
    // The horse is off these boards, so they cannot tell. One answer is wrong, and one input is no input.
    let tests = [
        ("1.in", "1 1 3 3"),
        ("1.out", "2"),
        ("2.in", "1 2 9 9"),
        ("2.out", "7"),
        ("3.in", "99 1 9 9"),
        ("3.out", "100"),
    ];
    let folder = folder_with(&tests);
    fs::write(folder.path().join("class.zip"), zip_with(&class.map(|(name, text)| (name.as_bytes(), text))))
        .unwrap();
    let marked = run_in(folder.path(), &format!("mark class.zip --data . --csv m.csv --html m.html {QUICK}"));
    for note in ["1 2 9 9 gives 3, but 2.out says '7'", "count all the same", "do not count"] {
        assert!(marked.stderr.contains(note), "{marked:?}");
    }

    let text = marked.ok();
    assert!(text.starts_with("4 pupils: 1 passed, mean score 100.0; 1 not marked\n"), "{text}");
    let score_columns: Vec<usize> =
        text.lines().filter_map(|line| line.split_once(" 100  ")).map(|(name, _)| name.width()).collect();
    assert_eq!(score_columns, [score_columns[0]; 3]);
    assert!(
        text.contains("to catch <img src=x>, 欧阳修\n")
            && text.contains("2  The horse's own point is left open  guohezu mistakes horse-point-open"),
        "{text}"
    );

    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let csv = read("m.csv");
    let rows: Vec<Vec<&str>> = csv.split_terminator("\r\n").map(|row| row.split(',').collect()).collect();
    let starts: Vec<String> = rows.iter().map(|row| row[..4].join(",")).collect();
    let expected = [
        "\u{feff}pupil,score,verdict,mistakes",
        "<img src=x>,100,WA,horse-point-open",
        "'=1+1,100,AC,",
        "欧阳修,100,WA,horse-point-open",
        "迟到,,,",
    ];
    assert_eq!(starts, expected);
    assert!(rows.iter().all(|row| row.len() == 12 && row.iter().all(|cell| !cell.starts_with('='))));

    let page = read("m.html");
    assert!(["<script", "<img", "\x1b", "://", "url("].iter().all(|unwanted| !page.contains(unwanted)));
    assert!(page.contains("&#60;img src=x&#62;") && page.contains("alert(1)") && page.ends_with("</html>\n"));
    assert_eq!(
        [page.matches("<section class=\"pupil\"").count(), page.matches("<table class=\"grid\"").count()],
        [4, 4]
    );
}

#[test]
fn a_zip_from_a_chinese_windows_keeps_its_names_and_drops_nobody() {
    let folder = folder_with(&[("secret.c", RIGHT)]);
    let link = format!("-> {}", folder.path().join("secret.c").display());
    let zip = zip_with(&[
        // 张三 and 谢伟, whose GBK is valid UTF-8 too.
        (b"source\\\xd5\xc5\xc8\xfd.cpp", ""),
        (b"source\\\xd0\xbb\xce\xb0\\zu.py", ""),
        (b"source/two/zu.c", ""),
        (b"source/two/sum.c", ""),
        (b"source/link.c", &link),
        (b"source/bob.docx", ""),
        (b"__MACOSX/source/._amy.cpp", ""),
        (b"source/.DS_Store", ""),
        (b"source/.DS_Store", ""),
        (b"source/two/", ""),
        (b"source/two/", ""),
    ]);
    fs::write(folder.path().join("class.zip"), zip).unwrap();
    let marked = without_compilers(folder.path(), "class.zip --json --compiler absent");
    for note in ["source/bob.docx", "--task NAME", "not followed", "--compiler names absent"] {
        assert!(marked.stderr.contains(note), "{note}: {marked:?}");
    }
    let lines = lines(marked);
    assert_eq!(results(&lines), ["link missing", "two ambiguous", "张三 no-compiler", "谢伟 no-compiler"]);
    assert_eq!(lines[1]["files"], json!(["sum.c", "zu.c"]));
}

#[test]
fn each_pupil_gets_a_page_of_their_own_and_the_projector_names_nobody() {
    if !support::has("gcc") {
        return;
    }
    let signed =
        horse_open().replace("if (distance", "/* seat 31 */ if (distance").replace("distance", "amy_d");
    let folder = folder_with(&[
        ("class/Amy/homework.c", &signed),
        ("class/张三.c", "int main() { 张三 x; } // 三班"),
        ("class/Bob/letter.txt", ""),
        ("class/Bob's list.xlsx", ""),
    ]);
    let flags =
        "--anonymous --verbose --html m.html --csv m.csv --feedback class/pages --max 2 --repair-time 20";
    let marked = run_in(folder.path(), &format!("mark class {flags}"));
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let telltales = [("Amy", ["amy_d", "seat 31"]), ("张三", ["张三 x", "三班"]), ("Bob", ["Bob", "letter"])];
    let projected = [marked.stderr.clone(), read("m.html"), marked.ok()].concat();
    assert!(projected.contains("class=\"mended\"") && projected.contains("if (***_d != 5"), "{projected}");
    for (pupil, signs) in telltales {
        assert!(
            signs.iter().chain(&[pupil, "homework"]).all(|sign| !projected.contains(sign)),
            "{projected}"
        );
        for (other, _) in telltales {
            let page = read(&format!("class/pages/{other}.html"));
            assert!(
                signs.iter().chain([&pupil]).all(|sign| page.contains(sign) == (other == pupil)),
                "{page}"
            );
        }
    }
    let number = read("m.csv").lines().nth(2).unwrap().rsplit(',').next().unwrap().to_owned();
    assert!(
        projected
            .lines()
            .any(|line| line.starts_with(&format!("#{number} ")) && line.ends_with("only *.txt"))
    );

    // The results may be written again, and are no pupils.
    let again =
        without_compilers(folder.path(), "class --html m.html --csv m.csv --feedback class/pages --json");
    assert_eq!(results(&lines(again)), ["Amy no-compiler", "Bob missing", "张三 no-compiler"]);
}

#[test]
fn chinese_lists_are_in_pinyin_order_and_the_same_sources_are_named() {
    let copy = RIGHT.replace("    ", "\t").replace('\n', " // mine\r\n");
    let folder = folder_with(&[
        ("张三.c", RIGHT),
        ("李四.c", &horse_open()),
        ("阿五.c", &copy),
        ("Jose\u{301}.c", ""),
    ]);
    let text = without_compilers(folder.path(), ". --lang zh --csv m.csv").ok();
    assert!(text.ends_with("完全相同的程序\n   阿五、张三\n"), "{text}");
    for list in [text, fs::read_to_string(folder.path().join("m.csv")).unwrap()] {
        assert!(
            ["Jose\u{301}", "阿五", "李四", "张三"].map(|name| list.find(name).unwrap()).is_sorted(),
            "{list}"
        );
    }
    let lines = lines(without_compilers(folder.path(), ". --lang zh --json --csv m.csv"));
    let same = Value::from_iter(lines.iter().map(|line| json!([line["pupil"], line["same_as"]])));
    assert_eq!(same, json!([["Jose\u{301}", []], ["张三", ["阿五"]], ["李四", []], ["阿五", ["张三"]]]));
}

#[test]
fn notes_fit_the_judge_and_advise_no_flag_that_was_given() {
    let folder = folder_with(&[
        ("hydro/U4_P7_R0a.cc.cc14o2", ""),
        ("hydro/U4_P8_R0b.cc", ""),
        ("lemon/amy/zu/zu.c", ""),
        ("lemon/bob/zu/Zu.c", ""),
        ("lemon/cat/zu.c", ""),
        ("lemon/cat/zu.py", ""),
    ]);
    without_compilers(folder.path(), "hydro").refused("several problems: P7, P8");
    let hydro = without_compilers(folder.path(), "hydro --task P7 --json");
    assert!(!hydro.stderr.contains("LemonLime"), "{hydro:?}");
    assert_eq!(lines(hydro)[0]["files"], json!(["U4_P7_R0a.cc.cc14o2"]));
    let notes = without_compilers(folder.path(), "lemon --task zu --compiler python3").stderr;
    assert!(
        notes.contains("would not find these, and give 0: bob/zu/Zu.c\n") && !notes.contains("--"),
        "{notes}"
    );
}

#[test]
fn a_compiler_is_used_for_its_own_language_alone() {
    if !support::has("gcc") {
        return;
    }
    let folder = folder_with(&[("amy.c", RIGHT), ("bob.c", RIGHT), ("cat.py", "")]);
    let marked = run_in(folder.path(), &format!("mark . --json --compiler absent/python3 {QUICK}"));
    assert_eq!(results(&lines(marked)), ["amy AC", "bob AC", "cat no-compiler"]);
}

#[test]
fn what_cannot_work_is_refused_before_anything_is_run_or_replaced() {
    let folder = folder_with(&[
        ("class/amy/a.c", RIGHT),
        ("class/amy/b.c", ""),
        ("empty/notes.txt", ""),
        ("old.csv", OLD_CSV),
        ("added.csv", &OLD_CSV.replace("test 1", "test 1,remarks")),
        ("register.xlsx", "PK"),
        ("pages/a.html", "<!DOCTYPE html>\n<p>mine"),
        ("week/std.c", ""),
        ("week/3/amy.c", ""),
        ("week/3/bob.c", ""),
        ("zips/amy.zip", ""),
    ]);
    let before = files_under(folder.path());
    for (arguments, cause) in [
        ("absent --csv old.csv", "no such file"),
        ("empty --csv old.csv", "holds no .cpp"),
        ("class/amy --task sum --data empty", "holds no test data"),
        ("class/amy/a.c", "guohezu check class/amy/a.c"),
        ("class --csv old.csv --html absent/m.html", "cannot write absent/m.html"),
        ("class --html class", "cannot write class"),
        ("class --csv class/amy/a.c", "named like a source"),
        ("class --csv new.csv --html ./new.csv", "the same file"),
        ("class --csv register.xlsx", "not an earlier result"),
        ("class --csv added.csv", "not an earlier result"),
        ("class --html old.csv", "not an earlier result"),
        ("class --feedback pages", "cannot write pages/a.html"),
        ("class --feedback empty --html empty/a.html", "a pupil's page"),
        ("week", "3/ holds amy, bob. If those are pupils, run: guohezu mark week/3"),
        ("zips", "holds archives, and no pupil's source: amy.zip"),
    ] {
        let refused = without_compilers(folder.path(), arguments);
        assert!(!refused.stderr.contains("sandbox"), "{arguments}");
        refused.refused(cause);
    }
    assert_eq!(fs::read_to_string(folder.path().join("old.csv")).unwrap(), OLD_CSV);
    assert_eq!(files_under(folder.path()), before);
}

#[cfg(unix)]
#[test]
fn a_result_file_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder_with(&[("class/amy.c", ""), ("old.csv", OLD_CSV)]);
    let (old, link) = (folder.path().join("old.csv"), folder.path().join("link.csv"));
    fs::set_permissions(&old, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("old.csv", &link).unwrap();
    without_compilers(folder.path(), "class --csv link.csv").ok();
    assert!(link.is_symlink() && fs::read_to_string(&old).unwrap().contains("amy,,,,,,no-compiler,amy.c"));
    assert_eq!(fs::metadata(old).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn an_interruption_leaves_the_old_results_and_no_temporary_file() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use nix::sys::signal::{Signal, kill};

    if !support::has("gcc") {
        return;
    }
    let endless = starting_with("while (*(volatile int *)&n) {}");
    let folder = folder_with(&[("class/amy.c", &endless), ("old.csv", OLD_CSV), ("tmp/kept", "")]);
    let (before, temporary) = (files_under(folder.path()), folder.path().join("tmp"));
    let mut command = command(&format!("mark class --csv old.csv --time-limit 600 {QUICK}"));
    let mut child =
        command.current_dir(&folder).env("TMPDIR", &temporary).stderr(Stdio::piped()).spawn().unwrap();
    let mut stderr = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(stderr.next().unwrap().unwrap().contains("no sandbox"));
    while files_under(&temporary) < 4 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    kill(nix::unistd::Pid::from_raw(child.id() as i32), Signal::SIGTERM).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(fs::read_to_string(folder.path().join("old.csv")).unwrap(), OLD_CSV);
    assert_eq!(files_under(folder.path()), before);
}
