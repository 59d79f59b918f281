//! A repair, split by mistake. With one mistake's edits undone, the program has just that fault.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;

use super::job::Job;
use super::rules::Edit;
use super::search::{Candidate, Search};
use super::suite::{Behaviour, Sample, samples};
use super::trial::{Miniature, Tester, Trial, TrialBuild, Until, without};
use super::writing::lines::LineEdit;
use crate::diagnosis::selection::spread;
use crate::diagnosis::{Investigation, Mistake, Observation};
use crate::problem::{Case, Need};
use crate::reading::{Code, Purpose};

/// A copy that kills its process is run on this many cases in turn, to find one that does it.
const LONE_RUNS: usize = 24;
/// Each cure is undone on the plainest so many failures, and on as many other failures and other runs.
const UNDONE_CASES: usize = 100;

#[derive(Clone, Debug)]
pub struct Cure {
    pub mistake: Mistake,
    /// In place of the mistake's, if all of these edits have one.
    pub title: Option<&'static str>,
    /// These edits alone, on the file as saved.
    pub edits: Vec<LineEdit>,
    /// What the repaired program does without them.
    pub undone: HashMap<Case, Behaviour>,
    /// Whether its fault may show only on boards that are too large for a trial.
    pub is_for_full_size: bool,
}

/// The search's build, and those that were made to take a built edit back.
pub struct Builds<'a> {
    job: &'a Job<'a>,
    made: Mutex<Vec<TrialBuild<'a>>>,
}

impl<'a> Builds<'a> {
    pub fn new(job: &'a Job<'a>, first: &TrialBuild<'a>) -> Self {
        Self { job, made: Mutex::new(vec![first.clone()]) }
    }

    /// The edits of `found`, less the built ones that it passes without.
    pub fn without_needless(&self, search: &mut Search, found: &Candidate) -> Result<Trial> {
        let built = without(&found.trial, &search.moves.switched(&found.trial));
        // Most are needed, so each is first tried alone, and all at once.
        self.job.pool.map(built.iter(), |&id| self.for_trial(&without(&found.trial, &[id])))?;
        let mut found = found.clone();
        for id in built.into_iter().rev() {
            let fewer = without(&found.trial, &[id]);
            let Some(build) = self.for_trial(&fewer)? else { continue };
            if let Some(trial) = search.first_to_pass(&build, vec![fewer], found.is_slow)? {
                found = search.without_spare(&build, Candidate { trial, ..found })?;
            }
        }
        Ok(found.trial)
    }

    pub fn split(&self, trial: &[usize], known: &[Sample], is_slow: bool) -> Result<Option<Vec<Cure>>> {
        let job = self.job;
        let samples = samples(known.iter().map(|sample| sample.case).chain(cases_to_undo_on(job.leads.runs)));
        let mut groups = BTreeMap::<Mistake, Vec<usize>>::new();
        for &id in trial {
            groups.entry(mistake_of(job.code, &job.edits[id])).or_default().push(id);
        }
        let cures = job.pool.map(groups.into_iter(), |(mistake, ids)| {
            let rest = without(trial, &ids);
            let mut undone = self
                .for_trial(&rest)?
                .map(|build| behaviours(&build, rest, &samples))
                .transpose()?
                .unwrap_or_default();
            // A walk stays slow whatever is undone. And a needed edit is missed on every case alike, which tells nothing.
            let is_needed = ids.iter().any(|&id| job.edits[id].is_needed);
            undone.retain(|_, behaviour| match behaviour {
                Behaviour::Slow => !is_slow,
                Behaviour::Right { strays: 1.. } => !is_needed,
                _ => true,
            });
            let is_for_full_size =
                job.code.bounds.has(Need::VastBoards) && (is_needed || mistake == Mistake::ArrayTooSmall);
            undone.retain(|&case, _| !(is_for_full_size && Miniature::stands_for_a_larger(case)));
            let title = ids.iter().map(|&id| job.edits[id].title).min().flatten();
            Ok(job.written(&ids).map(|(edits, _)| Cure { mistake, title, edits, undone, is_for_full_size }))
        })?;
        Ok(cures.into_iter().collect())
    }

    /// One that has the built edits of `trial` and no others. It is built only if none has been.
    fn for_trial(&self, trial: &[usize]) -> Result<Option<TrialBuild<'a>>> {
        let made = || self.made.lock().unwrap_or_else(PoisonError::into_inner);
        let fits = |build: &&TrialBuild| {
            without(trial, &build.edits).is_empty()
                && without(&build.edits, trial).iter().all(|&id| !self.job.edits[id].is_built)
        };
        let (known, first) = {
            let made = made();
            (made.iter().find(fits).cloned(), made[0].clone())
        };
        if known.is_some() {
            return Ok(known);
        }
        let build = first.with_only(trial.to_vec())?;
        made().extend(build.clone());
        Ok(build)
    }
}

fn cases_to_undo_on(runs: &Investigation) -> impl Iterator<Item = Case> {
    let (all, mut failures): (Vec<_>, Vec<_>) =
        (runs.observations.iter().collect(), runs.failures().collect());
    failures.sort_by_cached_key(|seen| (!seen.timed_out(), seen.plainness()));
    let plainest = failures[..failures.len().min(UNDONE_CASES)].to_vec();
    [plainest, spread(&failures, UNDONE_CASES), spread(&all, UNDONE_CASES)]
        .concat()
        .into_iter()
        .map(Observation::case)
}

/// A rule that knows only the kind of slip leaves the name to the part of the program that it is in.
fn mistake_of(code: &Code, edit: &Edit) -> Mistake {
    // A closed point that is counted stays that, even if it is the start or the answer.
    let is_slip = edit.mistake.is_vague() && edit.mistake != Mistake::ClosedCounted;
    match code.purpose_at(edit.change.place()).filter(|_| is_slip) {
        Some(Purpose::Guard) if Mistake::WrongGuard.is_within(code.bounds) => Mistake::WrongGuard,
        Some(Purpose::Seed) => Mistake::WrongStart,
        Some(Purpose::Answer) => Mistake::WrongCellPrinted,
        _ => edit.mistake,
    }
}

fn behaviours(build: &TrialBuild, trial: Trial, samples: &[Sample]) -> Result<HashMap<Case, Behaviour>> {
    let run = |samples: &[Sample]| {
        anyhow::Ok(build.run(std::slice::from_ref(&trial), samples, Until::End)?.concat())
    };
    let all = run(samples)?;
    if all.is_empty() {
        for sample in spread(samples, LONE_RUNS) {
            if run(&[sample])?.is_empty() {
                return Ok(HashMap::from([(sample.case, Behaviour::Crashed { progress: 0 })]));
            }
        }
    }
    Ok(samples.iter().map(|sample| sample.case).zip(all).collect())
}
