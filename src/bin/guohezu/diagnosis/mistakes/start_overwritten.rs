use super::{Definition, Effect, Entry, Example, Goal};
use crate::problem::Case;
use crate::program::Language;

pub struct StartOverwritten;

impl Definition for StartOverwritten {
    fn entry(&self, _: Option<Language>) -> Entry {
        Entry {
            id: "start-overwritten",
            title: t!("The start's 1 is overwritten", "起点的 1 被覆盖了"),
            symptom: t!(
                "The loop overwrites the start's 1, so every count is 0.",
                "递推时起点的 1 被覆盖了，所有路径数都成了 0。"
            ),
            fix: t!(
                "Skip the start in the loop, or add to each count instead of assigning it.",
                "递推时跳过起点，或者用累加代替赋值。"
            ),
            example: Example {
                case: Case::new(6, 6, 3, 3),
                effect: Effect::Other("0"),
                wrong: "f[i][j] = f[i - 1][j] + f[i][j - 1];",
                right: "f[i][j] += f[i - 1][j] + f[i][j - 1];",
            },
        }
    }

    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Trigger(|case| case.answer() > 0)]
    }
}
