use super::{Definition, Effect, Example, Goal, Weight};
use crate::diagnosis::code::{Code, is_name};
use crate::diagnosis::observation::{Observation, always_answers_zero};
use crate::problem::{Bounds, Case};
use crate::program::Language;

pub struct StartOverwritten;

impl Definition for StartOverwritten {
    fn id(&self) -> &'static str {
        "start-overwritten"
    }

    fn symptom(&self) -> &'static str {
        t!(
            "The loop overwrites the start's 1, so every count is 0.",
            "递推时起点的 1 被覆盖了，所有路径数都成了 0。"
        )
    }

    fn fix(&self, _: Option<Language>) -> &'static str {
        t!(
            "Skip the start in the loop, or add to each count instead of assigning it.",
            "递推时跳过起点，或者用累加代替赋值。"
        )
    }

    fn example(&self) -> Example {
        Example {
            case: Case::new(6, 6, 3, 3),
            effect: Effect::Other("0"),
            wrong: "f[i][j] = f[i - 1][j] + f[i][j - 1];",
            right: "f[i][j] += f[i - 1][j] + f[i][j - 1];",
        }
    }

    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Trigger(|case| case.answer() > 0)]
    }

    fn weigh(&self, code: &Code, observations: &[Observation], _: Bounds) -> Weight {
        match always_answers_zero(observations) && code.tails().any(overwrites_seed) {
            true => Weight::Cause(Box::new(|seen| seen.value() == Some(0))),
            false => Weight::None,
        }
    }
}

/// Whether `words` start with `f[k][k] = 1`, and two loops from `k` then assign a sum to `f[i][j]`, never asking where they are.
fn overwrites_seed(words: &[&str]) -> bool {
    let [table, "[", row, "]", "[", column, "]", "=", "1", rest @ ..] = words else { return false };
    let store = (0..rest.len()).find_map(|at| match rest[at..] {
        [name, "[", i, "]", "[", j, "]", "=", summed, "[", ..]
            if name == *table && summed == *table && is_name(i) && is_name(j) =>
        {
            Some((at, i, j))
        }
        _ => None,
    });
    let Some((at, i, j)) = store else { return false };
    let starts_at = |variable: &str, first: &str| {
        (0..at).rev().find_map(|start| match rest[start..] {
            [name, "=", from, ";", ..] | [name, "in", "range", "(", from, ",", ..] if name == variable => {
                Some((start, from == first))
            }
            [name, "in", "range", ..] if name == variable => Some((start, first == "0")),
            _ => None,
        })
    };
    let (Some((outer, true)), Some((inner, true))) = (starts_at(i, row), starts_at(j, column)) else {
        return false;
    };
    let body = &rest[outer.max(inner)..];
    let body = &body[body.iter().position(|word| [")", ":"].contains(word)).unwrap_or(0)..];
    let (before, sum) = body.split_at(body.len().saturating_sub(rest.len() - at));
    // Outside a subscript, a loop variable is being tested. And a sum may include the point itself.
    let is_tested = before.windows(2).any(|pair| [i, j].contains(&pair[1]) && pair[0] != "[");
    let keeps_itself =
        sum.windows(7).take(32).skip(1).any(|words| words == [table, "[", i, "]", "[", j, "]"]);
    !is_tested && !keeps_itself
}
