use super::{Definition, Effect, Goal, Mistake};
use crate::diagnosis::model::{LEAPS, Offset, Variant, Variants, leap_names, leaps_in, variants};
use crate::problem::Case;
use crate::terminal::lang::list;

pub struct MissingLeap;

impl Definition for MissingLeap {
    entry! { "missing-leap" needs [Horse]
        title ("A leap is missing", "马的走法没写全")
        symptom ("It lacks one or more of the horse's eight leaps.", "马的 8 个方向没有写全。")
        fix ("Look for a pair written twice, or a loop that stops early.",
            "看看方向数组里有没有写重复的，循环有没有少一次。")
        example (1, 2, 1, 0) Effect::of(Missing(1 << 3)),
        "int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};\nint dy[8] = {2, -2, -2, -2, 1, -1, 1, -1};"
            => "int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};\nint dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};"
    }

    fn goals(&self) -> Vec<Goal> {
        Goal::exposing((0..LEAPS.len()).map(|leap| Missing(1 << leap)))
    }

    fn variants(&self, _: &[i128]) -> Variants {
        let mut sets: Vec<u8> = (1..=u8::MAX).collect();
        sets.sort_by_key(|set| set.count_ones());
        variants(sets.into_iter().map(Missing))
    }
}

/// A set of leaps.
#[derive(Debug)]
struct Missing(u8);

impl Variant for Missing {
    fn mistake(&self) -> Mistake {
        Mistake::MissingLeap
    }

    fn detail(&self) -> Option<String> {
        Some(tr!("Missing: {}.", "漏掉的是 {}。", list(leap_names(self.0), 8)))
    }

    fn choose_offsets(&self, _: Case, offsets: &mut Vec<Offset>) {
        offsets.retain(|&offset| !leaps_in(self.0).any(|leap| leap == offset));
    }
}
