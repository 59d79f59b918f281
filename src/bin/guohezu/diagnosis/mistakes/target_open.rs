use super::{Definition, Effect, Entry, Example, Mistake};
use crate::diagnosis::model::{Marks, Variant, Variants, variants};
use crate::problem::Case;
use crate::program::Language;

pub struct TargetOpen;

impl Definition for TargetOpen {
    fn entry(&self, _: Option<Language>) -> Entry {
        Entry {
            id: "target-open",
            title: t!("A closed target gets paths", "终点不能走却算了路径"),
            symptom: t!(
                "It counts paths into a closed target.",
                "终点是控制点时，程序仍然统计了走到终点的路径。"
            ),
            fix: t!(
                "If the horse closes (N,M), the answer is 0. Test for a closed point before counting the target.",
                "终点被马控制时答案是 0。要先判断控制点，再统计终点。"
            ),
            example: Example {
                case: Case::new(5, 4, 3, 3),
                effect: Effect::of(Unmarked),
                wrong: "if (i == n && j == m) return 1;\nif (closed[i][j]) return 0;",
                right: "if (closed[i][j]) return 0;\nif (i == n && j == m) return 1;",
            },
        }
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
