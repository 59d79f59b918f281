//! The proof: the repaired text itself, built as a judge builds it, on fresh cases and under the sanitizer.

use anyhow::Result;

use super::job::Job;
use super::suite::{Sample, samples};
use crate::diagnosis::Mistake;
use crate::diagnosis::selection::{self, spread, straying};
use crate::problem::Case;
use crate::program::{Attempt, Ending, Executor, Obstacle, Profile, Run};

/// Sets the cases of a proof apart from those of any check that the search used.
const PROOF_STREAM: u64 = 0x7072_6f6f_6600;
/// The search has run the same edits on four checks' cases, so the real build needs only a sample of a fifth.
const COMPILED_CASES: usize = 200;
/// Fresh cases under the sanitizer, besides those that guided the search.
const SANITIZED_CASES: usize = 12;
/// Python takes far longer to start than to run, and the search has already run this very text on every check.
const INTERPRETED_CASES: usize = 30;
/// A search that walks every path is run on cases of up to this many steps: in C, and in Python.
const SLOW_WORK: [u64; 2] = [300_000, 20_000];

/// How far a proof went.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    /// The way in which the program is still too slow, if it is only right wherever it finishes.
    pub remaining: Option<Mistake>,
    /// Whether the sanitizer's part could be done.
    pub is_sanitized: bool,
}

pub enum Verdict {
    Proved(Proof),
    /// With a case that it fails, if there is one.
    Refuted(Option<Case>),
}

/// `known` are the cases that the search met, and `seems_slow` whether it ran out of steps on some.
pub fn prove(job: &Job, text: &str, known: &[Sample], seems_slow: bool) -> Result<Verdict> {
    let (workbench, source) = (job.workbench, job.source.with_text(text.to_owned()));
    job.budget.spend(job.budget.prices.proof);
    // Python's only sanitizer is its traceback, which the plain runs show too.
    let profiles =
        if job.code.is_python() { &[Profile::Judge][..] } else { &[Profile::Judge, Profile::Sanitized] };
    let mut programs = job
        .pool
        .map(profiles.iter(), |&profile| match profile {
            Profile::Sanitized => workbench.sanitized(&source),
            _ => Ok(workbench.build(&source, profile)?.map_err(|_| Obstacle::NotParsed)),
        })?
        .into_iter();
    let Some(Ok(program)) = programs.next() else { return Ok(Verdict::Refuted(None)) };
    let runner = workbench.runner(program);

    let (bounds, seed) = (job.leads.bounds, job.leads.seed);
    let planned = selection::planned(bounds, &mut selection::generator(seed ^ PROOF_STREAM));
    let mut fresh =
        samples(job.leads.runs.shortening.map(|cut| cut.applied_to(bounds, &planned)).unwrap_or(planned));
    let mut known = samples(known.iter().map(|sample| sample.case));
    let most = if job.code.is_python() { INTERPRETED_CASES } else { COMPILED_CASES };
    (fresh, known) = (spread(&fresh, most), spread(&known, most));
    let mut proof = Proof { remaining: None, is_sanitized: true };
    let is_stopped = |run: &Run| matches!(run.ending, Ending::TimedOut | Ending::OutOfMemory);
    if seems_slow {
        let is_light = |sample: &Sample| sample.work <= SLOW_WORK[usize::from(job.code.is_python())];
        // The heaviest first: a walk along every path soon times out, and anything else is tried in full.
        let heavy =
            samples(known.iter().chain(&fresh).filter(|sample| !is_light(sample)).map(|sample| sample.case));
        let runs = runner.run_all(&heavy.iter().rev().map(|sample| sample.case).collect::<Vec<_>>())?;
        if let Some(run) = runs.iter().find(|run| !run.passed() && !is_stopped(run)) {
            return Ok(Verdict::Refuted(Some(run.case)));
        }
        proof.remaining = runs.iter().any(is_stopped).then_some(Mistake::TooSlow);
        fresh.retain(is_light);
        known.retain(is_light);
    }
    let cases = |fresh: &[Sample]| -> Vec<Case> {
        samples(known.iter().chain(fresh).map(|sample| sample.case))
            .iter()
            .map(|sample| sample.case)
            .collect()
    };
    // In parts, so that a failure ends it early.
    for part in cases(&fresh).chunks(128) {
        if let Some(run) = runner.run_all(part)?.iter().find(|run| !run.passed()) {
            return Ok(Verdict::Refuted(Some(run.case)));
        }
    }
    if proof.remaining.is_none() {
        let runs =
            runner.run_all(&selection::full_size(bounds, &mut selection::generator(seed ^ PROOF_STREAM)))?;
        if let Some(run) = runs.iter().find(|run| !run.passed() && run.ending != Ending::TimedOut) {
            return Ok(Verdict::Refuted(Some(run.case)));
        }
        proof.remaining = runs.iter().any(is_stopped).then_some(Mistake::SlowAtFullSize);
    }
    if let Some(sanitized) = programs.next() {
        let mut watched = cases(&spread(&fresh, SANITIZED_CASES));
        if proof.remaining.is_none() {
            watched.extend(straying::at_full_size(bounds, seed));
        }
        match workbench.faults(sanitized, &runner, &source, &watched)? {
            Attempt::Found(faults) => return Ok(Verdict::Refuted(Some(faults[0].case))),
            ending => proof.is_sanitized = ending.is_complete(),
        }
    }
    Ok(Verdict::Proved(proof))
}
