//! `check` from start to finish: run the cases, then shrink the failure and test the diagnosis.

use std::collections::HashSet;

use anyhow::Result;

use super::inference::{self, Explanation};
use super::model::{Model, work};
use super::{Mistake, selection, stray};
use crate::problem::{Bounds, Case};
use crate::program::{Ending, Executor, Run};

/// How many further runs may go into shrinking and into separating explanations.
const PROBE_BUDGET: usize = 400;
/// How many failing boards are tried again with the horse in the middle.
const CONTROLS: usize = 20;
/// How many rivals of the first model are tested in one round.
const RIVALS: usize = 6;

pub struct Findings {
    /// These count the planned cases alone, not the probes.
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
    pub counterexample: Option<Run>,
    pub explanations: Vec<Explanation>,
    /// A failure that the bounds excuse.
    pub closed_start_failure: Option<Run>,
}

pub fn investigate(runner: &dyn Executor, bounds: Bounds, seed: u64, every_case: bool) -> Result<Findings> {
    let mut cases = match every_case {
        true => bounds.cases().collect(),
        false => selection::aimed(bounds, &mut selection::generator(seed)),
    };
    // A slow search then shows all else that it can before it runs out of time.
    cases.sort_by_cached_key(|&case| (case != Case::SAMPLE, work(case)));
    let runs = runner.run_all(&cases)?;
    let failed = runs.iter().filter(|run| !run.passed()).count();
    let mut findings = Findings {
        passed: runs.len() - failed,
        failed,
        skipped: cases.len() - runs.len(),
        counterexample: None,
        explanations: Vec::new(),
        closed_start_failure: None,
    };
    if failed > 0 {
        let mut inquiry =
            Inquiry { runner, bounds, explanations: inference::of_runs(&runs, bounds.max), runs };
        inquiry.pursue()?;
        findings.counterexample = inquiry.smallest_failure().cloned();
        findings.explanations = inquiry.explanations;
    } else if !bounds.strict {
        let side = bounds.max.min(6);
        let closed_starts = [(1, 2), (2, 1), (0, 0)].map(|(x, y)| Case::new(side, side, x, y));
        let closed_starts =
            closed_starts.into_iter().filter(|&case| Bounds { strict: true, ..bounds }.contains(case));
        let runs = runner.run_all(&closed_starts.collect::<Vec<_>>())?;
        findings.closed_start_failure = runs.into_iter().find(|run| !run.passed());
    }
    Ok(findings)
}

struct Inquiry<'a> {
    runner: &'a dyn Executor,
    bounds: Bounds,
    runs: Vec<Run>,
    explanations: Vec<Explanation>,
}

impl Inquiry<'_> {
    fn pursue(&mut self) -> Result<()> {
        let planned = self.runs.len();
        let mut tried: HashSet<Case> = self.runs.iter().map(|run| run.case).collect();
        let timed_out = self.runs.iter().filter(|run| run.ending == Ending::TimedOut);
        // Nothing as long as a case that timed out is worth the wait.
        let most_work = timed_out.map(|run| work(run.case) / 2).min().unwrap_or(u64::MAX);
        while self.runs.len() - planned < PROBE_BUDGET && !self.runs[planned..].iter().any(Run::ran_away) {
            let mut probes =
                [self.smaller_failures(), self.separating_cases(most_work), self.controls()].concat();
            probes.retain(|&case| self.bounds.contains(case) && work(case) < most_work && tried.insert(case));
            if probes.is_empty() {
                break;
            }
            self.runs.extend(self.runner.run_all(&probes)?);
            // More runs cannot make a model fit, and a search that finds none is slow.
            if !self.explanations.is_empty() {
                self.explanations = inference::of_runs(&self.runs, self.bounds.max);
            }
        }
        if self.explanations.is_empty() && self.runs.len() > planned {
            self.explanations = inference::of_runs(&self.runs, self.bounds.max);
        }
        Ok(())
    }

    fn smallest_failure(&self) -> Option<&Run> {
        self.runs.iter().filter(|run| !run.passed()).min_by_key(|run| run.case)
    }

    fn models(&self) -> impl Iterator<Item = &Model> {
        self.explanations.iter().flat_map(|explanation| &explanation.models)
    }

    /// The smallest case that each model fails, and the smaller neighbours of the smallest failure.
    fn smaller_failures(&self) -> Vec<Case> {
        let Some(&Run { case: failure, ending, .. }) = self.smallest_failure() else { return Vec::new() };
        let first_failure = |model: &Model| {
            let mut smaller = self.bounds.cases().take_while(|&case| case < failure);
            smaller.find(|&case| model.is_wrong_on(case))
        };
        let mut cases: Vec<Case> = self
            .models()
            .take(RIVALS)
            .filter(|model| !model.0.is_empty())
            .filter_map(first_failure)
            .collect();
        // Near the time limit, whether a case fails is chance.
        if cases.is_empty() && ending != Ending::TimedOut {
            let Case { n, m, x, y } = failure;
            for (step, moved) in [4, 1].into_iter().flat_map(|step| (1..16).map(move |moved| (step, moved))) {
                let less = |value: i32, bit: i32, least: i32| (value - step * (moved >> bit & 1)).max(least);
                cases.push(Case::new(less(n, 0, 1), less(m, 1, 1), less(x, 2, 0), less(y, 3, 0)));
            }
            cases.extend([
                Case::new(n - 1, m + 1, x, y),
                Case::new(n + 1, m - 2, x, y),
                Case::new(m, n, y, x),
            ]);
            cases.retain(|&case| case < failure);
        }
        cases
    }

    /// For each rival of the first model, the smallest case on which the two disagree.
    fn separating_cases(&self, most_work: u64) -> Vec<Case> {
        let mut models = self.models();
        let Some(first) = models.next() else { return Vec::new() };
        // Only a difference that the report would show is worth a search.
        let shown = |model: &Model| -> (Vec<Mistake>, u8) {
            (model.0.iter().map(|flaw| flaw.mistake()).collect(), model.missing_leaps())
        };
        let suspects = self.explanations.iter().flat_map(|explanation| &explanation.mistakes);
        let strays: Vec<&Mistake> = suspects.filter(|mistake| mistake.is_stray_write()).collect();
        let is_usable =
            |case: Case| work(case) < most_work && !strays.iter().any(|stray| stray.is_triggered_by(case));
        (models.filter(|rival| shown(rival) != shown(first)).take(RIVALS))
            .filter_map(|rival| {
                self.bounds.cases().find(|&case| rival.answer(case) != first.answer(case) && is_usable(case))
            })
            .collect()
    }

    /// Cases that show whether it is the horse's place that makes a board fail.
    fn controls(&self) -> Vec<Case> {
        if !self.explanations.is_empty() {
            return Vec::new();
        }
        let failures = self.runs.iter().filter(|run| !run.passed() && run.expected > 0);
        failures.filter_map(|run| stray::control(run.case)).take(CONTROLS).collect()
    }
}
