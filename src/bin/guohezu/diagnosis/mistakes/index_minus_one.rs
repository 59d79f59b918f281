use super::{Definition, Effect, Example, Mistake, Weight};
use crate::diagnosis::code::{Code, Stray};
use crate::diagnosis::model::{Cell, Variant, Variants, variants};
use crate::diagnosis::observation::Observation;
use crate::diagnosis::stray::Length;
use crate::problem::{Bounds, Case};
use crate::program::Language;

pub struct IndexMinusOne;

impl Definition for IndexMinusOne {
    fn id(&self) -> &'static str {
        "index-minus-one"
    }

    fn symptom(&self) -> &'static str {
        t!(
            "The recurrence reads a line outside its array, such as row or column -1.",
            "递推时读到了数组外面，例如第 -1 行或第 -1 列。"
        )
    }

    fn fix(&self, _: Option<Language>) -> &'static str {
        t!(
            "Add a neighbour only if it is on the board, as with if (i > 0). Or keep a border of zeros all round the board.",
            "相邻的点在棋盘内时才加它的值，例如先判断 i > 0；或者在棋盘四周留一圈 0。"
        )
    }

    fn example(&self) -> Example {
        Example {
            case: Case::new(6, 6, 3, 3),
            effect: Effect::Other(t!("a crash or garbage", "崩溃或乱七八糟的数")),
            wrong: "f[i][j] += f[i - 1][j] + f[i][j - 1];",
            right: "if (i > 0) f[i][j] += f[i - 1][j];\nif (j > 0) f[i][j] += f[i][j - 1];",
        }
    }

    fn rare_variants(&self) -> Variants {
        variants([Length::SidePlus(1), Length::Fixed(21)].map(RowLength))
    }

    fn is_undefined(&self) -> bool {
        true
    }

    fn weigh(&self, code: &Code, observations: &[Observation], _: Bounds) -> Weight {
        let is_read = |stray: &Stray| {
            stray.index == Some(-1)
                && !stray.is_mark()
                && (stray.reads_a_neighbour() || !stray.case.leaps_off_top_or_left())
        };
        match code.strays.iter().any(is_read) {
            true if observations.iter().all(Observation::crashed) => {
                Weight::Cause(Box::new(Observation::crashed))
            }
            // With nothing but zeros there, the read does no harm.
            true if observations.iter().any(|seen| seen.is_unexplained() && seen.value() != Some(0)) => {
                Weight::Present(Box::new(|seen| seen.value() != Some(0)))
            }
            true => Weight::Confirmed,
            false => Weight::None,
        }
    }
}

/// Column -1 is the end of the row above, which holds a count if the board fills the row.
#[derive(Debug)]
struct RowLength(Length);

impl Variant for RowLength {
    fn mistake(&self) -> Mistake {
        Mistake::IndexMinusOne
    }

    fn count(&self, cell: &Cell) -> Option<i64> {
        let reads_a_count = cell.y == 0 && self.0.given(cell.case.m) == cell.case.m + 1 && !cell.is_marked();
        reads_a_count.then(|| cell.right_count().wrapping_add(cell.end_above))
    }
}
