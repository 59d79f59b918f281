//! What a mistake's file must say, and the ways in which it may recognise the mistake.

use crate::diagnosis::code::Code;
use crate::diagnosis::model::{Model, Variant, Variants};
use crate::diagnosis::observation::Observation;
use crate::diagnosis::region::{Comparison, Region};
use crate::problem::{Bounds, Case};
use crate::program::{Language, Run};

/// The methods after `goals` are the stages of a diagnosis, in order. A mistake overrides those that can see it.
pub trait Definition {
    fn id(&self) -> &'static str;

    /// What the solution does, in one line.
    fn symptom(&self) -> &'static str;

    /// With the symptom and any detail, at most three lines.
    fn fix(&self, language: Option<Language>) -> &'static str;

    fn example(&self) -> Example;

    /// What test data must include to catch its usual forms.
    fn goals(&self) -> Vec<Goal> {
        match self.example().effect {
            Effect::Counts(model) => vec![Goal::Expose(model)],
            Effect::Other(_) => vec![Goal::AnyInput],
        }
    }

    /// Marks the runs in which it shows at a glance, and uncovers the answer that it hides.
    fn uncover(&self, _observations: &mut [Observation]) {}

    /// Its usual variants. `printed` holds numbers that the solution gave for a closed target.
    fn variants(&self, _printed: &[i128]) -> Variants {
        Vec::new()
    }

    /// Variants that take many runs to recognise: one answer would match one of them by chance.
    fn rare_variants(&self) -> Variants {
        Vec::new()
    }

    /// Whether one solution may have several of its variants.
    fn can_repeat(&self) -> bool {
        false
    }

    /// Whether the language leaves its effect open, so that runs can only be consistent with it.
    fn is_undefined(&self) -> bool {
        false
    }

    /// The cases on which it could do anything, given all the runs.
    fn region(&self, _runs: &Comparison) -> Option<Region> {
        None
    }

    /// Whether it is the cause, given the sound runs outside its region and the odd ones inside.
    fn is_evident(&self, _runs: &Comparison) -> bool {
        false
    }

    /// What the runs say for or against it, once models and regions have explained what they can.
    fn weigh_runs(&self, _observations: &[Observation]) -> Weight {
        Weight::None
    }

    /// What the source, and the faults caught in it, say for or against it.
    fn weigh(&self, _code: &Code, _observations: &[Observation], _bounds: Bounds) -> Weight {
        Weight::None
    }

    /// A remark, if this run made the mistake and came to no harm.
    fn note(&self, _run: &Run) -> Option<&'static str> {
        None
    }
}

pub struct Example {
    pub case: Case,
    pub effect: Effect,
    /// A few lines with the mistake, and the same lines without it.
    pub wrong: &'static str,
    pub right: &'static str,
}

/// What the wrong lines do.
pub enum Effect {
    Counts(Model),
    /// The output, or words for what happens.
    Other(&'static str),
}

impl Effect {
    pub fn of(variant: impl Variant + 'static) -> Self {
        Self::Counts(Model::of(variant))
    }

    pub fn on(&self, case: Case) -> String {
        match self {
            Self::Counts(model) => model.answer(case).to_string(),
            Self::Other(words) => (*words).into(),
        }
    }
}

/// A kind of case that good test data includes.
pub enum Goal {
    AnyInput,
    /// One that this model gets wrong.
    Expose(Model),
    /// One that sets off a mistake whose output cannot be foretold.
    Trigger(fn(Case) -> bool),
}

impl Goal {
    pub fn exposing<V: Variant + 'static>(variants: impl IntoIterator<Item = V>) -> Vec<Self> {
        variants.into_iter().map(|variant| Self::Expose(Model::of(variant))).collect()
    }

    pub fn is_met_by(&self, case: Case) -> bool {
        match self {
            Self::AnyInput => true,
            Self::Expose(model) => model.is_wrong_on(case),
            Self::Trigger(triggers) => triggers(case),
        }
    }
}

pub enum Weight {
    None,
    /// The solution does not make this mistake, though its failures fall in the region.
    Veto,
    /// It is not to be named, even though a model with it reproduces answers.
    Unnamed,
    /// It makes it, but is not known to fail by it. It is named for certain if the runs suggest it.
    Confirmed,
    /// It makes it, and may fail by it on the runs picked.
    Present(Box<dyn Fn(&Observation) -> bool>),
    /// It makes it, and that accounts for the runs picked.
    Cause(Box<dyn Fn(&Observation) -> bool>),
}

impl Weight {
    /// For a fault that could spoil the runs picked: a cause, unless plain cases fail for another reason.
    pub fn of_fault(observations: &[Observation], picks: impl Fn(&Observation) -> bool + 'static) -> Self {
        let unexplained = || observations.iter().filter(|seen| seen.is_unexplained());
        if !unexplained().any(&picks) {
            return Self::Confirmed;
        }
        let has_other_cause = unexplained().any(|seen| !picks(seen) && seen.case().has_inner_horse());
        let picks = Box::new(picks);
        if has_other_cause { Self::Present(picks) } else { Self::Cause(picks) }
    }
}
