use super::{Definition, Effect, Goal, Mistake};
use crate::diagnosis::observation::Observation;

/// A search of this many steps outlasts a second in any language.
pub const HOPELESS_STEPS: i128 = 1_000_000_000;
/// A search of fewer paths is quick in any language, so a time-out on it has another cause.
pub const QUICK_PATHS: i128 = 20_000;

/// A run that finishes in this fraction of the limit, or more, shows the slowing down.
const EARLY_SIGN: u32 = 50;
/// One search's time per path differs between boards by less than this factor.
const WIDEST_SPREAD: f64 = 100.0;

pub struct TooSlow;

impl Definition for TooSlow {
    entry! { "too-slow" needs [Table]
        title ("The search is too slow", "搜索太慢")
        symptom ("It searches path by path, and there can be over 10^11 paths.",
            "程序在逐条搜索路径，而路径可能超过 10^11 条。")
        fix ("Count without walking: each point has the paths from above plus those from the left. Or keep the search and remember each point's result, even a 0.",
            "不必一条条走：每个点的路径数等于上边的加左边的，只算一次。也可以改成记忆化搜索，结果是 0 也要记下来。")
        example (20, 20, 4, 0) Effect::Other(t!("out of time", "超时")),
        "return walk(i + 1, j) + walk(i, j + 1);"
            => "if (memo[i][j] < 0) memo[i][j] = walk(i + 1, j) + walk(i, j + 1);\nreturn memo[i][j];"
    }

    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Trigger(|case| case.fewest_steps() >= HOPELESS_STEPS)]
    }

    fn uncover(&self, observations: &mut [Observation]) {
        let (stopped, ended): (Vec<_>, Vec<_>) = observations.iter().partition(|seen| seen.timed_out());
        if stopped.iter().any(|seen| seen.case().is_vast()) {
            return;
        }
        let Some(limit) = stopped.iter().map(|seen| seen.run.elapsed).min() else { return };
        // A search slows down by degrees. A loop that never ends does not.
        let slows_down = ended.iter().any(|seen| {
            seen.run.elapsed >= limit / EARLY_SIGN
                && seen.case().open_paths() > QUICK_PATHS / i128::from(EARLY_SIGN)
        });
        if slows_down
            && stopped.iter().all(|seen| seen.case().open_paths() > QUICK_PATHS)
            && !outruns(&ended, &stopped)
            && !beats_a_search(observations)
        {
            observations
                .iter_mut()
                .filter(|seen| seen.timed_out())
                .for_each(|seen| seen.is_due_to(Mistake::TooSlow));
        }
    }
}

/// Whether one of `ended` counted its paths so fast that paths cannot be what held up one of `stopped`.
fn outruns(ended: &[&Observation], stopped: &[&Observation]) -> bool {
    let per_path = |seen: &Observation, paths: i128| seen.run.elapsed.as_secs_f64() / paths as f64;
    let fastest = ended
        .iter()
        .filter(|seen| seen.value() == Some(seen.run.expected.into()))
        .map(|seen| per_path(seen, seen.run.expected.into()))
        .fold(f64::INFINITY, f64::min);
    stopped.iter().any(|hung| fastest * WIDEST_SPREAD < per_path(hung, hung.case().open_paths()))
}

/// Whether it got through a board that no plain search could.
pub fn beats_a_search(observations: &[Observation]) -> bool {
    observations.iter().any(|seen| {
        seen.is_finished && seen.case().fewest_steps() >= HOPELESS_STEPS && seen.value() > Some(1)
    })
}
