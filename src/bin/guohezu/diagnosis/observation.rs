//! One run, and what has been made of it so far.

use std::collections::HashSet;
use std::sync::Arc;

use super::Mistake;
use super::model::Model;
use super::printed::{Number, Printed};
use crate::problem::Case;
use crate::program::{Ending, Run};

/// How Python and Java say that a file is missing.
const MISSING_FILE: [&str; 3] = ["FileNotFoundError", "FileNotFoundException", "NoSuchFileException"];

#[derive(Clone, Debug)]
pub struct Observation {
    pub run: Arc<Run>,
    pub printed: Arc<Printed>,
    /// Whether it got as far as its answer, even if it then ended badly.
    pub is_finished: bool,
    /// The number that it meant as the answer.
    pub answer: Option<Number>,
    /// The mistakes that show in this run.
    pub mistakes: Vec<Mistake>,
    /// Whether they account for all of its failure.
    pub is_explained: bool,
}

impl Observation {
    pub fn new(run: Run) -> Self {
        let (printed, is_finished) = (Printed::parse(&run.output), run.ending == Ending::Finished);
        let answer = printed.bare_number().filter(|_| is_finished);
        Self {
            run: run.into(),
            printed: printed.into(),
            is_finished,
            answer,
            mistakes: Vec::new(),
            is_explained: false,
        }
    }

    pub fn case(&self) -> Case {
        self.run.case
    }

    pub fn value(&self) -> Option<i128> {
        self.answer.map(|answer| answer.value)
    }

    pub fn crashed(&self) -> bool {
        !self.is_finished && matches!(self.run.ending, Ending::Crashed(_))
    }

    pub fn timed_out(&self) -> bool {
        self.run.ending == Ending::TimedOut
    }

    pub fn lacked_a_file(&self) -> bool {
        MISSING_FILE.iter().any(|error| self.run.errors.contains(error))
    }

    /// Puts first the failures that are best to show.
    pub fn plainness(&self) -> impl Ord + use<> {
        // The longest search is the one that the user too will see run out of time.
        let long_search = self.timed_out().then(|| -self.case().fewest_steps());
        (long_search, self.case().plainness())
    }

    pub fn is_unexplained(&self) -> bool {
        !self.is_explained && !self.run.passed()
    }

    pub fn is_reproduced_by(&self, model: &Model) -> bool {
        self.is_modelled() && self.answer.is_some_and(|answer| answer.stands_for(model.answer(self.case())))
    }

    pub fn is_modelled(&self) -> bool {
        !self.case().is_vast() && Model::covers(self.case())
    }

    /// Records a mistake that may hide another.
    pub fn shows(&mut self, mistake: Mistake) {
        if !self.mistakes.contains(&mistake) {
            self.mistakes.push(mistake);
        }
    }

    /// Records a mistake that leaves nothing more to learn from this run.
    pub fn is_due_to(&mut self, mistake: Mistake) {
        self.shows(mistake);
        self.is_explained = true;
    }

    /// Takes a run that ended badly after its answer for one that finished.
    pub fn finished_but_for(&mut self, mistake: Mistake) {
        (self.is_finished, self.answer) = (true, self.printed.bare_number());
        self.shows(mistake);
    }
}

/// The different answers among `observations`.
pub fn answers<'a>(observations: impl IntoIterator<Item = &'a Observation>) -> HashSet<i128> {
    observations.into_iter().filter_map(Observation::value).collect()
}

/// Whether their last numbers vary as answers do, and as the digits in a prompt do not.
pub fn print_answers<'a>(observations: impl IntoIterator<Item = &'a Observation>) -> bool {
    let last = observations.into_iter().filter_map(|seen| Some(seen.printed.last_number()?.value));
    last.collect::<HashSet<_>>().len() >= 3
}

/// The failure that is best explained, and then the plainest.
pub fn best_failure(observations: &[Observation]) -> Option<&Observation> {
    let failures = observations.iter().filter(|seen| !seen.run.passed());
    failures.min_by_key(|seen| (seen.mistakes.is_empty(), !seen.is_explained, seen.plainness()))
}
