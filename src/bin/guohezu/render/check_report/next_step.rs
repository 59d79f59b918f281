//! What to do after reading a report.

use os_display::Quotable;

use crate::check::Report;
use crate::problem::Case;
use crate::program::{Ending, Exit, Language, Program, Run};
use crate::terminal::lang::list;

/// `None` where nothing is left to do.
pub fn advice(report: &Report) -> Option<String> {
    let step = if report.compile_error.is_some() {
        tr!("fix that, save, and check again.", "改好、保存，再检查一次。")
    } else if let Some(run) = report.counterexample() {
        after_failure(report, run)
    } else if report.faults.is_empty() {
        return None;
    } else {
        tr!(
            "fix the lines above too. It passed here, but may not on another judge.",
            "上面指出的行也要改。这次通过了，换一台评测机就未必。"
        )
    };
    Some(tr!("Next: {step}", "下一步：{step}"))
}

fn after_failure(report: &Report, run: &Run) -> String {
    if let Some(repair) = &report.repair {
        let lines = list(repair.edits.iter().map(|edit| edit.line), 6);
        return match repair.edits.len() {
            1 => tr!(
                "change line {lines} as shown, save, and check again.",
                "照上面改第 {lines} 行，保存，再检查一次。"
            ),
            _ => tr!(
                "change lines {lines} as shown, save, and check again.",
                "照上面改第 {lines} 行，保存，再检查一次。"
            ),
        };
    }
    let language = report.source.as_ref().map(|source| source.language);
    let is_explained = report.findings.as_ref().is_some_and(|findings| !findings.mistakes().is_empty());
    if is_explained || report.has_lead() {
        return tr!(
            "fix that and check again: one mistake can hide another.",
            "改好后再检查一次：一个错误可能掩盖另一个。"
        );
    }
    let case = run.case;
    match run.ending {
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

/// A command that runs `program` on `case`: for PowerShell on Windows, else for a Unix shell.
pub fn reproduction(program: &Program, case: Case) -> String {
    let words = if program.file_io.is_some() { program.absolute_words() } else { program.words().into() };
    let command = words.iter().map(|word| word.maybe_quote().to_string()).collect::<Vec<_>>().join(" ");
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
