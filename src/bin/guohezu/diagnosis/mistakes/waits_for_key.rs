use super::{Definition, Effect, Mistake};
use crate::diagnosis::observation::{Observation, print_answers};
use crate::program::Run;

const READS_PAST_END: [&str; 2] = ["EOFError", "NoSuchElementException"];
const MESSAGES: [&str; 5] = ["any key", "press enter", "任意键", "按回车", "按 enter"];

pub struct WaitsForKey;

impl Definition for WaitsForKey {
    entry! { "waits-for-key"
        title ("It waits for a key", "结束前在等按键")
        symptom ("After the answer it waits for a key, or for more input.",
            "程序输出答案以后，还在等按键或更多的输入。")
        fix ("Nobody is at a judge's keyboard. Remove system(\"pause\"), getch() or the last input().",
            "评测机上没有人按键。请去掉 system(\"pause\")、getch() 或最后的 input()。")
        for Cpp | C ("Nobody is at a judge's keyboard. Remove system(\"pause\") or getch(), and any message about it.",
            "评测机上没有人按键。请去掉 system(\"pause\") 或 getch()，以及相应的提示语。")
        for Python ("The input is one line, so another input() raises EOFError. Remove it, and any message about it.",
            "输入只有一行，再调用 input() 就会引发 EOFError。请去掉它和相应的提示语。")
        for Java | Pascal ("The input is one line. Remove the last read, and any message about it.",
            "输入只有一行。请去掉最后的读入和相应的提示语。")
        elsewhere {
            fix ("Nobody is at a judge's keyboard. Remove the last read or pause, and any message about it.",
                "评测机上没有人按键。请去掉最后的读入或暂停，以及相应的提示语。")
        }
        example (6, 6, 3, 3) Effect::Other(t!("6, then a message or a crash", "6，然后是提示语或崩溃")),
        "cout << f[n][m];\nsystem(\"pause\");" => "cout << f[n][m];"
    }

    fn uncover(&self, observations: &mut [Observation]) {
        let reads_on = |seen: &Observation| {
            seen.crashed()
                && seen.printed.last_number().is_some()
                && READS_PAST_END.iter().any(|error| seen.run.errors.contains(error))
        };
        if print_answers(observations.iter().filter(|seen| reads_on(seen))) {
            for seen in observations.iter_mut().filter(|seen| reads_on(seen)) {
                seen.finished_but_for(Mistake::WaitsForKey);
            }
        }
        for seen in observations.iter_mut().filter(|seen| seen.is_finished) {
            let output = &seen.run.output;
            let tail = output[output.len() - seen.printed.tail..].to_lowercase();
            if MESSAGES.iter().any(|message| tail.contains(message)) {
                seen.answer = seen.printed.only_number().filter(|_| seen.printed.lead == 0);
                seen.shows(Mistake::WaitsForKey);
            }
        }
    }

    /// Outside Windows, the shell only complains that it has no such command.
    fn note(&self, run: &Run) -> Option<&'static str> {
        run.errors.contains("pause: ").then(|| {
            t!(
                "system(\"pause\") does no harm here, but on Windows it prints a message; remove it",
                "system(\"pause\") 在这里没有影响，但在 Windows 上会输出提示语，请去掉"
            )
        })
    }
}
