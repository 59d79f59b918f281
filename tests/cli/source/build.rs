//! Finding a compiler, building, and compile errors.

use serde_json::json;

use super::{Pupil, edited};
use crate::support::{finish, has, run_in};

const MAIN: &str = "int main() {";

#[test]
fn a_right_source_passes_in_each_language_with_no_complaint() {
    for (extension, tool, language, max) in [
        ("cpp", "g++", "c++", 20),
        ("c", "gcc", "c", 20),
        ("py", "python3", "python", 3),
        ("java", "javac", "java", 1),
        ("pas", "fpc", "pascal", 20),
    ] {
        if !has(tool) {
            continue;
        }
        let name = format!("-过河卒 (1).{}", extension.to_uppercase());
        let outcome = Pupil::saved(&name, edited(extension, &[])).check(&format!("--json --max {max} --"));
        assert_eq!(outcome.stderr, "", "{language}");
        let report = outcome.json(0);
        let found =
            ["verdict", "program", "language", "file_io", "faults", "compile_error"].map(|key| &report[key]);
        assert_eq!(json!(found), json!(["AC", name, language, null, [], null]));
    }
}

#[test]
fn a_source_is_read_however_it_was_saved() {
    if !has("g++") || !has("python3") {
        return;
    }
    // In GBK the second byte of 淺 is a backslash, which would join the next line to the comment.
    let cpp = edited("cpp", &[(MAIN, "// 过河卒，这道题很淺\nint main() {")]).replace('\n', "\r\n");
    let python = format!("# -*- coding: gbk -*-\n说明 = '过河卒'\n{}", edited("py", &[]));
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    let utf16 = format!("\u{feff}{cpp}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [
        ("a.cpp", gbk(&cpp)),
        ("a.cc", format!("\u{feff}{cpp}").into()),
        ("a.cxx", utf16),
        ("a.py", gbk(&python)),
    ] {
        assert_eq!(Pupil::saved(name, bytes).json("--max 1", 0)["verdict"], "AC", "{name}");
    }
}

#[test]
fn a_compile_error_is_shown_on_its_line_and_the_usual_ones_are_explained() {
    let globals =
        "#include <cmath>\n#include <vector>\nusing namespace std;\nint NAME[3];\nint main() { NAME[0] = 1;";
    for (tool, extension, edit, line, words) in [
        ("g++", "cpp", ("x, y;", "x, y；"), 6, "type ; instead"),
        ("g++", "cpp", ("    return", "\u{3000}return"), 16, "U+3000"),
        ("g++", "cpp", ("#include", "```cpp\n#include"), 1, "Markdown"),
        ("g++", "cpp", (MAIN, &*globals.replace("NAME", "next")), 9, "my_next"),
        ("g++", "cpp", (MAIN, &*globals.replace("NAME", "y1")), 8, "my_y1"),
        ("g++", "cpp", ("= true;", "= ture;"), 10, "ture"),
        ("g++", "cpp", ("int n,", "std::string s; int n,"), 6, "#include <string>"),
        ("g++", "cpp", ("<cstdio>", "<iostrem>"), 1, "Is it <iostream>?"),
        ("g++", "cpp", (MAIN, "#include <vector>\nvector<int> v;\nint main() {"), 6, "using namespace std;"),
        ("gcc", "c", ("int n,", "int64_t t; int n,"), 5, "#include <stdint.h>"),
        ("gcc", "c", ("<math.h>", "<iostream>"), 1, "Rename it to .cpp"),
        ("python3", "py", ("j > 0:", "j > 0："), 7, "type : instead"),
        ("javac", "java", ("row[1] = 1;", "row[1] = 1"), 10, "semicolon"),
        ("fpc", "pas", ("row[0] := 1", "rows[0] := 1"), 8, "rows"),
    ] {
        if !has(tool) {
            continue;
        }
        // As Dev-C++ would save it.
        let text = edited(extension, &[edit]);
        let pupil = Pupil::saved(&format!("sol.{extension}"), encoding_rs::GBK.encode(&text).0);
        let outcome = pupil.check("--std c++14");
        let (report, code) =
            (outcome.stdout.replace("\n   ", " "), text.lines().nth(line - 1).unwrap().trim());
        assert!(outcome.code == 1 && report.contains("CE ("), "{outcome:?}");
        assert!([&format!("Line {line}:"), code, words].iter().all(|part| report.contains(part)), "{report}");
    }
}

#[test]
fn python_has_exit_and_its_installed_packages() {
    if has("python3") {
        let packages = "try:\n    import not_installed\nexcept ImportError:\n    import site\n    assert site.USER_SITE\nn, m";
        let pupil = Pupil::new("py", &[("n, m", packages), ("print(row[m])", "print(row[m])\nexit(0)")]);
        assert_eq!(pupil.json("--max 1", 0)["verdict"], "AC");
        let crashing = Pupil::new("py", &[("row[m]", "row[m + 1]")]);
        assert_eq!(crashing.json("--max 1", 1), crashing.json("--max 1", 1));
    }
}

