use super::{Definition, Effect, Goal, Mistake};
use crate::diagnosis::model::{LEAPS, OWN_POINT, Offset, Variant, Variants, offset_name, variants};
use crate::problem::Case;
use crate::terminal::lang::list;

pub struct WrongGuard;

impl Definition for WrongGuard {
    entry! { "wrong-guard" needs [Horse]
        title ("A wrong bounds test", "边界判断写错了")
        symptom ("A bounds test is wrong, as when it skips closed points on the board.",
            "判断点在不在棋盘内的条件写错了，例如漏掉了棋盘内的控制点。")
        fix ("Mark a point whenever its row is from 0 to N and its column from 0 to M.",
            "只要行号在 0 到 N、列号在 0 到 M 之间，这个点就要标记。")
        example (4, 4, 2, 3) Effect::of(Guard { skips: vec![Skip::LastRow, Skip::LastColumn], offsets: LEAPS.into(), }),
        "if (i >= 0 && j >= 0 && i < n && j < m) closed[i][j] = true;"
            => "if (i >= 0 && j >= 0 && i <= n && j <= m) closed[i][j] = true;"
    }

    fn goals(&self) -> Vec<Goal> {
        Goal::exposing(Skip::EDGES.map(|skip| Guard { skips: vec![skip], offsets: LEAPS.into() }))
    }

    fn rare_variants(&self) -> Variants {
        let edges =
            |set: usize| (0..4).filter(|edge| set >> edge & 1 == 1).map(|edge| Skip::EDGES[edge]).collect();
        let crossed = [&Skip::CROSSED[..1], &Skip::CROSSED[1..], &Skip::CROSSED].map(Vec::from);
        let mut all = Vec::new();
        for skips in (1..16).map(edges).chain(crossed) {
            // Without any mark on a first edge, that edge is all 1: the runs are those of edge-not-cut.
            if !skips.iter().all(|skip| Skip::EDGES[..2].contains(skip)) {
                all.push(Guard { skips: skips.clone(), offsets: [&LEAPS[..], &[OWN_POINT]].concat() });
            }
            all.push(Guard { skips, offsets: LEAPS.into() });
        }
        // Where the eight stores are written out, each has its own test, or shares it with one other.
        for skip in Skip::EDGES.into_iter().chain(Skip::CROSSED) {
            let pairs = [-2, -1, 1, 2]
                .map(|steps| LEAPS.into_iter().filter(|&leap| skip.axis_of(leap) == steps).collect());
            let groups = LEAPS.map(|leap| vec![leap]).into_iter().chain(pairs);
            all.extend(groups.map(|offsets| Guard { skips: vec![skip], offsets }));
        }
        variants(all)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Skip {
    FirstRow,
    FirstColumn,
    LastRow,
    LastColumn,
    RowPastM,
    ColumnPastN,
}

impl Skip {
    const EDGES: [Self; 4] = [Self::FirstRow, Self::FirstColumn, Self::LastRow, Self::LastColumn];
    const CROSSED: [Self; 2] = [Self::RowPastM, Self::ColumnPastN];

    fn axis_of(self, (row, column): (i32, i32)) -> i32 {
        match self {
            Self::FirstRow | Self::LastRow | Self::RowPastM => row,
            Self::FirstColumn | Self::LastColumn | Self::ColumnPastN => column,
        }
    }

    fn applies(self, case: Case, point: (i32, i32)) -> bool {
        let index = self.axis_of(point);
        match self {
            Self::FirstRow | Self::FirstColumn => index == 0,
            Self::LastRow => index == case.n,
            Self::LastColumn => index == case.m,
            Self::RowPastM => index > case.m,
            Self::ColumnPastN => index > case.n,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::FirstRow => t!("in row 0", "在第 0 行"),
            Self::FirstColumn => t!("in column 0", "在第 0 列"),
            Self::LastRow => t!("in row N", "在第 N 行"),
            Self::LastColumn => t!("in column M", "在第 M 列"),
            Self::RowPastM => t!("in a row past M", "行号大于 M "),
            Self::ColumnPastN => t!("in a column past N", "列号大于 N "),
        }
    }
}

/// The test in front of the stores at `offsets`.
#[derive(Debug)]
struct Guard {
    skips: Vec<Skip>,
    offsets: Vec<Offset>,
}

impl Variant for Guard {
    fn mistake(&self) -> Mistake {
        Mistake::WrongGuard
    }

    fn detail(&self) -> Option<String> {
        let skips = self.skips.iter().map(|skip| skip.words()).collect::<Vec<_>>().join(t!(" or ", "或"));
        let point = match self.offsets.len() {
            ..=2 => list(self.offsets.iter().copied().map(offset_name), 2),
            _ => tr!("a point", "控制点"),
        };
        Some(tr!("It skips {point} {skips}.", "{point}{skips}时没有被标记。"))
    }

    fn choose_offsets(&self, case: Case, offsets: &mut Vec<Offset>) {
        let is_skipped = |(down, right): Offset| {
            self.skips.iter().any(|skip| case.horse_is(|x, y| skip.applies(case, (x + down, y + right))))
        };
        offsets.retain(|&offset| !(self.offsets.contains(&offset) && is_skipped(offset)));
    }
}
