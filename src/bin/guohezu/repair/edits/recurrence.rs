//! A recurrence that is there, but has a term too many, takes a maximum, or runs backwards.

use super::{Edit, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Loop, Store, shape};
use crate::repair::change::{Change, Wrap};
use crate::syntax::{Node, Subscript};

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for node in code.sums().into_iter().flat_map(Node::descendants) {
        if let Some(sum) = shape::binary(node).filter(|sum| sum.operator == "+" && !code.is_number(sum.left))
        {
            let why = tr!(
                "Paths come only from above and from the left, so {} is not added.",
                "路径只从上边和左边来，不该再加 {}。",
                sum.right.text()
            );
            let shown = vec![Wrap::replace(sum.left.end()..node.end(), "")];
            edits.push(
                WrongRecurrence
                    .edit(USUAL, Change { shown, ..Change::value(sum.right, "0") }, why)
                    .twin("term"),
            );
        }
        if let Some((call, [first, second])) = shape::call(node).zip(shape::pair(node))
            && ["max", "min"].contains(&call.name)
        {
            let why = t!(
                "Paths from the two sides add up; neither replaces the other.",
                "两边来的路径数要相加，不是取最值。"
            );
            edits.push(WrongRecurrence.edit(
                USUAL + 2,
                Change::value(node, code.spell(&format!("{} + {}", first.text(), second.text()))),
                why,
            ));
        }
    }
    code.stores.iter().filter(|store| store.counts()).for_each(|store| edits.extend(other_row(code, store)));
    let fills = |counted: &Loop| {
        code.stores.iter().any(|store| store.counts() && counted.node.contains(store.statement))
    };
    for counted in code.nodes.iter().filter_map(|&node| Loop::of(node)).filter(fills) {
        let why = t!(
            "The loop must run the other way, to use counts already made.",
            "循环要反过来，才能用到已经算好的值。"
        );
        edits.extend(
            reversed(code, &counted).map(|change| WrongBound.edit(USUAL + 3, change, why).twin("reverse")),
        );
    }
}

/// Where two rows take turns, as in `f[i & 1]`, the count from above is in the other one.
fn other_row(code: &Code, store: &Store) -> Option<Edit> {
    let &[row, column] = &store.cell.indices[..] else { return None };
    shape::binary(row).filter(|turn| {
        matches!((turn.operator, shape::number(turn.right)), ("&", Some(1)) | ("%", Some(2)))
    })?;
    let is_above = |read: &Subscript| read.indices.len() == 2 && read.indices[1].text() == column.text();
    let (old, new) =
        (store.value().subscripts().find(is_above)?.indices[0], code.spell(&format!("1 - ({})", row.text())));
    let why = tr!("The row above is the other of the two: {new}.", "上一行是两行中的另一行：{new}。");
    Some(WrongRecurrence.edit(USUAL + 2, Change::value(old, &new), why))
}

fn reversed(code: &Code, counted: &Loop) -> Option<Change> {
    let (first, limit) = (counted.first?, counted.limit?);
    let past = |node, step| code.shift(node, step).1;
    if code.is_python() {
        let range = counted.node.field("right")?;
        let text = match shape::call(range)?.arguments.get(2).map(|&step| shape::number(step)) {
            Some(Some(-1)) => format!("range({}, {})", past(limit, 1), past(first, 1)),
            None => format!("range({}, {}, -1)", past(limit, -1), past(first, -1)),
            Some(_) => return None,
        };
        return Some(Change::value(range, code.spell(&text)));
    }
    let (test, update) = (shape::binary(counted.node.field("condition")?)?, counted.node.field("update")?);
    let (last, operator, step) = match test.operator {
        "<=" => (limit.text().to_owned(), ">=", "--"),
        "<" => (past(limit, -1), ">=", "--"),
        ">=" => (limit.text().to_owned(), "<=", "++"),
        ">" => (past(limit, 1), "<=", "++"),
        _ => return None,
    };
    let name = counted.counter.text();
    let test = Change::value(test.node, code.spell(&format!("{name} {operator} {}", first.text())));
    Some(Change::value(first, last).and(test).and(Change::value(update, format!("{name}{step}"))))
}
