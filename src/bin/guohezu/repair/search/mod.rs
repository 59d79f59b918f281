//! A best-first search over sets of edits, for one that is right on every case tried.

mod expansion;

use std::collections::HashSet;

use anyhow::Result;

use super::Workshop;
use super::edits::Use;
use super::moves::Moves;
use super::suite::{Sample, samples, spread};
use super::trial::{Fuel, Outcome, Rig, Trial, Until};
use crate::problem::{Case, MAX_SIDE};
use crate::reading::Store;

/// What a unit of cost is worth, against the logarithm of the penalty: a usual edit must cut it by a sixth.
const COST_WEIGHT: f64 = 0.018;
/// Past this cost of edits tried, the result would be our program and not the pupil's.
const MAX_COST: u32 = 80;
/// Every so many steps the cheapest state is taken, not the best, in case an early guess misled.
const BACK_TO_CHEAPEST: usize = 4;
const ALIKE: f64 = 0.3;
const ROUNDS: usize = 4;

/// How much one round may do. A trial takes about fifty times as long in Python.
struct Effort {
    expansions: usize,
    probes: usize,
    /// How many of the trials that do better on the probes are run on the light guides, and on all.
    semifinalists: usize,
    finalists: usize,
    /// All pairs of this many of the cheapest edits are tried.
    paired: usize,
}

const COMPILED: Effort =
    Effort { expansions: 10, probes: 10, semifinalists: 150, finalists: 20, paired: 360 };
const INTERPRETED: Effort = Effort { expansions: 5, probes: 6, semifinalists: 40, finalists: 8, paired: 90 };

#[derive(Clone)]
struct State {
    trial: Trial,
    /// On each guiding case.
    outcomes: Vec<Outcome>,
    penalty: u64,
    /// Lower is better.
    rank: f64,
}

pub struct Search<'a> {
    shop: &'a Workshop<'a>,
    pub rig: Rig<'a>,
    pub moves: Moves<'a>,
    pub guides: Vec<Sample>,
    /// Many more cases, which a candidate must pass too.
    pub checks: Vec<Sample>,
    effort: Effort,
    /// Whether no edit could give the program a memo, so that running out of steps is no flaw.
    must_stay_slow: bool,
    /// Whether it has no table, or is a search that is slow as it stands. No repair may turn a table into a walk.
    may_be_slow: bool,
    open: Vec<State>,
    /// Expanded, but not yet by pairs.
    unpaired: Vec<State>,
    seen: HashSet<Trial>,
    expansions: usize,
    most_expansions: usize,
    most_cost: u32,
}

impl<'a> Search<'a> {
    pub fn new(
        shop: &'a Workshop<'a>,
        rig: Rig<'a>,
        guides: Vec<Sample>,
        checks: Vec<Sample>,
    ) -> Result<Self> {
        let moves = Moves::new(shop.edits, &rig.edits);
        let effort = if shop.code.is_python() { INTERPRETED } else { COMPILED };
        let must_stay_slow = !shop.edits.iter().any(|edit| edit.is_for_speed());
        let (open, unpaired, seen) = Default::default();
        let mut search = Self {
            most_expansions: ROUNDS * effort.expansions,
            most_cost: MAX_COST,
            shop,
            rig,
            moves,
            guides,
            checks,
            effort,
            must_stay_slow,
            may_be_slow: true,
            open,
            unpaired,
            seen,
            expansions: 0,
        };
        let of_use =
            |usage: Use| search.rig.edits.iter().copied().filter(move |&id| shop.edits[id].usage == usage);
        let built: Trial = of_use(Use::Built).collect();
        let assumed = search.moves.apply(&built, &search.moves.compatible(of_use(Use::Assumed)));
        search.calibrate(&assumed)?;
        search.admit(vec![assumed, built], u64::MAX)?;
        let is_slow = search.open.iter().any(|state| state.outcomes.contains(&Outcome::Slow));
        search.may_be_slow =
            shop.code.may_walk_paths() && (is_slow || !shop.code.stores.iter().any(Store::counts));
        Ok(search)
    }

