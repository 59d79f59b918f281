use super::{Definition, Effect, Entry, Example, Goal};
use crate::problem::Case;
use crate::program::Language;

pub struct LoopStopsShort;

impl Definition for LoopStopsShort {
    fn entry(&self, language: Option<Language>) -> Entry {
        Entry {
            id: "loop-stops-short",
            title: t!("A loop stops too soon", "循环结束得太早"),
            symptom: t!(
                "A loop stops before the last row or column, so the target stays 0.",
                "循环少了最后一行或最后一列，终点的路径数一直是 0。"
            ),
            fix: match language {
                None | Some(Language::Cpp | Language::C | Language::Java | Language::Pascal) => t!(
                    "The board has N+1 rows and M+1 columns: loop while i <= N and j <= M.",
                    "棋盘有 N+1 行、M+1 列：循环条件是 i <= N 和 j <= M。"
                ),
                Some(Language::Python) => t!(
                    "The board has N+1 rows and M+1 columns: use range(N + 1) and range(M + 1).",
                    "棋盘有 N+1 行、M+1 列：要写 range(N + 1) 和 range(M + 1)。"
                ),
            },
            example: Example {
                case: Case::new(6, 6, 3, 3),
                effect: Effect::Other("0"),
                wrong: "for (int i = 0; i < n; i++)",
                right: "for (int i = 0; i <= n; i++)",
            },
        }
    }

    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Trigger(|case| case.answer() > 0)]
    }
}
