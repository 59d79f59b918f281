//! The models that reproduce the most answers, and the variants in them that the answers bear out.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::Mistake;
use super::model::{Model, Variant, Variants};
use super::observation::{Observation, answers};
use super::selection::spread;
use crate::problem::{Bounds, Case, Need};

/// A constant matches some model on some runs, but counts no paths.
pub(super) const FEWEST_ANSWERS: usize = 3;
const MOST_STEPS: usize = 6;
const MOST_TIES: usize = 24;
/// Each variant is first tried on this many of the answers that are still missed.
const SAMPLE: usize = 32;
/// The variants that do best on the sample are tried on all answers.
const SHORTLIST: usize = 96;
/// Under `--all`, models are searched for among this many answers, and then judged on all.
const MOST_ANSWERS: usize = 1500;

/// A model that reproduces fewer runs than this bears nothing out.
const FEWEST_RUNS: usize = 10;
/// Chance does not give answers with so many bits between them.
const UNLIKELY_BITS: u32 = 24;
/// Small answers can bear a variant out too: on so many runs, nine in ten of those that depend on it, with this variety.
const MANY_WITNESSES: usize = 8;
const WIDE_VARIETY: usize = 5;
/// So many witnesses outweigh one 0 that speaks against a variant.
const WITNESSES_PER_ZERO: usize = 10;

/// `on_closed_targets` is what the solution printed there, which may be its marker.
pub fn all_variants(bounds: Bounds, on_closed_targets: impl Iterator<Item = i128>) -> Variants {
    let printed = Vec::from_iter(BTreeSet::from_iter(on_closed_targets));
    let of =
        |mistake: Mistake| [mistake.definition().variants(&printed), mistake.definition().rare_variants()];
    Mistake::within(bounds).filter(|_| bounds.has(Need::Table)).flat_map(of).flatten().collect()
}

/// The mistake that alone gives every one of `answers`, some of them wrong, if no other does.
pub fn sole_mistake(bounds: Bounds, answers: &[(Case, i128)]) -> Option<Mistake> {
    let answers = &Vec::from_iter(answers.iter().copied().filter(|&(case, _)| Model::covers(case)));
    let wrong: Vec<_> =
        answers.iter().filter(|(case, answer)| i128::from(case.answer()) != *answer).collect();
    let closed = wrong.iter().filter(|(case, _)| case.has_closed_target()).map(|(_, answer)| *answer);
    let fits = |variant: &Arc<dyn Variant>| {
        let model = Model::default().with(variant);
        !wrong.is_empty()
            && wrong.iter().copied().chain(answers).all(|&(case, answer)| model.answer(case) == answer)
    };
    let mut fitting = all_variants(bounds, closed).into_iter().filter(fits).map(|variant| variant.mistake());
    fitting.next().filter(|&first| fitting.all(|other| other == first))
}

/// The models with the fewest misses, and of those the ones with the fewest variants.
///
/// One variant is added at a time. Two mistakes seldom spoil the same answers, so each shows alone somewhere.
pub fn best_models(answered: &[&Observation], variants: &Variants) -> Vec<Model> {
    if answers(answered.iter().copied()).len() < FEWEST_ANSWERS {
        return vec![Model::default()];
    }
    let (right, wrong): (Vec<_>, Vec<_>) =
        answered.iter().copied().partition(|seen| seen.is_reproduced_by(&Model::default()));
    let answered: Vec<_> = [wrong, right].iter().flat_map(|runs| spread(runs, MOST_ANSWERS / 2)).collect();
    let mut best = Best { models: Vec::new(), misses: usize::MAX };
    best.consider(Model::default(), &answered);
    for _ in 0..MOST_STEPS {
        let (misses, parent) = (best.misses, best.models[0].clone());
        best.extend(&parent, &answered, variants);
        // Where no model is near the truth, each step would only pick up a few more answers by chance.
        if misses - best.misses <= 1 + best.misses / 40 {
            break;
        }
    }
    // An early choice may have been only a likeness of the truth, or have a rival that does as well.
    let found = best.models[0].clone();
    for variant in found.variants() {
        best.consider(found.without(variant), &answered);
        best.extend(&found.without(variant), &answered, variants);
    }
    best.models
}

