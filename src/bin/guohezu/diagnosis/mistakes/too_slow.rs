use super::{Definition, Effect, Example, Goal, Mistake};
use crate::diagnosis::observation::Observation;
use crate::problem::Case;
use crate::program::{Ending, Language};

/// A search of this many steps outlasts a second in any language.
const HOPELESS_STEPS: i128 = 1_000_000_000;
/// A search of fewer paths is quick in any language, so a time-out on it has another cause.
const QUICK_PATHS: i128 = 20_000;

pub struct TooSlow;

impl Definition for TooSlow {
    fn id(&self) -> &'static str {
        "too-slow"
    }

    fn symptom(&self) -> &'static str {
        t!(
            "It searches path by path, and there can be over 10^11 paths.",
            "程序在逐条搜索路径，而路径可能超过 10^11 条。"
        )
    }

    fn fix(&self, _: Option<Language>) -> &'static str {
        t!(
            "Count without walking: f(x,y) = f(x-1,y) + f(x,y-1) needs one addition a point. Or keep the search and remember each point's result, even a 0.",
            "不必一条条走：用递推 f(x,y) = f(x-1,y) + f(x,y-1)，每个点只算一次。也可以改成记忆化搜索，结果是 0 也要记下来。"
        )
    }

    fn example(&self) -> Example {
        Example {
            case: Case::new(20, 20, 4, 0),
            effect: Effect::Other(t!("out of time", "超时")),
            wrong: "return walk(i + 1, j) + walk(i, j + 1);",
            right: "if (memo[i][j] < 0) memo[i][j] = walk(i + 1, j) + walk(i, j + 1);\nreturn memo[i][j];",
        }
    }

    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Trigger(|case| case.fewest_steps() >= HOPELESS_STEPS)]
    }

    fn uncover(&self, observations: &mut [Observation]) {
        let timed_out = |seen: &Observation| seen.run.ending == Ending::TimedOut;
        let stopped = || observations.iter().filter(|seen| timed_out(seen));
        let Some(limit) = stopped().map(|seen| seen.run.elapsed).min() else { return };
        // A search slows down by degrees. A loop that never ends does not.
        let slows_down = observations.iter().any(|seen| {
            !timed_out(seen) && seen.run.elapsed >= limit / 50 && seen.case().open_paths() > QUICK_PATHS / 50
        });
        if slows_down && stopped().all(|seen| seen.case().open_paths() > QUICK_PATHS) {
            observations
                .iter_mut()
                .filter(|seen| timed_out(seen))
                .for_each(|seen| seen.is_due_to(Mistake::TooSlow));
        }
    }
}
