use super::{Definition, Effect, Example, Mistake, Weight};
use crate::diagnosis::model::{Marks, Variant, Variants, variants};
use crate::diagnosis::observation::Observation;
use crate::problem::Case;
use crate::program::Language;

pub struct StartOpen;

impl Definition for StartOpen {
    fn id(&self) -> &'static str {
        "start-open"
    }

    fn symptom(&self) -> &'static str {
        t!("It sets f(0,0) = 1 though the start is closed.", "起点是控制点时，程序仍然设 f(0,0) = 1。")
    }

    fn fix(&self, _: Option<Language>) -> &'static str {
        t!(
            "Set f[0][0] = 1 only if the horse does not close (0,0).",
            "只有 (0,0) 不是控制点时，才设 f[0][0] = 1。"
        )
    }

    fn example(&self) -> Example {
        Example {
            case: Case::new(6, 6, 1, 2),
            effect: Effect::of(Unmarked),
            wrong: "f[0][0] = 1;",
            right: "f[0][0] = !closed[0][0];",
        }
    }

    fn variants(&self, _: &[i128]) -> Variants {
        variants([Unmarked])
    }

    /// A horse put in the wrong place may close the start on inputs where the real one never does.
    fn weigh_runs(&self, observations: &[Observation]) -> Weight {
        if observations.iter().any(|seen| seen.case().has_closed_start()) {
            Weight::None
        } else {
            Weight::Unnamed
        }
    }
}

#[derive(Debug)]
struct Unmarked;

impl Variant for Unmarked {
    fn mistake(&self) -> Mistake {
        Mistake::StartOpen
    }

    fn adjust_marks(&self, _: Case, marks: &mut Marks) {
        marks.remove(0, 0);
    }
}
