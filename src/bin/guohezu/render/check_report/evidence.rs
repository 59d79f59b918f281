//! What was seen: a compile error, or a failing run.

use std::io::{self, Write};

use super::words;
use crate::check::Reveal;
use crate::program::{CompileError, Ending, Limits, Run, Source};
use crate::render::INDENT;
use crate::render::diagnosis::{Fact, input_lines, write_facts};
use crate::render::listing::{Listing, cut};
use crate::terminal::{Console, Role, escaped};

/// Of a longer output, this many lines are shown from each end.
const SHOWN_LINES: usize = 3;
/// The columns of a line of output in the short report, and in the long.
const SHORT: usize = 66;
const LONG: usize = 200;

pub fn compile_error(
    console: &mut Console,
    error: &CompileError,
    source: &Source,
    reveal: Reveal,
) -> io::Result<()> {
    let message = escaped(&error.message, 300);
    let headline =
        error.line.map_or(message.clone(), |line| tr!("Line {line}: {message}", "第 {line} 行：{message}"));
    console.wrapped(Role::Strong, &headline, 0, Some(console.prose_width()))?;
    if let Some(line) = error.line {
        // What is missing at the end of a line is often noticed on the next.
        let before = (1..line).rev().take(5).find(|&number| !source.line(number).trim().is_empty());
        before.into_iter().try_for_each(|number| Listing::new(source).quote(console, number, Role::Faint))?;
        Listing::new(source).quote(console, line, Role::Plain)?;
    }
    words::compile_advice(error, reveal).iter().try_for_each(|advice| console.paragraph(INDENT, advice))
}

/// The counterexample in a sentence, if it is short enough for one.
pub fn failure(console: &mut Console, run: &Run, limits: Limits, shows_errors: bool) -> io::Result<()> {
    let paint = |role, text: &str| console.palette.paint(role, text).to_string();
    let (input, expected) =
        (paint(Role::Strong, &run.case.to_string()), paint(Role::Good, &cut(&run.case.exact_answer(), 30)));
    let is_number = run.output.chars().all(|next| next.is_ascii_graphic());
    // Padding, as from %I64d, must not crowd out what follows it.
    let output = match run.output.strip_prefix(&" ".repeat(12)) {
        Some(rest) => format!("   ...   {}", cut(rest.trim_start_matches(' '), 27)),
        None => cut(&run.output, 30),
    };
    let output = paint(Role::Bad, &if is_number { output } else { format!("\"{output}\"") });
    let outcome = match (run.ending, words::ending(run, limits)) {
        (_, None) if run.output.is_empty() && run.made_output_file.is_some() => {
            tr!("the output file got nothing", "输出文件里却没有内容")
        }
        (_, None) if run.output.is_empty() => tr!("it printed nothing", "程序却没有输出"),
        (_, None) => tr!("it printed {output}", "程序却输出了 {output}"),
        (Ending::Crashed(_), Some(ending)) => {
            tr!("it crashed ({})", "程序却崩溃了（{}）", paint(Role::Bad, &ending))
        }
        (Ending::OutOfMemory, Some(ending)) => tr!("it {}", "程序{}", paint(Role::Bad, &ending)),
        (_, Some(ending)) => tr!("it was {}", "程序{}", paint(Role::Bad, &ending)),
    };
    let lines = if run.case.line_count() > 1 { input_lines(run.case) } else { Vec::new() };
    let sentence = match lines.is_empty() {
        true => tr!(
            "Input {input} should give {expected}, but {outcome}",
            "输入 {input} 时答案应为 {expected}，{outcome}"
        ),
        false => tr!(
            "This input should give {expected}, but {outcome}",
            "下面这组输入的答案应为 {expected}，{outcome}"
        ),
    };
    console.paragraph(0, &sentence)?;
    for line in lines {
        writeln!(console, "{:INDENT$}{}", "", console.palette.paint(Role::Strong, line))?;
    }
    match run.errors.lines().next_back().filter(|_| shows_errors && matches!(run.ending, Ending::Crashed(_)))
    {
        Some(last) => writeln!(console, "{:INDENT$}stderr: {}", "", cut(last, SHORT)),
        None => Ok(()),
    }
}

pub fn failure_in_full(
    console: &mut Console,
    run: &Run,
    limits: Limits,
    shows_errors: bool,
) -> io::Result<()> {
    console.heading(t!("The failing input", "出错的输入"))?;
    let actual =
        if run.output.is_empty() { vec![tr!("(nothing)", "（没有输出）")] } else { ends(&run.output) };
    let fact = |label, role, lines| Fact { label, role, lines };
    write_facts(
        console,
        &[
            Fact::input(run.case),
            Fact::expected(cut(&run.case.exact_answer(), LONG)),
            Fact::actual(actual),
            fact(t!("ending", "结束方式"), Role::Bad, words::ending(run, limits).into_iter().collect()),
            fact(t!("stderr", "错误输出"), Role::Plain, ends(if shows_errors { &run.errors } else { "" })),
            fact(t!("time", "用时"), Role::Plain, vec![format!("{:.3} s", run.elapsed.as_secs_f64())]),
        ],
    )
}

/// The first and last lines, escaped, and in quotes where white space would go unseen.
fn ends(output: &str) -> Vec<String> {
    let mut lines: Vec<&str> = output.lines().collect();
    if lines.len() > 2 * SHOWN_LINES + 1 {
        lines.splice(SHOWN_LINES..lines.len() - SHOWN_LINES, ["..."]);
    }
    let hides_space = output.starts_with(char::is_whitespace) && output.split_whitespace().count() == 1;
    let quote = if hides_space { "\"" } else { "" };
    lines.iter().map(|line| format!("{quote}{}{quote}", cut(line, LONG))).collect()
}
