//! The count at the target is worked out, but another is printed, or none.

use super::{Edit, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Loop, Variable, shape};
use crate::repair::change::{Change, Wrap};

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    if code.printed_values().is_empty() {
        missing_answer(code, edits);
    }
    other_cell(code, edits);
    rolling_row(code, edits);
}

/// The target's cell, or for a table that is filled backwards the start's, in place of whichever is printed.
fn other_cell(code: &Code, edits: &mut Vec<Edit>) {
    let shift = super::shifts::largest(code);
    for printed in code.answers().into_iter().filter_map(shape::cell).filter(|cell| cell.indices.len() <= 2) {
        let Some(target) = code.input_pair(0, printed.node) else { continue };
        for (corner, step) in
            [target, ["0", "0"]].into_iter().flat_map(|corner| [(corner, 0), (corner, shift)])
        {
            let new: Vec<String> =
                corner[2 - printed.indices.len()..].iter().map(|name| code.plus(name, step)).collect();
            let changed = printed.indices.iter().zip(&new).filter(|(old, new)| old.text() != *new);
            let change =
                changed.map(|(&old, new)| Change::value(old, new)).fold(Change::default(), Change::and);
            let cell = format!("{}[{}]", printed.base.text(), new.join("]["));
            let why =
                tr!("The answer is in {cell}, not {}.", "答案在 {cell} 里，不是 {}。", printed.node.text());
            edits.push(WrongCellPrinted.edit(USUAL, change, why));
        }
    }
}

/// Prints an answer that the program has worked out. A draft that works none out gets nothing.
fn missing_answer(code: &Code, edits: &mut Vec<Edit>) {
    let why = t!("The answer is worked out, but never printed.", "答案算出来了，却没有输出。");
    let print = |value: &str| match code.is_python() {
        true => format!("print({value})"),
        false if code.text.contains("cin") => code.sentence(&format!(
            "{}cout << {value}",
            if code.text.contains("std::cin") { "std::" } else { "" }
        )),
        false => code.sentence(&format!("printf(\"%lld\\n\", (long long){value})")),
    };
    let ends =
        code.functions.iter().filter(|function| function.name == "main").map(|main| shape::body(main.node));
    for block in ends.chain(code.is_python().then(|| code.root.children())) {
        let Some(&last) = block.iter().rfind(|statement| statement.kind() != "return_statement") else {
            continue;
        };
        let returned = |call: &shape::Call| {
            code.functions.iter().any(|function| function.name == call.name && function.returns_a_value())
        };
        for statement in last.descendants().filter(|node| node.kind() == "expression_statement") {
            if let Some(call) =
                statement.children().first().and_then(|&inner| shape::call(inner)).filter(returned)
            {
                let printing = vec![Wrap::replace(statement.range(), print(call.node.text()))];
                edits.push(NoOutput.edit(USUAL, Change::within_statement(statement, printing), why));
            }
        }
        let mut values: Vec<String> = Vec::new();
        if let Some(target) = code.input_pair(0, last) {
            for (store, step) in code
                .stores
                .iter()
                .filter(|store| store.counts())
                .flat_map(|store| (0..3).map(move |step| (store, step)))
            {
                let indices = target[2_usize.saturating_sub(store.cell.indices.len())..]
                    .iter()
                    .map(|name| format!("[{}]", code.plus(name, step)));
                if code.names.mean_the_same(store.cell.base, last.end() - 1) {
                    values.push(format!("{}{}", store.array(), indices.collect::<String>()));
                }
            }
        }
        let is_total = |variable: &&Variable| {
            code.is_integer(variable) && !code.is_input(variable.node) && variable.scope.contains(&last.end())
        };
        values
            .extend(code.names.variables.iter().filter(is_total).map(|variable| variable.name().to_owned()));
        edits.extend(values.iter().map(|value| NoOutput.edit(RARE, code.after(last, &print(value)), why)));
    }
}

/// The last of two rolling rows is the one that the last pass wrote.
fn rolling_row(code: &Code, edits: &mut Vec<Edit>) {
    for printed in code.answers().into_iter().filter_map(shape::cell) {
        for store in code.stores.iter().filter(|store| store.array() == printed.base.text()) {
            let (Some(&row), Some(&old)) = (store.cell.indices.first(), printed.indices.first()) else {
                continue;
            };
            let Some(parity) = shape::binary(code.definition(row).unwrap_or(row).unbracketed())
                .filter(|parity| parity.is(&["&", "%"]))
            else {
                continue;
            };
            let Some(last) = code.input_pair(0, old).filter(|_| Loop::counting(parity.left).is_some()) else {
                continue;
            };
            let why = t!(
                "The last row is in whichever half the last pass wrote.",
                "最后一行存在哪一半，要看它的奇偶。"
            );
            for last in [last[0].to_owned(), format!("({})", code.plus(last[0], 1))] {
                let text = format!("{last}{}", &code.text[parity.left.end()..parity.node.end()]);
                edits.push(WrongCellPrinted.edit(USUAL, Change::value(old, text), why));
            }
        }
    }
}
