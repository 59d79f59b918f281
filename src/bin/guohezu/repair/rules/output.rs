//! The answer and nothing else: no prompt, words, debug output or pause.

use super::prelude::*;
use crate::reading::{formatted_value, is_value};

rules! {
    words_around_answer(statements, Any): Harmless ExtraOutput "w13.c" =>
        t!("The judge expects the number alone, with nothing around it.", "评测机只要这个数，前后不能有别的内容。");
    extra_output(statements, Any): Harmless ExtraOutput "two_debug_prints.cpp" =>
        t!("The judge expects only the answer: no prompt, message or debug output.", "评测机只要答案，不能有提示语或调试输出。");
    input_prompt(calls, Python): Harmless ExtraOutput "w24.py" =>
        t!("A prompt is output too, and the judge expects only the answer.", "提示语也是输出，而评测机只要答案。");
    words_for_zero(statements, Any): Obvious WordsForZero "g12.cpp" =>
        t!("Having no path is no special case: it is a count like any other.", "没有路径不是特殊情况，照样输出路径数。");
    pause(statements, Any): Harmless WaitsForKey "last_input.py" =>
        t!("The judge has no key to press.", "评测机不会按键，不能暂停。");
    exit_code(statements, C): Harmless NonzeroExit "u30.c" =>
        t!("A judge takes this exit code for a crash.", "main 返回这个值，评测机会判为运行错误。");
    local_file(calls, C): Obvious FileIo "unsigned_and_local_file.c" =>
        t!("The judge does not have this file.", "评测机上没有这个文件。");
}

/// Keeps the value that was worked out, or else the last.
fn words_around_answer<'t>(code: &Survey<'t>, statement: Node<'t>) -> Option<Vec<Change>> {
    let printed = code.printed(statement)?;
    let values = || printed.iter().copied().filter(|&node| is_value(node));
    let answer = values().rfind(|&value| code.is_worked_out(value)).or(values().next_back())?;
    let is_newline = |node: &Node| ["endl", "std::endl", "'\\n'", "\"\\n\""].contains(&node.text());
    let (first, last) = (*printed.first()?, *printed.iter().rfind(|node| !is_newline(node))?);
    let cuts = |from: usize, kept: Node| {
        let ranges =
            [from..kept.start(), kept.end()..last.end()].into_iter().filter(|range| !range.is_empty());
        Vec::from_iter(ranges.map(|range| Wrap::replace(range, "")))
    };
    if code.is_python() {
        return Some(vec![Change::default().shown_as(cuts(first.start(), formatted_value(answer)?))]);
    }
    let place = printed.iter().position(|&node| node == answer)?;
    let Some(old) =
        shape::conversions(first).into_iter().nth(place.wrapping_sub(1)).map(|range| &code.text[range])
    else {
        // The stream is muted while it is given the rest, so that edits to the answer still work.
        let mute = |node: &Node| {
            Wrap::around(node.range(), Layer::Neighbour, format!("ghz_mute({ON})<<"), "<<ghz_mute(0)")
        };
        let switched =
            printed.iter().filter(|&&node| node != answer && node.end() <= last.end()).map(mute).collect();
        return shape::call(statement.children()[0])
            .is_none()
            .then(|| vec![Change { switched, ..Change::default() }.shown_as(cuts(first.start(), answer))]);
    };
    let bare = |conversion: &str| {
        format!("\"{conversion}{}\"", if first.text().ends_with("\\n\"") { "\\n" } else { "" })
    };
    let change = |conversion| match cuts(printed[1].start(), answer) {
        cuts if cuts.is_empty() => Change::rewrite(first, bare(conversion)),
        cuts => {
            Change::within(statement, [vec![Wrap::replace(first.range(), bare(conversion))], cuts].concat())
        }
    };
    // The first is the one that the search starts from, when the count has been made wide.
    (first.text() != bare(old)).then(|| vec![change("%lld"), change(old)])
}

