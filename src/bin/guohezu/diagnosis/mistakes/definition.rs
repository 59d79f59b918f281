//! What a mistake's file must say, and the ways in which it may recognise the mistake.

use crate::diagnosis::model::{Model, Variant, Variants};
use crate::diagnosis::observation::Observation;
use crate::diagnosis::region::{Comparison, Region};
use crate::problem::{Bounds, Case, Need};
use crate::program::{Language, Run};

/// The methods after the goals are the stages of a diagnosis, in order. A mistake overrides those that can see it.
pub trait Definition {
    /// Its fix is worded for `language`, or else for a program in any language.
    fn entry(&self, language: Option<Language>) -> Entry;

    /// What test data must include to catch its usual forms.
    fn goals(&self) -> Vec<Goal> {
        match (self.entry(None).example)().effect {
            Effect::Counts(model) => vec![Goal::Expose(model)],
            Effect::Other(_) => vec![Goal::AnyInput],
        }
    }

    /// The same, where that depends on the longest side.
    fn goals_within(&self, _bounds: Bounds) -> Vec<Goal> {
        self.goals()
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

    /// Whether the runs speak against it, though a model with it reproduces answers.
    fn is_refuted(&self, _observations: &[Observation]) -> bool {
        false
    }

    /// The runs in which it surely shows, among those that models and regions have left.
    fn is_proved_by(&self, _observations: &[Observation]) -> Option<fn(&Observation) -> bool> {
        None
    }

    /// A remark, if this run made the mistake and came to no harm.
    fn note(&self, _run: &Run) -> Option<&'static str> {
        None
    }
}

/// Writes `Definition::entry`. Words that follow `for Java` replace those before them, for that language.
/// A fix that follows `with any source` serves all the other languages.
/// The words after `elsewhere` are for problems other than the classic one, where the first would be untrue.
macro_rules! entry {
    (
        $id:literal $(needs [$($need:ident),*])? title $title:tt $(for $($titled:ident)|+ ($($own_title:tt)*))* symptom $symptom:tt
        fix $fix:tt $(for $($fixed:ident)|+ ($($own_fix:tt)*))* $(with any source ($($source_fix:tt)*))?
        $(elsewhere { $($field:ident $general:tt)* })?
        example $case:tt $effect:expr, $wrong:literal => $right:literal
    ) => {
        fn entry(&self, language: Option<$crate::program::Language>) -> super::Entry {
            let title = match language {
                $(Some($($crate::program::Language::$titled)|+) => t!($($own_title)*),)*
                _ => t! $title,
            };
            let fix = match language {
                $(Some($($crate::program::Language::$fixed)|+) => t!($($own_fix)*),)*
                $(Some(_) => t!($($source_fix)*),)?
                _ => t! $fix,
            };
            let example = || super::Example { case: $case.into(), effect: $effect, wrong: $wrong, right: $right };
            let words = super::Words { title, symptom: t! $symptom, fix };
            let general = words;
            $($(let general = super::Words { $field: t! $general, ..general };)*)?
            let needs = &[$($($crate::problem::Need::$need),*)?];
            super::Entry { id: $id, needs, words, general, example }
        }
    };
}

pub struct Entry {
    pub id: &'static str,
    /// Of a problem, for the mistake to be possible in it.
    pub needs: &'static [Need],
    pub words: Words,
    pub general: Words,
    pub example: fn() -> Example,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Words<T = &'static str> {
    /// A few words that a child can read. People see this, and scripts the id.
    pub title: T,
    /// What the solution does, in one line.
    pub symptom: T,
    /// With the symptom, at most three lines. It names no variable, since the pupil's have other names.
    pub fix: T,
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
    /// One with a path, in which this measure reaches this number.
    Reach(fn(Case) -> usize, usize),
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
            Self::Reach(measure, least) => measure(case) >= *least && case.answer() > 0,
        }
    }
}
