//! The sentences of a report, which the terminal and the class's page share. All are escaped.

use crate::check::{Note, OLD_BOUND, Report, Reveal};
use crate::conclusion::Basis;
use crate::diagnosis::selection::Shortening;
use crate::problem::{Bounds, Need};
use crate::program::{
    Attempt, Cause, CompileError, Ending, Fault, FileIo, Hazard, HazardKind, Limits, Obstacle, Run, Stream,
};
use crate::reading::Oddity;
use crate::terminal::escaped;
use crate::terminal::lang::{counted, list};

/// Such as "WA (wrong answer): failed 3 of 423 cases".
pub fn verdict(report: &Report) -> String {
    let Some(runs) = &report.runs else {
        return tr!("CE (compile error): it does not build", "CE（编译错误）：没有通过编译");
    };
    let (failed, cases) = (runs.failed, counted(runs.passed + runs.failed, "case", "组数据"));
    let Some(run) = report.counterexample() else {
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
    let skipped = match runs.skipped {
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
        Cause::Subrange { index, first, last } => {
            tr!(
                "index {index} is outside the array's {first}..{last}",
                "下标 {index} 越界，数组的范围是 {first}..{last}"
            )
        }
        Cause::OutOfBounds => tr!("it goes outside an array", "数组越界"),
        Cause::OutOfRange => tr!("an index or a value is out of range", "下标或数值超出了范围"),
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
        Cause::DoubleFree => tr!("it frees the same memory twice", "同一块内存释放了两次"),
        Cause::BadFree => tr!("it frees memory that was never allocated", "释放了不是申请来的内存"),
        Cause::Dangling => tr!("it uses memory that has been given back", "使用了已经释放的内存"),
        Cause::Overlap => tr!("it copies between ranges that overlap", "复制的来源和目标重叠了"),
        Cause::Empty => tr!("it takes an element of an empty container", "从空的容器里取元素"),
        Cause::BadIterator => tr!("it uses an iterator that points at no element", "迭代器没有指向任何元素"),
        Cause::Abort => tr!("it aborts, as on a failed assert", "程序异常中止，例如 assert 不成立"),
        Cause::Exception { name, message } if message.is_empty() => escaped(name, 40),
        Cause::Exception { name, message } => format!("{} ({})", escaped(name, 40), escaped(message, 70)),
        Cause::Other(words) => tr!("the sanitizer reports \"{}\"", "检查工具报告“{}”", escaped(words, 80)),
    };
    match (fault.line, fault.case) {
        (Some(line), case) => {
            tr!("Line {line}: {what}, on input {case}", "第 {line} 行：{what}（输入 {case}）")
        }
        (None, case) => tr!("On input {case}, {what}", "输入 {case} 时，{what}"),
    }
}

/// What a compiler's error usually means. The error itself is always shown, as an IDE would show it.
pub fn compile_advice(error: &CompileError, reveal: Reveal) -> Option<&str> {
    match reveal {
        Reveal::Input => None,
        Reveal::Line => error.cause(),
        Reveal::Fix => error.advice.as_deref(),
    }
}

/// What is known of the failure beside the findings: the rule that splits the runs, and what is odd in the source.
pub fn facts(report: &Report, verbose: bool) -> Vec<String> {
    let rule = report.runs.as_ref().and_then(|runs| runs.fails_when.as_ref());
    let rule =
        rule.filter(|_| verbose || !report.conclusion.is_first_to_blame).map(|rule| rule.words.clone());
    let oddities = report.conclusion.oddities.iter().filter(|_| report.reveal >= Reveal::Line);
    rule.into_iter().chain(oddities.map(oddity)).collect()
}

pub fn other_problem(report: &Report) -> Option<String> {
    let (other, own) = (report.other_problem()?, report.bounds.problem.id);
    Some(tr!(
        "It was checked as {own}, but it passes the samples of {} ({}).",
        "这是按 {own} 检查的，而程序能通过 {}（{}）的样例。",
        other.id,
        other.title
    ))
}

fn oddity(oddity: &Oddity) -> String {
    match oddity {
        Oddity::ReadTwice { name, line } => tr!(
            "Line {line} reads a second number into {}.",
            "第 {line} 行往 {} 里又读了一个数。",
            escaped(name, 40)
        ),
        Oddity::HorseUnused { line } => tr!(
            "Line {line} reads where the horse is, but that is never used.",
            "第 {line} 行读入了马的位置，后面却没有用到。"
        ),
        Oddity::VisitedOnce { line } => tr!(
            "Line {line} flags a point as visited for good, though many paths may pass it.",
            "第 {line} 行把点标成走过以后就不再取消，可是一个点能有很多条路径经过。"
        ),
    }
}

/// What follows the verdict: whether the findings are the whole story.
pub fn outlook(report: &Report, verbose: bool) -> impl Iterator<Item = String> {
    let is_revealed = report.reveal >= Reveal::Line && report.other_problem().is_none();
    unexplained(report).into_iter().chain(search(report, verbose)).filter(move |_| is_revealed)
}

/// How the search for a repair ended, unless there was no call for one.
fn search(report: &Report, verbose: bool) -> Option<String> {
    Some(match &report.repair {
        Attempt::Found(repair) => {
            let proved = match (repair.proof.remaining.is_some(), repair.cures.len()) {
                (true, _) => tr!(
                    "With the rest mended, it is right wherever it finishes in time.",
                    "别的错误改好以后，不超时的数据就都对了。"
                ),
                (false, 1) if report.reveal < Reveal::Fix => {
                    tr!("With that mended it passes a fresh check.", "这个错误改好的程序，重新测试已经通过。")
                }
                (false, 1) => {
                    tr!("With this change it passes a fresh check.", "这样改过的程序，重新测试已经通过。")
                }
                (false, 2) => tr!(
                    "With both mended it passes a fresh check.",
                    "两个错误都改好的程序，重新测试已经通过。"
                ),
                (false, all) => tr!(
                    "With all {all} mended it passes a fresh check.",
                    "这 {all} 个错误都改好的程序，重新测试已经通过。"
                ),
            };
            let skipped = t!(" Stray indices could not be watched for.", "不过没能检查数组越界。");
            proved + if repair.proof.is_sanitized { "" } else { skipped }
        }
        Attempt::NotFound => tr!("No repair of the whole program was found.", "没能自动把整个程序改对。"),
        Attempt::OutOfTime => tr!(
            "The search for a repair ran out of time; --repair-time {} gives it more.",
            "自动修改的时间用完了；加上 --repair-time {} 可以多试一会儿。",
            (4 * report.repair_time.as_secs()).max(60)
        ),
        Attempt::NotTried(
            Obstacle::TurnedOff | Obstacle::Unsupported | Obstacle::Draft | Obstacle::NoTable,
        ) if !verbose => {
            return None;
        }
        Attempt::NotTried(obstacle) => {
            tr!("No repair was sought: {}.", "没有尝试自动修改：{}。", obstacle_words(*obstacle)?)
        }
    })
}

/// For failures that remain beside the findings.
fn unexplained(report: &Report) -> Option<String> {
    let conclusion = &report.conclusion;
    let (case, shown) = (conclusion.unexplained?, report.counterexample()?.case);
    Some(match (conclusion.is_first_to_blame, conclusion.findings.is_empty()) {
        (false, true) => tr!("No mistake could be named for certain.", "不能确定是哪种错误。"),
        (false, false) => tr!(
            "What is named above does not explain {shown}.",
            "上面的错误解释不了输入 {shown} 时为什么出错。"
        ),
        // What was caught in one run may be behind the others too.
        (true, _)
            if case == shown || conclusion.findings.iter().any(|finding| finding.basis != Basis::Runs) =>
        {
            tr!("That may not be the only fault.", "错误可能不止这些。")
        }
        (true, _) => tr!(
            "There may be another fault: it also fails on {case}.",
            "可能还有别的错误：输入 {case} 时也不对。"
        ),
    })
}

/// Why there is no table.
pub fn no_table(report: &Report) -> Option<String> {
    let why = match report.table {
        Attempt::Found(_) => return None,
        Attempt::NotFound => t!("none could be matched with confidence", "不能确定哪个数组是递推表"),
        Attempt::OutOfTime => t!("the run did not come to its end", "程序没有运行完"),
        Attempt::NotTried(obstacle) => obstacle_words(obstacle)?,
    };
    Some(tr!("Its own table is not shown: {why}.", "没有显示程序自己的递推表：{why}。"))
}

/// What the sanitizer left undone.
pub fn unwatched(report: &Report) -> Option<&'static str> {
    match report.faults {
        Attempt::Found(_) | Attempt::NotFound | Attempt::NotTried(Obstacle::NotNeeded) => None,
        Attempt::OutOfTime => Some(t!(
            "it ran too long to be watched for stray indices on every case",
            "程序运行太久，有些数据没有检查数组越界"
        )),
        Attempt::NotTried(_) => {
            Some(t!("this compiler cannot watch it for stray indices", "这个编译器无法检查数组越界"))
        }
    }
}

