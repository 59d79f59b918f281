//! The sentences of a report, which the terminal and the class's page share. All are escaped.

use crate::check::{Note, Report};
use crate::program::{Cause, Ending, Fault, FileIo, Language, Limits, Run, Stream};
use crate::terminal::escaped;
use crate::terminal::lang::{counted, list};

/// Such as "WA (wrong answer): failed 3 of 423 cases".
pub fn verdict(report: &Report) -> String {
    let Some(findings) = &report.findings else {
        return tr!("CE (compile error): it does not build", "CE（编译错误）：没有通过编译");
    };
    let (failed, cases) = (findings.failed, counted(findings.passed + findings.failed, "case", "组数据"));
    let Some(run) = &findings.counterexample else {
        return tr!("AC: passed all {cases}", "AC：{cases}全部通过");
    };
    let meaning = match run.ending {
        Ending::Finished => t!("wrong answer", "答案错误"),
        Ending::Crashed(_) => t!("runtime error", "运行错误"),
        Ending::TimedOut => t!("time limit exceeded", "运行超时"),
        Ending::Flooded(_) => t!("output limit exceeded", "输出超限"),
        Ending::OutOfMemory => t!("memory limit exceeded", "内存超限"),
    };
    let verdict = run.verdict();
    let skipped = match findings.skipped {
        0 => String::new(),
        skipped => tr!("; {skipped} more were not run", "，其余 {skipped} 组没有再测"),
    };
    tr!(
        "{verdict} ({meaning}): failed {failed} of {cases}{skipped}",
        "{verdict}（{meaning}）：{cases}中有 {failed} 组没通过{skipped}"
    )
}

/// How a run ended, unless it simply finished.
pub fn ending(run: &Run, limits: Limits) -> Option<String> {
    let mebibytes = |stream: Stream| stream.most_bytes() >> 20;
    Some(match run.ending {
        Ending::Finished => return None,
        Ending::Crashed(exit) => exit.to_string(),
        Ending::TimedOut => tr!("stopped after {} s", "运行超过 {} 秒，被终止", limits.time.as_secs_f64()),
        Ending::OutOfMemory => {
            tr!("used more than {} MB of memory", "占用的内存超过 {} MB", limits.memory? >> 20)
        }
        Ending::Flooded(stream @ Stream::Output) => {
            tr!("stopped after more than {} MiB of output", "输出超过 {} MiB，被终止", mebibytes(stream))
        }
        Ending::Flooded(stream @ Stream::Errors) => tr!(
            "stopped after more than {} MiB on standard error",
            "标准错误（stderr）的输出超过 {} MiB，被终止",
            mebibytes(stream)
        ),
    })
}

/// What was caught, where, and on which input.
pub fn fault(fault: &Fault) -> String {
    let what = match &fault.cause {
        Cause::Index { index, length: Some(length) } if *index >= 0 => {
            tr!("index {index} is past an array of {length}", "下标 {index} 越界，数组长度只有 {length}")
        }
        Cause::Index { index: index @ ..0, .. } => {
            tr!("index {index} is before the array", "下标 {index} 是负数，数组越界")
        }
        Cause::Index { index, .. } => {
            tr!("index {index} is past the array's end", "下标 {index} 超出了数组末尾")
        }
        Cause::OutOfBounds => tr!("it goes outside an array", "数组越界"),
        Cause::WildPointer { in_scanf: true } => tr!("scanf writes to a bad address", "scanf 写到了非法地址"),
        Cause::WildPointer { in_scanf: false } => {
            tr!("it touches memory that is not its own", "访问了非法内存")
        }
        Cause::SignedOverflow(name) => {
            tr!("the result overflows {}", "结果超出了 {} 的范围", escaped(name, 20))
        }
        Cause::StackOverflow => tr!("it runs out of stack", "栈溢出"),
        Cause::DivisionByZero => tr!("it divides by zero", "除以了 0"),
        Cause::MissingReturn => tr!("this function ends without a return", "这个函数没有 return 就结束了"),
        Cause::Exception { name, message } if message.is_empty() => escaped(name, 40),
        Cause::Exception { name, message } => format!("{} ({})", escaped(name, 40), escaped(message, 70)),
        Cause::Other(words) => escaped(words, 80),
    };
    match (fault.line, fault.case) {
        (Some(line), case) => {
            tr!("Line {line}: {what}, on input {case}", "第 {line} 行：{what}（输入 {case}）")
        }
        (None, case) => tr!("On input {case}, {what}", "输入 {case} 时，{what}"),
    }
}

