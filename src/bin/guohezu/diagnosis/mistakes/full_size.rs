//! Programs that are right on every board but a vast one.

use super::{Definition, Effect, Goal, Mistake};
use crate::diagnosis::observation::Observation;
use crate::problem::{Bounds, Case};

fn largest() -> Case {
    Case::new(1000, 1000, 3, 3).modulo(Some(1_000_000_007))
}

fn largest_board(bounds: Bounds) -> Vec<Goal> {
    vec![Goal::Reach(|case| case.n.min(case.m) as usize, bounds.last() as usize)]
}

pub struct SlowAtFullSize;

impl Definition for SlowAtFullSize {
    entry! { "slow-at-full-size" needs [VastBoards]
        title ("Too slow at full size", "大数据超时")
        symptom ("It is right on small boards, and runs out of time on large ones.", "小数据都对，大数据超时。")
        fix ("Count the steps for the largest input. Look for a search, a copy or a slow container in the innermost loop.",
            "按最大的数据估算步数，看看最内层循环里有没有查找、复制或很慢的容器。")
        example (largest()) Effect::Other(t!("out of time", "超时")),
        "if (find(walls.begin(), walls.end(), make_pair(i, j)) != walls.end()) continue;" => "if (closed[i][j]) continue;"
    }

    fn goals_within(&self, bounds: Bounds) -> Vec<Goal> {
        largest_board(bounds)
    }

    fn uncover(&self, observations: &mut [Observation]) {
        let stopped = observations.iter_mut().filter(|seen| seen.timed_out() && seen.case().is_vast());
        stopped.for_each(|seen| seen.is_due_to(Mistake::SlowAtFullSize));
    }
}

pub struct DeepRecursion;

impl Definition for DeepRecursion {
    entry! { "deep-recursion" needs [VastBoards]
        title ("The recursion goes too deep", "递归太深")
        symptom ("On a large board, its recursion is deeper than the language allows.", "棋盘大了以后，递归的层数超过了语言的限制。")
        fix ("Fill the table with loops, row by row.", "改用循环，一行一行地递推。")
        for Python ("Fill the table with loops. sys.setrecursionlimit allows more depth, but calls are slow.",
            "改用循环递推。sys.setrecursionlimit 可以放宽层数，但函数调用很慢。")
        example (largest()) Effect::Other("RecursionError"),
        "print(paths(n, m))" => "for i in range(n + 1):\n    for j in range(m + 1):\n        paths(i, j)\nprint(paths(n, m))"
    }

    fn goals_within(&self, bounds: Bounds) -> Vec<Goal> {
        largest_board(bounds)
    }
}
