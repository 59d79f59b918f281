use super::{Definition, Effect, Mistake};
use crate::diagnosis::model::{Marks, Variant, Variants, variants};
use crate::diagnosis::observation::Observation;
use crate::problem::Case;

pub struct StartOpen;

impl Definition for StartOpen {
    entry! { "start-open" needs [Table]
        title ("A closed start gets a path", "起点不能走却算了路径")
        symptom ("It gives the start 1 path though it is closed.",
            "起点是控制点时，程序仍然把它算成 1 条路径。")
        fix ("Give the start its 1 only if the horse does not close it.",
            "只有起点不是控制点时，才把它设成 1。")
        elsewhere {
            fix ("Give the start its 1 only if it is not closed.", "只有起点不是控制点时，才把它设成 1。")
        }
        example (6, 6, 1, 2) Effect::of(Unmarked),
        "f[0][0] = 1;" => "f[0][0] = !closed[0][0];"
    }

    fn variants(&self, _: &[i128]) -> Variants {
        variants([Unmarked])
    }

    /// A horse put in the wrong place may close the start on inputs where the real one never does.
    fn is_refuted(&self, observations: &[Observation]) -> bool {
        !observations.iter().any(|seen| seen.case().has_closed_start())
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
