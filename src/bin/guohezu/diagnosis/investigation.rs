//! `check` from start to finish: run the cases, then shrink the failure and test the diagnosis.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use super::findings::counterexample;
use super::inference::{Inference, infer};
use super::observation::Observation;
use super::{FailsWhen, Findings, probes, selection};
use crate::problem::{Bounds, Case};
use crate::program::{Ending, Executor};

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

pub fn investigate(executor: &dyn Executor, bounds: Bounds, seed: u64, every_case: bool) -> Result<Findings> {
    let mut cases = match every_case {
        true => bounds.cases().collect(),
        false => selection::aimed(bounds, &mut selection::generator(seed)),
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

    let mut findings = Findings::new(&observations, cases.len() - observations.len(), bounds);
    findings.is_shortened = is_shortened;
    if findings.failed > 0 {
        let budget = if is_slow { PROBES_IF_SLOW } else { PROBES };
        let mut inference = probe(executor, bounds, &mut observations, budget)?;
        if let Some(longest) = longer_search(&inference, &cases) {
            observations.extend(run(executor, &[longest])?);
            inference = infer(&observations);
        }
        findings.fails_when = FailsWhen::of(&observations);
        findings.adopt(inference.accounts);
    } else if !bounds.strict {
        let side = bounds.max.min(6);
        let mut closed_starts = Vec::from([(1, 2), (2, 1), (0, 0)].map(|(x, y)| Case::new(side, side, x, y)));
        closed_starts.retain(|&case| Bounds { strict: true, ..bounds }.contains(case));
        findings.closed_start_failure =
            executor.run_all(&closed_starts)?.into_iter().find(|run| !run.passed());
    }
    Ok(findings)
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

/// If a slow search is to be the counterexample, the planned case on which it is slowest.
fn longer_search(inference: &Inference, planned: &[Case]) -> Option<Case> {
    let observations = &inference.accounts[0].observations;
    counterexample(observations).filter(|seen| seen.run.ending == Ending::TimedOut && seen.is_explained)?;
    let longest = planned.iter().copied().max_by_key(|case| case.fewest_steps())?;
    observations.iter().all(|seen| seen.case() != longest).then_some(longest)
}
