//! Conclusions about solutions that are closures: no process is started.

use std::cell::Cell;
use std::time::Duration;

use anyhow::Result;
use rand::RngExt;

use super::*;
use crate::diagnosis::{investigate, selection};
use crate::problem::Promises;
use crate::program::{Cause, Ending, Executor, Exit, Language, Source};
use crate::repair::{Behaviour, Cure, Proof};

const LUOGU: Bounds = Bounds { strict: false, ..Bounds::CLASSIC };

struct Solution<F>(F);

impl<F: Fn(Case) -> Run> Executor for Solution<F> {
    fn run_all(&self, cases: &[Case]) -> Result<Vec<Run>> {
        // One that fails everywhere is given other problems' samples too.
        let run = |&case: &Case| if case.horse().is_some() { self.0(case) } else { prints(case, "") };
        let mut runs: Vec<Run> = cases.iter().map(run).collect();
        runs.truncate(Run::enough_after(&runs).unwrap_or(usize::MAX));
        Ok(runs)
    }
}

struct Interpreted<E>(E);

impl<E: Executor> Executor for Interpreted<E> {
    fn run_all(&self, cases: &[Case]) -> Result<Vec<Run>> {
        self.0.run_all(cases)
    }

    fn is_interpreted(&self) -> bool {
        true
    }
}

#[test]
fn an_interpreted_program_is_spared_runs_only_once_it_has_failed() {
    let interpreted = |answer: &dyn Fn(Case) -> u64| {
        investigate(&Interpreted(Solution(|case| prints(case, answer(case)))), LUOGU, 0, false).unwrap()
    };
    let (right, planned) = (interpreted(&Case::answer), runs(LUOGU, |case| prints(case, case.answer())));
    assert_eq!((right.passed, right.skipped), (planned.passed, 0));

    let wrong = interpreted(&|case| case.answer() % (1 << 32));
    assert!(wrong.observations.len() < planned.passed / 2);
    assert_eq!(wrong.passed + wrong.failed + wrong.skipped, planned.passed);
    assert_eq!(wrong.mistakes(), [Mistake::Overflow32]);

    let last = right.observations.last().unwrap().case();
    assert_eq!(interpreted(&|case| case.answer() + u64::from(case == last)).failed, 1);
}

fn runs(bounds: Bounds, solution: impl Fn(Case) -> Run) -> Investigation {
    investigate(&Solution(solution), bounds, 0, false).unwrap()
}

fn check(bounds: Bounds, solution: impl Fn(Case) -> Run) -> Conclusion {
    conclude(&Evidence::of_runs(&runs(bounds, solution), bounds))
}

fn prints(case: Case, output: impl ToString) -> Run {
    Run::new(case, Ending::Finished, output.to_string().as_bytes(), b"")
}

fn horse(case: Case) -> (i32, i32) {
    case.horse().unwrap()
}

fn crashes(case: Case) -> Run {
    Run::new(case, Ending::Crashed(Exit::Signal(11)), b"", b"")
}

fn ids(found: &Conclusion) -> Vec<&'static str> {
    found.mistakes().into_iter().map(Mistake::id).collect()
}

/// The count when `is_closed` says which offsets from the horse are closed.
fn count(case: Case, is_closed: impl Fn(i32, i32) -> bool) -> u64 {
    let mut row = [0; 22];
    row[1] = 1;
    for (x, y) in (0..=case.n).flat_map(|x| (0..=case.m).map(move |y| (x, y))) {
        let sum = row[y as usize] + row[y as usize + 1];
        row[y as usize + 1] = if is_closed(x - horse(case).0, y - horse(case).1) { 0 } else { sum };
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
            let seed = [case.n, case.m, horse(case).0, horse(case).1, max]
                .iter()
                .fold(0, |seed, &next| seed * 32 + next as u64);
            selection::generator(seed).random_range(0..below)
        };
        let constant = [2, 1, 2, -1, 6][max as usize % 5];
        let below = [2, 3, 4, 10, 1000][max as usize % 5];
        for found in [
            check(bounds, crashes),
            check(bounds, |case| prints(case, 0)),
            check(bounds, |case| prints(case, constant)),
            check(bounds, |case| prints(case, random(case, below))),
            check(
                bounds,
                |case| if random(case, 2) == 0 { crashes(case) } else { prints(case, case.answer()) },
            ),
        ] {
            assert!(
                found.findings.is_empty() && found.rivals.is_empty(),
                "--max {max}: {:?}",
                found.findings
            );
        }
    }
}

