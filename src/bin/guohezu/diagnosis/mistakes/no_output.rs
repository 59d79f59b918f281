use super::{Definition, Effect, Mistake};
use crate::diagnosis::observation::Observation;

pub struct NoOutput;

impl Definition for NoOutput {
    entry! { "no-output"
        title ("The answer is not printed", "没有输出答案")
        symptom ("It prints nothing.", "程序没有任何输出。")
        fix ("Print the count of the target, and make sure that this line is reached.",
            "请输出终点的路径数，并确认程序会执行到这一行。")
        example (6, 6, 3, 3) Effect::Other(t!("nothing", "没有输出")),
        "return 0;" => "cout << f[n][m] << endl;\nreturn 0;"
    }

    fn uncover(&self, observations: &mut [Observation]) {
        let is_silent = |seen: &Observation| {
            seen.run.output.is_empty() && seen.run.files.is_empty() && !seen.is_explained
        };
        if observations.iter().all(|seen| seen.run.output.is_empty()) {
            observations
                .iter_mut()
                .filter(|seen| seen.is_finished && is_silent(seen))
                .for_each(|seen| seen.is_due_to(Mistake::NoOutput));
        }
    }
}
