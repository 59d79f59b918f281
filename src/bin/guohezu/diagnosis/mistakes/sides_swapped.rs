use super::{Definition, Effect, Goal, Mistake};
use crate::diagnosis::model::{Counter, Variant, Variants, variants};
use crate::diagnosis::region::{Comparison, Region};

/// Fewer oblong boards could fail for a fault of their horses.
const FEWEST_BOARDS: usize = 8;

pub struct SidesSwapped;

impl Definition for SidesSwapped {
    entry! { "sides-swapped" needs [Table, TwoSides]
        title ("N and M mixed up", "N 和 M 弄混了")
        symptom ("It mixes up N and M, so it goes wrong on boards that are not square.",
            "程序把 N 和 M 弄混了，棋盘不是正方形时就会出错。")
        fix ("Rows run from 0 to N and columns from 0 to M, in every loop and size. The answer is in row N, column M.",
            "行是 0 到 N，列是 0 到 M，每个循环和数组大小都要对应。答案在第 N 行、第 M 列。")
        elsewhere {
            title ("Height and width mixed up", "行数和列数弄混了")
            symptom ("It mixes up the two sides, so it goes wrong on boards that are not square.",
                "程序把行数和列数弄混了，棋盘不是正方形时就会出错。")
            fix ("The first number bounds the rows and the second the columns, in every loop and size.",
                "第一个数管行，第二个数管列，每个循环和数组大小都要对应。")
        }
        example (1, 2, 0, 1) Effect::of(Loops { rows: true, columns: true, edges_only: false }),
        "for (int i = 0; i <= m; i++)\n    for (int j = 0; j <= n; j++)"
            => "for (int i = 0; i <= n; i++)\n    for (int j = 0; j <= m; j++)"
    }

    fn goals(&self) -> Vec<Goal> {
        Goal::exposing([false, true].map(|rows| Loops { rows, columns: !rows, edges_only: false }))
    }

    fn rare_variants(&self) -> Variants {
        let axes = [(true, true), (true, false), (false, true)].into_iter();
        variants(
            axes.flat_map(|(rows, columns)| {
                [false, true].map(|edges_only| Loops { rows, columns, edges_only })
            }),
        )
    }

    fn region(&self, _: &Comparison) -> Option<Region> {
        Some(Region::new(|case| case.n != case.m))
    }

    /// A board on its side fails, though square ones of either side are sound.
    fn is_evident(&self, runs: &Comparison) -> bool {
        let is_sound =
            |side: i32| runs.sound.iter().any(|seen| seen.case().n == side && seen.run.expected > 0);
        let failing = runs.odd.iter().map(|seen| seen.case()).filter(|case| case.has_inner_horse());
        failing.filter(|case| is_sound(case.n) && is_sound(case.m)).count() >= FEWEST_BOARDS
    }
}

/// The loops that run up to the other side.
#[derive(Debug)]
struct Loops {
    rows: bool,
    columns: bool,
    /// Whether it is only those that fill the first row and column.
    edges_only: bool,
}

impl Variant for Loops {
    fn mistake(&self) -> Mistake {
        Mistake::SidesSwapped
    }

    fn counter(&self) -> Option<Counter<'_>> {
        Some(Box::new(move |cell| {
            let is_unreached = (self.rows && cell.x > cell.case.m) || (self.columns && cell.y > cell.case.n);
            (is_unreached && (!self.edges_only || cell.x == 0 || cell.y == 0)).then_some(0)
        }))
    }
}
