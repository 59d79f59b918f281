use super::{Definition, Effect, Example, Goal, Weight};
use crate::diagnosis::code::{Code, closing};
use crate::diagnosis::observation::Observation;
use crate::problem::{Bounds, Case};
use crate::program::Language;

pub struct SharedRows;

impl Definition for SharedRows {
    fn id(&self) -> &'static str {
        "shared-rows"
    }

    fn symptom(&self) -> &'static str {
        t!(
            "[[0] * m] * n repeats one row, so a store changes every row.",
            "[[0] * m] * n 的每一行都是同一个列表，改一行就改了所有行。"
        )
    }

    fn fix(&self, _: Option<Language>) -> &'static str {
        t!(
            "Make each row anew: [[0] * (m + 1) for _ in range(n + 1)].",
            "每一行都要新建：[[0] * (m + 1) for _ in range(n + 1)]。"
        )
    }

    fn example(&self) -> Example {
        Example {
            case: Case::new(6, 6, 3, 3),
            effect: Effect::Other(t!("a wrong count, often 0", "错误的路径数，常常是 0")),
            wrong: "closed = [[False] * (m + 1)] * (n + 1)",
            right: "closed = [[False] * (m + 1) for _ in range(n + 1)]",
        }
    }

    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Trigger(|case| case.answer() > 0)]
    }

    fn weigh(&self, code: &Code, observations: &[Observation], _: Bounds) -> Weight {
        let repeats_a_row = |words: &[&str]| {
            words.starts_with(&["=", "[", "["])
                && closing(&words[1..]).is_some_and(|end| words.get(end + 2) == Some(&"*"))
        };
        let miscounts = observations.iter().any(|seen| seen.is_unexplained() && seen.answer.is_some());
        match code.language == Language::Python && miscounts && code.tails().any(repeats_a_row) {
            true => Weight::Present(Box::new(|seen| seen.answer.is_some())),
            false => Weight::None,
        }
    }
}
