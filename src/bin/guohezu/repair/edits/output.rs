//! The answer and nothing else: no prompt, words, debug output or pause.

use std::ops::Range;

use super::{Edit, OBVIOUS, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, formatted_value, is_value, shape};
use crate::repair::change::{Change, Layer, ON, Wrap};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    let outputs: Vec<Node> =
        code.statements().filter(|&statement| is_whole_output(code, statement)).collect();
    let prints_value = |output: &&Node| code.printed_values().iter().any(|value| output.contains(*value));
    let answers: Vec<&Node> =
        outputs.iter().filter(prints_value).filter(|output| !shape::is_loop(**output)).collect();
    for output in &outputs {
        let Some(change) = code.remove(*output) else { continue };
        let edit = match prints_value(&output) {
            true => ExtraOutput.edit(
                USUAL,
                change,
                t!(
                    "Debug output must go: the judge expects only the answer.",
                    "调试输出要删掉：评测机只要答案。"
                ),
            ),
            false => ExtraOutput.edit(
                OBVIOUS,
                change,
                t!(
                    "The judge expects only the answer, with no prompt or message.",
                    "评测机只要答案，不能输出提示语。"
                ),
            ),
        };
        let is_early_answer = shape::following(*output)
            .first()
            .is_some_and(|next| shape::is_jump(*next) || next.text().contains("exit"))
            || shape::owner(*output)
                .is_some_and(|owner| shape::is_branch(owner) || owner.kind() == "else_clause");
        // An answer for a special case is rather followed by a `return` than removed.
        let edit = if is_early_answer && prints_value(&output) { Edit { cost: RARE, ..edit } } else { edit };
        let is_extra = answers.last().is_some_and(|last| *last != output) && !is_early_answer;
        let others = answers.iter().filter(|answer| **answer != output);
        let edit = others.fold(edit, |edit, answer| edit.sweep(format!("print only {}", answer.start())));
        edits.push(if is_extra { edit.assumed() } else { edit });
    }
    for statement in code.statements() {
        edits.extend(bare_answer(code, statement).unwrap_or_default());
        edits.extend(pause(code, statement));
        edits.extend(words_for_zero(code, statement));
    }
}

/// Whether `statement` only prints, and is not part of a larger one that does.
fn is_whole_output<'t>(code: &Code<'t>, statement: Node<'t>) -> bool {
    fn only_prints<'t>(code: &Code<'t>, statement: Node<'t>) -> bool {
        let mut inner = statement
            .descendants()
            .filter(|&node| shape::is_statement(node) && !shape::is_loop(node) && !shape::is_branch(node))
            .peekable();
        inner.peek().is_some() && inner.all(|node| code.printed(node).is_some())
    }
    let is_inner = statement.ancestors().any(|outer| shape::is_loop(outer) && only_prints(code, outer));
    !shape::is_branch(statement) && only_prints(code, statement) && !is_inner
}

/// Where each `%...` of a format stands.
pub fn conversions(format: Node) -> Vec<Range<usize>> {
    let text = format.text();
    let spans = text.match_indices('%').filter_map(|(start, _)| {
        let length = text[start..].find(|letter: char| "diufgescx".contains(letter))?;
        Some(format.start() + start..format.start() + start + length + 1)
    });
    spans.collect()
}

