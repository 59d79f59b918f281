//! Runs the cases, then shrinks the failure and tests the diagnosis.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use super::inference::{Inference, infer};
use super::observation::{Observation, best_failure};
use super::selection::{self, Shortening};
use super::{Explanation, FailsWhen, Mistake, other_problem, probes};
use crate::problem::{Bounds, Case, Need, Problem};
use crate::program::{Executor, Run};

/// The quickest of this many tiny runs is the time that a program takes to start.
const FIRST_RUNS: usize = 8;
/// Python starts well within this, and Java does not.
const SLOW_START: Duration = Duration::from_millis(50);
/// From a tiny board to the sample, a table that is printed once grows by less, and one for each cell by more.
const TALKATIVE_BYTES: usize = 1500;
/// How many further runs may go into shrinking and into testing guesses.
const PROBES: usize = 300;
const PROBES_IF_SLOW: usize = 30;
/// So many are all run, whatever they cost.
const FEW_CASES: usize = 100;
const MOST_ROUNDS: usize = 4;

/// What the runs alone have shown.
#[derive(Clone)]
pub struct Investigation {
    /// These count the planned cases alone, not the probes.
    pub passed: usize,
    pub failed: usize,
    /// The planned cases that were left after too many slow failures, or after an interpreted program had failed.
    pub skipped: usize,
    pub shortening: Option<Shortening>,
    /// Every run, with the mistakes that show in it.
    pub observations: Vec<Observation>,
    /// Those that fit equally well.
    pub explanations: Vec<Explanation>,
    pub fails_when: Option<FailsWhen>,
    /// A failure that the bounds excuse.
    pub closed_start_failure: Option<Case>,
    /// The one that it solves in place of this one.
    pub other_problem: Option<&'static Problem>,
}

impl Investigation {
    pub fn failures(&self) -> impl Iterator<Item = &Observation> {
        self.observations.iter().filter(|seen| !seen.run.passed())
    }

    pub fn best_failure(&self) -> Option<&Observation> {
        best_failure(&self.observations)
    }

    /// The mistakes that every explanation has, in the order of their ids.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut common = self.explanations.first().map(|first| first.mistakes.clone()).unwrap_or_default();
        common.retain(|mistake| self.explanations.iter().all(|other| other.mistakes.contains(mistake)));
        common
    }

    /// On mistakes that did no harm here.
    pub fn notes(&self) -> impl Iterator<Item = &'static str> {
        let note =
            |mistake: Mistake| self.observations.iter().find_map(|seen| mistake.definition().note(&seen.run));
        Mistake::ALL.into_iter().filter_map(note)
    }
}

