use super::{Definition, Effect, Mistake};
use crate::diagnosis::observation::{Observation, print_answers};
use crate::program::{Ending, Exit};

pub struct NonzeroExit;

impl Definition for NonzeroExit {
    entry! { "nonzero-exit"
        title ("It does not return 0", "没有 return 0")
        symptom ("It prints an answer, but exits with a code other than 0.",
            "程序输出了答案，但退出码不是 0。")
        fix ("A judge takes that for a crash. Declare int main, and end it with return 0.",
            "评测机会把这当作运行错误。main 要声明成 int main，最后 return 0。")
        for Python | Java | Pascal ("A judge takes that for a crash. Let the program end by itself, or exit with 0.",
            "评测机会把这当作运行错误。让程序自然结束，或者以 0 退出。")
        example (6, 6, 3, 3) Effect::Other(t!("6, and exit code 1", "6，退出码是 1")),
        "cout << f[n][m];\nreturn 1;" => "cout << f[n][m];\nreturn 0;"
    }

    fn uncover(&self, observations: &mut [Observation]) {
        // Exceptions also end in a small code, but say so. Crashes on Windows end in a large one.
        let exits = |seen: &Observation| {
            matches!(seen.run.ending, Ending::Crashed(Exit::Code(-1..=255)))
                && seen.run.errors.is_empty()
                && seen.printed.last_number().is_some()
                && !seen.run.output.contains("Runtime error")
        };
        // A code that only some boards bring is that of a crash.
        let exiting = || observations.iter().filter(|seen| exits(seen));
        if 2 * exiting().count() > observations.len() && print_answers(exiting()) {
            observations
                .iter_mut()
                .filter(|seen| exits(seen))
                .for_each(|seen| seen.finished_but_for(Mistake::NonzeroExit));
        }
    }
}
