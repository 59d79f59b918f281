//! A shift of the board must move the target, the horse and the answer alike.

use super::{Edit, ODD, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Loop, shape};
use crate::repair::change::Change;
use crate::syntax::Node;

/// Each statement that shifts an input, and by how much.
fn shifts<'t>(code: &Code<'t>) -> Vec<(Node<'t>, i64)> {
    let shift = |node: Node<'t>| match shape::assignment(node) {
        Some(given) if given.operator == "+=" => Some((given.left, code.names.value(given.right)?)),
        Some(given) => Some(shape::offset(given.right)).filter(|(base, _)| base.text() == given.left.text()),
        None => node.field("argument").filter(|_| node.kind() == "update_expression").map(|name| (name, 1)),
    };
    let found = code
        .nodes
        .iter()
        .filter_map(|&node| shift(node))
        .filter(|&(name, step)| code.is_input(name) && (1..=15).contains(&step));
    found.filter_map(|(name, step)| Some((shape::statement(name)?, step))).collect()
}

/// The most by which the board seems to be shifted.
pub fn largest(code: &Code) -> i64 {
    let starts =
        code.stores.iter().filter(|store| store.counts()).flat_map(|store| Loop::round(store.statement));
    let starts = starts.filter_map(|counted| code.names.value(counted.first?));
    let printed = code.printed_values().into_iter().filter_map(shape::cell).flat_map(|cell| cell.indices);
    let filled = code.stores.iter().filter(|store| store.counts() && store.assignment.operator == "=");
    let printed = printed.chain(filled.flat_map(|store| store.cell.indices.clone()));
    let sums = code.cells.iter().flat_map(|cell| &cell.indices).filter_map(|&index| shape::binary(index));
    let named = sums
        .filter(|sum| sum.operator == "+" && sum.right.kind() == "identifier")
        .filter_map(|sum| code.names.value(sum.right));
    let steps = starts
        .chain(named)
        .chain(printed.map(|index| shape::offset(index).1))
        .chain(shifts(code).into_iter().map(|(_, step)| step));
    steps.filter(|&step| step <= 15).max().unwrap_or_default()
}

/// `x + 2, y`
fn half_shifted(code: &Code, edits: &mut Vec<Edit>) {
    for point in code.nodes.iter().filter_map(|&node| shape::pair(node)) {
        for [shifted, plain] in [point, [point[1], point[0]]] {
            let step = shape::offset(shifted).1;
            if step >= 2
                && shape::offset(plain).1 == 0
                && code.is_number(plain)
                && shape::number(plain).is_none()
            {
                let why = tr!(
                    "The board is shifted by {step}, so {} must be too.",
                    "棋盘整体平移了 {step} 格，{} 也要跟着平移。",
                    plain.text()
                );
                edits.push(OffByOne.edit(USUAL, code.shift(plain, step).0, why));
            }
        }
    }
}

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    half_shifted(code, edits);
    let (shifts, step) = (shifts(code), largest(code));
    let read = code.inputs.last().and_then(|&input| shape::statement(input));
    let Some(read) = read.filter(|_| step > 0) else { return };
    let anchor = shifts.last().map_or(read, |&(statement, _)| statement);
    let add = |names: &[&str]| {
        let is_stepped = step == 1 && anchor.text().contains("++");
        let shifted = |name| {
            if is_stepped { format!("{name}++;") } else { code.sentence(&format!("{name} += {step}")) }
        };
        let statements: Vec<String> = names.iter().map(shifted).collect();
        let text = statements.join(if code.is_python() { "; " } else { " " });
        match shape::body(anchor).first() {
            // The input is read in the condition of a loop.
            Some(&first) => code.before(first, &text),
            None => code.after(anchor, &text),
        }
    };
    let place = shape::following(anchor).first().copied().unwrap_or(anchor);
    for pair in [0, 2].into_iter().filter_map(|first| code.input_pair(first, place)) {
        for names in [&pair[..], &pair[..1], &pair[1..]] {
            let why = tr!(
                "The board is shifted by {step}, so {} must be too.",
                "棋盘整体平移了 {step} 格，{} 也要跟着平移。",
                names.join(t!(" and ", "、"))
            );
            // Where a loop already adds the shift to a name, the fault is in the places that do not.
            let is_added =
                |limit: Node| shape::offset(limit).1 > 0 && names.contains(&shape::offset(limit).0.text());
            let is_handled = code.nodes.iter().filter_map(|&node| Loop::of(node)?.limit).any(is_added);
            let is_shifted =
                |name: &&str| shifts.iter().any(|&(statement, _)| shape::mentions(statement, name));
            edits.push(OffByOne.edit(
                if names.iter().any(is_shifted) {
                    ODD
                } else if is_handled {
                    RARE
                } else {
                    USUAL
                } + names.len() as u32
                    - 1,
                add(names),
                why,
            ));
        }
    }
    // Both indices of a cell, or both arguments of a call.
    for (node, parts) in code.nodes.iter().filter_map(|&node| Some((node, shape::pair(node)?))) {
        let is_own_call = shape::call(node).is_none_or(|call| code.takes_values(call.name));
        for step in [step, -step]
            .into_iter()
            .filter(|_| is_own_call && parts.iter().all(|&part| code.is_number(part)))
        {
            let [(down, row), (right, column)] = parts.map(|part| code.shift(part, step));
            let why = tr!(
                "With the board shifted, this point is at ({row}, {column}).",
                "棋盘平移以后，这个点在 ({row}, {column})。"
            );
            let is_second_shift = step > 0 && parts.iter().all(|&part| shape::offset(part).1 > 0);
            edits.push(
                OffByOne
                    .edit(if is_second_shift { ODD } else { USUAL + 2 }, Change::and(down, right), why)
                    .twin(format!("shift {step}")),
            );
        }
    }
}

/// Whether the side `name` was made one more, so that loops can stop short of it.
pub fn is_a_length(code: &Code, name: &str) -> bool {
    let tests = || code.binaries().filter(|test| test.right.text() == name);
    let mut ranges = code.calls().filter(|call| call.name == "range").flat_map(|call| call.arguments);
    let is_stopped_at = tests().any(|test| test.operator == "<") || ranges.any(|limit| limit.text() == name);
    let mut values = code.names.variables.iter().filter(|own| own.name() == name).filter_map(|own| own.value);
    let is_raised = values.any(|value| shape::offset(value).1 == 1)
        || shifts(code).iter().any(|&(statement, step)| step == 1 && shape::mentions(statement, name));
    let is_other_name = code.inputs.iter().all(|input| input.text() != name);
    (is_raised || is_other_name) && is_stopped_at && !tests().any(|test| test.operator == "<=")
}
