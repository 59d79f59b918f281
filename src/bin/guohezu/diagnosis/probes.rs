//! Further cases to run: smaller failures, and those that test a guess.

use super::inference::Inference;
use super::model::Model;
use super::observation::{Observation, best_failure};
use super::selection;
use crate::problem::{Bounds, Case};

/// How many rivals of the first model are tested in one round.
const RIVALS: usize = 6;
/// A variant is tried until this many runs depend on it.
const WITNESSES: usize = 12;
/// How many failing boards are tried again with the horse in the middle.
const CONTROLS: usize = 20;

/// The most useful come first.
pub fn choose(inference: &Inference, bounds: Bounds, is_new: &dyn Fn(Case) -> bool) -> Vec<Case> {
    let account = &inference.accounts[0];
    let (observations, guess) = (&account.observations[..], &inference.guesses[0]);
    // Every small case within the horse's reach, and a scattering of the others.
    let is_worth_a_look = |&(index, case): &(usize, Case)| match case.n + case.m {
        ..=12 => !case.horse_is(|x, y| x > case.n + 3 || y > case.m + 3),
        _ => index % 37 == 0,
    };
    let pool = bounds.cases().enumerate().filter(is_worth_a_look).map(|(_, case)| case);
    let pool: Vec<Case> = pool.collect();
    let telling_apart = |first: &Model, second: &Model, most: usize| -> Vec<Case> {
        let differ = |case: &Case| first.answer(*case) != second.answer(*case) && is_new(*case);
        // A case on which nothing strays is the likelier to give an answer.
        let inner = pool.iter().copied().filter(|case| case.has_inner_horse());
        inner
            .chain(pool.iter().copied().filter(|case| !case.has_inner_horse()))
            .filter(differ)
            .take(most)
            .collect()
    };

    let mut cases = smaller_failures(&account.model, observations, bounds);
    let shown = |model: &Model| {
        model.mistakes().into_iter().map(|mistake| (mistake, model.detail(mistake))).collect::<Vec<_>>()
    };
    for rival in inference.guesses.iter().filter(|rival| shown(rival) != shown(guess)).take(RIVALS) {
        cases.extend(telling_apart(guess, rival, 2));
    }
    for rest in guess.variants().iter().map(|variant| guess.without(variant)) {
        let deciding =
            observations.iter().filter(|seen| guess.answer(seen.case()) != rest.answer(seen.case()));
        cases.extend(telling_apart(guess, &rest, WITNESSES - deciding.take(WITNESSES).count()));
    }
    let unexplained = observations.iter().filter(|seen| seen.is_unexplained() && seen.run.expected > 0);
    let centred =
        unexplained.map(Observation::case).map(|case| case.moving_horse(|_, _| (case.n / 2, case.m / 2)));
    cases.extend(centred.filter(|case| case.has_inner_horse() && !case.is_vast()).take(CONTROLS));
    cases
}

/// The smallest case that `model` fails, and the smaller neighbours of failures that it does not reproduce.
fn smaller_failures(model: &Model, observations: &[Observation], bounds: Bounds) -> Vec<Case> {
    let Some(shown) = best_failure(observations) else { return Vec::new() };
    let mut cases = Vec::new();
    if !model.variants().is_empty() {
        let mut smaller = bounds.cases().take_while(|&case| case < shown.case());
        cases.extend(smaller.find(|&case| model.is_wrong_on(case)));
    }
    let unexplained = observations.iter().filter(|seen| seen.is_unexplained()).min_by_key(|seen| seen.case());
    for seen in unexplained.into_iter().chain([shown]) {
        let is_foretold = seen.is_reproduced_by(model) && model.is_wrong_on(seen.case());
        // Near the time limit, whether a case fails is chance.
        if !is_foretold && !seen.timed_out() {
            cases.extend(selection::smaller(bounds, seen.case()));
        }
    }
    cases
}
