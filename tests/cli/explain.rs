use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::support::run;

#[test]
fn json_at_a_closed_point() {
    assert_eq!(
        run("explain 6 6 3 3 --at 1,4 --json").json(0),
        json!({"at": [1, 4], "closed": true, "count": "0", "from_above": "1", "from_left": "1", "unblocked": "5",
            "lost": [{"point": [1, 2], "paths": "3"}, {"point": [1, 4], "paths": "2"}]})
    );
}

#[test]
fn the_sums_add_up_at_every_point() {
    let number = |value: &Value| value.as_str().unwrap().parse::<u64>().unwrap();
    for (x, y) in (0..=5).flat_map(|x| (0..=6).map(move |y| (x, y))) {
        let lesson = run(&format!("explain 8 6 0 4 --block 3,1 --at {x},{y} --json")).json(0);
        let (count, neighbours) =
            (number(&lesson["count"]), number(&lesson["from_above"]) + number(&lesson["from_left"]));
        let lost: u64 = lesson["lost"].as_array().unwrap().iter().map(|lost| number(&lost["paths"])).sum();
        assert_eq!(number(&lesson["unblocked"]) - lost, count);
        assert_eq!(count, if lesson["closed"] == true { 0 } else { neighbours.max(u64::from(x + y == 0)) });
    }
}

#[test]
fn the_lesson_uses_the_boards_own_numbers() {
    for (board, phrases) in [
        (
            "8 6 0 4",
            &[
                "f(8,6) = 813 + 804 = 1617",
                "first row is 1 up to the closed point (0,4)",
                "C(14,8) = 3003",
                "fits an int",
            ][..],
        ),
        ("20 20 4 0", &["first column is 1 up to the closed point (4,0)", "does not fit an int"]),
        ("33 33", &["Nothing is in the way", "It fits a long long"]),
        ("33 34", &["fits neither"]),
        ("6 6 1 2", &["the start is closed"]),
        ("6 6 3 3 --at 1,2", &["But (1,2) is closed: the horse at (3,3) controls it"]),
        ("0 0", &["The start is the exception"]),
    ] {
        let lesson = run(&format!("explain {board}")).ok().split_whitespace().collect::<Vec<_>>().join(" ");
        phrases.iter().for_each(|phrase| assert!(lesson.contains(phrase), "{phrase}: {lesson}"));
    }
    run("explain 6 6 --at 7,0").refused("beyond the target");
}

#[test]
fn the_lesson_stays_short_on_a_large_board() {
    for board in ["5000 5000 3 3 --horse 70,90 --horse 900,800", "1e18 4 5e17 1", "40 40 3 3"] {
        for language in ["en", "zh"] {
            let lesson = run(&format!("explain {board} --lang {language}")).ok();
            assert!(
                lesson.lines().count() <= 50 && lesson.lines().all(|line| line.width() <= 80),
                "{lesson}"
            );
        }
    }
}

#[test]
fn the_lesson_carries_on_under_a_modulus() {
    let words = |arguments: &str| run(arguments).ok().split_whitespace().collect::<Vec<_>>().join(" ");
    let lesson = words("explain 8 6 0 4 --mod 100");
    for phrase in
        ["modulo 100: 17.", "(13 + 4) mod 100 = 17", "C(14,8), which is 3 modulo 100", "at most 198"]
    {
        assert!(lesson.contains(phrase), "{phrase}: {lesson}");
    }
    assert!(words("explain 8 6 0 4 --mod 2e9").contains("needs a long long"));
    // Four of the six paths are lost at (1,1), which is 0 modulo 2.
    assert!(words("explain 2 2 --block 1,1 --mod 2").contains("0 lost at (1,1)"));
    // The fourth sample of AtCoder DP H.
    let empty = run("explain 19 19 --mod 1e9+7 --json").json(0);
    assert_eq!((&empty["count"], &empty["modulus"]), (&json!("345263555"), &json!("1000000007")));
}

#[test]
fn a_person_who_names_no_board_gets_the_sample() {
    assert_eq!(run("explain").ok(), run("explain 6 6 3 3").ok());
    run("explain --json").refused("no board given");
}
