use super::{Definition, Effect, Entry, Example, Mistake};
use crate::diagnosis::model::{OWN_POINT, Offset, Variant, Variants, variants};
use crate::problem::Case;
use crate::program::Language;

pub struct HorsePointOpen;

impl Definition for HorsePointOpen {
    fn entry(&self, _: Option<Language>) -> Entry {
        Entry {
            id: "horse-point-open",
            title: t!("The horse's own point is left open", "漏了马所在的点"),
            symptom: t!("It lets the pawn step on the horse itself.", "程序允许卒走到马所在的点上。"),
            fix: t!(
                "Close (X,Y) as well as the eight leaps: nine points in all.",
                "除了马能跳到的 8 个点，(X,Y) 本身也是控制点，一共 9 个。"
            ),
            example: Example {
                case: Case::new(1, 1, 0, 1),
                effect: Effect::of(LeapsOnly),
                wrong: "for (int k = 0; k < 8; k++) mark(x + dx[k], y + dy[k]);",
                right: "for (int k = 0; k < 8; k++) mark(x + dx[k], y + dy[k]);\nmark(x, y);",
            },
        }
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
