use super::{Definition, Effect, Mistake};
use crate::diagnosis::model::{Variant, Variants, variants};
use crate::problem::Case;

pub struct AxesSwapped;

impl Definition for AxesSwapped {
    entry! { "axes-swapped" needs [Horse]
        title ("Row and column swapped", "行和列弄反了")
        symptom ("It puts the horse at (Y,X), or the target at (M,N).",
            "程序把马放在了 (Y,X)，或者把终点当成了 (M,N)，行和列弄反了。")
        fix ("The input is N M X Y: X goes with N and Y with M. Read and index both pairs the same way round.",
            "输入的顺序是 N M X Y：X 和 N 是同一个方向，Y 和 M 是同一个方向，读入和下标的顺序都要一致。")
        example (1, 2, 0, 2) Effect::of(Mirrored),
        "closed[y + dy[k]][x + dx[k]] = true;" => "closed[x + dx[k]][y + dy[k]] = true;"
    }

    fn variants(&self, _: &[i128]) -> Variants {
        variants([Mirrored])
    }
}

#[derive(Debug)]
struct Mirrored;

impl Variant for Mirrored {
    fn mistake(&self) -> Mistake {
        Mistake::AxesSwapped
    }

    fn read(&self, case: Case) -> Case {
        case.moving_horse(|x, y| (y, x))
    }
}