struct Best {
    models: Vec<Model>,
    misses: usize,
}

impl Best {
    fn extend(&mut self, parent: &Model, answered: &[&Observation], variants: &Variants) {
        let (reproduced, missed): (Vec<_>, Vec<_>) =
            answered.iter().copied().partition(|seen| seen.is_reproduced_by(parent));
        let sample = spread(&missed, SAMPLE);
        let hits = |model: &Model| sample.iter().filter(|seen| seen.is_reproduced_by(model)).count();
        let mut children: Vec<(usize, Model)> = variants
            .iter()
            .map(|variant| parent.with(variant))
            .map(|model| (hits(&model), model))
            .filter(|&(hits, _)| hits > 0)
            .collect();
        children.sort_by_key(|&(hits, _)| Reverse(hits));
        let missed_first = [missed, reproduced].concat();
        children.into_iter().take(SHORTLIST).for_each(|(_, model)| self.consider(model, &missed_first));
    }

    fn consider(&mut self, model: Model, answered: &[&Observation]) {
        let missed = answered.iter().filter(|seen| !seen.is_reproduced_by(&model));
        let rank = (missed.take(self.misses.saturating_add(1)).count(), size(&model));
        let best = (self.misses, self.models.first().map_or((0, 0), size));
        if rank < best {
            *self = Self { models: vec![model], misses: rank.0 };
        } else if rank == best && self.models.len() < MOST_TIES && !self.models.contains(&model) {
            self.models.push(model);
        }
    }
}

fn size(model: &Model) -> (usize, usize) {
    (model.variants().iter().map(|variant| variant.changes()).sum(), model.variants().len())
}

/// `model` without the variants that may fit by chance.
pub fn borne_out(mut model: Model, answered: &[&Observation]) -> Model {
    while let Some(variant) = model.variants().iter().find(|variant| !is_borne_out(&model, variant, answered))
    {
        model = model.without(variant);
    }
    model
}

fn is_borne_out(model: &Model, variant: &Arc<dyn Variant>, answered: &[&Observation]) -> bool {
    let rest = model.without(variant);
    let reproduced: Vec<_> = answered.iter().copied().filter(|seen| seen.is_reproduced_by(model)).collect();
    let variety = answers(reproduced.iter().copied()).len();
    if variety < FEWEST_ANSWERS || reproduced.len() < FEWEST_RUNS {
        return false;
    }
    let deciding =
        answered.iter().copied().filter(|seen| model.answer(seen.case()) != rest.answer(seen.case()));
    let (mut witnesses, mut against, mut zeros_against, mut neither) = (Vec::new(), 0, 0, 0);
    for seen in deciding {
        match (seen.is_reproduced_by(model), seen.is_reproduced_by(&rest)) {
            (true, true) => {}
            (true, false) => witnesses.push(seen),
            // Almost any other fault can give a 0.
            (false, true) if seen.value() == Some(0) => zeros_against += 1,
            (false, true) => against += 1,
            (false, false) => neither += 1,
        }
    }
    let count = witnesses.len();
    let bits: u32 = answers(witnesses).iter().map(|value| value.unsigned_abs().max(1).ilog2()).sum();
    let leaves_nothing = reproduced.len() == answered.len() && count >= 2;
    // A horse that is moved closes some of the points that almost any wrong test closes.
    let has_unlikely_numbers =
        bits >= UNLIKELY_BITS && 2 * count >= neither && variant.mistake() != Mistake::OffByOne;
    let is_nearly_always_right = count >= MANY_WITNESSES && count >= 9 * neither && variety >= WIDE_VARIETY;
    against == 0
        && WITNESSES_PER_ZERO * zeros_against <= count
        && (leaves_nothing || has_unlikely_numbers || is_nearly_always_right)
}
