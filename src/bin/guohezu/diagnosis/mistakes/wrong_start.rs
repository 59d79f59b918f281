use super::{Definition, Effect, Goal, Mistake};
use crate::diagnosis::model::{Counter, Variant, Variants, variants};

pub struct WrongStart;

impl Definition for WrongStart {
    entry! { "wrong-start" needs [Table]
        title ("The start's 1 is missing or misplaced", "起点的 1 没放对")
        symptom ("The first path is not put at the start, or not only there.",
            "最初的那 1 条路径没有放在起点，或者别处也放了。")
        fix ("Put one 1 at the start. A 1 in the margin of a rolling row is added again in every row.",
            "只在起点放一个 1。放在滚动数组边上的 1，每一行都会再加一次。")
        example (1, 1, 0, 1) Effect::of(InTheMargin { rolls_down: true }),
        "f[0] = 1;  // the board starts at f[1]" => "f[1] = 1;"
    }

    fn goals(&self) -> Vec<Goal> {
        Vec::new()
    }

    fn rare_variants(&self) -> Variants {
        variants([true, false].map(|rolls_down| InTheMargin { rolls_down }))
    }
}

#[derive(Debug)]
struct InTheMargin {
    rolls_down: bool,
}

impl Variant for InTheMargin {
    fn mistake(&self) -> Mistake {
        Mistake::WrongStart
    }

    fn counter(&self) -> Option<Counter<'_>> {
        Some(Box::new(move |cell| {
            let is_fed = if self.rolls_down { cell.y == 0 } else { cell.x == 0 };
            (is_fed && !cell.is_marked()).then(|| cell.above + cell.left + 1)
        }))
    }
}
