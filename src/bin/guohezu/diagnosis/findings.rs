//! What a check found out from running a solution.

use super::code::Code;
use super::inference::Account;
use super::mistakes::Weight;
use super::observation::Observation;
use super::{Explanation, FailsWhen, Mistake};
use crate::problem::{Bounds, Case};
use crate::program::{Ending, Fault, Run, Source};

/// The table of a board with N + M up to this fits a short report.
const SMALL_BOARD: i32 = 8;

pub struct Findings {
    /// These count the planned cases alone, not the probes.
    pub passed: usize,
    pub failed: usize,
    /// The planned cases that were left after too many runs had to be stopped.
    pub skipped: usize,
    /// Whether fewer cases were planned, because the program is slow to start.
    pub is_shortened: bool,
    /// A failure that a named mistake explains, if there is one.
    pub counterexample: Option<Run>,
    /// Those that fit equally well.
    pub explanations: Vec<Explanation>,
    /// The smallest failure that the named mistakes are not known to account for.
    pub unexplained: Option<Run>,
    pub fails_when: Option<FailsWhen>,
    /// A failure that the bounds excuse.
    pub closed_start_failure: Option<Run>,
    /// On mistakes that did no harm here.
    pub notes: Vec<&'static str>,
    bounds: Bounds,
    accounts: Vec<Account>,
}

impl Findings {
    pub(super) fn new(planned: &[Observation], skipped: usize, bounds: Bounds) -> Self {
        let failed = planned.iter().filter(|seen| !seen.run.passed()).count();
        let note = |mistake: Mistake| planned.iter().find_map(|seen| mistake.definition().note(&seen.run));
        Self {
            passed: planned.len() - failed,
            failed,
            skipped,
            is_shortened: false,
            counterexample: None,
            explanations: Vec::new(),
            unexplained: None,
            fails_when: None,
            closed_start_failure: None,
            notes: Mistake::ALL.into_iter().filter_map(note).collect(),
            bounds,
            accounts: Vec::new(),
        }
    }

    pub(super) fn adopt(&mut self, accounts: Vec<Account>) {
        self.accounts = accounts;
        self.explanations =
            Explanation::merged(self.accounts.iter().map(|account| account.explanation.clone()));
        let run = |seen: &Observation| Run::clone(&seen.run);
        self.counterexample = counterexample(self.observations()).map(run);
        self.unexplained =
            self.failing().filter(|seen| seen.is_unexplained()).min_by_key(|seen| seen.case()).map(run);
    }

    /// Lets the source, and the faults caught in it, confirm, add or withdraw mistakes. The counterexample
    /// may change with them. A solution that passes keeps its clean sheet.
    pub fn weigh(&mut self, source: &Source, faults: &[Fault]) {
        let (code, bounds) = (Code::new(source, faults), self.bounds);
        self.revise(|account| account.weigh(&code, bounds));
    }

    /// Names a mistake that a trace has shown, if no failure has a name yet. So the counterexample stays.
    pub fn name_traced(&mut self, mistake: Mistake) {
        if self.failing().all(|seen| seen.mistakes.is_empty()) {
            self.revise(|account| account.apply(mistake, Weight::Present(Box::new(|_| true))));
        }
    }

    fn revise(&mut self, change: impl FnMut(&mut Account)) {
        let mut accounts = std::mem::take(&mut self.accounts);
        accounts.iter_mut().for_each(change);
        self.adopt(accounts);
    }

    /// The mistakes that every explanation has, in the order of their ids.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut common =
            self.accounts.first().map(|first| first.explanation.mistakes.clone()).unwrap_or_default();
        common.retain(|mistake| {
            self.accounts.iter().all(|account| account.explanation.mistakes.contains(mistake))
        });
        common
    }

    /// The mistakes that show on `case`.
    pub fn shown_on(&self, case: Case) -> &[Mistake] {
        self.failing().find(|seen| seen.case() == case).map_or(&[], |seen| &seen.mistakes)
    }

    /// The smallest failing case on which `mistake` shows.
    pub fn example_of(&self, mistake: Mistake) -> Option<Case> {
        let showing = self.failing().filter(|seen| seen.mistakes.contains(&mistake));
        showing.min_by_key(|seen| rank(seen)).map(Observation::case)
    }

    fn observations(&self) -> &[Observation] {
        self.accounts.first().map_or(&[], |account| &account.observations)
    }

    fn failing(&self) -> impl Iterator<Item = &Observation> {
        self.observations().iter().filter(|seen| !seen.run.passed())
    }
}

/// The failure that is best explained, and then the smallest.
pub(super) fn counterexample(observations: &[Observation]) -> Option<&Observation> {
    observations.iter().filter(|seen| !seen.run.passed()).min_by_key(|seen| rank(seen))
}

fn rank(seen: &Observation) -> impl Ord + use<> {
    let case = seen.case();
    // The longest search is the one that the user too will see run out of time.
    let long_search =
        (seen.run.ending == Ending::TimedOut && seen.is_explained).then(|| -case.fewest_steps());
    // A prompt shows on every input, so a small one with a wrong count shows more.
    let has_right_count = seen.value() == Some(seen.run.expected.into());
    (
        seen.mistakes.is_empty(),
        !seen.is_explained,
        long_search,
        case.n + case.m > SMALL_BOARD,
        has_right_count,
        case,
    )
}
