//! A set of mistakes that fits what was seen.

use std::collections::BTreeMap;

use super::Mistake;
use super::model::Model;

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// In the order of their ids.
    pub mistakes: Vec<Mistake>,
    details: BTreeMap<Mistake, String>,
    /// Those that the runs are only consistent with.
    suspected: Vec<Mistake>,
}

impl Explanation {
    pub(super) fn of(model: &Model) -> Self {
        let mut explanation = Self::default();
        for mistake in model.mistakes() {
            explanation.add(mistake, model.detail(mistake));
            explanation.suspected.extend(mistake.definition().is_undefined().then_some(mistake));
        }
        explanation
    }

    /// A sentence on the form that `mistake` takes here.
    pub fn detail(&self, mistake: Mistake) -> Option<&str> {
        self.details.get(&mistake).map(String::as_str)
    }

    pub fn is_only_suspected(&self, mistake: Mistake) -> bool {
        self.suspected.contains(&mistake)
    }

    pub(super) fn add(&mut self, mistake: Mistake, detail: Option<String>) {
        if let Err(place) = self.mistakes.binary_search_by_key(&mistake.id(), |known| known.id()) {
            self.mistakes.insert(place, mistake);
        }
        self.details.extend(detail.map(|detail| (mistake, detail)));
    }

    pub(super) fn suspect(&mut self, mistake: Mistake, detail: Option<String>) {
        self.add(mistake, detail);
        self.suspected.push(mistake);
    }

    pub(super) fn confirm(&mut self, mistake: Mistake) {
        self.suspected.retain(|&suspected| suspected != mistake);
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