pub fn investigate(
    executor: &dyn Executor,
    bounds: Bounds,
    seed: u64,
    every_case: bool,
) -> Result<Investigation> {
    let (rng, sample) = (&mut selection::generator(seed), bounds.sample());
    let mut cases = selection::planned(bounds, rng);
    if every_case {
        cases = selection::allowed(bounds, bounds.cases().chain(cases));
    }
    // A slow search then shows all else that it can before it runs out of time.
    cases.sort_by_cached_key(|&case| (case != sample, case.most_steps()));
    let mut rest = cases.split_off(FIRST_RUNS.min(cases.len()));
    let mut observations = run(executor, &cases)?;
    let enough = |observations: &[Observation]| Run::enough_after(observations.iter().map(|seen| &*seen.run));
    let goes_on = observations.len() == cases.len() && enough(&observations).is_none();
    let hindrance = hindrance(&observations);
    let shortening = hindrance.filter(|_| goes_on && !every_case && rest.len() > FEW_CASES);
    if let Some(shortening) = shortening {
        rest = shortening.applied_to(bounds, &rest);
    }
    // Where runs are dear, those that expose every known mistake go first, and a failure among them spares the others.
    let is_dear = executor.is_interpreted() && !every_case;
    let telling = match is_dear && shortening.is_none() && rest.len() > FEW_CASES {
        true => Shortening::SlowToStart.applied_to(bounds, &rest),
        false => rest.clone(),
    };
    if goes_on {
        observations.extend(run(executor, &telling)?);
        if telling.len() < rest.len() && observations.iter().all(|seen| seen.run.passed()) {
            let others = Vec::from_iter(rest.iter().copied().filter(|case| !telling.contains(case)));
            observations.extend(run(executor, &others)?);
        }
        observations.truncate(enough(&observations).unwrap_or(usize::MAX));
    }
    cases.extend(rest);
    // A full-size board is slow to run and hard to learn from, so it waits until the others pass.
    let full_size = selection::full_size(bounds, rng);
    if observations.iter().all(|seen| seen.run.passed()) {
        observations.extend(run(executor, &full_size)?);
    }

    let failed = observations.iter().filter(|seen| !seen.run.passed()).count();
    let (passed, skipped) = (observations.len() - failed, cases.len() + full_size.len() - observations.len());
    let other_problem = other_problem::solved_instead(executor, bounds, &observations)?;
    let (mut explanations, mut fails_when, mut closed_start_failure) = (Vec::new(), None, None);
    if failed > 0 && other_problem.is_none() {
        // The longest search tells a plain one from a memo, and from a loop that never ends.
        let longest = cases.iter().copied().max_by_key(|case| case.fewest_steps());
        let is_large = |seen: &Observation| seen.timed_out() && !seen.case().is_small();
        if observations.iter().any(is_large) && observations.iter().all(|seen| Some(seen.case()) != longest) {
            observations.extend(run(executor, longest.as_slice())?);
        }
        let budget = if hindrance.is_some() || is_dear { PROBES_IF_SLOW } else { PROBES };
        let mut accounts = probe(executor, bounds, &mut observations, budget)?.accounts;
        fails_when = FailsWhen::of(bounds, &observations);
        explanations = Explanation::merged(accounts.iter().map(|account| account.explanation.clone()));
        observations = accounts.swap_remove(0).observations;
    } else if failed == 0 && !bounds.strict && bounds.has(Need::Horse) {
        let side = bounds.max.min(6);
        let mut closed_starts =
            Vec::from([(1, 2), (2, 1), (0, 0)].map(|(x, y)| bounds.like(Case::new(side, side, x, y))));
        closed_starts.retain(|&case| Bounds { strict: true, ..bounds }.contains(case));
        closed_start_failure =
            executor.run_all(&closed_starts)?.iter().find(|run| !run.passed()).map(|run| run.case);
    }
    Ok(Investigation {
        passed,
        failed,
        skipped,
        shortening,
        observations,
        explanations,
        fails_when,
        closed_start_failure,
        other_problem,
    })
}

fn run(executor: &dyn Executor, cases: &[Case]) -> Result<Vec<Observation>> {
    Ok(executor.run_all(cases)?.into_iter().map(Observation::new).collect())
}

/// What will make the other runs slow. The `first` are the sample and some tiny boards.
fn hindrance(first: &[Observation]) -> Option<Shortening> {
    let said = || first.iter().filter(|seen| seen.is_finished).map(|seen| seen.run.errors.len());
    if said().max().zip(said().min()).is_some_and(|(most, least)| most - least > TALKATIVE_BYTES) {
        return Some(Shortening::Talkative);
    }
    first.iter().all(|seen| seen.run.elapsed >= SLOW_START).then_some(Shortening::SlowToStart)
}

fn probe(
    executor: &dyn Executor,
    bounds: Bounds,
    observations: &mut Vec<Observation>,
    budget: usize,
) -> Result<Inference> {
    let planned = observations.len();
    let mut tried: HashSet<Case> = observations.iter().map(Observation::case).collect();
    // Nothing near the length of a case that had to be stopped is worth the wait.
    let runaways = observations.iter().filter(|seen| seen.run.ran_away());
    let most_steps = runaways.map(|seen| seen.case().most_steps() / 8).min();
    for _ in 0..MOST_ROUNDS {
        let inference = infer(bounds, observations);
        let is_new = |case: Case| {
            bounds.contains(case)
                && !tried.contains(&case)
                && most_steps.is_none_or(|most| case.most_steps() < most)
        };
        let mut probes = probes::choose(&inference, bounds, &is_new);
        probes.retain(|&case| is_new(case));
        probes.retain(|&case| tried.insert(case));
        probes.truncate((planned + budget).saturating_sub(observations.len()));
        if probes.is_empty() || observations[planned..].iter().any(|seen| seen.run.strain() > 0) {
            return Ok(inference);
        }
        observations.extend(run(executor, &probes)?);
    }
    Ok(infer(bounds, observations))
}