/// Takes the words from a statement that prints a value.
fn bare_answer<'t>(code: &Code<'t>, statement: Node<'t>) -> Option<Vec<Edit>> {
    let printed = code.printed(statement)?;
    let answer = *printed.iter().rfind(|&&node| is_value(node))?;
    let is_newline = |node: &Node| ["endl", "std::endl", "'\\n'", "\"\\n\""].contains(&node.text());
    let (first, last) = (*printed.first()?, *printed.iter().rfind(|node| !is_newline(node))?);
    let cuts = |kept: Node| {
        let ranges = [first.start()..kept.start(), kept.end()..last.end()].into_iter();
        ranges.filter(|range| !range.is_empty()).map(|range| Wrap::replace(range, "")).collect::<Vec<_>>()
    };
    let changes = if code.is_python() {
        vec![Change { shown: cuts(formatted_value(answer)?), ..Change::default() }]
    } else if statement.text().contains("printf") {
        let old = &code.text[conversions(first).pop()?];
        let bare = |conversion: &str| {
            format!("\"{conversion}{}\"", if first.text().ends_with("\\n\"") { "\\n" } else { "" })
        };
        let extra =
            (printed.len() > 2).then(|| Wrap::replace(first.end()..printed[printed.len() - 2].end(), ""));
        let change = |conversion| match extra.clone() {
            Some(extra) => Change::within_statement(
                statement,
                vec![Wrap::replace(first.range(), bare(conversion)), extra],
            ),
            None => Change::value(first, bare(conversion)),
        };
        if first.text() == bare(old) { Vec::new() } else { vec![change("%lld"), change(old)] }
    } else {
        // The stream is muted while it is given the rest, so that edits to the answer still work.
        let mute = |node: &Node| {
            Wrap::round(node.range(), Layer::Neighbour, format!("ghz_mute({ON})<<"), "<<ghz_mute(0)")
        };
        let muted = printed.iter().filter(|&&node| node != answer && node.end() <= last.end()).map(mute);
        vec![Change { shown: cuts(answer), switched: muted.collect(), bypassed: Vec::new() }]
    };
    let why = t!(
        "The judge expects the number alone, with nothing round it.",
        "评测机只要这个数，前后不能有别的内容。"
    );
    // Cheaper than an edit to the conversion alone, with which it clashes, so that it is the one assumed.
    let edit = |(index, change)| match index {
        0 => ExtraOutput.edit(OBVIOUS - 1, change, why).assumed(),
        _ => ExtraOutput.edit(OBVIOUS - 2, change, why),
    };
    Some(changes.into_iter().enumerate().map(edit).collect())
}

/// A branch that prints a message, or -1, and no count.
fn words_for_zero<'t>(code: &Code<'t>, statement: Node<'t>) -> Option<Edit> {
    let is_flag = |node: Node| shape::number(node) == Some(-1);
    let printed = code
        .printed(statement)
        .filter(|printed| printed.iter().all(|&node| !is_value(node) || is_flag(node)))?;
    let is_words = |words: &Node| shape::is_text(*words) && words.text().contains('"') || code.is_python();
    let words =
        printed.iter().copied().find(|&node| is_flag(node)).or(printed.first().copied().filter(is_words))?;
    shape::owner(statement).filter(|&owner| shape::is_branch(owner) || owner.kind() == "else_clause")?;
    let zero = match words.text() {
        _ if is_flag(words) => "0",
        text if text.ends_with("\\n\"") => "\"0\\n\"",
        _ => "\"0\"",
    };
    let why = t!("With no path, the answer is simply 0.", "没有路径时，直接输出 0。");
    Some(WordsForZero.edit(OBVIOUS + 1, Change::value(words, zero), why))
}

fn pause(code: &Code, statement: Node) -> Option<Edit> {
    let inner = *statement.children().first()?;
    if statement.kind() == "return_statement"
        && code.function_round(statement)?.name == "main"
        && shape::number(inner)? != 0
    {
        let why =
            t!("A judge takes any exit code but 0 for a crash.", "main 返回的不是 0，评测机会判为运行错误。");
        return Some(NonzeroExit.edit(OBVIOUS, Change::value(inner, "0"), why).assumed());
    }
    let call = shape::call(inner).filter(|_| statement.kind() == "expression_statement")?;
    let (mistake, why) = match call.name {
        "system" | "getch" | "_getch" => {
            (WaitsForKey, t!("The judge has no key to press.", "评测机不会按键，不能暂停。"))
        }
        "freopen" => (FileIo, t!("The judge does not have this file.", "评测机上没有这个文件。")),
        _ => return None,
    };
    let edit = mistake.edit(OBVIOUS, code.remove(statement)?, why);
    Some(if call.name == "freopen" { edit.sweep("files") } else { edit.assumed() })
}
