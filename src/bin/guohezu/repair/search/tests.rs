//! The search, on simulated programs: no compiler, and no process.

use std::time::Duration;

use super::*;
use crate::problem::Bounds;
use crate::repair::budget;
use crate::repair::suite::guiding_cases;
use crate::repair::trial::Tester;

use Rank::*;

/// What a program does on a case, with the edits for which the first argument holds.
struct Simulation<F>(F);

impl<F: Fn(&dyn Fn(usize) -> bool, Case) -> Behaviour> Tester for Simulation<F> {
    fn run(&self, trials: &[Trial], samples: &[Sample], _: Until) -> Result<Vec<Vec<Behaviour>>> {
        let run = |trial: &Trial| {
            samples.iter().map(|sample| self.0(&|id| trial.contains(&id), sample.case)).collect()
        };
        Ok(trials.iter().map(run).collect())
    }

    fn calibrate(&self, _: &Trial) -> Result<()> {
        Ok(())
    }
}

fn right_if(holds: bool) -> Behaviour {
    if holds { Behaviour::Right { strays: 0 } } else { Behaviour::Wrong { printed: None, progress: 0 } }
}

/// Edits of these ranks, each of a variant of its own.
fn edits(ranks: &[Rank]) -> Vec<Edit> {
    ranks.iter().enumerate().map(|(id, &rank)| Edit::simulated(id, rank, id as u64)).collect()
}

const RARE_CASE: Case = Case::new(13, 7, 2, 6);

fn with_search<T>(
    edits: &[Edit],
    program: impl Fn(&dyn Fn(usize) -> bool, Case) -> Behaviour,
    budget: &Budget,
    ask: impl Fn(&mut Search) -> T,
) -> T {
    let guides = samples(guiding_cases(Bounds { strict: false, ..Bounds::CLASSIC }, 1));
    let checks = samples(guides.iter().map(|guide| guide.case).chain([RARE_CASE]));
    let terms = Terms { guides, checks, may_walk: false, has_table: true, effort: COMPILED };
    ask(&mut Search::new(&Simulation(program), edits, &Vec::from_iter(0..edits.len()), terms, budget)
        .unwrap())
}

fn ample() -> Budget {
    Budget::new(Duration::from_secs(1), budget::COMPILED)
}

fn repair(edits: &[Edit], program: impl Fn(&dyn Fn(usize) -> bool, Case) -> Behaviour) -> Option<Trial> {
    with_search(edits, program, &ample(), |search| search.best().unwrap().map(|found| found.trial))
}

#[test]
fn faults_that_show_on_different_cases_are_mended_one_by_one() {
    let program = |on: &dyn Fn(usize) -> bool, case: Case| {
        right_if(
            (on(1) || case.n == case.m)
                && (on(3) || case.horse_is(|x, _| x > 4))
                && (on(4) || case.n < 12)
                && !on(2),
        )
    };
    assert_eq!(repair(&edits(&[Usual; 6]), program), Some(vec![1, 3, 4]));
}

#[test]
fn harmless_edits_are_made_first_and_the_needless_taken_back() {
    let program = |on: &dyn Fn(usize) -> bool, _| right_if(on(0) && on(2) && on(3) && on(4));
    assert_eq!(
        repair(&edits(&[Harmless, Harmless, Harmless, Harmless, Usual]), program),
        Some(vec![0, 2, 3, 4])
    );
}

#[test]
fn two_edits_that_only_help_together_are_found_and_three_are_not() {
    assert_eq!(repair(&edits(&[Usual; 5]), |on, _| right_if(on(1) && on(4))), Some(vec![1, 4]));
    assert_eq!(repair(&edits(&[Usual; 5]), |on, _| right_if(on(1) && on(2) && on(4))), None);
}

#[test]
fn a_slip_that_is_repeated_is_mended_in_one_move() {
    let alike = Vec::from_iter((0..7).map(|id| Edit::simulated(id, Usual, 0)));
    assert_eq!(repair(&alike, |on, _| right_if((0..6).all(on))), Some(vec![0, 1, 2, 3, 4, 5]));
}

#[test]
fn the_cheaper_of_two_repairs_is_chosen_though_it_takes_more_steps() {
    let program =
        |on: &dyn Fn(usize) -> bool, case: Case| right_if(on(2) || (on(0) && (on(1) || case.n == case.m)));
    assert_eq!(repair(&edits(&[Obvious, Obvious, Odd]), program), Some(vec![0, 1]));
}

#[test]
fn a_repair_that_leaves_the_culprit_standing_loses_to_a_costlier_one() {
    let (mut edits, program) =
        (edits(&[Obvious, Rare]), |on: &dyn Fn(usize) -> bool, _| right_if(on(0) || on(1)));
    assert_eq!(repair(&edits, program), Some(vec![0]));
    edits[1].mends_culprit = true;
    assert_eq!(repair(&edits, program), Some(vec![1]));
}

#[test]
fn an_edit_that_only_switches_a_statement_off_gives_way_to_its_removal() {
    let (mut edits, program) =
        (edits(&[Usual, Rare]), |on: &dyn Fn(usize) -> bool, _| right_if(on(0) || on(1)));
    edits[1].change.removed = Some(0..9);
    assert_eq!(repair(&edits, program), Some(vec![1]));
    edits[0].mends_guard = true;
    assert_eq!(repair(&edits, program), Some(vec![0]));
}

#[test]
fn a_harmless_edit_that_crashes_the_program_is_left_out_from_the_start() {
    let program = |on: &dyn Fn(usize) -> bool, _| {
        if on(0) { Behaviour::Crashed { progress: 0 } } else { right_if(on(1) && on(2) && on(3)) }
    };
    assert_eq!(repair(&edits(&[Harmless, Harmless, Usual, Usual]), program), Some(vec![1, 2, 3]));
}

#[test]
fn a_case_that_only_the_checks_have_guides_the_search_from_then_on() {
    let program = |on: &dyn Fn(usize) -> bool, case| right_if(on(0) && (on(2) || case != RARE_CASE));
    assert_eq!(repair(&edits(&[Usual; 3]), program), Some(vec![0, 2]));
}

#[test]
fn a_repair_of_too_many_guesses_is_not_shown() {
    let program = |on: &dyn Fn(usize) -> bool, case: Case| right_if(on(case.n as usize % 4));
    assert_eq!(repair(&edits(&[Rare; 4]), program), Some(vec![0, 1, 2, 3]));
    assert_eq!(repair(&edits(&[Odd; 4]), program), None);
}

#[test]
fn a_refuted_repair_is_not_offered_again() {
    let second = |search: &mut Search| {
        let first = search.best().unwrap().unwrap();
        search.reject(first, None).unwrap();
        search.best().unwrap().map(|found| found.trial)
    };
    assert_eq!(
        with_search(&edits(&[Usual, Rare]), |on, _| right_if(on(0) || on(1)), &ample(), second),
        Some(vec![1])
    );
}

#[test]
fn a_spent_budget_ends_the_search() {
    let budget = ample();
    budget.spend(u32::MAX.into());
    let ending = with_search(&edits(&[Usual]), |on, _| right_if(on(0)), &budget, |search| search.best());
    assert!(ending.unwrap_err().is::<OutOfTime>());
}
