use super::{Definition, Effect, Example, Goal, Mistake, Weight};
use crate::diagnosis::code::{Code, Stray};
use crate::diagnosis::model::{Variants, variants};
use crate::diagnosis::observation::Observation;
use crate::diagnosis::region::{Comparison, Region};
use crate::diagnosis::stray::{self, Misplaced};
use crate::problem::{Bounds, Case, MAX_SIDE};
use crate::program::Language;

pub struct IndexPastEnd;

impl Definition for IndexPastEnd {
    fn id(&self) -> &'static str {
        "index-past-end"
    }

    fn symptom(&self) -> &'static str {
        t!(
            "It marks the horse or its leaps past the end of an array.",
            "程序标记的点超出了数组末尾，数组越界。"
        )
    }

    fn fix(&self, language: Option<Language>) -> &'static str {
        match language {
            None => t!(
                "Mark a point only if x <= N and y <= M, or give the array 25 rows and columns. In C or C++, confirm it with -fsanitize=address,undefined.",
                "标记前先判断 x <= N 且 y <= M，或者把数组开到 25 x 25。C/C++ 可以加 -fsanitize=address,undefined 编译来确认。"
            ),
            Some(_) => t!(
                "The horse itself may lie beyond the target. Mark a point only if x <= N and y <= M, or give the array 25 rows and columns.",
                "马本身也可能在棋盘之外。标记前先判断 x <= N 且 y <= M，或者把数组开到 25 x 25。"
            ),
        }
    }

    fn example(&self) -> Example {
        Example {
            case: Case::new(1, 1, 0, 2),
            effect: Effect::Other(t!("a crash or garbage", "崩溃或乱七八糟的数")),
            wrong: "vector<vector<bool>> closed(n + 1, vector<bool>(m + 1));\nclosed[x][y] = true;",
            right: "vector<vector<bool>> closed(n + 1, vector<bool>(m + 1));\nif (x <= n && y <= m) closed[x][y] = true;",
        }
    }

    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Trigger(Case::leaps_off_bottom_or_right)]
    }

    fn variants(&self, _: &[i128]) -> Variants {
        let guarded_below = Misplaced::all(Mistake::IndexPastEnd, |x, y| x.min(y) >= 0);
        // Past the end of row -1 lies the start of row 0, which is inside the array.
        let from_any_row = Misplaced::all(Mistake::IndexPastEnd, |_, y| y > MAX_SIDE);
        variants(guarded_below.chain(from_any_row))
    }

    fn is_undefined(&self) -> bool {
        true
    }

    fn region(&self, _: &Comparison) -> Option<Region> {
        Some(Region::new(Case::leaps_off_bottom_or_right))
    }

    /// Nearly every horse near the target is past a tight array, so only the end of a fixed one tells.
    fn is_evident(&self, runs: &Comparison) -> bool {
        stray::is_evident(runs, |case| MAX_SIDE - case.x.max(case.y))
    }

    fn weigh(&self, code: &Code, observations: &[Observation], bounds: Bounds) -> Weight {
        // A fixed array that cannot even hold the board is array-too-small.
        let is_too_small = |stray: &Stray| {
            stray
                .length
                .is_some_and(|length| (10..=bounds.max).contains(&length) && code.has_number_near(length))
        };
        let is_leap = |stray: &Stray| {
            let case = stray.case;
            let is_past_end = stray
                .index
                .map_or(code.language == Language::Python || !case.leaps_off_top_or_left(), |index| {
                    index > case.n.min(case.m) && index <= case.x.max(case.y) + 4
                });
            is_past_end && !is_too_small(stray) && stray.is_mark() && case.leaps_off_bottom_or_right()
        };
        let strays_only_below = !code.strays.is_empty()
            && code.strays.iter().all(|stray| stray.index.is_some_and(|index| index < 0));
        // An array whose sides are swapped is overrun too, but never on a square board.
        let fails_on_a_square =
            observations.iter().any(|seen| seen.case().n == seen.case().m && !seen.run.passed());
        match code.strays.iter().any(|stray| is_leap(stray) && (stray.index.is_some() || fails_on_a_square)) {
            true => Weight::of_fault(observations, |seen| {
                seen.case().leaps_off_bottom_or_right() && stray::may_cause(seen)
            }),
            false if code.rules_out_strays() || code.strays.iter().any(is_too_small) => Weight::Veto,
            // Row -1 may be the last row of the marks, and then its failures follow a horse near the end too.
            false if strays_only_below => Weight::Veto,
            false => Weight::None,
        }
    }
}
