use serde_json::json;

use crate::support::{feed, run, solve};

#[test]
fn a_published_wrong_answer_is_edge_not_cut() {
    assert_eq!(
        run("diagnose 20 20 4 0 --got 57050531010 --json").json(1),
        json!({"expected": "56477364570", "actual": "57050531010",
            "mistakes": ["edge-not-cut"], "candidates": [["edge-not-cut"]]})
    );
}

#[test]
fn the_answers_of_real_solutions_lead_back_to_their_mistakes() {
    for (input, slips, mistakes) in [
        ("20 20 4 0", "type=int", json!(["overflow-32"])),
        ("17 17 20 20", "type=int", json!(["overflow-32"])),
        ("20 20 4 0", "free-edges-1 type=int", json!(["edge-not-cut", "overflow-32"])),
        ("12 15 6 7", "skip=0", json!(["horse-point-open"])),
        ("12 15 6 7", "skip=5", json!(["missing-leap"])),
        ("12 15 6 7", "swap", json!(["axes-swapped"])),
        ("5 4 3 3", "marker", json!(["marker-printed"])),
        ("12 15 0 7", "python-wrap", json!(["negative-index"])),
        ("20 20 4 0", "type=modular", json!([])),
    ] {
        let report = run(&format!("diagnose {input} --json --got {}", solve(slips, input).unwrap())).json(1);
        assert_eq!(report["mistakes"], mistakes, "{slips}: {report}");
    }
}

#[test]
fn a_tie_names_no_mistake() {
    let report = run("diagnose 5 4 3 3 --got 3 --json").json(1);
    assert_eq!(
        [&report["mistakes"], &report["candidates"]],
        [&json!([]), &json!([["missing-leap"], ["target-open"]])]
    );
}

#[test]
fn zeros_name_no_mistake() {
    let report = feed("diagnose 1 1 0 1 --table - --json", "0 0\n0 0\n").json(1);
    assert_eq!([&report["mistakes"], &report["candidates"]], [&json!([]), &json!([])]);
    assert_eq!(run("diagnose 1 2 0 2 --got 0 --json").json(1)["mistakes"], json!([]));
}

#[test]
fn a_right_answer_is_no_fault() {
    assert_eq!(
        run("diagnose 6 6 3 3 --got 6.0 --json").json(0),
        json!({"expected": "6", "actual": "6", "mistakes": [], "candidates": []})
    );
}

#[test]
fn a_marker_at_a_closed_point_is_no_difference() {
    for marker in ["0", "-1", "x", "#", "马"] {
        let table = "f:\n1 1 1 M\n1 M 1 1\n1 1 M 1\nanswer: 1\n".replace('M', marker);
        assert_eq!(
            feed("diagnose 2 3 0 3 --table - --json", table).json(0),
            json!({"first_difference": null, "mistakes": [], "candidates": []})
        );
    }
}

#[test]
fn the_first_wrong_point_of_a_table_is_found_and_drawn() {
    let table = "[1, 0, 1, 1]\n[1, 1, 2, 0]\n";
    assert_eq!(
        feed("diagnose 1 3 0 1 --table - --json", table).json(1),
        json!({"first_difference": {"point": [0, 2], "expected": "0", "actual": "1"},
            "mistakes": ["edge-not-cut"], "candidates": [["edge-not-cut"]]})
    );
    let report = feed("diagnose 1 3 0 1 --table -", table).stdout;
    assert!(report.contains("   0  1 0 [1] 1\n   1  1 1  2  0\n"), "{report}");
    let marker_at_a_free_point = feed("diagnose 1 1 9 9 --table - --json", "1 -1\n1 1\n").json(1);
    assert_eq!(
        marker_at_a_free_point["first_difference"],
        json!({"point": [0, 1], "expected": "1", "actual": "-1"})
    );
}

#[test]
fn bad_evidence_is_an_error() {
    run("diagnose 21 6 3 3 --got 1").refused("N and M run from 1 to 20");
    run("diagnose 6 6 3 3").refused("missing");
    run("diagnose 6 6 3 3 --got six").refused("not a whole number");
    feed("diagnose 1 2 9 9 --table -", "1 1\n1 2\n1 3\n").refused("swapped");
    feed("diagnose 1 2 9 9 --table -", "1 1 1\n").refused("expected 2 rows, but found 1");
    feed("diagnose 1 1 9 9 --table -", "1 1\n1 2\n1 3\n").refused("line 3: one row too many");
}
