//! The states that follow from one. Each is screened on a few failing cases before it is run on all.

use std::cmp::Reverse;

use anyhow::Result;

use super::{Search, State};
use crate::diagnosis::selection::spread;
use crate::repair::suite::{Behaviour, Sample};
use crate::repair::trial::{Trial, Until, without};

/// A rise in one case's penalty that no step towards a repair is expected to cause.
const SPOILT: u64 = 30;
/// In screening, a unit of cost counts as this much penalty.
const PENALTY_PER_COST: u64 = 2;

/// A trial, with its penalties on the cases that it has been screened on.
type Scored = (u64, Trial);

impl Search<'_> {
    pub(super) fn expand(&mut self, state: &State) -> Result<()> {
        let added = self.moves.all.iter().map(|step| self.moves.apply(&state.trial, step));
        let removed = self.moves.switched(&state.trial).into_iter().map(|id| without(&state.trial, &[id]));
        let is_worth_trying =
            |trial: &Trial| !self.seen.contains(trial) && self.moves.cost_of_guesses(trial) <= self.ceiling;
        let trials = self.harmless(state, removed.chain(added).filter(is_worth_trying).collect())?;
        let (probes, before) = self.probes(state);
        let mut better = self.shortlist(trials.into_iter().map(|trial| (0, trial)).collect(), &probes)?;
        better.retain(|(penalty, _)| *penalty < self.penalty(&probes, &before));
        self.admit_best(better, state.penalty)
    }

    /// For two edits that only help together, and are not alike.
    pub(super) fn expand_by_pairs(&mut self, state: &State) -> Result<()> {
        let singles = self.moves.all.iter().filter(|step| step.len() == 1 && !state.trial.contains(&step[0]));
        let ids: Vec<usize> = singles.take(self.terms.effort.paired).map(|step| step[0]).collect();
        let probes = self.probes(state).0;
        // `None` for a trial that runs away, which is slow to find out and seldom half of a repair.
        let passed = |trials: &[Trial]| -> Result<Vec<Option<usize>>> {
            let right = |behaviours: Vec<Behaviour>| {
                let right =
                    behaviours.iter().filter(|behaviour| matches!(behaviour, Behaviour::Right { .. }));
                behaviours.first().filter(|&&first| first != Behaviour::Slow).map(|_| right.count())
            };
            Ok(self.tester.run(trials, &probes, Until::Wrong)?.into_iter().map(right).collect())
        };
        let singles: Vec<Trial> = ids.iter().map(|&id| self.moves.apply(&state.trial, &[id])).collect();
        let alone = passed(&singles)?;
        let (to_beat, trials): (Vec<_>, Vec<Trial>) = (0..ids.len())
            .flat_map(|second| (0..second).map(move |first| (first, second)))
            .filter(|&(first, second)| {
                alone[first].and(alone[second]).is_some() && !self.moves.clash(ids[first], ids[second])
            })
            .filter(|&(first, second)| {
                state.cost + self.moves.cost_of_guesses(&[ids[first], ids[second]]) <= self.ceiling
            })
            .map(|(first, second)| {
                (alone[first].max(alone[second]), self.moves.apply(&singles[first], &[ids[second]]))
            })
            .unzip();
        let together = passed(&trials)?.into_iter().zip(trials).zip(to_beat);
        let mut better: Vec<_> =
            together.filter(|((passed, _), to_beat)| passed > to_beat).map(|(pair, _)| pair).collect();
        better.sort_by_cached_key(|(passed, trial)| (Reverse(*passed), self.moves.cost(trial)));
        self.admit_best(better.into_iter().map(|(_, trial)| (0, trial)).collect(), state.penalty)
    }

    /// A few of the cases that `state` fails, of each kind but mostly light and telling, and what it does on them.
    fn probes(&self, state: &State) -> (Vec<Sample>, Vec<Behaviour>) {
        let judged = self.terms.guides.iter().copied().zip(state.behaviours.iter().copied());
        let failed = judged.filter(|(sample, behaviour)| !sample.accepts(*behaviour));
        let (strayed, wrong): (Vec<_>, Vec<_>) =
            failed.partition(|(_, behaviour)| matches!(behaviour, Behaviour::Right { .. }));
        let (small, telling): (Vec<_>, Vec<_>) =
            wrong.into_iter().partition(|(sample, _)| sample.is_guessable());
        let (heavy, light): (Vec<_>, Vec<_>) = telling.into_iter().partition(|(sample, _)| sample.is_heavy());
        let others = [small, strayed, heavy];
        let light = spread(&light, self.terms.effort.probes - others.len());
        let share = (self.terms.effort.probes - light.len()) / others.len();
        let mut probes = [light, others.map(|kind| spread(&kind, share)).concat()].concat();
        probes.sort_by_key(|(sample, _)| sample.work);
        probes.into_iter().unzip()
    }

    /// Those of `trials` that do not spoil a plain case which `state` gets right, or nearly. Most do.
    fn harmless(&self, state: &State, mut trials: Vec<Trial>) -> Result<Vec<Trial>> {
        let penalty = |sample: &Sample, behaviour: Behaviour| sample.penalty(behaviour, self.must_stay_slow);
        let judged = self
            .terms
            .guides
            .iter()
            .zip(&state.behaviours)
            .filter(|(sample, _)| !sample.is_heavy() && sample.is_distinctive());
        if let Some((plain, &before)) = judged.min_by_key(|(sample, behaviour)| penalty(sample, **behaviour))
        {
            let mut behaviours = self.tester.run(&trials, &[*plain], Until::End)?.into_iter();
            let is_harmless = |after: Behaviour| {
                after != Behaviour::Slow && penalty(plain, after) <= penalty(plain, before) + SPOILT
            };
            trials.retain(|_| behaviours.next().and_then(|mut after| after.pop()).is_some_and(is_harmless));
        }
        Ok(trials)
    }

    /// Adds their penalties on `samples`, and puts the best first.
    fn shortlist(&self, trials: Vec<Scored>, samples: &[Sample]) -> Result<Vec<Scored>> {
        let (earlier, trials): (Vec<u64>, Vec<Trial>) = trials.into_iter().unzip();
        let behaviours = self.tester.run(&trials, samples, Until::End)?;
        let finished = earlier
            .into_iter()
            .zip(trials)
            .zip(behaviours)
            .filter(|(_, behaviours)| behaviours.len() == samples.len());
        let mut scored = Vec::from_iter(
            finished
                .map(|((earlier, trial), behaviours)| (earlier + self.penalty(samples, &behaviours), trial)),
        );
        scored.sort_by_cached_key(|(penalty, trial)| {
            penalty + PENALTY_PER_COST * u64::from(self.moves.cost_of_guesses(trial))
        });
        Ok(scored)
    }

    /// Most of the time goes into heavy cases, so few trials get as far as those.
    fn admit_best(&mut self, mut trials: Vec<Scored>, to_beat: u64) -> Result<()> {
        let effort = self.terms.effort;
        if trials.len() > effort.finalists {
            trials.truncate(effort.semifinalists);
            let light: Vec<Sample> =
                self.terms.guides.iter().copied().filter(|sample| !sample.is_heavy()).collect();
            trials = self.shortlist(trials, &light)?;
        }
        self.admit(trials.into_iter().take(effort.finalists).map(|(_, trial)| trial).collect(), to_beat)
    }
}
