//! Runs the cases, then shrinks the failure and tests the diagnosis.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use super::inference::{Inference, infer};
use super::observation::{Observation, best_failure};
use super::{Explanation, FailsWhen, Mistake, probes, selection};
use crate::problem::{Bounds, Case};
use crate::program::Executor;

/// The quickest of this many tiny runs is the time that a program takes to start.
const FIRST_RUNS: usize = 8;
/// Python starts well within this, and Java does not.
const SLOW_START: Duration = Duration::from_millis(50);
/// As in one batch of the executor.
const MOST_RUNAWAYS: usize = 3;
/// How many further runs may go into shrinking and into testing guesses.
const PROBES: usize = 300;
const PROBES_IF_SLOW: usize = 30;
const MOST_ROUNDS: usize = 4;

/// What the runs alone have shown.
pub struct Investigation {
    /// These count the planned cases alone, not the probes.
    pub passed: usize,
    pub failed: usize,
    /// The planned cases that were left after too many runs had to be stopped.
    pub skipped: usize,
    /// Whether fewer cases were planned, because the program is slow to start.
    pub is_shortened: bool,
    /// Every run, with the mistakes that show in it.
    pub observations: Vec<Observation>,
    /// Those that fit equally well.
    pub explanations: Vec<Explanation>,
    pub fails_when: Option<FailsWhen>,
    /// A failure that the bounds excuse.
    pub closed_start_failure: Option<Case>,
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
    let mut cases = match every_case {
        true => bounds.cases().collect(),
        false => selection::planned(bounds, &mut selection::generator(seed)),
    };
    // A slow search then shows all else that it can before it runs out of time.
    let in_order =
        |cases: &mut [Case]| cases.sort_by_cached_key(|&case| (case != Case::SAMPLE, case.most_steps()));
    in_order(&mut cases);
    let mut rest = cases.split_off(FIRST_RUNS.min(cases.len()));
    let mut observations = run(executor, &cases)?;
    let is_slow = observations.iter().all(|seen| seen.run.elapsed >= SLOW_START);
    let goes_on = observations.len() == cases.len() && runaways(&observations).count() < MOST_RUNAWAYS;
    let is_shortened = is_slow && goes_on && !every_case && rest.len() > 100;
    if is_shortened {
        rest = selection::fewer(&rest);
        in_order(&mut rest);
    }
    if goes_on {
        observations.extend(run(executor, &rest)?);
        let last = runaways(&observations).nth(MOST_RUNAWAYS - 1);
        observations.truncate(last.map_or(usize::MAX, |last| last + 1));
    }
    cases.extend(rest);

    let failed = observations.iter().filter(|seen| !seen.run.passed()).count();
    let (passed, skipped) = (observations.len() - failed, cases.len() - observations.len());
    let (mut explanations, mut fails_when, mut closed_start_failure) = (Vec::new(), None, None);
    if failed > 0 {
        // The longest search tells a plain one from a memo, and from a loop that never ends.
        let longest = cases.iter().copied().max_by_key(|case| case.fewest_steps());
        let is_large = |seen: &Observation| seen.timed_out() && !seen.case().is_small();
        if observations.iter().any(is_large) && observations.iter().all(|seen| Some(seen.case()) != longest) {
            observations.extend(run(executor, longest.as_slice())?);
        }
        let budget = if is_slow { PROBES_IF_SLOW } else { PROBES };
        let mut accounts = probe(executor, bounds, &mut observations, budget)?.accounts;
        fails_when = FailsWhen::of(&observations);
        explanations = Explanation::merged(accounts.iter().map(|account| account.explanation.clone()));
        observations = accounts.swap_remove(0).observations;
    } else if !bounds.strict {
        let side = bounds.max.min(6);
        let mut closed_starts = Vec::from([(1, 2), (2, 1), (0, 0)].map(|(x, y)| Case::new(side, side, x, y)));
        closed_starts.retain(|&case| Bounds { strict: true, ..bounds }.contains(case));
        closed_start_failure =
            executor.run_all(&closed_starts)?.iter().find(|run| !run.passed()).map(|run| run.case);
    }
    Ok(Investigation {
        passed,
        failed,
        skipped,
        is_shortened,
        observations,
        explanations,
        fails_when,
        closed_start_failure,
    })
}

fn run(executor: &dyn Executor, cases: &[Case]) -> Result<Vec<Observation>> {
    Ok(executor.run_all(cases)?.into_iter().map(Observation::new).collect())
}

/// The places of the runs that had to be stopped.
fn runaways(observations: &[Observation]) -> impl Iterator<Item = usize> {
    (0..observations.len()).filter(|&place| observations[place].run.ran_away())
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
    let most_steps = runaways(observations).map(|place| observations[place].case().most_steps() / 8).min();
    for _ in 0..MOST_ROUNDS {
        let inference = infer(observations);
        let is_new = |case: Case| {
            bounds.contains(case)
                && !tried.contains(&case)
                && most_steps.is_none_or(|most| case.most_steps() < most)
        };
        let mut probes = probes::choose(&inference, bounds, &is_new);
        probes.retain(|&case| is_new(case));
        probes.retain(|&case| tried.insert(case));
        probes.truncate((planned + budget).saturating_sub(observations.len()));
        if probes.is_empty() || runaways(&observations[planned..]).next().is_some() {
            return Ok(inference);
        }
        observations.extend(run(executor, &probes)?);
    }
    Ok(infer(observations))
}
