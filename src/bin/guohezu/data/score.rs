//! A solution's score on test data. It is held to the right answers, whatever the data says.

use anyhow::Result;
use serde::Serialize;

use super::Test;
use crate::problem::Case;
use crate::program::Executor;

/// Each run holds its output, so only this many are kept at once.
const BATCH: usize = 64;

/// This is also its JSON.
#[derive(Clone, Debug, Serialize)]
pub struct Score {
    /// From 0 to 100.
    pub points: u8,
    pub tests: Vec<Scored>,
    /// The tests that are wrong themselves. One that is no input of the problem is not among `tests`.
    pub wrong_data: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Scored {
    pub name: String,
    pub verdict: &'static str,
}

impl Scored {
    pub fn passed(&self) -> bool {
        self.verdict == "AC"
    }
}

impl Score {
    /// The score of a source that does not compile.
    pub fn uncompiled(tests: &[Test]) -> Self {
        Self::new(tests, std::iter::repeat("CE"))
    }

    fn new(all: &[Test], verdicts: impl IntoIterator<Item = &'static str>) -> Self {
        let run = all.iter().filter(|test| test.case.is_some());
        let tests: Vec<Scored> =
            run.zip(verdicts).map(|(test, verdict)| Scored { name: test.name.clone(), verdict }).collect();
        let wrong_data =
            all.iter().filter(|test| test.defect().is_some()).map(|test| test.name.clone()).collect();
        Self {
            points: points(tests.iter().filter(|test| test.passed()).count(), tests.len()),
            tests,
            wrong_data,
        }
    }

    pub fn is_full(&self) -> bool {
        self.points == 100
    }
}

/// Runs every test that has a case, however often the solution must be stopped.
pub fn score(runner: &dyn Executor, tests: &[Test]) -> Result<Score> {
    let cases: Vec<Case> = tests.iter().filter_map(|test| test.case).collect();
    let mut verdicts = Vec::new();
    while verdicts.len() < cases.len() {
        let rest = &cases[verdicts.len()..];
        verdicts.extend(runner.run_all(&rest[..rest.len().min(BATCH)])?.iter().map(|run| run.verdict()));
    }
    Ok(Score::new(tests, verdicts))
}

/// The nearest whole percentage, but 100 only for every test.
fn points(passed: usize, tests: usize) -> u8 {
    let nearest = (200 * passed + tests).checked_div(2 * tests).unwrap_or(0) as u8;
    if passed < tests { nearest.min(99) } else { nearest }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_are_rounded_but_never_up_to_full_marks() {
        let shares = [(0, 7), (1, 3), (2, 3), (7, 10), (999, 1000), (3, 3)];
        assert_eq!(shares.map(|(passed, tests)| points(passed, tests)), [0, 33, 67, 70, 99, 100]);
    }
}
