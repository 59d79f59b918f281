//! Bounds checks on a point that is no index yet: one that is handed to a call, or to a recursion.

use super::{Edit, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    stop_recursion(code, edits);
    for statement in code.all(&["expression_statement"]) {
        guard_call(code, statement, edits);
        edits.extend(flat_mark(code, statement));
    }
}

/// A point that is handed to a function, a queue or a list.
fn guard_call<'t>(code: &Code<'t>, statement: Node<'t>, edits: &mut Vec<Edit>) {
    let Some(call) =
        statement.children().pop().and_then(shape::call).filter(|_| code.printed(statement).is_none())
    else {
        return;
    };
    let points = call.node.descendants().filter(|node| node.subscript().is_none()).filter_map(shape::pair);
    let mut points = points
        .filter(|point| point.iter().all(|&part| code.is_number(part) && shape::number(part).is_none()));
    let Some([row, column]) = points.next().map(|point| point.map(Node::text)) else { return };
    let beyond = code.input_pair(0, statement).filter(|&limits| limits != [row, column]);
    let high = beyond.map(|[n, m]| format!("{row} <= {n} && {column} <= {m}"));
    let why = t!(
        "This point may be off the board, and must then be left out.",
        "这个点可能在棋盘外，那就不该处理它。"
    );
    for (key, inside) in high.into_iter().chain([format!("{row} >= 0 && {column} >= 0")]).rev().enumerate() {
        edits.extend(
            code.only_if(statement, &inside)
                .map(|change| OutOfBounds.edit(RARE - 1, change, why).twin(format!("call {key}"))),
        );
    }
}

/// A mark at `id(x, y)` in a board of one dimension, where a column off the board lands in another row.
fn flat_mark<'t>(code: &Code<'t>, statement: Node<'t>) -> Option<Edit> {
    let named = shape::identifiers(statement).filter_map(|name| code.definition(name));
    let column = |node: Node<'t>| match shape::call(node) {
        Some(_) => shape::pair(node).filter(|_| node != statement.children()[0]).map(|[_, column]| column),
        None => shape::binary(node)
            .filter(|sum| {
                sum.operator == "+" && shape::binary(sum.left).is_some_and(|row| row.operator == "*")
            })
            .map(|sum| sum.right.unbracketed()),
    };
    let ([_, y], [_, m]) = (code.input_pair(2, statement)?, code.input_pair(0, statement)?);
    let mut columns = named.chain([statement]).flat_map(Node::descendants).filter_map(column);
    let column =
        columns.find(|&column| shape::mentions(code.definition(column).unwrap_or(column), y))?.text();
    let why = t!("A column off the board would land in another row.", "列号超出棋盘时，会落到别的行上。");
    Some(
        OutOfBounds
            .edit(USUAL + 1, code.only_if(statement, &format!("{column} >= 0 && {column} <= {m}"))?, why)
            .sweep("flat"),
    )
}

fn stop_recursion(code: &Code, edits: &mut Vec<Edit>) {
    for function in &code.functions {
        let (Some([row, column]), Some(first)) = (function.position(), first_action(function.node)) else {
            continue;
        };
        let (row, column) = (row.text(), column.text());
        let beyond = code.input_pair(0, first).map(|[n, m]| format!("{row} > {n} || {column} > {m}"));
        let leave = if function.returns_a_value() { "return 0" } else { "return" };
        for outside in beyond.into_iter().chain([format!("{row} < 0 || {column} < 0")]) {
            let why = t!("The recursion must stop when it leaves the board.", "递归走出棋盘时必须停下。");
            edits.push(
                OutOfBounds
                    .edit(USUAL, code.before(first, &code.if_then(&outside, leave)), why)
                    .sweep("corner"),
            );
        }
    }
}

/// The first statement of a function that does something.
pub fn first_action(function: Node) -> Option<Node> {
    shape::body(function)
        .into_iter()
        .find(|statement| !statement.is(&["global_statement", "nonlocal_statement"]))
}
