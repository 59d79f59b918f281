use super::{Definition, Effect, Goal, Mistake};
use crate::diagnosis::model::{Variants, variants};
use crate::diagnosis::region::{Comparison, Region};
use crate::diagnosis::stray::{self, Misplaced};
use crate::problem::Case;

pub struct NegativeIndex;

impl Definition for NegativeIndex {
    entry! { "negative-index" needs [Horse]
        title ("A negative index", "下标成了负数")
        symptom ("It marks leaps off the top or left edge.",
            "马跳到了棋盘上边或左边的外面，程序仍然去标记，下标就成了负数。")
        fix ("Mark a point only if both coordinates are at least 0; in Python, -1 wraps round. In C or C++, confirm it with -fsanitize=address,undefined.",
            "标记前先判断两个坐标都不小于 0；Python 的下标 -1 会绕到另一头。C/C++ 可以加 -fsanitize=address,undefined 编译来确认。")
        for Cpp | C | Java | Pascal ("Mark a point only if both coordinates are at least 0, or shift the whole board by 2.",
            "标记前先判断两个坐标都不小于 0，或者把整个棋盘平移 2 格。")
        for Python ("Mark a point only if both coordinates are at least 0: index -1 raises nothing, and wraps to the far side.",
            "标记前先判断两个坐标都不小于 0：下标 -1 不会报错，而是绕到另一头。")
        example (8, 6, 0, 4) Effect::Other(t!("a crash or garbage", "崩溃或乱七八糟的数")),
        "closed[x + dx[k]][y + dy[k]] = true;"
            => "if (x + dx[k] >= 0 && y + dy[k] >= 0)\n    closed[x + dx[k]][y + dy[k]] = true;"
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
        stray::is_evident(runs, |case| case.horse().map_or(0, |(x, y)| x.min(y)))
    }
}
