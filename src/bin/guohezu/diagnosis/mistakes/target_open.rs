use super::{Definition, Effect, Mistake};
use crate::diagnosis::model::{Marks, Variant, Variants, variants};
use crate::problem::Case;

pub struct TargetOpen;

impl Definition for TargetOpen {
    entry! { "target-open" needs [Table]
        title ("A closed target gets paths", "终点不能走却算了路径")
        symptom ("It counts paths into a closed target.", "终点是控制点时，程序仍然统计了走到终点的路径。")
        fix ("If the horse closes (N,M), the answer is 0. Test for a closed point before counting the target.",
            "终点被马控制时答案是 0。要先判断控制点，再统计终点。")
        elsewhere {
            fix ("A closed target has 0 paths. Test for a closed point before counting the target.",
                "终点是控制点时答案是 0。要先判断控制点，再统计终点。")
        }
        example (5, 4, 3, 3) Effect::of(Unmarked),
        "if (i == n && j == m) return 1;\nif (closed[i][j]) return 0;"
            => "if (closed[i][j]) return 0;\nif (i == n && j == m) return 1;"
    }

    fn variants(&self, _: &[i128]) -> Variants {
        variants([Unmarked])
    }
}

#[derive(Debug)]
struct Unmarked;

impl Variant for Unmarked {
    fn mistake(&self) -> Mistake {
        Mistake::TargetOpen
    }

    fn adjust_marks(&self, case: Case, marks: &mut Marks) {
        marks.remove(case.n, case.m);
    }
}
