//! A set of mistakes that fits what was seen.

use std::collections::BTreeMap;

use super::Mistake;
use super::model::Model;

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// In the order of their ids.
    pub mistakes: Vec<Mistake>,
    details: BTreeMap<Mistake, String>,
    /// Those that are known only by where the failures fall.
    guesses: Vec<Mistake>,
}

impl Explanation {
    pub(super) fn of(model: &Model) -> Self {
        let mut explanation = Self::default();
        for mistake in model.mistakes() {
            explanation.add(mistake, model.detail(mistake));
        }
        explanation
    }

    /// A sentence on the form that `mistake` takes here.
    pub fn detail(&self, mistake: Mistake) -> Option<&str> {
        self.details.get(&mistake).map(String::as_str)
    }

    pub fn is_guess(&self, mistake: Mistake) -> bool {
        self.guesses.contains(&mistake)
    }

    pub(super) fn add(&mut self, mistake: Mistake, detail: Option<String>) {
        if !self.mistakes.contains(&mistake) {
            self.mistakes = Mistake::by_id(self.mistakes.iter().copied().chain([mistake]));
        }
        self.details.extend(detail.map(|detail| (mistake, detail)));
    }

    pub(super) fn guess(&mut self, mistake: Mistake, detail: Option<String>) {
        self.guesses.extend((!self.mistakes.contains(&mistake)).then_some(mistake));
        self.add(mistake, detail);
    }

    pub(super) fn remove(&mut self, mistake: Mistake) {
        self.mistakes.retain(|&known| known != mistake);
    }

    /// One explanation for each set of mistakes, with the details on which all of that set agree.
    pub(super) fn merged(all: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut merged: Vec<Self> = Vec::new();
        for next in all.into_iter().filter(|next| !next.mistakes.is_empty()) {
            match merged.iter_mut().find(|known| known.mistakes == next.mistakes) {
                Some(known) => {
                    known.details.retain(|mistake, detail| next.details.get(mistake) == Some(detail))
                }
                None => merged.push(next),
            }
        }
        merged.sort_by_key(|known| known.mistakes.iter().map(|mistake| mistake.id()).collect::<Vec<_>>());
        merged
    }
}
