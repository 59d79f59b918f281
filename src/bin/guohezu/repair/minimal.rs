//! Takes back every edit that is not needed, and trades the rest for cheaper ones, which lie nearer the cause.

use anyhow::Result;

use super::Workshop;
use super::edits::Use;
use super::moves::without;
use super::search::Search;
use super::suite::Sample;
use super::trial::{Outcome, Rig, Trial, Until};

/// In a repair of up to this many edits, two at a time are traded for one.
const MAX_TRADED_IN_PAIRS: usize = 4;

/// Of the trades that pass the guides, this many may turn out to fail the checks.
const MAX_TRADES_CHECKED: usize = 8;

pub struct Reducer<'a> {
    shop: &'a Workshop<'a>,
    search: &'a Search<'a>,
    /// The guides, then the checks.
    samples: Vec<Sample>,
    is_slow: bool,
    /// For each edit taken back, a case that then failed. The proof runs them all.
    pub witnesses: Vec<Sample>,
}

impl<'a> Reducer<'a> {
    pub fn new(shop: &'a Workshop<'a>, search: &'a Search<'a>, is_slow: bool) -> Self {
        let mut samples = [&search.guides[..], &search.checks].concat();
        if is_slow {
            // After three cases in a row have run out of steps, the heavy ones that follow are not run.
            samples.sort_by_key(|sample| sample.work);
        }
        Self { shop, search, samples, is_slow, witnesses: Vec::new() }
    }

    pub fn reduce(&mut self, trial: Trial) -> Result<Trial> {
        let rig = &self.search.rig;
        let mut trial = self.take_back_switched(rig, trial)?;
        while let Some(cheaper) = self.trade(&trial)? {
            trial = self.take_back_switched(rig, cheaper)?;
        }
        while let Some((rig, fewer)) = self.take_back_built(&trial)? {
            trial = self.take_back_switched(&rig, fewer)?;
        }
        Ok(trial)
    }

    /// For each trial, the first of `samples` that it fails.
    fn failures(&self, rig: &Rig, trials: &[Trial], samples: &[Sample]) -> Result<Vec<Option<Sample>>> {
        let first_failure = |outcomes: Vec<Outcome>| {
            let is_fine = |index: usize, sample: &Sample| {
                outcomes.get(index).is_some_and(|&outcome| {
                    sample.accepts(outcome) && (self.is_slow || outcome != Outcome::Slow)
                })
            };
            samples
                .iter()
                .enumerate()
                .find(|(index, sample)| !is_fine(*index, sample))
                .map(|(_, sample)| *sample)
        };
        Ok(rig.run(trials, samples, Until::Flawed)?.into_iter().map(first_failure).collect())
    }

    fn ids(&self, trial: &[usize], are_built: bool) -> Vec<usize> {
        trial.iter().copied().filter(|&id| (self.shop.edits[id].usage == Use::Built) == are_built).collect()
    }

    fn take_back_switched(&mut self, rig: &Rig, mut trial: Trial) -> Result<Trial> {
        loop {
            let ids = self.ids(&trial, false);
            let trials: Vec<Trial> = ids.iter().map(|&id| without(&trial, &[id])).collect();
            let failures = self.failures(rig, &trials, &self.samples)?;
            let spare: Vec<usize> = ids
                .into_iter()
                .zip(&failures)
                .filter(|(_, failure)| failure.is_none())
                .map(|(id, _)| id)
                .collect();
            // Edits are numbered by cost, so the last is the costliest.
            let Some(&costliest) = spare.last() else {
                self.witnesses.extend(failures.into_iter().flatten());
                return Ok(trial);
            };
            let bare = without(&trial, &spare);
            let are_all_spare =
                spare.len() == 1 || self.failures(rig, std::slice::from_ref(&bare), &self.samples)? == [None];
            trial = if are_all_spare { bare } else { without(&trial, &[costliest]) };
        }
    }

    /// `trial` without one of its built edits, and a rig built without it.
    fn take_back_built(&mut self, trial: &[usize]) -> Result<Option<(Rig<'a>, Trial)>> {
        let ids: Vec<usize> = self.ids(trial, true).into_iter().rev().collect();
        let tried = self.shop.pool.map(ids.iter(), |&id| {
            let fewer = without(trial, &[id]);
            let Some(mut rig) = Rig::build(self.shop, fewer.clone())?.filter(|rig| rig.edits == fewer) else {
                return Ok(Err(None));
            };
            rig.fuel = self.search.rig.fuel;
            let failure = self.failures(&rig, std::slice::from_ref(&fewer), &self.samples)?[0];
            Ok(if failure.is_none() { Ok((rig, fewer)) } else { Err(failure) })
        })?;
        self.witnesses.extend(tried.iter().filter_map(|tried| *tried.as_ref().err()?));
        Ok(tried.into_iter().find_map(Result::ok))
    }

    /// The cheapest trial that passes with one move in place of one or two edits.
    fn trade(&self, trial: &[usize]) -> Result<Option<Trial>> {
        let (moves, rig) = (&self.search.moves, &self.search.rig);
        let ids = self.ids(trial, false);
        let mut sold: Vec<Vec<usize>> = ids.iter().map(|&id| vec![id]).collect();
        let tried: Vec<usize> =
            ids.into_iter().filter(|&id| self.shop.edits[id].usage == Use::Tried).collect();
        if tried.len() <= MAX_TRADED_IN_PAIRS {
            sold.extend(
                (0..tried.len())
                    .flat_map(|second| (0..second).map(move |first| (first, second)))
                    .map(|(first, second)| vec![tried[first], tried[second]]),
            );
        }
        let mut trials = Vec::new();
        for sold in sold {
            let (rest, price) = (without(trial, &sold), moves.cost(&sold));
            let bought = moves.all.iter().take_while(|step| moves.cost(step) < price);
            trials.extend(bought.map(|step| moves.apply(&rest, step)));
        }
        // The cases that need an edit of this repair soon fail most of the others.
        let screen = [&self.witnesses[..], &self.search.guides].concat();
        let failures = self.failures(rig, &trials, &screen)?;
        let mut passing: Vec<Trial> = trials
            .into_iter()
            .zip(failures)
            .filter(|(_, failure)| failure.is_none())
            .map(|(trial, _)| trial)
            .collect();
        passing.sort_by_key(|trial| moves.cost(trial));
        passing.dedup();
        for trial in passing.into_iter().take(MAX_TRADES_CHECKED) {
            if self.failures(rig, std::slice::from_ref(&trial), &self.samples)? == [None] {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }
}