    /// Gives more steps to a program that uses them up on any input, as by clearing a vast array, or on a large one.
    fn calibrate(&mut self, trial: &Trial) -> Result<()> {
        let Fuel { light, heavy } = self.rig.fuel;
        let runs_out = |search: &Self, case| -> Result<bool> {
            let outcomes = search.rig.run(std::slice::from_ref(trial), &[Sample::new(case)], Until::End)?;
            Ok(outcomes.concat() == [Outcome::Slow])
        };
        let mut factor = 1;
        for tried in [1, 8, 64] {
            self.rig.fuel.light = light * tried / 2;
            if !runs_out(self, Case::new(1, 1, 5, 5))? {
                factor = tried;
                break;
            }
        }
        // No allowance lets a walk along every path finish on the largest board, but one may let a laborious table.
        for more in [1, 4, 16] {
            self.rig.fuel = Fuel { light: light * factor * more.min(4), heavy: heavy * factor * more };
            if !runs_out(self, Case::new(MAX_SIDE, MAX_SIDE, MAX_SIDE, 0))? {
                return Ok(());
            }
        }
        self.rig.fuel = Fuel { light: light * factor, heavy: heavy * factor };
        Ok(())
    }

    /// The next set of edits that passes, and whether it is slow on heavy cases.
    pub fn next(&mut self) -> Result<Option<(Trial, bool)>> {
        while self.expansions <= self.most_expansions {
            if let Some(index) = self
                .open
                .iter()
                .enumerate()
                .filter(|(_, state)| self.passes(state))
                .min_by(|a, b| a.1.rank.total_cmp(&b.1.rank))
                .map(|(index, _)| index)
            {
                let state = self.open.remove(index);
                match self.confirm(state)? {
                    Some(found) => return Ok(Some(found)),
                    None => continue,
                }
            }
            self.expansions += 1;
            if self.expansions > self.most_expansions {
                break;
            }
            self.shop.budget.check()?;
            let state = match self.expansions.is_multiple_of(BACK_TO_CHEAPEST) {
                true => self.take_nearest_the_start(),
                false => take_best(&mut self.open),
            };
            let is_stalled = state.is_none() || self.expansions.is_multiple_of(self.effort.expansions);
            if let Some(state) = state {
                // Others that behave just like it are probably the same step in other words.
                self.open
                    .iter_mut()
                    .filter(|other| other.outcomes == state.outcomes)
                    .for_each(|other| other.rank += ALIKE);
                self.expand(&state)?;
                self.unpaired.push(state);
            }
            if is_stalled && !self.open.iter().any(|state| self.passes(state)) {
                self.expansions = self.expansions.next_multiple_of(self.effort.expansions);
                // The first stall also goes back to the start, in case the very first step misled.
                let start = (self.expansions == 2 * self.effort.expansions && !self.unpaired.is_empty())
                    .then(|| self.unpaired.remove(0));
                if let Some(state) = start.or_else(|| take_best(&mut self.unpaired)) {
                    self.shop.budget.check()?;
                    self.expand_by_pairs(&state)?;
                }
                self.expansions -= usize::from(self.open.iter().any(|state| self.passes(state)));
            }
        }
        Ok(None)
    }

    fn take_nearest_the_start(&mut self) -> Option<State> {
        let rank = |state: &State| state.rank + 4.0 * COST_WEIGHT * f64::from(self.tried_cost(&state.trial));
        let best =
            (0..self.open.len()).min_by(|&a, &b| rank(&self.open[a]).total_cmp(&rank(&self.open[b])))?;
        Some(self.open.remove(best))
    }

    /// From now on, and for a few more steps, looks only for what costs less than `found`.
    pub fn undercut(&mut self, found: &[usize]) {
        self.most_cost = self.tried_cost(found).saturating_sub(1);
        self.most_expansions = self.most_expansions.min(self.expansions + self.effort.expansions / 2);
        let mut open = std::mem::take(&mut self.open);
        open.retain(|state| self.tried_cost(&state.trial) <= self.most_cost);
        self.open = open;
    }

    /// For a find that led to nothing new, so that such finds come to an end.
    pub fn give_up_a_step(&mut self) {
        self.expansions += 2;
    }

    fn passes(&self, state: &State) -> bool {
        self.guides.iter().zip(&state.outcomes).all(|(sample, &outcome)| sample.accepts(outcome))
    }

