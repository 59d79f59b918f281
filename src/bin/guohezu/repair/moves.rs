//! The steps that a search can take: one edit, an edit with its twin, or a sweep of like edits.

use std::collections::BTreeMap;

use super::edits::{Edit, Use};
use super::trial::Trial;

/// An edit is paired with this many of the like edits that follow it in the text.
const TWIN_REACH: usize = 2;

pub struct Moves<'a> {
    edits: &'a [Edit],
    /// For each edit, the first that has the same reason or is its twin; `None` if it is a mere guess.
    kinds: Vec<Option<usize>>,
    /// The cheapest first.
    pub all: Vec<Vec<usize>>,
}

impl<'a> Moves<'a> {
    pub fn new(edits: &'a [Edit], usable: &[usize]) -> Self {
        let mut usable: Vec<usize> =
            usable.iter().copied().filter(|&id| edits[id].usage != Use::Built).collect();
        let mut firsts = BTreeMap::new();
        let kinds = edits.iter().enumerate().map(|(id, edit)| {
            let key = edit.twin.as_ref().or(edit.sweeps.first().map(|_| &edit.why))?;
            Some(*firsts.entry(key).or_insert(id))
        });
        let mut moves =
            Self { edits, kinds: kinds.collect(), all: usable.iter().map(|&id| vec![id]).collect() };
        usable.sort_by_key(|&id| edits[id].place());
        let (mut twins, mut sweeps) = (BTreeMap::<_, Vec<usize>>::new(), BTreeMap::<_, Vec<usize>>::new());
        for &id in &usable {
            edits[id].twin.iter().for_each(|key| twins.entry(key).or_default().push(id));
            edits[id].sweeps.iter().for_each(|key| sweeps.entry(key).or_default().push(id));
        }
        for group in twins.values() {
            for (index, &first) in group.iter().enumerate() {
                let later = group[index + 1..].iter().filter(|&&second| !moves.clash(first, second));
                let pairs: Vec<Vec<usize>> =
                    later.take(TWIN_REACH).map(|&second| vec![first, second]).collect();
                moves.all.extend(pairs);
            }
        }
        for group in sweeps.into_values() {
            let group = moves.compatible(group);
            moves.all.extend((group.len() > 1).then_some(group));
        }
        let mut all = std::mem::take(&mut moves.all);
        all.sort_by_cached_key(|step| moves.cost(step));
        Self { all, ..moves }
    }

    /// Whoever makes a slip once is likely to repeat it, so each further edit of a kind costs less.
    pub fn cost(&self, trial: &[usize]) -> u32 {
        let own = |(index, &id): (usize, &usize)| {
            let is_alike = |other: &&usize| self.kinds[id].is_some() && self.kinds[**other] == self.kinds[id];
            self.edits[id].cost >> trial[index + 1..].iter().filter(is_alike).take(2).count()
        };
        trial.iter().enumerate().map(own).sum()
    }

    /// The cost, and to break a tie, the cost without any allowance for repeats.
    pub fn price(&self, trial: &[usize]) -> (u32, u32) {
        (self.cost(trial), trial.iter().map(|&id| self.edits[id].cost).sum())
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
        let stays =
            |id: &usize| self.edits[*id].usage == Use::Built || !step.iter().any(|&new| self.clash(*id, new));
        let mut next: Trial = trial.iter().copied().filter(stays).chain(step.iter().copied()).collect();
        next.sort_unstable();
        next
    }
}

pub fn without(trial: &[usize], dropped: &[usize]) -> Trial {
    trial.iter().copied().filter(|id| !dropped.contains(id)).collect()
}
