//! What was seen: a compile error, a failing run, and faults caught in the act.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::words;
use crate::program::{CompileError, Ending, Fault, Limits, Run, Source};
use crate::render::INDENT;
use crate::render::diagnosis::{Fact, write_facts};
use crate::terminal::{Console, Role, escaped, wrap};

/// Of a longer output, this many lines are shown from each end.
const SHOWN_LINES: usize = 3;
/// The columns of a line of code or output in the short report.
const SHORT: usize = 66;
const LONG: usize = 200;

pub fn compile_error(console: &mut Console, error: &CompileError, source: &Source) -> io::Result<()> {
    let message = escaped(&error.message, 300);
    let headline =
        error.line.map_or(message.clone(), |line| tr!("Line {line}: {message}", "第 {line} 行：{message}"));
    strong(console, &headline)?;
    if let Some(line) = error.line {
        // What is missing at the end of a line is often noticed on the next.
        let before = (1..line).rev().take(5).find(|&number| !source.line(number).trim().is_empty());
        before.into_iter().try_for_each(|number| code(console, source, number, line, LONG))?;
        code(console, source, line, line, LONG)?;
    }
    error.advice.iter().try_for_each(|advice| console.paragraph(INDENT, advice))
}

/// The counterexample in a sentence, if it is short enough for one.
pub fn failure(console: &mut Console, run: &Run, limits: Limits, shows_errors: bool) -> io::Result<()> {
    let paint = |role, text: &str| console.palette.paint(role, text).to_string();
    let (input, expected) =
        (paint(Role::Strong, &run.case.to_string()), paint(Role::Good, &run.expected.to_string()));
    let is_number = run.output.chars().all(|next| next.is_ascii_graphic());
    // Padding, as from %I64d, must not crowd out what follows it.
    let output = match run.output.strip_prefix(&" ".repeat(12)) {
        Some(rest) => format!("   ...   {}", cut(rest.trim_start_matches(' '), 27)),
        None => cut(&run.output, 36),
    };
    let output = paint(Role::Bad, &if is_number { output } else { format!("\"{output}\"") });
    let outcome = match (run.ending, words::ending(run, limits)) {
        (_, None) if run.output.is_empty() => tr!("it printed nothing", "程序却没有输出"),
        (_, None) => tr!("it printed {output}", "程序却输出了 {output}"),
        (Ending::Crashed(_), Some(ending)) => {
            tr!("it crashed ({})", "程序却崩溃了（{}）", paint(Role::Bad, &ending))
        }
        (Ending::OutOfMemory, Some(ending)) => tr!("it {}", "程序{}", paint(Role::Bad, &ending)),
        (_, Some(ending)) => tr!("it was {}", "程序{}", paint(Role::Bad, &ending)),
    };
    console.paragraph(
        0,
        &tr!(
            "Input {input} should give {expected}, but {outcome}",
            "输入 {input} 时答案应为 {expected}，{outcome}"
        ),
    )?;
    match run.errors.lines().next_back().filter(|_| shows_errors && matches!(run.ending, Ending::Crashed(_)))
    {
        Some(last) => writeln!(console, "{:INDENT$}stderr: {}", "", cut(last, SHORT)),
        None => Ok(()),
    }
}

pub fn failure_in_full(console: &mut Console, run: &Run, limits: Limits) -> io::Result<()> {
    console.heading(t!("The failing input", "出错的输入"))?;
    let actual =
        if run.output.is_empty() { vec![tr!("(nothing)", "（没有输出）")] } else { ends(&run.output) };
    let fact = |label, role, lines| Fact { label, role, lines };
    write_facts(
        console,
        &[
            Fact::input(run.case),
            Fact::expected(run.expected),
            Fact::actual(actual),
            fact(t!("ending", "结束方式"), Role::Bad, words::ending(run, limits).into_iter().collect()),
            fact(t!("stderr", "错误输出"), Role::Plain, ends(&run.errors)),
            fact(t!("time", "用时"), Role::Plain, vec![format!("{:.3} s", run.elapsed.as_secs_f64())]),
        ],
    )
}

/// The first `most` of `faults`, each with its line of code.
pub fn faults(
    console: &mut Console,
    faults: &[Fault],
    source: &Source,
    most: usize,
    advises: bool,
) -> io::Result<()> {
    let (shown, rest) = faults.split_at(most.min(faults.len()));
    let mut advised = Vec::new();
    for (index, fault) in shown.iter().enumerate() {
        strong(console, &words::fault(fault))?;
        let is_last_of_line = shown.get(index + 1).is_none_or(|next| next.line != fault.line);
        if let Some(line) = fault.line.filter(|_| is_last_of_line) {
            code(console, source, line, line, if rest.is_empty() && most > 3 { LONG } else { SHORT })?;
        }
        if let Some(advice) =
            words::fault_advice(fault, source.language).filter(|advice| advises && !advised.contains(advice))
        {
            console.paragraph(INDENT, advice)?;
            advised.push(advice);
        }
    }
    let mut lines: Vec<usize> = rest.iter().filter_map(|fault| fault.line).collect();
    lines.dedup();
    lines.retain(|&line| shown.iter().all(|fault| fault.line != Some(line)));
    let listed = crate::terminal::lang::list(&lines, 8);
    match lines.len() {
        0 => Ok(()),
        1 => {
            console.paragraph(0, &tr!("There is also a fault on line {listed}.", "第 {listed} 行也有问题。"))
        }
        _ => {
            console.paragraph(0, &tr!("There are also faults on lines {listed}.", "第 {listed} 行也有问题。"))
        }
    }
}

fn strong(console: &mut Console, text: &str) -> io::Result<()> {
    wrap(text, console.prose_width()).iter().try_for_each(|line| console.heading(line))
}

/// A numbered line, which is faint unless it is the `culprit`.
fn code(
    console: &mut Console,
    source: &Source,
    number: usize,
    culprit: usize,
    columns: usize,
) -> io::Result<()> {
    let text = cut(&source.line(number).trim_matches([' ', '\t']).replace('\t', " "), columns);
    let (digits, palette) = (culprit.to_string().len(), console.palette);
    let gutter = palette.paint(Role::Faint, format!("{number:>digits$} |"));
    let role = if number == culprit { Role::Plain } else { Role::Faint };
    writeln!(console, "{:INDENT$}{gutter} {}", "", palette.paint(role, text))
}

/// `text`, escaped, and cut to `columns`.
fn cut(text: &str, columns: usize) -> String {
    let mut shorter = (0..=columns).rev().map(|characters| escaped(text, characters));
    shorter.find(|shown| shown.width() <= columns).unwrap_or_default()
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
