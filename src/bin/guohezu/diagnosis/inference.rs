//! From the runs of a solution to its mistakes, in layers: what hides the answer, what changes the count,
//! and what strays outside an array. Each layer stands on its own evidence.

use super::model::Model;
use super::observation::Observation;
use super::region::Regions;
use super::{Explanation, Mistake, fitting};
use crate::problem::Bounds;

/// No array in use is too small for these indices.
const SAFE_INDEX: i32 = 12;
const MOST_ACCOUNTS: usize = 6;

/// One way of reading all the runs.
#[derive(Clone)]
pub struct Account {
    pub model: Model,
    pub explanation: Explanation,
    /// Each with the mistakes that show in it.
    pub observations: Vec<Observation>,
}

pub struct Inference {
    /// Those that do equally well. There is at least one, though it may name nothing.
    pub accounts: Vec<Account>,
    /// The best models, with the variants that lack evidence so far.
    pub guesses: Vec<Model>,
}

pub fn infer(bounds: Bounds, observations: &[Observation]) -> Inference {
    let mut observations = observations.to_vec();
    Mistake::within(bounds).for_each(|mistake| mistake.definition().uncover(&mut observations));
    let guesses = best_models(bounds, &observations);
    let mut accounts: Vec<Account> =
        guesses.iter().take(MOST_ACCOUNTS).map(|model| Account::new(bounds, model, &observations)).collect();
    let rank = |account: &Account| {
        (
            account.observations.iter().filter(|seen| seen.is_unexplained()).count(),
            account.explanation.mistakes.len(),
        )
    };
    let best = accounts.iter().map(rank).min();
    accounts.retain(|account| Some(rank(account)) == best);
    Inference { accounts, guesses }
}

fn answered(observations: &[Observation], is_wanted: impl Fn(&Observation) -> bool) -> Vec<&Observation> {
    observations
        .iter()
        .filter(|seen| seen.answer.is_some() && seen.is_modelled() && is_wanted(seen))
        .collect()
}

/// Where an array is too small, the models that fit the boards below its size.
fn best_models(bounds: Bounds, observations: &[Observation]) -> Vec<Model> {
    let on_closed_targets = observations.iter().filter(|seen| seen.case().has_closed_target());
    let variants = fitting::all_variants(bounds, on_closed_targets.filter_map(Observation::value));
    let fit = |is_wanted: &dyn Fn(&Observation) -> bool| {
        fitting::best_models(&answered(observations, is_wanted), &variants)
    };

    let on_all = fit(&|_| true);
    if answered(observations, |seen| !seen.is_reproduced_by(&on_all[0])).is_empty() {
        return on_all;
    }
    let spoiling = |model: &Model| {
        Some(Regions::find(bounds, model, observations))
            .filter(|regions| observations.iter().any(|seen| regions.spoil(seen.case())))
    };
    // Garbage from the large boards may have drawn the search away from what fits the small ones.
    let is_small = |seen: &Observation| seen.case().largest_index() <= SAFE_INDEX;
    let is_misled = !answered(observations, |seen| {
        is_small(seen) && seen.case().has_inner_horse() && !seen.is_reproduced_by(&on_all[0])
    })
    .is_empty();
    match spoiling(&on_all[0]).or_else(|| is_misled.then(|| spoiling(&fit(&is_small)[0]))?) {
        Some(regions) => fit(&|seen| !regions.spoil(seen.case())),
        None => on_all,
    }
}

impl Account {
    fn new(bounds: Bounds, guess: &Model, observations: &[Observation]) -> Self {
        let mut regions = Regions::find(bounds, guess, observations);
        let is_telling = |seen: &Observation| {
            !regions.spoil(seen.case())
                && (regions.behind(seen).is_empty() || seen.is_reproduced_by(guess) || seen.run.passed())
        };
        let model = fitting::borne_out(guess.clone(), &answered(observations, is_telling));
        if model != *guess {
            regions = Regions::find(bounds, &model, observations);
        }

        let (mut explanation, mut observations) = (Explanation::of(&model), observations.to_vec());
        observations
            .iter()
            .flat_map(|seen| &seen.mistakes)
            .for_each(|&mistake| explanation.add(mistake, None));
        for (mistake, region) in regions.iter() {
            explanation.guess(*mistake, region.detail.clone());
        }
        for seen in observations.iter_mut().filter(|seen| seen.is_unexplained()) {
            let causes = match seen.is_reproduced_by(&model) {
                true => [seen.mistakes.clone(), causes_in(&model, seen)].concat(),
                false => regions.behind(seen),
            };
            causes.into_iter().for_each(|mistake| seen.is_due_to(mistake));
        }
        let mut account = Self { model, explanation, observations };
        for mistake in Mistake::within(bounds) {
            if mistake.definition().is_refuted(&account.observations) {
                account.withdraw(mistake);
            } else if let Some(shows) = mistake.definition().is_proved_by(&account.observations) {
                account.explanation.add(mistake, None);
                let showing =
                    account.observations.iter_mut().filter(|seen| seen.is_unexplained() && shows(seen));
                showing.for_each(|seen| seen.shows(mistake));
            }
        }
        account
    }

    fn withdraw(&mut self, mistake: Mistake) {
        self.explanation.remove(mistake);
        for seen in self.observations.iter_mut().filter(|seen| seen.mistakes.contains(&mistake)) {
            seen.mistakes.retain(|&shown| shown != mistake);
            seen.is_explained &= !seen.mistakes.is_empty();
        }
    }
}

/// The mistakes of `model` that change its answer here: those that are needed, or else each that would do alone.
fn causes_in(model: &Model, seen: &Observation) -> Vec<Mistake> {
    let variants = || model.variants().iter();
    let needed: Vec<_> =
        variants().filter(|variant| !seen.is_reproduced_by(&model.without(variant))).collect();
    let enough =
        || variants().filter(|variant| Model::default().with(variant).is_wrong_on(seen.case())).collect();
    let causes = if needed.is_empty() && model.is_wrong_on(seen.case()) { enough() } else { needed };
    causes.iter().map(|variant| variant.mistake()).collect()
}
