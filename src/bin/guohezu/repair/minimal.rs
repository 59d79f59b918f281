//! Takes back every edit that is not needed, and trades the rest for cheaper ones, which lie nearer the cause.

use std::sync::{Mutex, PoisonError};

use anyhow::Result;

use super::Workshop;
use super::edits::Use;
use super::moves::without;
use super::search::Search;
use super::suite::Sample;
use super::trial::{Outcome, Rig, Trial, Until};

/// In a repair of up to this many edits, two at a time are traded for one move.
const MAX_TRADED_IN_PAIRS: usize = 4;
/// Of the trades that pass the guides, this many may turn out to fail the checks.
const MAX_TRADES_CHECKED: usize = 8;

pub struct Reducer<'a> {
    shop: &'a Workshop<'a>,
    search: &'a Search<'a>,
    pub is_slow: bool,
    rigs: Mutex<Vec<Rig<'a>>>,
    /// For each edit taken back, a case that then failed. The proof runs them all.
    pub witnesses: Vec<Sample>,
}

impl<'a> Reducer<'a> {
    pub fn new(shop: &'a Workshop<'a>, search: &'a Search<'a>, is_slow: bool) -> Self {
        Self { shop, search, is_slow, rigs: Mutex::new(vec![search.rig.clone()]), witnesses: Vec::new() }
    }

