use super::{Definition, Effect, Mistake};
use crate::diagnosis::model::{LEAPS, OWN_POINT, Offset, Variant, Variants, offset_name, variants};
use crate::problem::Case;
use crate::terminal::lang::list;

pub struct WrongLeap;

impl Definition for WrongLeap {
    entry! { "wrong-leap" needs [Horse]
        title ("A wrong leap", "马的走法写错了")
        symptom ("It closes a point that the horse does not reach.", "程序把马跳不到的点当成了控制点。")
        fix ("The leaps are (1,2) and (2,1), each with all four pairs of signs.",
            "马的偏移量是 (1,2) 和 (2,1)，各配 4 种正负号。")
        example (6, 6, 3, 3) Effect::of(Mistyped { meant: Some((2, 1)), closed: vec![(2, 2)] }),
        "mark(x + 2, y - 1); mark(x + 2, y + 2);" => "mark(x + 2, y - 1); mark(x + 2, y + 1);"
    }

    fn rare_variants(&self) -> Variants {
        let square = (-2..=2).flat_map(|down| (-2..=2).map(move |right| (down, right)));
        let mut all = Vec::new();
        for offset in square.filter(|offset| !LEAPS.contains(offset) && *offset != OWN_POINT) {
            let one_number_off = LEAPS.into_iter().filter(|leap| leap.0 == offset.0 || leap.1 == offset.1);
            // True leaps hem these two in, so alone they show only at an edge, just as a leap moved onto the board does.
            let as_extra = (![(-1, -1), (1, 1)].contains(&offset)).then_some(None);
            all.extend(
                one_number_off
                    .map(Some)
                    .chain(as_extra)
                    .map(|meant| Mistyped { meant, closed: vec![offset] }),
            );
        }
        // From testing |dx| + |dy| == 3.
        all.push(Mistyped { meant: None, closed: vec![(-3, 0), (0, -3), (0, 3), (3, 0)] });
        variants(all)
    }

    fn can_repeat(&self) -> bool {
        true
    }
}

#[derive(Debug)]
struct Mistyped {
    meant: Option<Offset>,
    closed: Vec<Offset>,
}

impl Variant for Mistyped {
    fn mistake(&self) -> Mistake {
        Mistake::WrongLeap
    }

    fn detail(&self) -> Option<String> {
        let closed = list(self.closed.iter().copied().map(offset_name), 4);
        Some(match self.meant.map(offset_name) {
            Some(meant) => tr!("It has {closed} in place of {meant}.", "{meant} 写成了 {closed}。"),
            None => tr!("Extra: {closed}.", "多出来的是 {closed}。"),
        })
    }

    fn changes(&self) -> usize {
        1 + usize::from(self.meant.is_some())
    }

    fn choose_offsets(&self, _: Case, offsets: &mut Vec<Offset>) {
        offsets.retain(|&offset| Some(offset) != self.meant);
        offsets.extend(&self.closed);
    }
}
