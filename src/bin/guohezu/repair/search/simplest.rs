//! Takes back every edit that is not needed, and trades the rest for cheaper ones, which lie nearer the cause.

use anyhow::Result;

use super::{Candidate, Search};
use crate::repair::rules::Rank;
use crate::repair::suite::{Behaviour, Sample};
use crate::repair::trial::{Tester, Trial, Until, without};

/// Of the trials that pass the known cases, this many may turn out to fail the checks.
const MAX_CHECKED: usize = 8;

impl Search<'_> {
    pub(super) fn simplest(&mut self, tester: &dyn Tester, mut found: Candidate) -> Result<Candidate> {
        let mut met = Vec::new();
        loop {
            found = self.without_spare(tester, found)?;
            if met.contains(&found) {
                return Ok(found);
            }
            met.push(found.clone());
            let trades = if self.budget.check().is_ok() { self.trades(&found.trial) } else { Vec::new() };
            match self.first_to_pass(tester, trades, found.is_slow)? {
                Some(cheaper) => found.trial = cheaper,
                None => return Ok(found),
            }
        }
    }

    /// An edit to a statement that could just as well go has only switched it off. The removal says so, at any cost.
    pub(super) fn unmasked(&mut self, mut found: Candidate) -> Result<Candidate> {
        let edits = self.moves.edits;
        for id in self
            .moves
            .guesses(&found.trial)
            .into_iter()
            .filter(|&id| !edits[id].mends_guard && edits[id].rank > Rank::Obvious)
        {
            let removed = |other: usize| {
                edits[other].change.removed.clone().filter(|range| {
                    other != id && (range.start..=range.end).contains(&edits[id].change.place())
                })
            };
            let mut removals: Vec<usize> = self
                .moves
                .all
                .iter()
                .filter(|step| step.len() == 1)
                .map(|step| step[0])
                .filter(|&other| removed(other).is_some())
                .collect();
            removals.sort_by_key(|&other| removed(other).map(|range| range.start));
            let trials = removals
                .into_iter()
                .filter(|_| found.trial.contains(&id))
                .map(|other| self.moves.apply(&without(&found.trial, &[id]), &[other]));
            if let Some(trial) = self.first_to_pass(self.tester, trials.collect(), found.is_slow)? {
                log!("{} only switches something off", self.moves.describe(&[id]));
                found = self.without_spare(self.tester, Candidate { trial, ..found })?;
            }
        }
        Ok(found)
    }

    /// The costliest go first. The edits of two mistakes may only make up for one another, so they go together too.
    pub fn without_spare(&mut self, tester: &dyn Tester, mut found: Candidate) -> Result<Candidate> {
        loop {
            let (ids, mistake) =
                (self.moves.switched(&found.trial), |id: usize| self.moves.edits[id].mistake);
            let of_mistakes = |pair: [usize; 2]| {
                Vec::from_iter(ids.iter().copied().filter(|&id| pair.map(mistake).contains(&mistake(id))))
            };
            let groups =
                ids.iter().flat_map(|&first| ids.iter().map(move |&second| of_mistakes([first, second])));
            let mut trials: Vec<Trial> = ids
                .iter()
                .map(|&id| vec![id])
                .chain(groups)
                .map(|gone| without(&found.trial, &gone))
                .collect();
            self.order(&mut trials);
            match self.first_to_pass(tester, trials, found.is_slow)? {
                Some(fewer) => found.trial = fewer,
                None => return Ok(found),
            }
        }
    }

    /// The cheaper trials that have one move in place of one or two edits.
    fn trades(&self, trial: &[usize]) -> Vec<Trial> {
        let (moves, guesses) = (&self.moves, self.moves.guesses(trial));
        let mut sold: Vec<Vec<usize>> = moves.switched(trial).into_iter().map(|id| vec![id]).collect();
        for second in (0..guesses.len()).filter(|_| guesses.len() <= self.terms.effort.traded) {
            sold.extend(guesses[..second].iter().map(|&first| vec![first, guesses[second]]));
        }
        let whole = |trial: &[usize]| (moves.cost(trial) + moves.detour(trial), moves.price(trial));
        let (mut trials, price) = (Vec::new(), whole(trial));
        for sold in sold {
            let (rest, most) = (without(trial, &sold), moves.cost(&sold) + moves.detour(trial));
            let bought = moves.all.iter().take_while(|step| moves.cost(step) <= most);
            // An edit that does nothing must not pay off the detour.
            let replacing =
                bought.filter(|step| !step.iter().any(|id| sold.contains(id)) || step.len() < sold.len());
            trials.extend(replacing.map(|step| moves.apply(&rest, step)).filter(|new| whole(new) < price));
        }
        self.order(&mut trials);
        trials
    }

    fn order(&self, trials: &mut Vec<Trial>) {
        trials.sort_by_cached_key(|trial| (self.moves.price(trial), trial.clone()));
        trials.dedup();
    }

    /// A case that fails one of the others is remembered, since it soon fails the like, and the proof must run it.
    pub fn first_to_pass(
        &mut self,
        tester: &dyn Tester,
        trials: Vec<Trial>,
        is_slow: bool,
    ) -> Result<Option<Trial>> {
        let first_failure = |samples: &[Sample], behaviours: &[Behaviour]| {
            let is_fine = |index: usize| {
                behaviours.get(index).is_some_and(|&behaviour| {
                    samples[index].accepts(behaviour) && (is_slow || behaviour != Behaviour::Slow)
                })
            };
            (0..samples.len()).find(|&index| !is_fine(index)).map(|index| samples[index])
        };
        let mut known = self.known_cases();
        known.sort_by_key(Sample::is_heavy);
        let screened = tester.run(&trials, &known, Until::Flawed)?;
        let failures: Vec<Option<Sample>> =
            screened.iter().map(|behaviours| first_failure(&known, behaviours)).collect();
        failures.iter().flatten().for_each(|&failure| self.remember(failure));
        let is_rejected = |trial: &Trial| self.rejected.iter().any(|rejected| rejected.trial == *trial);
        let passing = trials
            .into_iter()
            .zip(failures)
            .filter(|(trial, failure)| failure.is_none() && !is_rejected(trial));
        for (trial, _) in Vec::from_iter(passing.take(MAX_CHECKED)) {
            let behaviours =
                tester.run(std::slice::from_ref(&trial), &self.terms.checks, Until::Flawed)?.concat();
            match first_failure(&self.terms.checks, &behaviours) {
                Some(failure) => self.remember(failure),
                None => return Ok(Some(trial)),
            }
        }
        Ok(None)
    }

    fn remember(&mut self, failure: Sample) {
        self.witnesses.extend((!self.witnesses.contains(&failure)).then_some(failure));
    }
}