fn obstacle_words(obstacle: Obstacle) -> Option<&'static str> {
    Some(match obstacle {
        Obstacle::NotNeeded => return None,
        Obstacle::TurnedOff => t!("--repair-time is 0", "--repair-time 是 0"),
        Obstacle::Unsupported => t!("that is done for C, C++ and Python", "目前只支持 C、C++ 和 Python"),
        Obstacle::TooLarge => t!("the source is too long", "程序太长了"),
        Obstacle::LargeBoard => t!("the board is too large", "棋盘太大了"),
        Obstacle::NoTable => t!("this problem is not solved with a table", "这道题不是用递推表做的"),
        Obstacle::Draft => t!("there is no loop or recursion yet", "程序里还没有循环或递归"),
        Obstacle::NotParsed => t!("the source could not be followed", "没能读懂这个程序的写法"),
    })
}

fn hazard(kind: &HazardKind) -> String {
    match kind {
        HazardKind::Optimize => tr!(
            "Luogu makes #pragma GCC optimize and the optimize attribute a compile error; remove it",
            "在洛谷上，#pragma GCC optimize 和 optimize 属性会导致编译错误，请去掉"
        ),
        HazardKind::NotMain(name) => tr!(
            "the class is {}, but Luogu runs Main; name it Main, in no package",
            "类名是 {}，但洛谷运行的是 Main；请把类名改成 Main，并且不要写 package",
            escaped(name, 40)
        ),
        HazardKind::NotC99(message) => tr!(
            "Luogu builds C with -std=c99, without GNU's extensions, and then this does not build: {}",
            "洛谷用 -std=c99 编译 C 程序，不支持 GNU 扩展，这里会编译错误：{}",
            escaped(message, 100)
        ),
        HazardKind::StaticData(bytes) => tr!(
            "its static arrays take {} MB, over the memory limit; Hydro and LemonLime count even what is never touched",
            "静态数组一共占 {} MB，超过了内存限制；Hydro 和 LemonLime 连没用到的部分也算",
            bytes.div_ceil(1 << 20)
        ),
    }
}

