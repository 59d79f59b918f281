use super::{Definition, Effect, Mistake};
use crate::diagnosis::model::{Offset, Variant, Variants, variants};
use crate::diagnosis::observation::Observation;
use crate::problem::Case;

pub struct HorseIgnored;

impl Definition for HorseIgnored {
    entry! { "horse-ignored" needs [Horse]
        title ("The horse is ignored", "没有避开马")
        symptom ("It counts as if there were no horse.", "程序算出的是没有马时的路径数。")
        fix ("Mark the nine closed points before the loop, and keep their counts at 0 inside it. A 0 stored beforehand is simply overwritten.",
            "先标记 9 个控制点，递推时遇到它们就让路径数保持 0。只在递推前赋 0 是没用的，会被覆盖。")
        example (6, 6, 3, 3) Effect::of(NoMarks),
        "f[i][j] = f[i - 1][j] + f[i][j - 1];" => "if (!closed[i][j]) f[i][j] = f[i - 1][j] + f[i][j - 1];"
    }

    fn rare_variants(&self) -> Variants {
        variants([NoMarks])
    }

    /// Marks that are put in odd places miss most boards, and so look like none.
    fn is_refuted(&self, observations: &[Observation]) -> bool {
        observations.iter().any(|seen| seen.is_unexplained() && seen.answer.is_some())
    }
}

#[derive(Debug)]
struct NoMarks;

impl Variant for NoMarks {
    fn mistake(&self) -> Mistake {
        Mistake::HorseIgnored
    }

    fn choose_offsets(&self, _: Case, offsets: &mut Vec<Offset>) {
        offsets.clear();
    }
}