#[test]
fn a_mistyped_leap_and_another_order_of_input_are_named_with_their_details() {
    let is_closed = |down: i32, right: i32| {
        [(0, 0), (2, 2)].contains(&(down, right)) || (down * right).abs() == 2 && (down, right) != (2, 1)
    };
    let found = check(LUOGU, |case| prints(case, count(case, is_closed)));
    assert_eq!(ids(&found), ["wrong-leap"]);
    assert_eq!(found.findings[0].detail.as_deref(), Some("It has (X+2,Y+2) in place of (X+2,Y+1)."));
    let found =
        check(LUOGU, |case| prints(case, Case::new(horse(case).0, horse(case).1, case.n, case.m).answer()));
    assert_eq!(ids(&found), ["input-order"]);
}

#[test]
fn the_rest_is_diagnosed_below_the_size_of_a_small_array() {
    let found = check(LUOGU, |case| match case.n.max(case.m).max(horse(case).0).max(horse(case).1) {
        16.. => prints(case, format!("sum = {}", case.n * horse(case).1 % 7)),
        _ => prints(case, format!("sum = {}", without_own_point(case))),
    });
    assert_eq!(ids(&found), ["array-too-small", "extra-output", "horse-point-open"]);
    assert_eq!(
        found.findings.iter().find(|finding| finding.is_guess).unwrap().detail.as_deref(),
        Some("Boards go wrong from a side of 16.")
    );
}

#[test]
fn a_limit_on_the_count_or_on_the_sum_of_the_sides_is_no_small_array() {
    assert!(check(LUOGU, |case| prints(case, case.answer() % 54_321)).findings.is_empty());
    assert!(
        check(LUOGU, |case| prints(case, case.answer() + u64::from(case.n + case.m > 20)))
            .findings
            .is_empty()
    );
}

#[test]
fn a_slow_search_is_shown_on_a_case_far_past_the_limit() {
    let found = check(LUOGU, |case| {
        let elapsed = Duration::from_nanos(10 * case.search_steps()[0] as u64).min(Duration::from_secs(1));
        let ending = if elapsed.as_secs() == 1 { Ending::TimedOut } else { Ending::Finished };
        Run { ending, elapsed, ..prints(case, case.answer()) }
    });
    assert_eq!(ids(&found), ["too-slow"]);
    assert!(found.counterexample.unwrap().expected > 10_000_000_000);
}

#[test]
fn a_hang_is_no_slow_search_when_as_many_paths_took_no_time() {
    // An overrun array sends the loop astray: for ever on some boards, and until it crashes on others.
    let found = check(LUOGU, |case| match (case.n, case.m, horse(case).0) {
        (20, 5.., 18..) => {
            Run { ending: Ending::TimedOut, elapsed: Duration::from_secs(1), ..prints(case, "") }
        }
        (20, 5.., _) => Run { elapsed: Duration::from_millis(900), ..crashes(case) },
        _ => Run { elapsed: Duration::from_micros(400), ..prints(case, case.answer()) },
    });
    assert!(!ids(&found).contains(&"too-slow"), "{:?}", ids(&found));
}

#[test]
fn a_slow_starter_is_run_far_less_and_gets_the_same_diagnosis() {
    let [quick, slow] = [0, 200].map(|milliseconds| {
        let started = Cell::new(0);
        let found = check(LUOGU, |case| {
            started.set(started.get() + 1);
            Run {
                elapsed: Duration::from_millis(milliseconds),
                ..prints(case, without_own_point(case) as i32)
            }
        });
        assert_eq!(ids(&found), ["horse-point-open", "overflow-32"]);
        started.get()
    });
    assert!(3 * slow < quick, "{slow} of {quick}");
}