pub fn note(note: &Note, bounds: Bounds) -> String {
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
                true if !bounds.has(Need::Luogu) => tr!(
                    "it was run with {names}; remove the file I/O before you submit",
                    "已按 {names} 文件读写来测；提交前要去掉文件读写"
                ),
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
            "it is right for Luogu, which never closes the start\nWith a closed start (--strict) it fails: {case} should give 0.",
            "洛谷保证起点不是控制点，所以不影响得分\n起点是控制点时（--strict）程序会出错：{case} 的答案应该是 0。"
        ),
        Note::Harmless(words) => words.to_string(),
        Note::Hazard(Hazard { line: Some(line), kind }) => {
            tr!("line {line}: {}", "第 {line} 行：{}", hazard(kind))
        }
        Note::Hazard(Hazard { line: None, kind }) => hazard(kind),
        Note::Shortened(Shortening::Talkative) => tr!(
            "it writes much to standard error, so few large boards were run; --all runs every case",
            "程序往标准错误（stderr）输出了很多内容，所以只测了几个大棋盘；加 --all 可以测试全部"
        ),
        Note::Shortened(Shortening::SlowToStart) => tr!(
            "it is slow to start, so fewer cases were run; --all runs every one",
            "程序启动较慢，所以少测了一些数据；加 --all 可以测试全部"
        ),
        Note::RightForOldBound => tr!(
            "it passed every case up to {OLD_BOUND}, which is CodeVS's bound (--max {OLD_BOUND})",
            "不超过 {OLD_BOUND} 的数据都通过了，CodeVS 上的这道题只到 {OLD_BOUND}（--max {OLD_BOUND}）"
        ),
        Note::ProgramsAsArguments => tr!(
            "only the first program was checked; the others were its arguments\nCheck them one at a time, or give a folder of sources to guohezu mark.",
            "只检查了第一个程序，其余的被当成了它的参数\n请逐个检查，或者把源文件所在的文件夹交给 guohezu mark。"
        ),
    }
}
