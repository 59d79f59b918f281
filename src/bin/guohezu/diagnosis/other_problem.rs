//! A solution that fails everywhere may be right for another problem.

use anyhow::Result;

use super::Observation;
use crate::problem::{Bounds, Case, PROBLEMS, Problem};
use crate::program::{Executor, Run};

/// Luck gives no answer above this.
const GUESSABLE: u64 = 2;
/// Boards like these are tried beside the samples, which may be few.
const MORE: [Case; 2] = [Case::new(6, 6, 3, 2), Case::new(8, 6, 0, 4)];

pub fn solved_instead(
    executor: &dyn Executor,
    bounds: Bounds,
    observations: &[Observation],
) -> Result<Option<&'static Problem>> {
    let is_ever_right = observations.iter().any(|seen| seen.run.passed() && seen.run.expected > GUESSABLE);
    if is_ever_right || observations.iter().all(|seen| seen.run.passed()) {
        return Ok(None);
    }
    let others = PROBLEMS.iter().filter(|other| other.format != bounds.problem.format).map(Bounds::of);
    let others = Vec::from_iter(others);
    let firsts = executor.run_all(&Vec::from_iter(others.iter().map(|other| other.sample())))?;
    for (other, _) in others.into_iter().zip(firsts).filter(|(_, first)| first.passed()) {
        let cases =
            other.samples().filter(|sample| sample.is_small()).chain(MORE.map(|case| other.like(case)));
        let cases = Vec::from_iter(cases);
        if executor.run_all(&cases)?.iter().all(Run::passed) {
            return Ok(Some(other.problem));
        }
    }
    Ok(None)
}
