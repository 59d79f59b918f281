//! Diagnosis of solutions that are closures: no process is started.

use std::cell::Cell;
use std::time::Duration;

use anyhow::Result;
use rand::RngExt;

use super::investigation::investigate;
use super::{Findings, Mistake, selection};
use crate::problem::{Bounds, Case, Promises};
use crate::program::{Ending, Executor, Exit, Language, Run, Source};
use crate::terminal::wrap;

const LUOGU: Bounds = Bounds { strict: false, ..Bounds::WIDEST };

struct Solution<F>(F);

impl<F: Fn(Case) -> Run> Executor for Solution<F> {
    fn run_all(&self, cases: &[Case]) -> Result<Vec<Run>> {
        let mut runaways = 0;
        let before_the_fourth = |run: &Run| {
            let goes_on = runaways < 3;
            runaways += usize::from(run.ran_away());
            goes_on
        };
        Ok(cases.iter().map(|&case| self.0(case)).take_while(before_the_fourth).collect())
    }
}

fn check(bounds: Bounds, solution: impl Fn(Case) -> Run) -> Findings {
    investigate(&Solution(solution), bounds, 0, false).unwrap()
}

fn prints(case: Case, output: impl ToString) -> Run {
    Run::new(case, Ending::Finished, output.to_string().as_bytes(), b"")
}

fn crashes(case: Case) -> Run {
    Run::new(case, Ending::Crashed(Exit::Signal(11)), b"", b"")
}

fn ids(findings: &Findings) -> Vec<&'static str> {
    findings.mistakes().into_iter().map(Mistake::id).collect()
}

/// The count when `is_closed` says which offsets from the horse are closed.
fn count(case: Case, is_closed: impl Fn(i32, i32) -> bool) -> u64 {
    let mut row = [0; 22];
    row[1] = 1;
    for (x, y) in (0..=case.n).flat_map(|x| (0..=case.m).map(move |y| (x, y))) {
        let sum = row[y as usize] + row[y as usize + 1];
        row[y as usize + 1] = if is_closed(x - case.x, y - case.y) { 0 } else { sum };
    }
    row[case.m as usize + 1]
}

fn without_own_point(case: Case) -> u64 {
    count(case, |down, right| (down * right).abs() == 2)
}

#[test]
fn programs_that_count_nothing_get_no_mistake_at_any_max() {
    for max in 1..=20 {
        let bounds = Bounds { max, strict: max % 2 == 0, ..LUOGU };
        let random = |case: Case, below: u64| {
            let seed =
                [case.n, case.m, case.x, case.y, max].iter().fold(0, |seed, &next| seed * 32 + next as u64);
            selection::generator(seed).random_range(0..below)
        };
        let constant = [2, 1, 2, -1, 6][max as usize % 5];
        let below = [2, 3, 4, 10, 1000][max as usize % 5];
        for findings in [
            check(bounds, crashes),
            check(bounds, |case| prints(case, 0)),
            check(bounds, |case| prints(case, constant)),
            check(bounds, |case| prints(case, random(case, below))),
            check(
                bounds,
                |case| if random(case, 2) == 0 { crashes(case) } else { prints(case, case.answer()) },
            ),
        ] {
            assert!(findings.explanations.is_empty(), "--max {max}: {:?}", findings.explanations);
        }
    }
}

#[test]
fn a_mistyped_leap_and_another_order_of_input_are_named_with_their_details() {
    let is_closed = |down: i32, right: i32| {
        [(0, 0), (2, 2)].contains(&(down, right)) || (down * right).abs() == 2 && (down, right) != (2, 1)
    };
    let findings = check(LUOGU, |case| prints(case, count(case, is_closed)));
    assert_eq!(ids(&findings), ["wrong-leap"]);
    assert_eq!(
        findings.explanations[0].detail(Mistake::WrongLeap),
        Some("It has (X+2,Y+2) in place of (X+2,Y+1).")
    );
    let findings = check(LUOGU, |case| prints(case, Case::new(case.x, case.y, case.n, case.m).answer()));
    assert_eq!(ids(&findings), ["input-order"]);
}

#[test]
fn the_rest_is_diagnosed_below_the_size_of_a_small_array() {
    let findings = check(LUOGU, |case| match case.n.max(case.m).max(case.x).max(case.y) {
        16.. => prints(case, format!("sum = {}", case.n * case.y % 7)),
        _ => prints(case, format!("sum = {}", without_own_point(case))),
    });
    assert_eq!(ids(&findings), ["array-too-small", "extra-output", "horse-point-open"]);
    assert_eq!(
        findings.explanations[0].detail(Mistake::ArrayTooSmall),
        Some("Boards go wrong from a side of 16.")
    );
}

