use super::{Definition, Effect, Mistake};
use crate::diagnosis::model::{Offset, Variant, Variants, variants};
use crate::problem::Case;

pub struct FarHorseIgnored;

impl Definition for FarHorseIgnored {
    entry! { "far-horse-ignored" needs [Horse]
        title ("A horse off the board is ignored", "漏了棋盘外的马")
        symptom ("It ignores a horse beyond the target.", "马在棋盘之外时，程序就不管它了。")
        fix ("Such a horse can still reach the board. Test each of its nine points against the edges, not the horse itself.",
            "棋盘外的马仍然可能控制棋盘上的点。应该逐个判断 9 个点是否在棋盘内，而不是只判断马。")
        example (1, 1, 0, 2) Effect::of(NearHorsesOnly),
        "if (x <= n && y <= m)\n    for (int k = 0; k < 9; k++) mark(x + dx[k], y + dy[k]);"
            => "for (int k = 0; k < 9; k++) mark(x + dx[k], y + dy[k]);"
    }

    fn variants(&self, _: &[i128]) -> Variants {
        variants([NearHorsesOnly])
    }
}

#[derive(Debug)]
struct NearHorsesOnly;

impl Variant for NearHorsesOnly {
    fn mistake(&self) -> Mistake {
        Mistake::FarHorseIgnored
    }

    fn choose_offsets(&self, case: Case, offsets: &mut Vec<Offset>) {
        if case.has_horse_off_board() {
            offsets.clear();
        }
    }
}
