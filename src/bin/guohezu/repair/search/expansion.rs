//! The states that follow from one. Each is screened on a few failing cases before it is run on all.

use std::cmp::Reverse;

use anyhow::Result;

use super::{Search, State};
use crate::repair::edits::Use;
use crate::repair::moves::without;
use crate::repair::suite::{Sample, spread};
use crate::repair::trial::{Outcome, Trial, Until};

/// A rise in one case's penalty that no step towards a repair is expected to cause.
const SPOILT: u64 = 30;

impl Search<'_> {
    /// A few of the cases that `state` fails, with its outcomes on them. Wrong answers come before strays.
    fn probes(&self, state: &State) -> (Vec<Sample>, Vec<Outcome>) {
        let failed = self
            .guides
            .iter()
            .copied()
            .zip(state.outcomes.iter().copied())
            .filter(|(sample, outcome)| !sample.accepts(*outcome));
        let (strayed, wrong): (Vec<_>, Vec<_>) =
            failed.partition(|(_, outcome)| matches!(outcome, Outcome::Right { .. }));
        let (small, telling): (Vec<_>, Vec<_>) =
            wrong.into_iter().partition(|(sample, _)| sample.answer <= 2);
        let (heavy, light): (Vec<_>, Vec<_>) = telling.into_iter().partition(|(sample, _)| sample.is_heavy());
        let light = spread(&light, self.effort.probes - 3);
        let rest = (self.effort.probes - light.len()) / 3;
        let mut probes =
            [light, spread(&small, rest), spread(&strayed, rest), spread(&heavy, rest.max(2))].concat();
        probes.sort_by_key(|(sample, _)| sample.work);
        probes.into_iter().unzip()
    }

    /// Those of `trials` that do not spoil a plain case which `state` gets right, or nearly. Most do.
    fn harmless(&self, state: &State, trials: Vec<Trial>) -> Result<Vec<Trial>> {
        let judged = self
            .guides
            .iter()
            .zip(&state.outcomes)
            .filter(|(sample, _)| !sample.is_heavy() && sample.answer > 9);
        let penalty = |sample: &Sample, outcome: Outcome| sample.penalty(outcome, self.must_stay_slow);
        let Some((plain, &before)) = judged.min_by_key(|(sample, outcome)| penalty(sample, **outcome)) else {
            return Ok(trials);
        };
        let outcomes = self.rig.run(&trials, &[*plain], Until::End)?;
        let is_harmless = |after: &[Outcome]| {
            after.first().is_some_and(|&after| {
                after != Outcome::Slow && penalty(plain, after) <= penalty(plain, before) + SPOILT
            })
        };
        Ok(trials
            .into_iter()
            .zip(outcomes)
            .filter(|(_, after)| is_harmless(after))
            .map(|(trial, _)| trial)
            .collect())
    }

    /// The `most` best of `trials`, by their penalties so far and on `samples`, and by their cost.
    fn shortlist(
        &self,
        trials: Vec<(u64, Trial)>,
        samples: &[Sample],
        most: usize,
    ) -> Result<Vec<(u64, Trial)>> {
        let (earlier, trials): (Vec<u64>, Vec<Trial>) = trials.into_iter().unzip();
        let outcomes = self.rig.run(&trials, samples, Until::End)?;
        let judged = earlier
            .into_iter()
            .zip(trials)
            .zip(outcomes)
            .filter(|(_, outcomes)| outcomes.len() == samples.len());
        let mut ranked: Vec<(u64, Trial)> = judged
            .map(|((earlier, trial), outcomes)| (earlier + self.penalty(samples, &outcomes), trial))
            .collect();
        ranked.sort_by_cached_key(|(penalty, trial)| *penalty + 2 * u64::from(self.tried_cost(trial)));
        ranked.truncate(most);
        Ok(ranked)
    }

    /// Opens the best of `trials`. Most of the time goes into heavy cases, so few trials get as far as those.
    fn admit_best(&mut self, mut trials: Vec<(u64, Trial)>, to_beat: u64) -> Result<()> {
        if trials.len() > self.effort.finalists {
            let light: Vec<Sample> =
                self.guides.iter().copied().filter(|sample| !sample.is_heavy()).collect();
            trials.truncate(self.effort.semifinalists);
            trials = self.shortlist(trials, &light, self.effort.finalists)?;
        }
        self.admit(trials.into_iter().map(|(_, trial)| trial).collect(), to_beat)
    }

    pub(super) fn expand(&mut self, state: &State) -> Result<()> {
        let added = self.moves.all.iter().map(|step| self.moves.apply(&state.trial, step));
        let removable = state.trial.iter().filter(|&&id| self.shop.edits[id].usage != Use::Built);
        let mut trials: Vec<Trial> = removable.map(|&id| without(&state.trial, &[id])).chain(added).collect();
        trials.retain(|trial| !self.seen.contains(trial) && self.tried_cost(trial) <= self.most_cost);
        let (probes, before) = self.probes(state);
        let harmless = self.harmless(state, trials)?.into_iter().map(|trial| (0, trial));
        let mut better = self.shortlist(harmless.collect(), &probes, usize::MAX)?;
        let to_beat = self.penalty(&probes, &before);
        better.retain(|(penalty, _)| *penalty < to_beat);
        self.admit_best(better, state.penalty)
    }

    /// For two edits that only help together, and are no twins.
    pub(super) fn expand_by_pairs(&mut self, state: &State) -> Result<()> {
        let is_new = |id: &usize| !state.trial.contains(id);
        let ids: Vec<usize> = self
            .moves
            .all
            .iter()
            .filter(|step| step.len() == 1)
            .map(|step| step[0])
            .filter(is_new)
            .take(self.effort.paired)
            .collect();
        let affordable = self.most_cost.saturating_sub(self.tried_cost(&state.trial));
        let probes = self.probes(state).0;
        // `None` for a trial that runs away, which is slow to find out and seldom half of a repair.
        let passed = |trials: &[Trial]| -> Result<Vec<Option<usize>>> {
            let right = |outcomes: Vec<Outcome>| {
                let right = outcomes.iter().filter(|outcome| matches!(outcome, Outcome::Right { .. }));
                outcomes.first().filter(|&&first| first != Outcome::Slow).map(|_| right.count())
            };
            Ok(self.rig.run(trials, &probes, Until::Wrong)?.into_iter().map(right).collect())
        };
        let singles: Vec<Trial> = ids.iter().map(|&id| self.moves.apply(&state.trial, &[id])).collect();
        let alone = passed(&singles)?;
        let pairs = (0..ids.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let pairs = pairs.filter(|&(first, second)| alone[first].and(alone[second]).is_some());
        let pairs: Vec<(usize, usize)> = pairs
            .filter(|&(first, second)| {
                self.tried_cost(&[ids[first], ids[second]]) <= affordable
                    && !self.moves.clash(ids[first], ids[second])
            })
            .collect();
        let trials: Vec<Trial> =
            pairs.iter().map(|&(first, second)| self.moves.apply(&singles[first], &[ids[second]])).collect();
        let together = passed(&trials)?;
        let helps = |index: &usize| together[*index] > alone[pairs[*index].0].max(alone[pairs[*index].1]);
        let mut better: Vec<usize> = (0..trials.len()).filter(helps).collect();
        better.sort_by_key(|&index| (Reverse(together[index]), self.moves.cost(&trials[index])));
        self.admit_best(better.into_iter().map(|index| (0, trials[index].clone())).collect(), state.penalty)
    }
}
