use super::too_slow::{QUICK_PATHS, beats_a_search};
use super::{Definition, Effect, Goal, Mistake};
use crate::diagnosis::observation::Observation;

pub struct MemoForgetsZero;

impl Definition for MemoForgetsZero {
    entry! { "memo-forgets-zero" needs [Table]
        title ("The memo forgets its zeros", "记忆化没记住 0")
        symptom ("It is slow only where many points have 0 paths: a memo takes 0 for not known.",
            "只有很多点的路径数是 0 时才慢：记忆化把 0 当成了“还没算过”。")
        fix ("Fill the memo with -1 first, and let -1 mean not yet worked out.",
            "先把记忆化数组全部填成 -1，用 -1 表示还没算过。")
        example (20, 20, 18, 18) Effect::Other(t!("out of time", "超时")),
        "if (memo[i][j] != 0) return memo[i][j];" => "if (memo[i][j] != -1) return memo[i][j];"
    }

    fn goals(&self) -> Vec<Goal> {
        Vec::new()
    }

    fn uncover(&self, observations: &mut [Observation]) {
        let is_all_in_vain = |end: usize| {
            let mut stopped = observations.iter().filter(|seen| seen.timed_out());
            stopped.all(|seen| seen.case().fruitless_steps()[end] > QUICK_PATHS)
        };
        // A loop that never ends on large answers would stop the board with the most paths too.
        let most = observations.iter().max_by_key(|seen| seen.run.expected);
        if (0..2).any(is_all_in_vain)
            && most.is_some_and(|seen| !seen.timed_out())
            && beats_a_search(observations)
        {
            let stopped = observations.iter_mut().filter(|seen| seen.timed_out());
            stopped.for_each(|seen| seen.is_due_to(Mistake::MemoForgetsZero));
        }
    }
}