    /// Tries a candidate on all the checks. One that it fails guides the search from then on.
    fn confirm(&mut self, mut state: State) -> Result<Option<(Trial, bool)>> {
        if state.outcomes.contains(&Outcome::Slow) {
            let speeds = self
                .moves
                .all
                .iter()
                .filter(|step| step.iter().all(|&id| self.shop.edits[id].is_for_speed()));
            let faster = self.evaluate(speeds.map(|step| self.moves.apply(&state.trial, step)).collect())?;
            state = faster.into_iter().find(|faster| faster.penalty == 0).unwrap_or(state);
        }
        if state.outcomes.contains(&Outcome::Slow) && !self.may_be_slow {
            return Ok(None);
        }
        let outcomes = self.rig.run(std::slice::from_ref(&state.trial), &self.checks, Until::End)?.concat();
        let failed = self.checks.iter().zip(&outcomes).filter(|(sample, outcome)| !sample.accepts(**outcome));
        let failed: Vec<Case> = failed.map(|(sample, _)| sample.case).collect();
        let slow = self.checks.iter().zip(&outcomes).find(|(_, outcome)| **outcome == Outcome::Slow);
        let unseen = slow.map(|(sample, _)| sample.case).filter(|_| !state.outcomes.contains(&Outcome::Slow));
        let failed: Vec<Case> = failed.into_iter().chain(unseen).collect();
        if failed.is_empty() {
            return Ok((!outcomes.is_empty()).then(|| (state.trial, outcomes.contains(&Outcome::Slow))));
        }
        self.open.push(state);
        self.learn(&spread(&failed, 4))?;
        Ok(None)
    }

    /// Adds guiding cases, and judges the best open states again.
    pub fn learn(&mut self, cases: &[Case]) -> Result<()> {
        let known = self.guides.len();
        self.guides = samples(self.guides.iter().map(|sample| sample.case).chain(cases.iter().copied()));
        // A failure that does not repeat, as after damage to memory, would be met for ever.
        self.expansions += usize::from(self.guides.len() == known);
        self.open.sort_by(|a, b| a.rank.total_cmp(&b.rank));
        let trials =
            |states: &[State], most| states.iter().take(most).map(|state| state.trial.clone()).collect();
        self.open = self.evaluate(trials(&self.open, 2 * self.effort.finalists))?;
        self.unpaired = self.evaluate(trials(&self.unpaired, usize::MAX))?;
        Ok(())
    }

    fn evaluate(&self, trials: Vec<Trial>) -> Result<Vec<State>> {
        let outcomes = self.rig.run(&trials, &self.guides, Until::End)?;
        let states = trials.into_iter().zip(outcomes).map(|(trial, mut outcomes)| {
            outcomes.resize(self.guides.len(), Outcome::Crashed { progress: 0 });
            let penalty = self.penalty(&self.guides, &outcomes);
            let rank = (penalty as f64 + 20.0).ln() + COST_WEIGHT * f64::from(self.tried_cost(&trial));
            State { trial, outcomes, penalty, rank }
        });
        Ok(states.collect())
    }

    fn penalty(&self, samples: &[Sample], outcomes: &[Outcome]) -> u64 {
        samples
            .iter()
            .zip(outcomes)
            .map(|(sample, &outcome)| sample.penalty(outcome, self.must_stay_slow))
            .sum()
    }

    pub fn tried_cost(&self, trial: &[usize]) -> u32 {
        let tried = trial.iter().copied().filter(|&id| self.shop.edits[id].usage == Use::Tried);
        self.moves.cost(&tried.collect::<Vec<_>>())
    }

    /// Opens those of `trials` that do better than `to_beat`.
    fn admit(&mut self, mut trials: Vec<Trial>, to_beat: u64) -> Result<()> {
        trials.retain(|trial| self.seen.insert(trial.clone()));
        let states = self.evaluate(trials)?;
        self.open.extend(states.into_iter().filter(|state| state.penalty < to_beat));
        Ok(())
    }
}

fn take_best(states: &mut Vec<State>) -> Option<State> {
    let best = (0..states.len()).min_by(|&a, &b| states[a].rank.total_cmp(&states[b].rank))?;
    Some(states.remove(best))
}
