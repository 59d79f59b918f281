//! What a sanitizer or a traceback catches.

use serde_json::{Value, json};

use super::Pupil;
use crate::support::has;

/// A negative column lands in the spare end of the row above, so every answer is right.
const HARMLESS_STRAY: (&str, &str) = (" && y + dy[k] >= 0", " && (x + dx[k] > 0 || y + dy[k] >= 0)");

fn places(report: &Value) -> Value {
    report["faults"].as_array().unwrap().iter().map(|fault| json!([fault["kind"], fault["line"]])).collect()
}

#[test]
fn a_stray_index_is_reported_even_when_every_answer_is_right() {
    if has("g++") {
        let pupil = Pupil::new("cpp", &[HARMLESS_STRAY]);
        let report = pupil.json("", 0);
        assert_eq!(json!([report["verdict"], report["mistakes"]]), json!(["AC", []]));
        assert_eq!(places(&report), json!([["out-of-bounds", 10]]));
        let y = report["faults"][0]["input"].as_str().unwrap().rsplit(' ').next().unwrap();
        assert!(["0", "1"].contains(&y), "{report}");
        let text = pupil.check("--max 4 --lang zh").ok();
        assert!(text.contains("第 10 行：下标 -") && text.contains("closed[x + dx[k]]"), "{text}");
    }
}

#[test]
fn each_kind_of_fault_is_put_on_its_line() {
    let vectors = "#include <vector>\nstd::vector<std::vector<bool>> closed(21, std::vector<bool>(21));";
    for (tool, extension, edits, max, expected, words) in [
        (
            "g++",
            "cpp",
            &[("long long f", "int f"), ("%lld", "%d")][..],
            20,
            json!([["overflow", 14]]),
            "overflows int",
        ),
        (
            "g++",
            "cpp",
            &[("bool closed[25][25];", vectors)],
            20,
            json!([["out-of-bounds", 11]]),
            "past an array of 21",
        ),
        (
            "g++",
            "cpp",
            &[("int n, m", "int n = 0, m"), ("&n", "n")],
            2,
            json!([["other", 7]]),
            "No & in scanf",
        ),
        (
            "g++",
            "cpp",
            &[("int main() {", "int clear() { f[0][0] = 0; }\nint main() { clear();")],
            2,
            json!([["other", 5]]),
            "without a return",
        ),
        (
            "gcc",
            "c",
            &[("row[22]", "row[21]")],
            20,
            json!([["out-of-bounds", 10]]),
            "index 21 is past an array of 21",
        ),
        (
            "python3",
            "py",
            &[("[0] * m", "[0] * (m - 1)"), ("row[j] = 0", "pass")],
            2,
            json!([["exception", 8], ["exception", 9]]),
            "IndexError",
        ),
        (
            "python3",
            "py",
            &[("map(int, input().split())", "[int(input()) for _ in range(4)]")],
            1,
            json!([["exception", 1]]),
            "n, m, x, y = map(int, input().split())\n",
        ),
        ("javac", "java", &[("m + 2]", "m + 1]")], 1, json!([["exception", 14]]), "ArrayIndexOutOfBounds"),
        (
            "fpc",
            "pas",
            &[("-1..20", "0..20")],
            2,
            json!([["exception", 13]]),
            "index -1 is outside the array's 0..20",
        ),
        (
            "gcc",
            "c",
            &[(
                "return 0;",
                "void *volatile p = __builtin_malloc(9);\n__builtin_free(p);\n__builtin_free(p);",
            )],
            1,
            json!([["other", 15]]),
            "frees the same memory twice",
        ),
    ] {
        if !has(tool) {
            continue;
        }
        let pupil = Pupil::new(extension, edits);
        let outcome = pupil.check(&format!("--json --max {max}"));
        let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
        let found = places(&report);
        assert!(
            found[0] == expected[0]
                && found.as_array().unwrap().iter().all(|place| expected.as_array().unwrap().contains(place)),
            "{report}"
        );
        let text = pupil.check(&format!("--verbose --max {max}")).stdout;
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn what_the_sanitized_build_brings_about_is_not_the_pupils() {
    let allocator = "char pool[1 << 16]; int used;\n\
        void *operator new(size_t size) { used += size + 15 & ~15; return pool + sizeof pool - used; }\n\
        void *operator new[](size_t size) { return operator new(size); }\n\
        void operator delete(void *) noexcept {}\nint main() { int *volatile p = new int; delete p;";
    for start in ["int mmap[9];\nint main() { mmap[0] = 1;", allocator].into_iter().filter(|_| has("g++")) {
        let outcome = Pupil::new("cpp", &[("int main() {", start)]).check("--json --max 3");
        assert_eq!(outcome.stderr, "");
        assert_eq!(outcome.json(0)["faults"], json!([]), "{start}");
        // Its own faults are still caught, and mended.
        let stray = Pupil::new("cpp", &[("int main() {", start), HARMLESS_STRAY]).json("--max 3", 0);
        assert_eq!(stray["faults"][0]["kind"], "out-of-bounds", "{start}");
        let wrong = Pupil::new("cpp", &[("int main() {", start), ("k = 0", "k = 1")]);
        let report = wrong.json("--max 4 --repair-time 30", 1);
        assert_eq!(json!([report["search"], report["faults"]]), json!(["found", []]), "{start}");
    }
}

#[test]
fn a_source_that_links_only_when_optimised_is_still_watched() {
    if has("gcc") {
        let inline =
            [("int main", "inline int next(int j) { return j + 1; }\nint main"), ("[m + 1]", "[next(m)]")];
        let outcome = Pupil::new("c", &inline).check("--max 2");
        assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
    }
}

#[test]
fn an_endless_recursion_is_named_after_a_few_runs() {
    if has("g++") {
        let walk =
            "void walk(int i) { f[0][0]++; walk(i + 1); walk(i + 2); f[0][1] = i; }\nint main() { walk(0);";
        let report = Pupil::new("cpp", &[("int main() {", walk)]).json("", 1);
        assert_eq!(json!([report["failed"], report["mistakes"]]), json!([8, ["stack-overflow"]]));
    }
}

#[cfg(unix)]
#[test]
fn a_compiler_with_no_sanitizer_library_still_catches_a_stray_index() {
    if !has("g++") {
        return;
    }
    let pupil = Pupil::new("cpp", &[HARMLESS_STRAY]);
    for (unless, expected) in [
        // MinGW, which compiles the checks and cannot link them.
        ("*=address*) exit 1;; *' -c '*|*trap*) ;; *-fsanitize*) exit 1;;", json!([["out-of-bounds", 10]])),
        ("*trap*) ;; *-fsanitize*) exit 1;;", json!([["out-of-bounds", null]])),
        ("*-fsanitize*) exit 1;;", json!([])),
    ] {
        pupil.add_script("lesser", &format!("case \"$*\" in {unless} esac; exec g++ \"$@\""));
        let outcome = pupil.check("--json --max 4 --compiler ./lesser");
        assert_eq!(outcome.stderr.contains("cannot watch"), expected == json!([]));
        assert_eq!(places(&outcome.json(0)), expected, "{unless}");
    }
}
