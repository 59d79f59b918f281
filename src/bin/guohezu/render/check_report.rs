//! The report of `check`.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::INDENT;
use super::diagnosis::{Fact, Named, write_board, write_explanations, write_facts};
use super::json::Decimal;
use crate::diagnosis::investigation::Findings;
use crate::problem::Case;
use crate::program::{Ending, MAX_OUTPUT_BYTES, Run, Runner};
use crate::terminal::lang::counted;
use crate::terminal::{Console, Role, escaped};

/// Of a longer output, this many lines are shown from each end.
const SHOWN_LINES: usize = 3;
const SHOWN_CHARACTERS: usize = 120;

pub fn json(findings: &Findings) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a> {
        verdict: &'a str,
        passed: usize,
        failed: usize,
        counterexample: Option<Counterexample<'a>>,
        #[serde(flatten)]
        named: Named<'a>,
    }
    #[derive(Serialize)]
    struct Counterexample<'a> {
        input: Decimal<Case>,
        expected: Decimal<u64>,
        actual: &'a str,
    }
    let run = findings.counterexample.as_ref();
    Json {
        verdict: run.map_or("AC", Run::verdict),
        passed: findings.passed,
        failed: findings.failed,
        counterexample: run.map(|run| Counterexample {
            input: Decimal(run.case),
            expected: Decimal(run.expected),
            actual: &run.output,
        }),
        named: Named::new(&findings.explanations),
    }
}

pub fn write(console: &mut Console, findings: &Findings, runner: &Runner) -> Result<()> {
    let (failed, cases) = (findings.failed, counted(findings.passed + findings.failed, "case", "组数据"));
    let Some(run) = &findings.counterexample else {
        return Ok(console.verdict(true, &tr!("AC: passed all {cases}", "AC：{cases}全部通过"))?);
    };
    let (verdict, meaning) = (run.verdict(), meaning(run));
    console.verdict(
        false,
        &tr!(
            "{verdict} ({meaning}): failed {failed} of {cases}",
            "{verdict}（{meaning}）：{cases}中有 {failed} 组没通过"
        ),
    )?;
    if findings.skipped > 0 {
        console.paragraph(
            0,
            &tr!(
                "It had to be stopped too often, so the other {} were not run.",
                "程序多次被强行终止，其余 {} 组没有再测。",
                findings.skipped
            ),
        )?;
    }

    writeln!(console)?;
    console.heading(t!("The smallest failing input found", "找到的最小反例"))?;
    let actual =
        if run.output.is_empty() { vec![tr!("(nothing)", "（没有输出）")] } else { shown(&run.output) };
    write_facts(
        console,
        &[
            Fact::input(run.case),
            Fact::expected(run.expected),
            Fact::actual(actual),
            Fact {
                label: t!("ending", "结束方式"),
                role: Role::Bad,
                lines: ending(run, runner).into_iter().collect(),
            },
            Fact { label: t!("stderr", "错误输出"), role: Role::Plain, lines: shown(&run.errors) },
        ],
    )?;
    write_board(console, run.case)?;

    let (case, tie) =
        (run.case, t!("No input that was tried tells them apart.", "试过的数据都无法区分它们。"));
    let no_match = match run.ending {
        Ending::Finished => tr!(
            "Print your table for this input and compare it with the one above, or save it and run:\nguohezu diagnose {case} --table FILE",
            "请输出这组数据的递推表，和上面的对照；也可以存成文件后运行：\nguohezu diagnose {case} --table FILE"
        ),
        Ending::Crashed(_) => tr!(
            "Check that main returns 0. In C or C++, compile with -g -fsanitize=address,undefined and run this input.",
            "请确认 main 返回 0。C/C++ 可以加 -g -fsanitize=address,undefined 编译，再运行这组数据。"
        ),
        Ending::TimedOut => tr!(
            "Look for a loop that never ends. If the program is only slow to start, raise --time-limit.",
            "请检查有没有死循环。如果程序只是启动得慢，可以调大 --time-limit。"
        ),
        Ending::Flooded => tr!(
            "Look for a loop that never ends, such as one that reads on after the input is over.",
            "请检查有没有死循环，例如输入结束后还在不停地读。"
        ),
    };
    write_explanations(console, &findings.explanations, &no_match, tie)?;

    writeln!(console)?;
    console.heading(if cfg!(windows) {
        t!("To see it yourself, in PowerShell", "在 PowerShell 里重现")
    } else {
        t!("To see it yourself", "重现这个错误")
    })?;
    Ok(writeln!(console, "{:INDENT$}{}", "", runner.program.reproduction(case))?)
}

fn meaning(run: &Run) -> &'static str {
    match run.ending {
        Ending::Finished => t!("wrong answer", "答案错误"),
        Ending::Crashed(_) => t!("runtime error", "运行错误"),
        Ending::TimedOut => t!("time limit exceeded", "运行超时"),
        Ending::Flooded => t!("output limit exceeded", "输出超限"),
    }
}

fn ending(run: &Run, runner: &Runner) -> Option<String> {
    Some(match run.ending {
        Ending::Finished => return None,
        Ending::Crashed(status) => status.to_string(),
        Ending::TimedOut => {
            tr!("stopped after {} s", "运行超过 {} 秒，被终止", runner.time_limit.as_secs_f64())
        }
        Ending::Flooded => {
            tr!("stopped after more than {} MiB of output", "输出超过 {} MiB，被终止", MAX_OUTPUT_BYTES >> 20)
        }
    })
}

/// The first and last lines, escaped, and in quotes where white space would go unseen.
fn shown(output: &str) -> Vec<String> {
    let mut lines: Vec<&str> = output.lines().collect();
    if lines.len() > 2 * SHOWN_LINES + 1 {
        lines.splice(SHOWN_LINES..lines.len() - SHOWN_LINES, ["..."]);
    }
    let hides_space = output.starts_with(char::is_whitespace) && output.split_whitespace().count() == 1;
    let quote = if hides_space { "\"" } else { "" };
    lines.iter().map(|line| format!("{quote}{}{quote}", escaped(line, SHOWN_CHARACTERS))).collect()
}