/// All that does not look like the answer goes from the start.
fn extra_output<'t>(code: &Survey<'t>, statement: Node<'t>) -> Option<Proposal> {
    is_whole_output(code, statement).then_some(())?;
    let change = code.remove(sole_call(code, statement).unwrap_or(statement))?;
    let values =
        |output: Node<'t>| code.printed_values().into_iter().filter(move |&value| output.contains(value));
    let outputs =
        || code.statements().filter(|&other| is_whole_output(code, other) && values(other).next().is_some());
    let answer = outputs().max_by_key(|&output| {
        (!shape::is_loop(output), values(output).any(|value| code.is_worked_out(value)))
    });
    let is_special_case = !statement
        .ancestors()
        .any(|outer| code.fills_table(outer) && shape::is_loop(outer))
        && (shape::following(statement)
            .first()
            .is_some_and(|next| shape::is_jump(*next) || next.text().contains("exit"))
            || shape::owner(statement).is_some_and(|owner| shape::is_branch(owner) || owner.is(Kind::Else)));
    Some(change.ranked(match is_special_case {
        // It is rather followed by a `return`, or made to print 0.
        true => Rank::Rare,
        false if Some(statement) == answer => Rank::Usual,
        false => Rank::Harmless,
    }))
}

/// The one call of the function whose whole body `statement` is.
fn sole_call<'t>(code: &Survey<'t>, statement: Node<'t>) -> Option<Node<'t>> {
    let function = code.enclosing_function(statement).filter(|own| own.actions().eq([statement]))?;
    let [call] = Vec::from_iter(code.calls_of(function).map(|call| call.node))[..] else {
        return None;
    };
    call.parent().filter(|parent| parent.is(Kind::ExpressionStatement))
}

/// Whether `statement` only prints, and is not part of a larger one that does.
fn is_whole_output<'t>(code: &Survey<'t>, statement: Node<'t>) -> bool {
    let only_prints = |statement: Node<'t>| {
        let is_step =
            |node: &Node| shape::is_statement(*node) && !shape::is_loop(*node) && !shape::is_branch(*node);
        let steps: Vec<Node> = statement.descendants().filter(is_step).collect();
        !steps.is_empty() && steps.into_iter().all(|step| code.printed(step).is_some())
    };
    !shape::is_branch(statement)
        && only_prints(statement)
        && !statement.ancestors().any(|outer| shape::is_loop(outer) && only_prints(outer))
}

fn input_prompt(_: &Survey, call: Call) -> Option<Change> {
    call.arguments.first().filter(|_| call.name == "input").map(|prompt| Change::replace(prompt.range(), ""))
}

/// A branch that prints a message, or -1.
fn words_for_zero<'t>(code: &Survey<'t>, statement: Node<'t>) -> Option<Change> {
    shape::owner(statement).filter(|&owner| shape::is_branch(owner) || owner.is(Kind::Else))?;
    let printed = code.printed(statement)?;
    match printed.iter().find(|&&node| is_value(node)) {
        Some(&flag) => (shape::number(flag)? < 0).then(|| Change::rewrite(flag, "0")),
        None => {
            let words =
                *printed.first().filter(|words| words.text().len() > "' '".len() && words.is(Kind::Text))?;
            Some(Change::rewrite(words, if words.text().ends_with("\\n\"") { "\"0\\n\"" } else { "\"0\"" }))
        }
    }
}

fn pause(code: &Survey, statement: Node) -> Option<Change> {
    let call =
        shape::call(*statement.children().first()?).filter(|_| statement.is(Kind::ExpressionStatement))?;
    code.remove(statement).filter(|_| ["system", "getch", "_getch", "input"].contains(&call.name))
}

fn exit_code(code: &Survey, statement: Node) -> Option<Change> {
    let status = *statement.children().first().filter(|_| statement.is(Kind::Return))?;
    (code.enclosing_function(statement)?.is_main() && shape::number(status)? != 0)
        .then(|| Change::rewrite(status, "0"))
}

fn local_file(code: &Survey, call: Call) -> Option<Change> {
    code.remove(shape::statement(call.node).filter(|_| call.name == "freopen")?)
}