#[test]
fn a_limit_on_the_count_or_on_the_sum_of_the_sides_is_no_small_array() {
    assert!(check(LUOGU, |case| prints(case, case.answer() % 54_321)).explanations.is_empty());
    assert!(
        check(LUOGU, |case| prints(case, case.answer() + u64::from(case.n + case.m > 20)))
            .explanations
            .is_empty()
    );
}

#[test]
fn an_unknown_fault_hides_no_known_one_and_is_not_the_counterexample() {
    let findings = check(LUOGU, |case| prints(case, if case.n == 1 { 77 } else { case.answer() as i32 }));
    assert_eq!(ids(&findings), ["overflow-32"]);
    assert!(findings.counterexample.unwrap().expected >= 1 << 31);
    assert_eq!(findings.unexplained.unwrap().case.n, 1);
}

#[test]
fn a_slow_search_is_shown_on_a_case_far_past_the_limit() {
    let findings = check(LUOGU, |case| {
        let elapsed = Duration::from_nanos(10 * case.search_steps()[0] as u64).min(Duration::from_secs(1));
        let ending = if elapsed.as_secs() == 1 { Ending::TimedOut } else { Ending::Finished };
        Run { ending, elapsed, ..prints(case, case.answer()) }
    });
    assert_eq!(ids(&findings), ["too-slow"]);
    assert!(findings.counterexample.unwrap().expected > 10_000_000_000);
}

#[test]
fn a_slow_starter_is_run_far_less_and_gets_the_same_diagnosis() {
    let [quick, slow] = [0, 200].map(|milliseconds| {
        let runs = Cell::new(0);
        let findings = check(LUOGU, |case| {
            runs.set(runs.get() + 1);
            Run {
                elapsed: Duration::from_millis(milliseconds),
                ..prints(case, without_own_point(case) as i32)
            }
        });
        assert_eq!(ids(&findings), ["horse-point-open", "overflow-32"]);
        runs.get()
    });
    assert!(3 * slow < quick, "{slow} of {quick}");
}

#[test]
fn no_case_breaks_a_promise() {
    let bounds = Bounds { promises: Promises { on_board: true, not_target: true }, ..LUOGU };
    let findings = check(bounds, |case| {
        assert!(case.x <= case.n && case.y <= case.m && (case.x, case.y) != (case.n, case.m), "{case}");
        prints(case, without_own_point(case))
    });
    assert_eq!(ids(&findings), ["horse-point-open"]);
}

#[test]
fn a_rule_splits_all_failing_runs_from_all_passing_ones() {
    let rule = |fails: fn(Case) -> bool| {
        let findings = check(Bounds { max: 9, ..LUOGU }, |case| {
            prints(case, case.answer() + 1000 * u64::from(fails(case)))
        });
        findings.fails_when.map(|rule| rule.id)
    };
    assert_eq!(rule(|case| case.n != case.m).unwrap(), "sides-differ");
    assert_eq!(rule(|case| case.x < 2 || case.y < 2).unwrap(), "horse-near-top-or-left");
    assert_eq!(rule(|case| case.n != case.m && case.x != 3), None);
}

#[test]
fn silence_is_file_io_only_if_a_file_was_seen() {
    assert_eq!(ids(&check(LUOGU, |case| prints(case, ""))), ["no-output"]);
    assert_eq!(
        ids(&check(LUOGU, |case| Run { files: vec!["zu.out".into()], ..prints(case, "") })),
        ["file-io"]
    );
}

#[test]
fn a_source_with_no_small_number_withdraws_a_small_array() {
    let mut findings =
        check(LUOGU, |case| prints(case, if case.n.max(case.m) < 16 { case.answer() } else { 0 }));
    assert_eq!(ids(&findings), ["array-too-small"]);
    findings.weigh(&Source { name: "a.c".into(), language: Language::C, text: "int f[99][99];".into() }, &[]);
    assert!(findings.mistakes().is_empty() && findings.unexplained.is_some());
}

#[test]
fn a_symptom_and_its_fix_take_three_lines_in_every_language() {
    use Language::*;
    for mistake in Mistake::ALL {
        for language in [None, Some(Cpp), Some(C), Some(Python), Some(Java), Some(Pascal)] {
            let advice = format!("{}\nFix: {}", mistake.symptom(), mistake.fix(language));
            assert!(wrap(&advice, 77).len() <= 3, "{mistake}, {language:?}");
        }
    }
}
