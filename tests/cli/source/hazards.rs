//! What passes here and would fail on a judge.

use super::Pupil;
use crate::support::has;

const MAIN: &str = "int main() {";

#[test]
fn a_note_gives_the_line_that_a_judge_would_refuse() {
    let before_main = |code: &str| format!("{code}\n{MAIN}");
    let pragma = "#pragma GCC optimize(2)";
    for (tool, extension, edits, note) in [
        ("g++", "cpp", &[(MAIN, &*before_main(pragma))][..], "line 5: Luogu makes #pragma GCC optimize"),
        (
            "g++",
            "cpp",
            &[(MAIN, "__attribute__((hot, optimize(\"O3\"))) int main() {")],
            "line 5: Luogu makes",
        ),
        ("g++", "cpp", &[(MAIN, &*before_main(&format!("#ifndef ONLINE_JUDGE\n{pragma}\n#endif")))], ""),
        (
            "g++",
            "cpp",
            &[("closed[25][25]", "closed[1 << 14][1 << 14]")],
            "line 3: its static arrays take 257 MB",
        ),
        ("g++", "cpp", &[("closed[25][25]", "closed[1 << 13][1 << 13]")], ""),
        ("fpc", "pas", &[("-1..20", "-1..20000000")], "line 3: its static arrays take 153 MB"),
        ("gcc", "c", &[("double d", "typeof(0.5) d")], "line 9: Luogu builds C with -std=c99"),
        ("gcc", "c", &[("return 0", "asm(\"\"); return 0")], "line 13: Luogu builds C with -std=c99"),
        ("javac", "java", &[("class Main", "class 过河卒")], "line 5: the class is 过河卒"),
        ("javac", "java", &[("// Luogu", "package 洛谷; //")], "line 1: the class is 洛谷.Main"),
    ] {
        if has(tool) {
            let outcome = Pupil::new(extension, edits).check("--max 1");
            let is_as_expected =
                outcome.stderr.contains(note) && outcome.stderr.is_empty() == note.is_empty();
            assert!(outcome.code == 0 && is_as_expected, "{note}: {outcome:?}");
        }
    }
}
