use super::{Definition, Effect, Mistake};
use crate::diagnosis::model::{Counter, Variant, Variants, variants};
use crate::diagnosis::stray::Length;

pub struct IndexMinusOne;

impl Definition for IndexMinusOne {
    entry! { "index-minus-one" needs [Table]
        title ("It reads row or column -1", "读到了第 -1 行或列")
        symptom ("The recurrence reads a line outside its array, such as row or column -1.",
            "递推时读到了数组外面，例如第 -1 行或第 -1 列。")
        fix ("Add a neighbour only if it is on the board, as with if (i > 0). Or keep a border of zeros all round the board.",
            "相邻的点在棋盘内时才加它的值，例如先判断 i > 0；或者在棋盘四周留一圈 0。")
        example (6, 6, 3, 3) Effect::Other(t!("a crash or garbage", "崩溃或乱七八糟的数")),
        "f[i][j] += f[i - 1][j] + f[i][j - 1];"
            => "if (i > 0) f[i][j] += f[i - 1][j];\nif (j > 0) f[i][j] += f[i][j - 1];"
    }

    fn rare_variants(&self) -> Variants {
        variants([Length::SidePlus(1), Length::Fixed(21)].map(RowLength))
    }

    fn is_undefined(&self) -> bool {
        true
    }
}

/// Column -1 is the end of the row above, which holds a count if the board fills the row.
#[derive(Debug)]
struct RowLength(Length);

impl Variant for RowLength {
    fn mistake(&self) -> Mistake {
        Mistake::IndexMinusOne
    }

    fn counter(&self) -> Option<Counter<'_>> {
        Some(Box::new(move |cell| {
            let reads_a_count =
                cell.y == 0 && self.0.given(cell.case.m) == cell.case.m + 1 && !cell.is_marked();
            reads_a_count.then(|| cell.right_count().wrapping_add(cell.end_above))
        }))
    }
}
