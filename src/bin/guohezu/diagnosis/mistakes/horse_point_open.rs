use super::{Definition, Effect, Mistake};
use crate::diagnosis::model::{OWN_POINT, Offset, Variant, Variants, variants};
use crate::problem::Case;

pub struct HorsePointOpen;

impl Definition for HorsePointOpen {
    entry! { "horse-point-open" needs [Horse]
        title ("The horse's own point is left open", "漏了马所在的点")
        symptom ("It lets the pawn step on the horse itself.", "程序允许卒走到马所在的点上。")
        fix ("Close (X,Y) as well as the eight leaps: nine points in all.",
            "除了马能跳到的 8 个点，(X,Y) 本身也是控制点，一共 9 个。")
        example (1, 1, 0, 1) Effect::of(LeapsOnly),
        "for (int k = 0; k < 8; k++) mark(x + dx[k], y + dy[k]);"
            => "for (int k = 0; k < 8; k++) mark(x + dx[k], y + dy[k]);\nmark(x, y);"
    }

    fn variants(&self, _: &[i128]) -> Variants {
        variants([LeapsOnly])
    }
}

#[derive(Debug)]
struct LeapsOnly;

impl Variant for LeapsOnly {
    fn mistake(&self) -> Mistake {
        Mistake::HorsePointOpen
    }

    fn choose_offsets(&self, _: Case, offsets: &mut Vec<Offset>) {
        offsets.retain(|&offset| offset != OWN_POINT);
    }
}