/// The usual cause of a fault of this kind in this language.
pub fn fault_advice(fault: &Fault, language: Language) -> Option<&'static str> {
    let stray = t!(
        "Test both indices before using them, or enlarge the array.",
        "使用前先判断两个下标的范围，或者把数组开大。"
    );
    let endless = t!("Look for a recursion that never stops.", "看看递归是不是没有出口。");
    Some(match &fault.cause {
        Cause::Index { index: ..0, .. } => {
            t!("Use an index only if it is at least 0.", "使用下标前，先判断它不小于 0。")
        }
        Cause::Index { .. } | Cause::OutOfBounds => stray,
        Cause::WildPointer { in_scanf: true } => {
            t!("Each variable in scanf needs an & before it.", "scanf 里每个变量前面都要加 &。")
        }
        Cause::SignedOverflow(_) if language == Language::Pascal => t!("Count in int64.", "请改用 int64。"),
        // On a small board, only garbage can overflow.
        Cause::SignedOverflow(name) if name == "int" && fault.case.n + fault.case.m >= 34 => {
            t!("Counts need long long.", "路径数要用 long long 存。")
        }
        Cause::StackOverflow => t!(
            "Look for a recursion that never stops, or a huge local array.",
            "看看递归是不是没有出口，局部数组是不是太大。"
        ),
        Cause::MissingReturn => t!(
            "Return a value on every path, or declare it void.",
            "每个分支都要 return；不需要返回值就声明成 void。"
        ),
        Cause::Exception { name, message } => match name.as_str() {
            "IndexError" | "ArrayIndexOutOfBoundsException" | "IndexOutOfBoundsException" => stray,
            "RecursionError" | "StackOverflowError" => endless,
            "ValueError" if message.contains("invalid literal") || message.contains("to unpack") => t!(
                "The four numbers share one line: n, m, x, y = map(int, input().split())",
                "四个数在同一行：n, m, x, y = map(int, input().split())"
            ),
            "EOFError" | "NoSuchElementException" => {
                t!(
                    "It reads past the input, which is one line of four numbers.",
                    "输入只有一行四个数，程序却还想往下读。"
                )
            }
            _ => return None,
        },
        Cause::WildPointer { .. } | Cause::SignedOverflow(_) | Cause::DivisionByZero | Cause::Other(_) => {
            return None;
        }
    })
}

pub fn note(note: &Note) -> String {
    match note {
        Note::OtherStandard(standard) => {
            let year =
                standard.rsplit('+').next().unwrap_or_default().replace("2a", "20").replace("2b", "23");
            tr!(
                "it builds as C++{year} but not as C++14; choose C++{year} on Luogu",
                "程序要用 C++{year} 才能编译，C++14 不行；在洛谷提交时请选 C++{year}"
            )
        }
        Note::UsesFiles(files) => {
            let names = list(files.names().map(|name| escaped(name, 40)), 2);
            match files.names().all(FileIo::is_local) {
                true => tr!(
                    "it was run with {names}; for Luogu, remove the file I/O",
                    "已按 {names} 文件读写来测；提交到洛谷前要去掉文件读写"
                ),
                false => tr!(
                    "it opens {names}, which no judge has; remove the file I/O",
                    "程序要打开 {names}，评测机上没有这个路径；请去掉文件读写"
                ),
            }
        }
        Note::ClosedStart(case) => tr!(
            "it fails when the horse closes the start: {case} should give 0\nLuogu promises no such input. To include them, add --strict.",
            "起点是控制点时程序会出错：{case} 的答案应该是 0\n洛谷保证没有这种数据。要测试它们，请加 --strict。"
        ),
        Note::Harmless(words) => words.to_string(),
        Note::Shortened => tr!(
            "it is slow to start, so fewer cases were run; --all runs every one",
            "程序启动较慢，所以少测了一些数据；加 --all 可以测试全部"
        ),
        Note::NoSanitizer => {
            tr!("this compiler cannot watch for stray indices", "这个编译器无法检查数组越界")
        }
        Note::ProgramsAsArguments => tr!(
            "only the first program was checked; the others were its arguments\nCheck them one at a time, or give a folder of sources to guohezu mark.",
            "只检查了第一个程序，其余的被当成了它的参数\n请逐个检查，或者把源文件所在的文件夹交给 guohezu mark。"
        ),
    }
}
