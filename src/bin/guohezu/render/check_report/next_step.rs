//! What to do after reading a report.

use std::ffi::OsString;
use std::io::{self, Write};

use os_display::Quotable;

use crate::check::{Report, Reveal};
use crate::problem::{Case, Need};
use crate::program::{Ending, Exit, Language, Program, Run, quoted_path};
use crate::render::INDENT;
use crate::render::diagnosis::is_cut;
use crate::terminal::lang::lines;
use crate::terminal::{Console, path_name};

pub fn write(console: &mut Console, report: &Report) -> io::Result<()> {
    if let Some(other) = report.other_problem() {
        let solution = match &report.command {
            Some(program) => format!("-- {}", spelt(program.words())),
            None => quoted_path(report.program.as_ref()),
        };
        console.paragraph(0, t!("Next: check it as that problem.", "下一步：按那道题来检查。"))?;
        return writeln!(console, "{:INDENT$}guohezu check --problem {} {solution}", "", other.id);
    }
    let first = report.conclusion.findings.first();
    let step = match (report.counterexample(), first) {
        _ if report.compile_error.is_some() => {
            tr!("fix that, save, and check again.", "改好、保存，再检查一次。")
        }
        (None, None) => return Ok(()),
        (None, Some(_)) if report.reveal == Reveal::Input => tr!(
            "read it through once more. It has a fault that did no harm here, but may on another judge.",
            "再把程序读一遍：还有一个错误，这次没出问题，换一台评测机就不一定了。"
        ),
        (Some(run), _) if report.reveal == Reveal::Input => by_hand(run.case),
        (None, Some(_)) => tr!(
            "mend that all the same. It did no harm here, but may on another judge.",
            "这个错误也要改：这次没出问题，换一台评测机就不一定了。"
        ),
        (Some(_), Some(first)) if report.conclusion.is_first_to_blame && first.lines.is_empty() => {
            tr!(
                "mend that and check again: one mistake can hide another.",
                "改好以后再检查一次：一个错误可能挡住另一个。"
            )
        }
        (Some(_), Some(first)) if report.conclusion.is_first_to_blame && report.reveal == Reveal::Line => {
            tr!("mend {}, save, and check again.", "改好{}，保存，再检查一次。", lines(&first.lines))
        }
        (Some(_), Some(first)) if report.conclusion.is_first_to_blame => {
            tr!(
                "make the change at {}, save, and check again.",
                "改好{}，保存，再检查一次。",
                lines(&first.lines)
            )
        }
        (Some(run), _) => without_a_name(report, run),
    };
    console.paragraph(0, &tr!("Next: {step}", "下一步：{step}"))?;
    if let Some(path) = &report.saved_input {
        return console.paragraph(0, &tr!("The input is in {}.", "这组输入已存入 {}。", path_name(path)));
    }
    if let Some(run) = report.counterexample().filter(|run| run.case.line_count() > 1) {
        let advice = t!(
            "--save-input FILE writes this input whole.",
            "加上 --save-input 文件名，可以把这组输入完整地存下来。"
        );
        return if is_cut(run.case) || report.command.is_some() {
            console.paragraph(0, advice)
        } else {
            Ok(())
        };
    }
    let Some((program, run)) = report.command.as_ref().zip(report.counterexample()) else { return Ok(()) };
    let shell = if cfg!(windows) { t!(", in PowerShell", "（用 PowerShell）") } else { "" };
    console.paragraph(0, &tr!("To see it yourself{shell}:", "重现这个错误{shell}："))?;
    writeln!(console, "{:INDENT$}{}", "", reproduction(program, run.case))
}

fn by_hand(case: Case) -> String {
    if case.modulus.is_some() && case.longer_side() > 10 || case.is_vast() {
        return tr!(
            "think what is different about a board this large.",
            "想一想，棋盘这么大的时候有什么不一样。"
        );
    }
    tr!(
        "work this input through by hand, and find where your program differs.",
        "把这组数据手算一遍，找出程序从哪一步开始不一样。"
    )
}

fn without_a_name(report: &Report, run: &Run) -> String {
    let language = report.source.as_ref().map(|source| source.language);
    let case = run.case;
    match run.ending {
        _ if report.table.found().is_some() => by_hand(case),
        Ending::Finished if !report.bounds.has(Need::Classic) => by_hand(case),
        Ending::Finished => tr!(
            "print your table for this input and compare, or save it and run:\nguohezu diagnose {case} --table FILE",
            "输出这组数据的递推表来对照；也可以存成文件后运行：\nguohezu diagnose {case} --table FILE"
        ),
        Ending::Crashed(Exit::Code(1..=255)) if language.is_some_and(Language::is_c_family) => {
            tr!("make sure that main returns 0.", "请确认 main 返回的是 0。")
        }
        Ending::Crashed(_) if language.is_none() => tr!(
            "give check the source file, and it will look for the line.",
            "把源文件交给 check，它会去找出错的那一行。"
        ),
        Ending::Crashed(_) => {
            tr!("run it on this input in a debugger.", "用调试器运行这组数据，看它停在哪一行。")
        }
        Ending::TimedOut => tr!(
            "look for a loop that never ends; if it is only slow to start, raise --time-limit.",
            "看看有没有死循环；如果程序只是启动得慢，可以调大 --time-limit。"
        ),
        Ending::Flooded(_) => tr!(
            "look for a loop that prints without end, as by reading on after the input.",
            "看看有没有不停输出的循环，例如输入结束后还在读。"
        ),
        Ending::OutOfMemory => tr!(
            "look for a huge array, or a list or queue that keeps growing.",
            "看看数组是不是太大，队列或列表是不是一直在变长。"
        ),
    }
}

fn spelt(words: &[OsString]) -> String {
    Vec::from_iter(words.iter().map(|word| word.maybe_quote().to_string())).join(" ")
}

/// A command that runs `program` on `case`: for PowerShell on Windows, else for a Unix shell.
fn reproduction(program: &Program, case: Case) -> String {
    let words = if program.file_io.is_some() { program.absolute_words() } else { program.words().into() };
    let command = spelt(&words);
    let files: Vec<String> = program
        .file_io
        .iter()
        .flat_map(|files| files.names())
        .map(|name| format!("./{name}").maybe_quote().to_string())
        .collect();
    // Files go in a fresh folder, so that the user's own are not overwritten.
    match (&files[..], cfg!(windows)) {
        ([input, output], false) => {
            format!("(cd \"$(mktemp -d)\" && echo {case} > {input} && {command}; cat {output})")
        }
        ([input, output], true) => format!(
            "pushd (mkdir \"$env:TEMP/$(New-Guid)\"); Set-Content {input} '{case}'; & {command}; cat {output}; popd"
        ),
        (_, false) => format!("echo {case} | {command}"),
        (_, true) => format!("'{case}' | & {command}"),
    }
}
