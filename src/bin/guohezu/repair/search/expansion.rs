//! The states that follow from one. Each is screened on a few failing cases before it is run on all.

use anyhow::Result;

use super::{MAX_COST, Search, State, spread};
use crate::repair::edits::Use;
use crate::repair::moves::without;
use crate::repair::suite::Sample;
use crate::repair::trial::{Outcome, Trial, Until};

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
        let rest = self.effort.probes.saturating_sub(telling.len()).max(2);
        [spread(&telling, self.effort.probes - 2), spread(&small, rest / 2), spread(&strayed, rest / 2)]
            .concat()
            .into_iter()
            .unzip()
    }

    pub(super) fn expand(&mut self, state: &State) -> Result<()> {
        let added = self.moves.all.iter().map(|step| self.moves.apply(&state.trial, step));
        let removable = state.trial.iter().filter(|&&id| self.shop.edits[id].usage != Use::Built);
        let mut trials: Vec<Trial> = removable.map(|&id| without(&state.trial, &[id])).chain(added).collect();
        trials.retain(|trial| !self.seen.contains(trial) && self.tried_cost(trial) <= MAX_COST);
        let (probes, before) = self.probes(state);
        let outcomes = self.rig.run(&trials, &probes, Until::End)?;
        let to_beat = self.penalty(&probes, &before);
        let scored = trials.into_iter().zip(outcomes).filter(|(_, outcomes)| outcomes.len() == probes.len());
        let mut better: Vec<(u64, Trial)> = scored
            .map(|(trial, outcomes)| (self.penalty(&probes, &outcomes), trial))
            .filter(|(penalty, _)| *penalty < to_beat)
            .collect();
        better.sort_by_cached_key(|(penalty, trial)| *penalty + 2 * u64::from(self.tried_cost(trial)));
        // With few probes many edits pass them all, and only the other cases can tell those apart.
        let finalists = self.effort.finalists * if probes.len() < self.effort.probes { 4 } else { 1 };
        self.admit(better.into_iter().take(finalists).map(|(_, trial)| trial).collect(), state.penalty)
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
        let probes = self.probes(state).0;
        let passed = |trials: &[Trial]| -> Result<Vec<usize>> {
            let right = |outcomes: Vec<Outcome>| {
                outcomes.iter().filter(|outcome| matches!(outcome, Outcome::Right { .. })).count()
            };
            Ok(self.rig.run(trials, &probes, Until::Wrong)?.into_iter().map(right).collect())
        };
        let singles: Vec<Trial> = ids.iter().map(|&id| self.moves.apply(&state.trial, &[id])).collect();
        let alone = passed(&singles)?;
        let pairs = (0..ids.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let pairs: Vec<(usize, usize)> =
            pairs.filter(|&(first, second)| !self.moves.clash(ids[first], ids[second])).collect();
        let trials: Vec<Trial> =
            pairs.iter().map(|&(first, second)| self.moves.apply(&singles[first], &[ids[second]])).collect();
        let together = passed(&trials)?;
        let helps = |index: &usize| together[*index] > alone[pairs[*index].0].max(alone[pairs[*index].1]);
        let mut better: Vec<usize> = (0..trials.len()).filter(helps).collect();
        better.sort_by_key(|&index| (probes.len() - together[index], self.moves.cost(&trials[index])));
        let finalists = better.into_iter().take(4 * self.effort.finalists).map(|index| trials[index].clone());
        self.admit(finalists.collect(), state.penalty)
    }
}
