//! The steps that a search can take, and what they cost: one edit, an edit with its twin, or all edits of a variant.

use std::collections::BTreeMap;

use crate::repair::rules::{Edit, Rank};
use crate::repair::trial::Trial;

/// An edit is paired with this many of the like edits that follow it in the text.
const TWIN_REACH: usize = 2;
/// Whoever makes a slip once is likely to repeat it: the cost of a first, a second and any later like edit is divided by
/// these. Two usual ones must cost less than a rare one, or a test that is wrong on both axes would be dropped, not mended.
const DISCOUNTS: [u32; 3] = [1, 3, 5];

/// For a repair that leaves standing a store which is known to be wrong, and so probably goes around it.
const DETOUR: u32 = Rank::Rare.cost();

pub struct Moves<'a> {
    pub edits: &'a [Edit],
    has_culprit: bool,
    /// The cheapest first.
    pub all: Vec<Vec<usize>>,
}

impl<'a> Moves<'a> {
    pub fn new(edits: &'a [Edit], usable: &[usize]) -> Self {
        let mut usable: Vec<usize> = usable.iter().copied().filter(|&id| !edits[id].is_built).collect();
        let moves = Self { edits, has_culprit: edits.iter().any(|edit| edit.mends_culprit), all: Vec::new() };
        let mut all: Vec<Vec<usize>> = usable.iter().map(|&id| vec![id]).collect();
        usable.sort_by_key(|&id| edits[id].change.place());
        let mut variants = BTreeMap::<_, Vec<usize>>::new();
        for id in usable.into_iter().filter(|&id| edits[id].rank < Rank::Odd) {
            variants.entry(edits[id].slip()).or_default().push(id);
        }
        for group in variants.into_values() {
            for (index, &first) in group.iter().enumerate() {
                let later = group[index + 1..].iter().filter(|&&second| !moves.clash(first, second));
                all.extend(later.take(TWIN_REACH).map(|&second| moves.compatible([first, second])));
            }
            all.push(moves.compatible(group));
        }
        all.sort_by_cached_key(|step| (moves.price(step), step.clone()));
        all.dedup();
        Self { all, ..moves }
    }

    pub fn cost(&self, trial: &[usize]) -> u32 {
        let own = |(index, &id): (usize, &usize)| {
            let alike =
                trial[index + 1..].iter().filter(|&&other| self.edits[other].slip() == self.edits[id].slip());
            self.edits[id].rank.cost() / DISCOUNTS[alike.take(DISCOUNTS.len() - 1).count()]
        };
        trial.iter().enumerate().map(own).sum()
    }

    /// What a whole repair pays beyond the cost of its edits.
    pub fn detour(&self, trial: &[usize]) -> u32 {
        let is_direct = trial.iter().any(|&id| self.edits[id].mends_culprit);
        if self.has_culprit && !is_direct { DETOUR } else { 0 }
    }

    /// The cost and, to break a tie, the fewer edits and then the earlier rules.
    pub fn price(&self, trial: &[usize]) -> (u32, usize, usize) {
        (self.cost(trial), trial.len(), trial.iter().sum())
    }

    /// The edits that are not harmless.
    pub fn guesses(&self, trial: &[usize]) -> Trial {
        trial.iter().copied().filter(|&id| self.edits[id].rank != Rank::Harmless).collect()
    }

    pub fn cost_of_guesses(&self, trial: &[usize]) -> u32 {
        self.cost(&self.guesses(trial))
    }

    /// The edits that can be taken back with no build.
    pub fn switched(&self, trial: &[usize]) -> Trial {
        trial.iter().copied().filter(|&id| !self.edits[id].is_built).collect()
    }

    pub fn clash(&self, first: usize, second: usize) -> bool {
        first == second || self.edits[first].change.clashes_with(&self.edits[second].change)
    }

    /// Those of `ids` that clash with none before them.
    pub fn compatible(&self, ids: impl IntoIterator<Item = usize>) -> Trial {
        let mut kept = Trial::new();
        for id in ids {
            if !kept.iter().any(|&other| self.clash(id, other)) {
                kept.push(id);
            }
        }
        kept.sort_unstable();
        kept
    }

    /// `trial` with `step` added, in place of whatever it clashes with but a build has fixed.
    pub fn apply(&self, trial: &[usize], step: &[usize]) -> Trial {
        let stays = |id: &usize| self.edits[*id].is_built || !step.iter().any(|&new| self.clash(*id, new));
        let mut next: Trial = trial.iter().copied().filter(stays).chain(step.iter().copied()).collect();
        next.sort_unstable();
        next
    }

    /// For the log: each rule, with its line.
    pub fn describe(&self, trial: &[usize]) -> String {
        Vec::from_iter(trial.iter().map(|&id| format!("{}:{}", self.edits[id].rule.id, self.edits[id].line)))
            .join(" ")
    }
}