#[test]
fn no_case_breaks_a_promise() {
    let bounds = Bounds { promises: Promises { on_board: true, not_target: true }, ..LUOGU };
    let found = check(bounds, |case| {
        assert!(
            horse(case).0 <= case.n && horse(case).1 <= case.m && horse(case) != (case.n, case.m),
            "{case}"
        );
        prints(case, without_own_point(case))
    });
    assert_eq!(ids(&found), ["horse-point-open"]);
}

#[test]
fn a_rule_splits_all_failing_runs_from_all_passing_ones() {
    let rule = |fails: fn(Case) -> bool| {
        let found = runs(Bounds { max: 9, ..LUOGU }, |case| {
            prints(case, case.answer() + 1000 * u64::from(fails(case)))
        });
        found.fails_when.map(|rule| rule.id)
    };
    assert_eq!(rule(|case| case.n != case.m).unwrap(), "sides-differ");
    assert_eq!(rule(|case| horse(case).0 < 2 || horse(case).1 < 2).unwrap(), "horse-near-top-or-left");
    assert_eq!(rule(|case| case.n != case.m && horse(case).0 != 3), None);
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
fn a_program_that_prints_its_table_for_each_cell_gets_few_large_boards_and_its_overflow_is_still_named() {
    let talks = |case: Case, output: i128| {
        let cells = ((case.n + 1) * (case.m + 1)) as usize;
        Run { errors: "0 ".repeat(cells * cells), ..prints(case, output) }
    };
    let right = runs(LUOGU, |case| talks(case, case.answer().into()));
    let large = right.observations.iter().filter(|seen| selection::is_large(seen.case())).count();
    assert!(right.failed == 0 && (1..=5).contains(&large), "{large}");
    assert_eq!(ids(&check(LUOGU, |case| talks(case, (case.answer() as i32).into()))), ["overflow-32"]);
}

#[test]
fn a_name_that_is_wrong_only_in_case_is_a_finding_even_where_it_passes() {
    let runs = runs(LUOGU, |case| prints(case, case.answer()));
    for (given, expected) in [("Zu.in", &[Mistake::FileName][..]), ("other.in", &[])] {
        let kind = crate::program::MisuseKind::WrongName { given: given.into(), wanted: "zu.in".into() };
        let misuses = &[FileMisuse { line: 3, kind }];
        let found = conclude(&Evidence { misuses, ..Evidence::of_runs(&runs, LUOGU) });
        assert_eq!(Vec::from_iter(found.findings.iter().map(|finding| finding.mistake)), expected);
    }
}

#[test]
fn a_fault_of_large_boards_is_named_but_waits_while_a_small_one_fails() {
    let found = check(LUOGU, |case| prints(case, if case.n == 1 { 77 } else { case.answer() as i32 }));
    assert_eq!(ids(&found), ["overflow-32"]);
    assert!(found.findings[0].input.unwrap().answer() >= 1 << 31 && !found.is_first_to_blame);
    assert_eq!([found.counterexample.unwrap().case.n, found.unexplained.unwrap().n], [1, 1]);
}

#[test]
fn a_closed_target_is_shown_with_the_horse_on_the_board_and_off_the_target() {
    let found = check(LUOGU, |case| {
        let is_closed = |down, right| {
            (horse(case).0 + down, horse(case).1 + right) != (case.n, case.m)
                && [0, 5].contains(&(down * down + right * right))
        };
        prints(case, count(case, is_closed))
    });
    assert_eq!(ids(&found), ["target-open"]);
    assert_eq!(found.counterexample.unwrap().case, Case::new(1, 3, 0, 1));
}

#[test]
fn a_search_that_is_slow_only_where_it_finds_nothing_has_a_memo() {
    let found = check(LUOGU, |case| match case.answer() == 0 && case.search_steps()[0] > 100_000_000 {
        true => Run { ending: Ending::TimedOut, elapsed: Duration::from_secs(1), ..prints(case, "") },
        false => prints(case, case.answer()),
    });
    assert_eq!(ids(&found), ["memo-forgets-zero"]);
}

/// `runs` concluded with a C source, and what a sanitizer caught in it.
fn with_source(runs: &Investigation, text: &str, faults: Vec<Fault>, repair: Option<&Repair>) -> Conclusion {
    let source = Source { name: "a.c".into(), language: Language::C, text: text.into() };
    let tree = crate::reading::parse(&source);
    let (reading, faults) =
        (Reading::new(&source, &tree, LUOGU), &(!faults.is_empty()).then_some(faults).into());
    conclude(&Evidence { reading: Some(&reading), faults, repair, ..Evidence::of_runs(runs, LUOGU) })
}

#[test]
fn with_a_source_a_region_is_no_name_until_the_fault_is_caught() {
    let runs = runs(LUOGU, |case| prints(case, if case.n.max(case.m) < 16 { case.answer() } else { 0 }));
    assert_eq!(ids(&conclude(&Evidence::of_runs(&runs, LUOGU))), ["array-too-small"]);
    let text = "int main() {\nf[i][j] = f[i-1][j] + f[i][j-1];\n}";
    let unwatched = with_source(&runs, text, Vec::new(), None);
    assert!(unwatched.findings.is_empty() && unwatched.unexplained.is_some());

    let case = Case::new(16, 6, 3, 3);
    let fault = Fault { line: Some(2), case, cause: Cause::Index { index: 16, length: Some(16) } };
    let [finding] = &with_source(&runs, text, vec![fault], None).findings[..] else { panic!() };
    assert_eq!(
        (finding.mistake, finding.basis, finding.input),
        (Mistake::ArrayTooSmall, Basis::Caught, Some(case))
    );
    assert_eq!((&finding.lines[..], &finding.seen_at[..]), (&[][..], &[2][..]));
}

/// A cure on `line`, without which the program prints what `alone` gives.
fn cure(runs: &Investigation, mistake: Mistake, line: usize, alone: fn(Case) -> Option<i128>) -> Cure {
    let outcome = |case: Case| match alone(case) {
        None => Behaviour::Crashed { progress: 0 },
        Some(printed) if printed == case.answer().into() => Behaviour::Right { strays: 0 },
        printed => Behaviour::Wrong { printed, progress: 0 },
    };
    let undone = runs.observations.iter().map(|seen| (seen.case(), outcome(seen.case()))).collect();
    let edit = LineEdit { line, before: String::new(), after: String::new(), reasons: Vec::new() };
    Cure { is_for_full_size: false, mistake, title: None, edits: vec![edit], undone }
}

fn repaired(runs: &Investigation, cures: Vec<Cure>) -> Conclusion {
    let proof = Proof { remaining: None, is_sanitized: true };
    with_source(
        runs,
        "",
        Vec::new(),
        Some(&Repair { edits: Vec::new(), source: String::new(), proof, cures }),
    )
}

#[test]
fn the_repair_decides_and_a_model_only_sharpens_a_vague_name() {
    let runs = runs(LUOGU, |case| prints(case, without_own_point(case)));
    for (rule, name) in [(Mistake::WrongGuard, "wrong-guard"), (Mistake::WrongBound, "horse-point-open")] {
        let found = repaired(&runs, vec![cure(&runs, rule, 7, |case| Some(without_own_point(case).into()))]);
        assert_eq!((ids(&found), found.unexplained), (vec![name], None));
    }
}

#[test]
fn a_fault_that_hides_the_others_is_mended_first_and_theirs_are_said_to_be_hidden() {
    let runs = runs(LUOGU, crashes);
    let overflow = cure(&runs, Mistake::Overflow32, 3, |case| Some((case.answer() as i32).into()));
    let found = repaired(&runs, vec![overflow, cure(&runs, Mistake::ScanfAddress, 9, |_| None)]);
    let order: Vec<_> = found.findings.iter().map(|finding| (finding.lines[0], finding.is_hidden)).collect();
    assert_eq!(order, [(9, false), (3, true)]);
    assert!(found.findings[1].input.unwrap().answer() >= 1 << 31);
}
