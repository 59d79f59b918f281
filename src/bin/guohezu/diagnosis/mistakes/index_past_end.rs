use super::{Definition, Effect, Goal, Mistake};
use crate::diagnosis::model::{Variants, variants};
use crate::diagnosis::region::{Comparison, Region};
use crate::diagnosis::stray::{self, Misplaced};
use crate::problem::{CLASSIC_SIDE, Case};

pub struct IndexPastEnd;

impl Definition for IndexPastEnd {
    entry! { "index-past-end" needs [Horse]
        title ("A mark past the array's end", "标记超出了数组末尾")
        symptom ("It marks the horse or its leaps past the end of an array.",
            "程序标记的点超出了数组末尾，数组越界。")
        fix ("Mark a point only if x <= N and y <= M, or give the array 25 rows and columns. In C or C++, confirm it with -fsanitize=address,undefined.",
            "标记前先判断 x <= N 且 y <= M，或者把数组开到 25 x 25。C/C++ 可以加 -fsanitize=address,undefined 编译来确认。")
        with any source ("The horse itself may lie beyond the target. Mark a point only if x <= N and y <= M, or give the array 25 rows and columns.",
            "马本身也可能在棋盘之外。标记前先判断 x <= N 且 y <= M，或者把数组开到 25 x 25。")
        elsewhere {
            fix ("Mark a point only if x <= N and y <= M, or give the array a few rows and columns to spare.",
                "标记前先判断 x <= N 且 y <= M，或者把数组多开几格。")
        }
        example (1, 1, 0, 2) Effect::Other(t!("a crash or garbage", "崩溃或乱七八糟的数")),
        "vector<vector<bool>> closed(n + 1, vector<bool>(m + 1));\nclosed[x][y] = true;"
            => "vector<vector<bool>> closed(n + 1, vector<bool>(m + 1));\nif (x <= n && y <= m) closed[x][y] = true;"
    }

    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Trigger(Case::leaps_off_bottom_or_right)]
    }

    fn variants(&self, _: &[i128]) -> Variants {
        let guarded_below = Misplaced::all(Mistake::IndexPastEnd, |x, y| x.min(y) >= 0);
        // Past the end of row -1 lies the start of row 0, which is inside the array.
        let from_any_row = Misplaced::all(Mistake::IndexPastEnd, |_, y| y > CLASSIC_SIDE);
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
        stray::is_evident(runs, |case| case.horse().map_or(0, |(x, y)| CLASSIC_SIDE - x.max(y)))
    }
}
