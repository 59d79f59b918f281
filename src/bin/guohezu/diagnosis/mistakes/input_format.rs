use super::{Definition, Effect, Mistake};
use crate::diagnosis::observation::{Observation, print_answers};

const PARSE_ERRORS: [&str; 3] = ["ValueError", "SyntaxError", "NumberFormatException"];
const READ_ERRORS: [&str; 3] = ["values to unpack", "EOFError", "NoSuchElementException"];

pub struct InputFormat;

impl Definition for InputFormat {
    entry! { "input-format"
        title ("The input is not read properly", "输入没有读对")
        symptom ("It cannot read four numbers from one line, with spaces between them.",
            "程序读不了写在同一行、用空格分开的 4 个数。")
        fix ("Put one read in place of all of them. In Python:\nn, m, x, y = map(int, input().split())",
            "把所有的读入合成一句。Python 可以写：\nn, m, x, y = map(int, input().split())")
        for Cpp | C ("Each of the four variables needs its own >> in cin, or its own %d in scanf.",
            "用 cin 时每个变量前都要写 >>；用 scanf 时每个变量都要有一个 %d。")
        for Java | Pascal ("Read number by number, not line by line. In Java, call nextInt() four times on one Scanner.",
            "按数读入，不要按行读入。Java 可以在同一个 Scanner 上调用 4 次 nextInt()。")
        elsewhere {
            symptom ("It cannot read the input as the problem lays it out.", "程序读入的方式和题目的输入格式对不上。")
            fix ("Compare each read with the sample: which numbers share a line, and what the later lines hold.",
                "对照样例检查每一处读入：哪些数在同一行，后面每一行是什么。")
        }
        example (6, 6, 3, 3) Effect::Other("ValueError"),
        "n = int(input())\nm = int(input())" => "n, m, x, y = map(int, input().split())"
    }

    fn uncover(&self, observations: &mut [Observation]) {
        let fails_to_read = |seen: &Observation| {
            let errors = &seen.run.errors;
            // The parsers of Python and Java quote the text that they could not take for a number.
            let quotes_the_line = errors.contains(seen.case().input().lines().next().unwrap_or_default())
                && PARSE_ERRORS.iter().any(|error| errors.contains(error));
            seen.crashed()
                && (quotes_the_line
                    || READ_ERRORS.iter().any(|error| errors.contains(error)) && reads(errors))
        };
        if observations.iter().all(fails_to_read) && !print_answers(&*observations) {
            observations.iter_mut().for_each(|seen| seen.is_due_to(Mistake::InputFormat));
        }
    }
}

/// Unpacking fails elsewhere too, but a traceback shows its line.
fn reads(errors: &str) -> bool {
    ["input(", "stdin", "Scanner"].iter().any(|reader| errors.contains(reader))
}
