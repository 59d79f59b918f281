use super::{Definition, Effect, Entry, Example, Mistake};
use crate::diagnosis::observation::Observation;
use crate::problem::Case;
use crate::program::Language;

pub struct NoOutput;

impl Definition for NoOutput {
    fn entry(&self, _: Option<Language>) -> Entry {
        Entry {
            id: "no-output",
            title: t!("The answer is not printed", "没有输出答案"),
            symptom: t!("It prints nothing.", "程序没有任何输出。"),
            fix: t!(
                "Print the count of the target, and make sure that this line is reached.",
                "请输出终点的路径数，并确认程序会执行到这一行。"
            ),
            example: Example {
                case: Case::new(6, 6, 3, 3),
                effect: Effect::Other(t!("nothing", "没有输出")),
                wrong: "return 0;",
                right: "cout << f[n][m] << endl;\nreturn 0;",
            },
        }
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
