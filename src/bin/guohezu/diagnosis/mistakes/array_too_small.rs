use super::{Definition, Effect, Goal};
use crate::diagnosis::observation::Observation;
use crate::diagnosis::region::{Comparison, Region};
use crate::problem::{Bounds, CLASSIC_SIDE, Case, Need};

/// Shorter arrays hold the leaps.
const SMALLEST_LENGTH: i32 = 10;
/// The first lines past the end of an array often do no harm on the boards that were tried.
const HARMLESS_OVERRUN: i32 = 2;

pub struct ArrayTooSmall;

impl Definition for ArrayTooSmall {
    entry! { "array-too-small"
        title ("An array or a bound is too small", "数组或上界开小了")
        symptom ("An array, or a fixed bound, is too small for the largest boards.",
            "数组（或写死的上界）太小，放不下最大的棋盘。")
        fix ("N and M reach 20, and leaps 22: give every array 25 or more a side.",
            "N、M 最大是 20，马能跳到 22：每个数组的每一维至少开到 25。")
        elsewhere {
            fix ("Size each array for the largest input that the problem allows, with a few to spare.",
                "每个数组都要按题目的最大数据来开，再多留几格。")
        }
        example (20, 20, 4, 0) Effect::Other(t!("a crash or garbage", "崩溃或乱七八糟的数")),
        "long long f[20][20];" => "long long f[25][25];"
    }

    fn goals(&self) -> Vec<Goal> {
        // A length of 16 holds the boards of CodeVS, and one of 20 all but the largest.
        fn needs(side: i32, length: i32, case: Case) -> bool {
            side >= length && case.answer() > 0
        }
        vec![
            Goal::Trigger(|case| needs(case.n, 16, case)),
            Goal::Trigger(|case| needs(case.m, 16, case)),
            Goal::Trigger(|case| needs(case.n, 20, case)),
            Goal::Trigger(|case| needs(case.m, 20, case)),
        ]
    }

    fn goals_within(&self, bounds: Bounds) -> Vec<Goal> {
        let (last, most_walls) = (bounds.last() as usize, *bounds.problem.walls.end());
        if bounds.max <= CLASSIC_SIDE {
            return self.goals();
        }
        let mut goals =
            vec![Goal::Reach(|case| case.n as usize, last), Goal::Reach(|case| case.m as usize, last)];
        goals.extend(bounds.has(Need::List).then_some(Goal::Reach(|case| case.walls().len(), most_walls)));
        goals
    }

    fn is_undefined(&self) -> bool {
        true
    }

    fn region(&self, runs: &Comparison) -> Option<Region> {
        let side = telling(&runs.odd)
            .map(|case| case.longer_side())
            .min()
            .filter(|&side| side >= SMALLEST_LENGTH)?;
        Some(Region {
            detail: Some(tr!("Boards go wrong from a side of {side}.", "边长达到 {side} 就开始出错。")),
            spoils_all: true,
            ..Region::new(move |case| case.largest_index() + HARMLESS_OVERRUN >= side)
        })
    }

    /// Length must be what fails. An overflow would fail by the count, and factorials by N + M.
    fn is_evident(&self, runs: &Comparison) -> bool {
        let sound: Vec<Case> = telling(runs.all_sound).collect();
        let has_greater_sound = |odd: &Case| {
            sound.iter().any(|sound| sound.n + sound.m > odd.n + odd.m && sound.answer() > odd.answer())
        };
        // Past the end of an array, four boards in five fail along at least one axis.
        let fails_at_the_end = |side: fn(Case) -> i32| {
            let along = || telling(&runs.odd).filter(|&case| side(case) == case.longer_side()).map(side);
            let (Some(first), Some(longest)) = (along().min(), along().max()) else { return false };
            let is_past = |case: &Case| side(*case) >= longest.min(first + HARMLESS_OVERRUN);
            let (odd, sound) = (
                telling(&runs.odd).filter(is_past).count(),
                sound.iter().filter(|case| is_past(case)).count(),
            );
            odd >= 2.max(4 * sound)
        };
        telling(&runs.odd).any(|odd| has_greater_sound(&odd))
            && (fails_at_the_end(|case| case.n) || fails_at_the_end(|case| case.m))
    }
}

/// The cases on which nothing but the size of the board is special.
fn telling<'a>(runs: &'a [&Observation]) -> impl Iterator<Item = Case> + 'a {
    runs.iter().filter(|seen| seen.case().has_inner_horse() && seen.run.expected > 0).map(|seen| seen.case())
}