#[cfg(unix)]
#[test]
fn standard_input_is_a_file_and_the_judge_is_luogu() {
    if has("python3") {
        let start = "import mmap, os\nassert os.environ['ONLINE_JUDGE'] == 'luogu'\n\
            assert os.read(0, os.fstat(0).st_size) == mmap.mmap(0, 0, access=mmap.ACCESS_READ)[:]\n\
            os.lseek(0, 0, 0)\nn, m";
        assert_eq!(Pupil::new("py", &[("n, m", start)]).json("--max 1", 0)["verdict"], "AC");
    }
}

#[test]
fn a_compile_error_in_json() {
    if has("g++") {
        let report = Pupil::new("cpp", &[("main", "mian")]).json("", 1);
        let found = [
            &report["verdict"],
            &report["compile_error"]["line"],
            &report["counterexample"],
            &report["mistakes"],
        ];
        assert_eq!(json!(found), json!(["CE", null, null, []]));
        assert!(report["compile_error"]["message"].as_str().unwrap().contains("main"));
    }
}

#[test]
fn a_newer_standard_is_used_and_said_unless_one_is_given() {
    if has("g++") {
        let pupil =
            Pupil::new("cpp", &[(MAIN, "#include <optional>\nstd::optional<int> unused;\nint main() {")]);
        let outcome = pupil.check("--max 2");
        assert!(outcome.code == 0 && outcome.stderr.contains("as C++17 but not as C++14"), "{outcome:?}");
        assert_eq!(pupil.json("--std c++14", 1)["compile_error"]["line"], 6);
        pupil.check("--std c++13").refused("does not know c++13");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_build_that_eats_memory_is_stopped() {
    if has("g++") {
        let report = Pupil::saved("sol.cpp", "#include \"/dev/zero\"\n").json("", 1);
        assert_eq!(
            report["compile_error"],
            json!({"line": null, "message": "building took more than 1024 MB of memory"})
        );
    }
}

#[test]
fn memory_is_limited_for_a_source() {
    if has("g++") {
        let filled = "volatile char hoard[200 << 20];\nint main() { for (int i = 0; i < 200 << 20; i += 4096) hoard[i] = 1;";
        let pupil = Pupil::new("cpp", &[(MAIN, filled)]);
        assert_eq!(pupil.json("--max 1", 1)["verdict"], "MLE");
        assert_eq!(pupil.json("--max 1 --memory-limit 256", 0)["verdict"], "AC");
    }
    if has("python3") {
        let endless = Pupil::saved("sol.py", "hoard = []\nwhile True:\n    hoard.append('x' * 10**6)\n");
        assert_eq!(endless.json("--memory-limit 64", 1)["verdict"], "MLE");
    }
}

#[test]
fn a_local_array_may_be_as_large_as_on_a_judge() {
    if has("g++") {
        let local =
            [("long long f[25][25];\n", ""), (MAIN, "int main() { volatile long long f[1100][1100] = {};")];
        assert_eq!(Pupil::new("cpp", &local).json("--max 1", 0)["faults"], json!([]));
    }
}

#[test]
fn what_is_not_one_source_is_refused() {
    let pupil = Pupil::saved("my sol.cpp", " ".repeat((1 << 20) + 1));
    pupil.check("").refused("over 1 MB");
    let home = pupil.home.path();
    run_in(home, "check my sol.cpp").refused("in quotes");
    run_in(home, "check a.cpp b.py").refused("guohezu mark .");
    run_in(home, "check class/*.cpp").refused("guohezu mark class");
    run_in(home, "check a.cpp fast").refused("takes no arguments");
    run_in(home, "check missing.cpp").refused("no such file");
}

#[cfg(unix)]
#[test]
fn the_compiler_is_the_flags_or_the_variables_or_the_paths() {
    let pupil = Pupil::new("cpp", &[]);
    for name in ["by-flag", "by-variable", "g++"] {
        pupil.add_script(name, &format!("echo 'main.cpp:3:1: error: {name}' >&2; exit 1"));
    }
    let message = |flags: &str, variable: &str| {
        let mut command = pupil.command(&format!("--json {flags}"));
        command.env("CXX", variable).env("PATH", pupil.home.path());
        finish(command, "").json(1)["compile_error"]["message"].clone()
    };
    assert_eq!(message("--compiler ./by-flag", "./by-variable"), "by-flag");
    assert_eq!(message("", "./by-variable"), "by-variable");
    assert_eq!(message("", ""), "g++");
    pupil.add_script(
        "broken",
        "echo 'ld: cannot find crt1.o\ncollect2: error: ld returned 1 exit status' >&2; exit 1",
    );
    pupil.check("--compiler ./broken").refused("for no fault of the source");
    pupil.check("--compiler ./missing").refused("--compiler names ./missing");
    let mut bare = pupil.command("");
    bare.env("PATH", "/nowhere");
    finish(bare, "").refused("To install one");
}

#[cfg(unix)]
#[test]
fn an_executable_script_is_run_as_it_is() {
    let pupil = Pupil::saved("sol.py", "");
    pupil.add_script("sol.py", "echo 1");
    let report = pupil.json("--max 1", 1);
    assert_eq!(json!([report["language"], report["counterexample"]["actual"]]), json!([null, "1"]));
}
