//! The proof: the repaired text itself, built as a judge builds it, on fresh cases and under the sanitizer.

use anyhow::Result;

use super::Workshop;
use super::suite::{Sample, samples, spread};
use crate::diagnosis::selection;
use crate::problem::Case;
use crate::program::{Attempt, Ending, Executor, Obstacle, Profile, Run};

/// Sets the cases of a proof apart from those of any check that the search used.
const PROOF_STREAM: u64 = 0x7072_6f6f_6600;
/// Fresh cases under the sanitizer, besides those that guided the search.
const SANITIZED_CASES: usize = 40;
/// A search that walks every path is run on cases of up to this many steps: in C, and in Python.
const SLOW_WORK: [u64; 2] = [300_000, 20_000];

/// How far a proof went.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    /// Whether the program is still too slow, and is only right wherever it finishes.
    pub is_slow: bool,
    /// Whether the sanitizer's part could be done.
    pub is_sanitized: bool,
}

pub enum Verdict {
    Proved(Proof),
    /// With a case that it fails, if there is one.
    Refuted(Option<Case>),
}

/// `known` are the cases that the search met, and `seems_slow` whether it ran out of steps on some.
pub fn prove(shop: &Workshop, text: &str, known: &[Sample], seems_slow: bool) -> Result<Verdict> {
    let (workbench, source) = (shop.workbench, shop.source.with_text(text.to_owned()));
    shop.budget.spend(shop.budget.prices.proof);
    // Python's only sanitizer is its traceback, which the plain runs show too.
    let profiles =
        if shop.code.is_python() { &[Profile::Judge][..] } else { &[Profile::Judge, Profile::Sanitized] };
    let mut programs = shop
        .pool
        .map(profiles.iter(), |&profile| match profile {
            Profile::Sanitized => workbench.sanitized(&source),
            _ => Ok(workbench.build(&source, profile)?.map_err(|_| Obstacle::NotParsed)),
        })?
        .into_iter();
    let Some(Ok(program)) = programs.next() else { return Ok(Verdict::Refuted(None)) };
    let runner = workbench.runner(program);

    let mut fresh = samples(selection::planned(
        shop.leads.bounds,
        &mut selection::generator(shop.leads.seed ^ PROOF_STREAM),
    ));
    if shop.leads.runs.is_shortened {
        fresh = spread(&fresh, fresh.len() / 4);
    }
    let mut known = samples(known.iter().map(|sample| sample.case));
    let mut proof = Proof { is_slow: false, is_sanitized: true };
    if seems_slow {
        let is_light = |sample: &Sample| sample.work <= SLOW_WORK[usize::from(shop.code.is_python())];
        // The heaviest first: a walk along every path soon times out, and anything else is tried in full.
        let heavy =
            samples(known.iter().chain(&fresh).filter(|sample| !is_light(sample)).map(|sample| sample.case));
        let runs = runner.run_all(&heavy.iter().rev().map(|sample| sample.case).collect::<Vec<_>>())?;
        let is_stopped = |run: &Run| matches!(run.ending, Ending::TimedOut | Ending::OutOfMemory);
        if let Some(run) = runs.iter().find(|run| !run.passed() && !is_stopped(run)) {
            return Ok(Verdict::Refuted(Some(run.case)));
        }
        proof.is_slow = runs.iter().any(is_stopped);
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
    if let Some(sanitized) = programs.next() {
        match workbench.faults(sanitized, &source, &cases(&spread(&fresh, SANITIZED_CASES)))? {
            Attempt::Found(faults) => return Ok(Verdict::Refuted(Some(faults[0].case))),
            ending => proof.is_sanitized = ending.is_complete(),
        }
    }
    Ok(Verdict::Proved(proof))
}
