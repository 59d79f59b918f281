//! A rule in plain words that is true of every failing run and of no passing one.

use std::collections::HashSet;

use super::observation::Observation;
use crate::problem::{Bounds, Case, Need};

/// With fewer runs on either side, some rule would fit by chance.
const FEWEST_RUNS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct FailsWhen {
    pub id: String,
    /// A whole sentence.
    pub words: String,
}

/// Its id, the end of the sentence "It failed only when", and its test.
type Condition = (&'static str, String, Box<dyn Fn(Case) -> bool>);

impl FailsWhen {
    pub(super) fn of(bounds: Bounds, observations: &[Observation]) -> Option<Self> {
        let (passing, failing): (Vec<_>, Vec<_>) = observations.iter().partition(|seen| seen.run.passed());
        if let Some(rule) = Self::of_all(observations, passing.is_empty()) {
            return Some(rule);
        }
        // Where time runs out depends on the machine.
        let depends_on_time = failing.iter().any(|seen| seen.timed_out());
        if failing.len().min(passing.len()) < FEWEST_RUNS || depends_on_time {
            return None;
        }
        let failing: Vec<Case> = failing.iter().map(|seen| seen.case()).collect();
        let mut conditions = conditions(bounds, &failing);
        conditions.retain(|(_, _, holds)| failing.iter().all(|&case| holds(case)));
        let passes_where = |holds: &dyn Fn(Case) -> bool, least: u64| {
            passing.iter().any(|seen| holds(seen.case()) && seen.run.expected >= least)
        };
        if let Some((id, words, _)) = conditions.iter().find(|(_, _, holds)| !passes_where(holds, 0)) {
            return Some(Self {
                id: (*id).into(),
                words: tr!(
                    "In these runs, it failed only when {words}.",
                    "测过的数据里，只有{words}时才出错。"
                ),
            });
        }
        // A fault that gives 0 is right by luck where there is no path.
        let (id, words, _) = conditions.iter().find(|(_, _, holds)| !passes_where(holds, 1))?;
        failing.iter().all(|case| case.has_path()).then(|| Self {
            id: format!("{id}-with-paths"),
            words: tr!(
                "In these runs, it failed only when {words} and there is a path.",
                "测过的数据里，只有{words}、并且有路可走时才出错。"
            ),
        })
    }

    /// Whether the output does not depend on the input.
    pub fn is_constant(&self) -> bool {
        ["always-zero", "always-same"].contains(&&*self.id)
    }

    /// The rules for a solution that does the same on every input.
    fn of_all(observations: &[Observation], always_fails: bool) -> Option<Self> {
        let all = |holds: &dyn Fn(&Observation) -> bool| observations.iter().all(holds);
        let outputs: HashSet<&str> = observations.iter().map(|seen| &*seen.run.output).collect();
        let is_constant = outputs.len() == 1 && all(&|seen| seen.is_finished);
        let (id, words) = match observations.first()?.value() {
            _ if observations.len() < 3 => return None,
            Some(0) if is_constant => ("always-zero", tr!("It always prints 0.", "程序总是输出 0。")),
            Some(number) if is_constant => {
                ("always-same", tr!("It always prints {number}.", "程序总是输出 {number}。"))
            }
            _ if all(&Observation::crashed) => {
                ("always-crashes", tr!("It crashes on every input.", "每组数据都会运行出错。"))
            }
            _ if always_fails => ("always", tr!("It fails on every input tried.", "试过的每组数据都出错。")),
            _ => return None,
        };
        Some(Self { id: id.into(), words })
    }
}

/// The plainest come first.
fn conditions(bounds: Bounds, failing: &[Case]) -> Vec<Condition> {
    use Need::*;
    let [n, m] = bounds.problem.format.side_names();
    let fixed = |needs: &[Need], id, words: &str, holds: fn(Case) -> bool| -> Option<Condition> {
        bounds.meets(needs).then(|| (id, words.into(), Box::new(holds) as _))
    };
    let from_least = |needs: &[Need], id, words: &dyn Fn(u64) -> String, measure: fn(Case) -> u64| {
        let least = failing.iter().map(|&case| measure(case)).min().unwrap_or(0);
        bounds.meets(needs).then(|| (id, words(least), Box::new(move |case| measure(case) >= least) as _))
    };
    let all = [
        fixed(&[], "has-path", t!("there is a path", "有路可走"), Case::has_path),
        fixed(
            &[Horse],
            "target-closed",
            t!("the horse closes the target", "终点是控制点"),
            Case::has_closed_target,
        ),
        fixed(&[Walls], "target-closed", t!("the target is closed", "终点是障碍"), Case::has_closed_target),
        fixed(
            &[Horse],
            "horse-on-target",
            t!("the horse stands on the target", "马在终点上"),
            Case::has_horse_on_target,
        ),
        fixed(
            &[Horse],
            "start-closed",
            t!("the horse closes the start", "起点是控制点"),
            Case::has_closed_start,
        ),
        fixed(&[Walls], "start-closed", t!("the start is closed", "起点是障碍"), Case::has_closed_start),
        fixed(&[], "no-path", t!("there is no path", "无路可走"), |case| !case.has_path()),
        fixed(
            &[TwoSides],
            "sides-differ",
            &tr!("{n} differs from {m}", "在 {n} 和 {m} 不相等"),
            |case| case.n != case.m,
        ),
        fixed(&[TwoSides], "sides-equal", &tr!("{n} equals {m}", "在 {n} 等于 {m} "), |case| {
            case.n == case.m
        }),
        fixed(&[TwoSides], "n-greater", &tr!("{n} is greater than {m}", "在 {n} 大于 {m} "), |case| {
            case.n > case.m
        }),
        fixed(&[TwoSides], "m-greater", &tr!("{m} is greater than {n}", "在 {m} 大于 {n} "), |case| {
            case.m > case.n
        }),
        fixed(
            &[RepeatedWalls],
            "wall-repeated",
            t!("a cell is listed twice", "同一个障碍出现两次"),
            Case::repeats_a_wall,
        ),
        fixed(
            &[Walls],
            "wall-on-top-or-left",
            t!("there is a wall in the first row or column", "第一行或第一列有障碍"),
            |case| case.walls().iter().any(|&(x, y)| x.min(y) == 0),
        ),
        fixed(&[Walls], "has-wall", t!("there is a wall", "有障碍"), |case| !case.walls().is_empty()),
        fixed(
            &[Modulus],
            "over-modulus",
            t!("the count reaches the modulus", "路径数不小于模数"),
            |case| case.is_vast() || Some(case.modulo(None).answer()) >= case.modulus,
        ),
        fixed(&[Horse], "n-even", t!("N is even", "在 N 是偶数"), |case| case.n % 2 == 0),
        fixed(&[Horse], "n-odd", t!("N is odd", "在 N 是奇数"), |case| case.n % 2 == 1),
        fixed(&[Horse], "side-is-one", t!("N or M is 1", "在 N 或 M 等于 1 "), |case| {
            case.n.min(case.m) == 1
        }),
        fixed(
            &[Horse],
            "horse-near-top-or-left",
            t!("the horse is within two lines of the top or left", "马在最上面两行或最左边两列"),
            Case::leaps_off_top_or_left,
        ),
        fixed(
            &[Horse],
            "horse-near-top",
            t!("the horse is in the top two rows", "马在最上面两行"),
            |case| case.horse_is(|x, _| x < 2),
        ),
        fixed(
            &[Horse],
            "horse-near-left",
            t!("the horse is in the first two columns", "马在最左边两列"),
            |case| case.horse_is(|_, y| y < 2),
        ),
        fixed(
            &[Horse],
            "horse-on-top-or-left",
            t!("the horse is in row 0 or column 0", "马在第 0 行或第 0 列"),
            |case| case.horse_is(|x, y| x.min(y) == 0),
        ),
        fixed(
            &[Horse],
            "horse-off-board",
            t!("the horse is beyond the board", "马在棋盘之外"),
            Case::has_horse_off_board,
        ),
        fixed(
            &[Horse],
            "horse-below-board",
            t!("the horse is below the last row", "马在最后一行的下方"),
            |case| case.horse_is(|x, _| x > case.n),
        ),
        fixed(
            &[Horse],
            "leap-past-end",
            t!("a leap lands past the last row or column", "马会跳到最后一行或最后一列之外"),
            Case::leaps_off_bottom_or_right,
        ),
        fixed(
            &[Horse],
            "leap-off-board",
            t!("a leap lands off the board", "马会跳到棋盘之外"),
            |case| !case.has_inner_horse(),
        ),
        from_least(
            &[TwoSides],
            "large-side",
            &|least| tr!("{n} or {m} is {least} or more", "在 {n} 或 {m} 不小于 {least} "),
            |case| case.longer_side() as u64,
        ),
        from_least(
            &[],
            "large-n",
            &|least| tr!("{n} is {least} or more", "在 {n} 不小于 {least} "),
            |case| (case.n + case.format().origin()) as u64,
        ),
        from_least(
            &[TwoSides],
            "large-m",
            &|least| tr!("{m} is {least} or more", "在 {m} 不小于 {least} "),
            |case| (case.m + case.format().origin()) as u64,
        ),
        from_least(
            &[Horse],
            "large-horse",
            &|least| tr!("X or Y is {least} or more", "在 X 或 Y 不小于 {least} "),
            |case| case.horse().map_or(0, |(x, y)| x.max(y) as u64),
        ),
        from_least(
            &[Horse],
            "large-index",
            &|least| {
                tr!(
                    "the board or a leap needs an index of {least} or more",
                    "棋盘或马的落点用到不小于 {least} 的下标"
                )
            },
            |case| case.largest_index() as u64,
        ),
        fixed(
            &[NoModulus],
            "over-31-bits",
            t!("the answer is 2^31 or more", "答案不小于 2^31 "),
            |case| case.answer() >= 1 << 31,
        ),
        fixed(
            &[NoModulus],
            "over-32-bits",
            t!("the answer is 2^32 or more", "答案不小于 2^32 "),
            |case| case.answer() >= 1 << 32,
        ),
        from_least(
            &[NoModulus],
            "large-answer",
            &|least| tr!("the answer is {least} or more", "答案不小于 {least} "),
            Case::answer,
        ),
    ];
    all.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_rule() {
        let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/mistakes.md")).unwrap();
        let bounds = crate::problem::PROBLEMS.iter().map(Bounds::of);
        for (id, _, _) in bounds.flat_map(|bounds| conditions(bounds, &[])) {
            assert!(page.contains(&format!("`{id}`")), "{id}");
        }
    }
}
