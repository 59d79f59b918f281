//! A flag that says where a search has been, and is not set, not tested or not taken back.

use super::{Edit, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Store, shape};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    edits.extend(code.statements().filter_map(|branch| unset_flag(code, branch)));
    for store in &code.stores {
        edits.extend(backtrack(code, store));
        edits.extend(untested_flag(code, store));
    }
}

/// A point is queued unless it is flagged, and is not flagged as it is queued.
fn unset_flag<'t>(code: &Code<'t>, branch: Node<'t>) -> Option<Edit> {
    let flag = shape::negated(shape::condition(branch)?).and_then(shape::cell)?;
    let action = *shape::body(branch).first().filter(|_| shape::is_branch(branch))?;
    let is_queued = ["push", "append", "++"].iter().any(|word| branch.text().contains(word));
    if !is_queued
        || code
            .stores
            .iter()
            .any(|store| store.array() == flag.base.text() && branch.contains(store.statement))
    {
        return None;
    }
    let text =
        code.sentence(&format!("{} = {}", flag.node.text(), if code.is_python() { "True" } else { "1" }));
    let why = t!(
        "A point must be flagged as it is queued, or it is queued twice.",
        "入队时就要做标记，否则同一个点会入队两次。"
    );
    Some(MissingStatement.edit(USUAL - 1, code.before(action, &text), why).sweep("queued"))
}

/// A flag such as "already in the queue", which is set but never looked at.
fn untested_flag<'t>(code: &Code<'t>, flag: &Store<'t>) -> Vec<Edit> {
    let is_read =
        code.cells.iter().any(|cell| cell.base.text() == flag.array() && !shape::is_written(cell.node));
    let siblings = flag.statement.parent().filter(|_| !is_read && flag.stores_constant()).map(Node::children);
    let earlier = siblings
        .into_iter()
        .flatten()
        .filter(|other| other.kind() == "expression_statement" && other.end() <= flag.statement.start());
    let why = tr!("{} is set, but was never tested.", "{} 只做了标记，却从来没有判断过。", flag.array());
    let guarded = earlier.filter_map(|statement| code.only_if(statement, &code.not(flag.cell.node.text())));
    guarded.map(|change| MissingStatement.edit(USUAL, change, &why)).collect()
}

/// A search marks a point as visited, and leaves it so for all the other paths.
fn backtrack<'t>(code: &Code<'t>, visit: &Store<'t>) -> Option<Edit> {
    let calls = code.function_round(visit.statement)?.calls_of_itself();
    let recurses = |statement: &Node| calls.iter().any(|call| statement.contains(call.node));
    let last = shape::following(visit.statement)
        .into_iter()
        .rfind(recurses)
        .filter(|&last| !shape::is_jump(last))?;
    let unset = match visit.value().text() {
        "true" => "false",
        "True" => "False",
        "1" => "0",
        _ => return None,
    };
    let change = code.after(last, &code.sentence(&format!("{} = {unset}", visit.assignment.left.text())));
    Some(MissingStatement.edit(
        USUAL - 2,
        change,
        t!(
            "The mark must be taken back, or no other path can pass here.",
            "回溯时要撤销标记，否则别的路径就不能经过这里了。"
        ),
    ))
}
