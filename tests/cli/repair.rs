//! Repairs, as users meet them. `benches/repair.py` measures many more.

use serde_json::{Value, json};

use crate::support::{has, project_file, run_in};

const FLAGS: &str = "--seed 3";

fn program(name: &str) -> String {
    project_file(&format!("benches/repair/development/{name}"))
}

fn check(name: &str, text: &str, flags: &str) -> crate::support::Outcome {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    let outcome = run_in(folder.path(), &format!("check {name} {flags}"));
    assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), text);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    outcome
}

fn repair(name: &str, text: &str) -> Value {
    check(name, text, &format!("--json {FLAGS}")).json(1)["repair"].take()
}

/// Each changed line's number, and its new text without the indentation.
fn changes(repair: &Value) -> Vec<(u64, &str)> {
    let edits = repair["edits"].as_array().unwrap_or_else(|| panic!("no repair: {repair}"));
    edits
        .iter()
        .map(|edit| (edit["line"].as_u64().unwrap(), edit["after"].as_str().unwrap().trim()))
        .collect()
}

#[test]
fn several_faults_are_mended_at_once_and_the_result_passes_another_check() {
    if !has("gcc") {
        return;
    }
    let repair = repair("sol.c", &program("w21.c"));
    let expected = [(8, r#"scanf("%d%d%d%d",&n,&m,&x,&y);"#), (20, r#"printf("%lld",a[n+2][m+2]);"#)];
    assert_eq!((changes(&repair), &repair["remaining"]), (expected.into(), &json!([])));
    let report = check("sol.c", repair["source"].as_str().unwrap(), "--json --seed 4").json(0);
    assert_eq!((&report["faults"], &report["repair"]), (&json!([]), &Value::Null));
}

#[test]
fn the_edit_is_made_at_the_cause() {
    if !has("g++") {
        return;
    }
    // Dropping the test, or joining it with `||`, would pass too.
    let repair = repair("sol.cpp", &program("w31.cpp"));
    assert_eq!(changes(&repair), [(13, "if(x+1<=N&&y-2>=0)ma[x+1][y-2]=1;")]);
}

#[test]
fn a_wrong_bound_or_value_is_mended_where_it_stands() {
    // Shifting the target, dropping or doubling the test, or a second store would pass too.
    for (path, expected) in [
        ("development/y04.cpp", (32, "a[i][j]=a[i-1][j];")),
        ("development/y24.cpp", (14, "if(y<0||y>M)return 0;")),
        ("development/y26.cpp", (19, "if(!za[n][m]) r[n][m]=1;")),
        ("development/y27.cpp", (32, "for (int j = 2; j <= m + 2; j++) {")),
        ("development/y55.cpp", (28, "while (j<=m && can[0][j])")),
        ("development/z03.cpp", (30, "if(kongzhi(x,y))return 0;")),
        ("development/z08.cpp", (17, "if( abs(i-C.x)*abs(j-C.y)==2 ) return true;")),
        ("development/z14.cpp", (42, "")),
        ("development/z19.cpp", (16, "return dx * dy == 2;")),
        ("development/z45.cpp", (18, "if (x>zx||y>zy) return;")),
        ("development/z56.py", (29, "for j in range(0, m+1):")),
        ("development/z59.cpp", (29, "if (u < 0 || v < 0) continue;")),
        ("long/k17.cpp", (17, "")),
        ("unseen/q15.cpp", (37, "else if(j==0){")),
        ("unseen/q19.cpp", (13, "cin>>n>>m>>x>>y;")),
        ("unseen/q20.cpp", (32, "if(t[0][i]==1)flag=0;")),
        ("unseen/q54.cpp", (41, "f[i & 1][j] = f[(i - 1) & 1][j] + f[i & 1][j - 1];")),
    ] {
        if has("g++") {
            let (_, name) = path.split_once('/').unwrap();
            let repair = repair(name, &project_file(&format!("benches/repair/{path}")));
            assert!(changes(&repair).contains(&expected), "{name}: {repair}");
        }
    }
}

#[test]
fn a_seed_too_many_is_dropped_and_not_moved_out_of_the_way() {
    if !has("gcc") {
        return;
    }
    let repair = repair("sol.c", &project_file("tests/programs/repair/two_seeds.c"));
    assert!(matches!(changes(&repair)[..], [(6, "f[0][1] = 1;" | "f[1][0] = 1;")]), "{repair}");
}

#[test]
fn edits_are_whole_lines_of_the_file_as_saved() {
    if !has("gcc") {
        return;
    }
    let text = program("w28.c").replace('\n', "\r\n");
    let repair = repair("sol.c", &text);
    let mut lines: Vec<&str> = text.split("\r\n").collect();
    for edit in repair["edits"].as_array().unwrap() {
        let line = &mut lines[edit["line"].as_u64().unwrap() as usize - 1];
        assert_eq!(*line, edit["before"]);
        *line = edit["after"].as_str().unwrap();
    }
    let source = lines.join("\r\n");
    assert_eq!(source, repair["source"]);
    assert!(!source.replace("\r\n", "").contains('\n') && source.contains("f(n,m)"), "{source}");
}

#[test]
fn lines_that_end_in_cr_alone_are_lines() {
    if !has("gcc") {
        return;
    }
    let text = project_file("tests/programs/repair/two_seeds.c").replace('\n', "\r");
    let report = check("sol.c", &text, &format!("--json {FLAGS}")).json(1);
    assert_eq!(report["table"]["first_difference"]["line"], 10, "{report}");
    assert!(matches!(changes(&report["repair"])[..], [(6, _)]), "{report}");
}

#[test]
fn a_plain_recursion_is_given_a_memo_and_a_walk_is_not() {
    if !has("gcc") {
        return;
    }
    let flags = format!("--json --time-limit 0.2 {FLAGS}");
    let repair = |name| {
        check("sol.c", &project_file(&format!("tests/programs/repair/{name}")), &flags).json(1)["repair"]
            .take()
    };
    let recursion = repair("recursion.c");
    assert!(recursion["source"].as_str().unwrap().contains("return memo[i][j]"), "{recursion}");
    assert_eq!(recursion["remaining"], json!([]));
    let walk = repair("walk.c");
    assert_eq!(changes(&walk), [(6, "if (i > n || j > m) return;")]);
    assert_eq!(walk["remaining"], json!(["too-slow"]));
}

#[test]
fn a_table_on_the_heap_is_searched_within_its_bounds() {
    if !has("gcc") {
        return;
    }
    let repair = repair("sol.c", &project_file("tests/programs/repair/heap.c"));
    let expected = [
        (10, "for (i = 0; i <= n; i++) t[i] = (long long *)calloc(m + 1, sizeof(long long));"),
        (11, "if (x <= n && y <= m) t[x][y] = -1;"),
    ];
    assert_eq!(changes(&repair), expected);
}

#[test]
fn a_constructor_before_main_and_a_loop_of_gotos_do_not_stop_the_search() {
    if !has("g++") {
        return;
    }
    let repair = repair("sol.cpp", &project_file("tests/programs/repair/goto.cpp"));
    assert_eq!(changes(&repair), [(17, "if (++j <= goal.y) goto cell;")]);
}

#[test]
fn a_repair_of_one_edit_takes_four_lines() {
    if !has("python3") {
        return;
    }
    let report = check("sol.py", &program("w04.py"), &format!("--max 6 {FLAGS}")).stdout;
    let expected = "Mistake: The rows are one list
   Every row is the same list, so a change to one changes all.
    2 - dp = [[0] * (m + 1)] * (n + 1)
      + dp = [[0] * (m + 1) for _ in range(n + 1)]
";
    assert!(report.contains(expected), "{report}");
}

#[test]
fn no_solution_is_written_for_a_draft() {
    if !has("gcc") {
        return;
    }
    assert_eq!(repair("sol.c", &project_file("tests/programs/repair/draft.c")), Value::Null);
}

#[test]
fn with_no_time_there_is_no_repair_and_the_rest_of_the_report_stands() {
    if !has("gcc") {
        return;
    }
    for seconds in ["0", "0.001"] {
        let report = check("sol.c", &program("w36.c"), &format!("--json --repair-time {seconds}")).json(1);
        assert_eq!((&report["verdict"], &report["repair"]), (&json!("WA"), &Value::Null));
    }
}