    pub fn reduce(&mut self, trial: Trial) -> Result<Trial> {
        let rig = &self.search.rig;
        let mut trial = self.take_back_switched(rig, trial)?;
        while let Some(cheaper) = self.trade(&trial)? {
            trial = self.take_back_switched(rig, cheaper)?;
        }
        while let Some(fewer) = self.take_back_together(&trial)? {
            trial = self.take_back_switched(rig, fewer)?;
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
                let outcome = outcomes.get(index);
                outcome.is_some_and(|&outcome| {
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

    /// The same, on the few cases that soon fail most trials.
    fn screen(&self, rig: &Rig, trials: &[Trial]) -> Result<Vec<Option<Sample>>> {
        let mut samples = [&self.witnesses[..], &self.search.guides].concat();
        if self.is_slow {
            // After three cases in a row have run out of steps, the heavy ones that follow are not run.
            samples.sort_by_key(|sample| sample.work);
        }
        self.failures(rig, trials, &samples)
    }

    /// The first case of all that `trial` fails.
    fn failure(&self, rig: &Rig, trial: &Trial) -> Result<Option<Sample>> {
        let trials = std::slice::from_ref(trial);
        match self.screen(rig, trials)?[0] {
            None => Ok(self.failures(rig, trials, &self.search.checks)?[0]),
            failure => Ok(failure),
        }
    }

    fn remember(&mut self, failures: impl IntoIterator<Item = Sample>) {
        for failure in failures {
            self.witnesses.extend((!self.witnesses.contains(&failure)).then_some(failure));
        }
    }

    fn ids(&self, trial: &[usize], are_built: bool) -> Vec<usize> {
        trial.iter().copied().filter(|&id| (self.shop.edits[id].usage == Use::Built) == are_built).collect()
    }

    fn take_back_switched(&mut self, rig: &Rig, mut trial: Trial) -> Result<Trial> {
        let mut needed = Vec::new();
        loop {
            let ids = without(&self.ids(&trial, false), &needed);
            let trials: Vec<Trial> = ids.iter().map(|&id| without(&trial, &[id])).collect();
            let failures = self.screen(rig, &trials)?;
            let spare: Vec<usize> = ids
                .into_iter()
                .zip(&failures)
                .filter(|(_, failure)| failure.is_none())
                .map(|(id, _)| id)
                .collect();
            self.remember(failures.into_iter().flatten());
            // Edits are numbered by cost, so the last is the costliest.
            let Some(&costliest) = spare.last() else { return Ok(trial) };
            for dropped in [spare, vec![costliest]] {
                let fewer = without(&trial, &dropped);
                let Some(failure) = self.failure(rig, &fewer)? else {
                    (trial, needed) = (fewer, Vec::new());
                    break;
                };
                self.remember([failure]);
                if dropped == [costliest] {
                    needed.push(costliest);
                    break;
                }
            }
        }
    }

    /// `trial` without the edits of one or two mistakes. Such edits may only make up for one another.
    fn take_back_together(&self, trial: &[usize]) -> Result<Option<Trial>> {
        let (ids, rig, mistake) =
            (self.ids(trial, false), &self.search.rig, |id: usize| self.shop.edits[id].mistake);
        let mut trials = Vec::new();
        for (&first, &second) in ids.iter().flat_map(|first| ids.iter().map(move |second| (first, second))) {
            let is_dropped = |&id: &usize| [mistake(first), mistake(second)].contains(&mistake(id));
            trials.push(without(trial, &Vec::from_iter(ids.iter().copied().filter(is_dropped))));
        }
        trials.sort_unstable();
        trials.dedup();
        let failures = self.screen(rig, &trials)?;
        for (fewer, _) in trials.into_iter().zip(failures).filter(|(_, failure)| failure.is_none()) {
            if self.failure(rig, &fewer)?.is_none() {
                return Ok(Some(fewer));
            }
        }
        Ok(None)
    }

    /// `trial` without some of its built edits, and a rig built without them.
    fn take_back_built(&mut self, trial: &[usize]) -> Result<Option<(Rig<'a>, Trial)>> {
        let ids: Vec<usize> = self.ids(trial, true).into_iter().rev().collect();
        let tried = self.shop.pool.map(ids.iter(), |&id| self.built_without(trial, &[id]))?;
        let spare: Vec<usize> =
            ids.into_iter().zip(&tried).filter(|(_, tried)| tried.is_ok()).map(|(id, _)| id).collect();
        self.remember(tried.iter().filter_map(|tried| *tried.as_ref().err()?));
        let all_at_once = if spare.len() > 1 { self.built_without(trial, &spare)?.ok() } else { None };
        Ok(all_at_once.or_else(|| tried.into_iter().find_map(Result::ok)))
    }

    /// What passes without `dropped`; or else the case that fails, if it builds at all.
    fn built_without(
        &self,
        trial: &[usize],
        dropped: &[usize],
    ) -> Result<Result<(Rig<'a>, Trial), Option<Sample>>> {
        let fewer = without(trial, dropped);
        let Some(rig) = self.rig_for(&fewer)? else { return Ok(Err(None)) };
        Ok(self.failure(&rig, &fewer)?.map_or(Ok((rig, fewer)), |failure| Err(Some(failure))))
    }

    /// One that has the built edits of `trial` and no others. It is built only if none has been.
    pub fn rig_for(&self, trial: &[usize]) -> Result<Option<Rig<'a>>> {
        let rigs = || self.rigs.lock().unwrap_or_else(PoisonError::into_inner);
        let fits = |rig: &&Rig| {
            self.ids(&rig.edits, true) == self.ids(trial, true) && without(trial, &rig.edits).is_empty()
        };
        if let Some(rig) = rigs().iter().find(fits) {
            return Ok(Some(rig.clone()));
        }
        let Some(mut rig) = Rig::build_exactly(self.shop, trial.to_vec())? else { return Ok(None) };
        rig.fuel = self.search.rig.fuel;
        rigs().push(rig.clone());
        Ok(Some(rig))
    }

    /// The cheapest trial that passes with one move in place of one or two edits.
    fn trade(&mut self, trial: &[usize]) -> Result<Option<Trial>> {
        let (moves, rig) = (&self.search.moves, &self.search.rig);
        let ids = self.ids(trial, false);
        let mut sold: Vec<Vec<usize>> = ids.iter().map(|&id| vec![id]).collect();
        let tried: Vec<usize> =
            ids.into_iter().filter(|&id| self.shop.edits[id].usage == Use::Tried).collect();
        for second in (0..tried.len()).filter(|_| tried.len() <= MAX_TRADED_IN_PAIRS) {
            sold.extend(tried[..second].iter().map(|&first| vec![first, tried[second]]));
        }
        let (mut trials, price) = (Vec::new(), moves.price(trial));
        for sold in sold {
            let (rest, most) = (without(trial, &sold), moves.cost(&sold));
            let bought = moves.all.iter().take_while(|step| moves.cost(step) < most);
            trials.extend(bought.map(|step| moves.apply(&rest, step)).filter(|new| moves.price(new) < price));
        }
        trials.sort_by_cached_key(|trial| (moves.price(trial), trial.clone()));
        trials.dedup();
        let failures = self.screen(rig, &trials)?;
        let passing = trials.into_iter().zip(failures).filter(|(_, failure)| failure.is_none());
        for (trial, _) in passing.take(MAX_TRADES_CHECKED) {
            match self.failure(rig, &trial)? {
                Some(failure) => self.remember([failure]),
                None => return Ok(Some(trial)),
            }
        }
        Ok(None)
    }
}
