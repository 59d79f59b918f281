//! A bound, a size, an index or a constant that is out by one, or has the wrong sign.

use super::{Edit, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Loop, leap_lists, shape};
use crate::repair::change::Change;
use crate::syntax::Node;

/// What a number is for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Slot {
    First,
    Limit,
    Size,
    Index,
    Other,
}

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    diagonals(code, edits);
    let shift = super::shifts::largest(code);
    let leap_tables = leap_lists::tables(code);
    let is_leap = |node: Node| {
        leap_tables.iter().flatten().any(|entry| entry.parts.iter().any(|part| part.contains(node)))
    };
    for &node in
        code.nodes.iter().filter(|&&node| code.is_number(node) && !shape::is_written(node) && !is_leap(node))
    {
        let Some(slot) = slot(code, node) else { continue };
        let (old, offset) = (node.text(), shape::offset(node).1);
        let mut steps = vec![(1, USUAL), (-1, USUAL)];
        steps.extend((offset != 0).then_some((-2 * offset, USUAL + 1)));
        steps.extend(
            [(shift, USUAL + 1), (-shift, RARE)].into_iter().filter(|_| shift > 1 && slot != Slot::Other),
        );
        steps.extend((slot == Slot::Size).then_some((2, USUAL + 1)));
        for (step, cost) in steps {
            let (change, new) = code.shift(node, step);
            let new = new.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(&new);
            let why = match slot {
                Slot::First => {
                    tr!("The loop must start at {new}, not {old}.", "循环要从 {new} 开始，而不是 {old}。")
                }
                Slot::Limit if step > 0 => {
                    tr!(
                        "It stops too soon at {old}; the bound must be {new}.",
                        "边界 {old} 小了，应是 {new}。"
                    )
                }
                Slot::Limit => {
                    tr!("The bound {old} is too high; it must be {new}.", "边界 {old} 大了，应是 {new}。")
                }
                Slot::Size if step > 0 && is_stride(node) => super::limits::why_collide(old),
                Slot::Size if step > 0 => {
                    tr!(
                        "With {old} the last ones are left out; it must be {new}.",
                        "写 {old} 会漏掉最后的，应是 {new}。"
                    )
                }
                Slot::Index => tr!("The index must be {new}, not {old}.", "下标应是 {new}，不是 {old}。"),
                Slot::Size | Slot::Other => super::must_be(old, new),
            };
            let is_novel =
                offset == 0 && shape::number(node).is_none() && matches!(slot, Slot::Index | Slot::Other);
            // To store 0 in place of a mark is mostly to remove the store, in a way that misleads.
            let is_undone = new == "0" && code.stores.iter().any(|store| store.assignment.right == node);
            let surcharge = match (is_novel, shape::is_primary(node)) {
                (true, true) => 2,
                (true, false) => 8,
                _ if is_undone => 5,
                _ => 0,
            };
            let mistake = match slot {
                Slot::Size if step > 0 && is_stride(node) => PointsCollide,
                Slot::Size if step > 0 => ArrayTooSmall,
                _ => super::out_of_step(code, node, slot == Slot::Limit && step > 0, WrongValue),
            };
            let edit = mistake.edit(cost + surcharge, change, why).twin(format!("{slot:?} {step}"));
            edits.push(match slot {
                // A board of N by M lacks its last row and column.
                Slot::Size if step == 1 && code.is_input(node) => edit.sweep("size 1").assumed(),
                Slot::Size => edit.sweep(format!("size {step}")),
                _ => edit,
            });
        }
    }
}

/// A loop over the steps of a path, or the diagonals of the board, that goes by one side alone.
fn diagonals(code: &Code, edits: &mut Vec<Edit>) {
    for counted in code.nodes.iter().filter_map(|&node| Loop::of(node)) {
        let Some(limit) = counted.limit.map(|limit| shape::offset(limit).0) else { continue };
        let is_outermost = Loop::round(counted.node).is_empty()
            && counted.node.descendants().filter_map(Loop::of).count() > 1;
        let sides = code
            .input_pair(0, limit)
            .filter(|sides| is_outermost && sides.iter().any(|side| shape::mentions(limit, side)));
        let Some([n, m]) = sides else { continue };
        let new = code.spell(&format!("{n} + {m}"));
        let why = tr!("A path has {new} steps, not {}.", "一条路径有 {new} 步，不是 {}。", limit.text());
        edits.push(WrongBound.edit(
            if shape::is_primary(limit) { RARE + 2 } else { USUAL },
            Change::value(limit, new),
            why,
        ));
    }
}

/// The `10` of `i * 10 + j`.
fn is_stride(node: Node) -> bool {
    node.parent().and_then(shape::binary).is_some_and(|row| {
        (row.operator, row.right, row.left.kind()) == ("*", node, "identifier")
            && row.node.parent().and_then(shape::binary).is_some_and(|sum| sum.operator == "+")
            && row.left.text() != node.text()
    })
}

fn slot(code: &Code, node: Node) -> Option<Slot> {
    let parent = node.parent()?;
    let counted = node.ancestors().take(4).find_map(Loop::of);
    let call = parent.parent().and_then(shape::call).filter(|_| parent.kind() == "argument_list");
    let outer = shape::binaries(parent).into_iter().find(|outer| outer.right == node);
    let is_plain = shape::number(node).is_some() || shape::offset(node).1 != 0;
    let is_constructed = parent.kind() == "argument_list"
        && parent.children()[0] == node
        && parent.parent().is_some_and(|holder| {
            holder.kind() == "init_declarator"
                || holder.text().starts_with("vector")
                || holder.text().starts_with("std::vector")
        });
    let is_repeat = |outer: &shape::Binary| outer.operator == "*" && outer.left.kind() == "list";
    Some(match parent.kind() {
        _ if counted.as_ref().is_some_and(|counted| counted.first == Some(node)) => Slot::First,
        _ if counted.as_ref().is_some_and(|counted| counted.limit == Some(node)) => Slot::Limit,
        "array_declarator" | "new_declarator" => Slot::Size,
        _ if is_constructed || outer.as_ref().is_some_and(is_repeat) => Slot::Size,
        _ if call.as_ref().is_some_and(|call| call.name == "range") => Slot::Size,
        "subscript_argument_list" | "subscript" => Slot::Index,
        _ if outer.as_ref().is_some_and(|test| test.is(&["<", "<=", ">", ">="])) => Slot::Limit,
        // The whole of `(n)`, `-1` or `n + 1` has its own edits.
        "parenthesized_expression" | "unary_expression" | "unary_operator" => return None,
        _ if shape::offset(parent).1 != 0 => return None,
        _ if code.function_round(node).is_some_and(|function| function.name == "main")
            && parent.kind() == "return_statement"
            && !code.is_python() =>
        {
            return None;
        }
        _ if code.is_input(node) && shape::binary(parent).is_some_and(|product| product.operator == "*") => {
            Slot::Size
        }
        _ if is_stride(node) => Slot::Size,
        // A count of what is left ends at 0, whatever else could be made to pass.
        _ if outer
            .as_ref()
            .is_some_and(|test| test.operator == "==" && test.left.text().starts_with("--")) =>
        {
            return None;
        }
        _ if is_plain
            || call.is_some_and(|call| code.takes_values(call.name))
            || outer.is_some_and(|test| test.is(&["==", "!="])) =>
        {
            Slot::Other
        }
        _ => return None,
    })
}
