use super::{Definition, Effect, Example, Goal, Mistake, Weight};
use crate::diagnosis::code::{Code, Stray};
use crate::diagnosis::model::{Variants, variants};
use crate::diagnosis::observation::Observation;
use crate::diagnosis::region::{Comparison, Region};
use crate::diagnosis::stray::{self, Misplaced};
use crate::problem::{Bounds, Case};
use crate::program::Language;

pub struct NegativeIndex;

impl Definition for NegativeIndex {
    fn id(&self) -> &'static str {
        "negative-index"
    }

    fn symptom(&self) -> &'static str {
        t!(
            "It marks leaps off the top or left edge.",
            "程序标记了棋盘上方或左侧之外的点，下标为负，数组越界。"
        )
    }

    fn fix(&self, language: Option<Language>) -> &'static str {
        match language {
            None => t!(
                "Mark a point only if both coordinates are at least 0; in Python, -1 wraps round. In C or C++, confirm it with -fsanitize=address,undefined.",
                "标记前先判断两个坐标都不小于 0；Python 的下标 -1 会绕到另一头。C/C++ 可以加 -fsanitize=address,undefined 编译来确认。"
            ),
            Some(Language::Cpp | Language::C | Language::Java | Language::Pascal) => t!(
                "Mark a point only if both coordinates are at least 0, or shift the whole board by 2.",
                "标记前先判断两个坐标都不小于 0，或者把整个棋盘平移 2 格。"
            ),
            Some(Language::Python) => t!(
                "Mark a point only if both coordinates are at least 0: index -1 raises nothing, and wraps to the far side.",
                "标记前先判断两个坐标都不小于 0：下标 -1 不会报错，而是绕到另一头。"
            ),
        }
    }

    fn example(&self) -> Example {
        Example {
            case: Case::new(8, 6, 0, 4),
            effect: Effect::Other(t!("a crash or garbage", "崩溃或乱七八糟的数")),
            wrong: "closed[x + dx[k]][y + dy[k]] = true;",
            right: "if (x + dx[k] >= 0 && y + dy[k] >= 0)\n    closed[x + dx[k]][y + dy[k]] = true;",
        }
    }

    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Trigger(Case::leaps_off_top_or_left)]
    }

    fn variants(&self, _: &[i128]) -> Variants {
        variants(Misplaced::all(Mistake::NegativeIndex, |x, y| x.min(y) < 0))
    }

    fn is_undefined(&self) -> bool {
        true
    }

    fn region(&self, _: &Comparison) -> Option<Region> {
        Some(Region::new(Case::leaps_off_top_or_left))
    }

    fn is_evident(&self, runs: &Comparison) -> bool {
        stray::is_evident(runs, |case| case.x.min(case.y))
    }

    fn weigh(&self, code: &Code, observations: &[Observation], _: Bounds) -> Weight {
        let is_leap = |stray: &Stray| {
            let is_negative = stray
                .index
                .map_or(code.language.is_c_family() && !stray.case.leaps_off_bottom_or_right(), |index| {
                    index < 0
                });
            is_negative && stray.is_mark() && stray.case.leaps_off_top_or_left()
        };
        // The sanitizer watches the marks, and has seen them leave by the far edges alone.
        let only_passes_the_end = code.language.is_c_family()
            && code.strays.iter().any(Stray::is_mark)
            && code.strays.iter().all(|stray| stray.index.is_some_and(|index| index >= 0));
        match code.strays.iter().any(is_leap) {
            true => Weight::of_fault(observations, |seen| {
                seen.case().leaps_off_top_or_left() && stray::may_cause(seen)
            }),
            false if only_passes_the_end => Weight::Unnamed,
            false if code.rules_out_strays() => Weight::Veto,
            false => Weight::None,
        }
    }
}
