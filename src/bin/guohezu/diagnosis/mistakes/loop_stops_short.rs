use super::{Definition, Effect, Example, Goal, Weight};
use crate::diagnosis::code::{Code, is_name};
use crate::diagnosis::observation::{Observation, always_answers_zero};
use crate::problem::{Bounds, Case};
use crate::program::Language;

pub struct LoopStopsShort;

impl Definition for LoopStopsShort {
    fn id(&self) -> &'static str {
        "loop-stops-short"
    }

    fn symptom(&self) -> &'static str {
        t!(
            "A loop stops before the last row or column, so the target stays 0.",
            "循环少了最后一行或最后一列，终点的路径数一直是 0。"
        )
    }

    fn fix(&self, language: Option<Language>) -> &'static str {
        match language {
            None | Some(Language::Cpp | Language::C | Language::Java | Language::Pascal) => t!(
                "The board has N+1 rows and M+1 columns: loop while i <= N and j <= M.",
                "棋盘有 N+1 行、M+1 列：循环条件是 i <= N 和 j <= M。"
            ),
            Some(Language::Python) => t!(
                "The board has N+1 rows and M+1 columns: use range(N + 1) and range(M + 1).",
                "棋盘有 N+1 行、M+1 列：要写 range(N + 1) 和 range(M + 1)。"
            ),
        }
    }

    fn example(&self) -> Example {
        Example {
            case: Case::new(6, 6, 3, 3),
            effect: Effect::Other("0"),
            wrong: "for (int i = 0; i < n; i++)",
            right: "for (int i = 0; i <= n; i++)",
        }
    }

    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Trigger(|case| case.answer() > 0)]
    }

    fn weigh(&self, code: &Code, observations: &[Observation], _: Bounds) -> Weight {
        match always_answers_zero(observations) && stops_short(&code.words) {
            true => Weight::Cause(Box::new(|seen| seen.value() == Some(0))),
            false => Weight::None,
        }
    }
}

/// Whether the last `f[n][m]` follows a loop that ends before `n` or `m` and stores nothing ahead of itself.
fn stops_short(words: &[&str]) -> bool {
    let answer = (0..words.len()).rev().find_map(|at| match words[at..] {
        ["[", n, "]", "[", m, "]", ..] if is_name(n) && is_name(m) => Some((at, [n, m])),
        _ => None,
    });
    let Some((end, sides)) = answer else { return false };
    sides.into_iter().any(|side| {
        let Some(at) = words[..end].iter().rposition(|word| *word == side) else { return false };
        let (before, after) = (&words[..at], &words[at + 1..end]);
        let variable = match (before, after) {
            ([.., ";", variable, "<"], [";", ..])
            | ([.., variable, "in", "range", "("] | [.., variable, "in", "range", "(", _, ","], [")", ..]) => *variable,
            _ => return false,
        };
        let has = |pattern: &[&str]| after.windows(pattern.len()).any(|words| words == pattern);
        has(&["[", variable, "]"]) && !has(&[variable, "+", "1"])
    })
}
