//! A test that the program makes in one place, and lacks in another.

use super::{Edit, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::repair::change::{Wrap, respelled};
use crate::syntax::Node;

/// How many tests from nearby are tried on one statement.
const NEARBY: usize = 8;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for statement in code.statements().filter(|&statement| gives_one_path(code, statement)) {
        closed_nearby(code, statement, edits);
    }
    own_bounds(code, edits);
    for answer in code.answers() {
        edits.extend(closed_key(code, answer));
    }
}

fn conditions<'t>(scope: Node<'t>) -> impl Iterator<Item = Node<'t>> {
    scope.descendants().filter_map(shape::condition).flat_map(shape::clauses)
}

fn gives_one_path<'t>(code: &Code<'t>, statement: Node<'t>) -> bool {
    let is_count =
        code.stores.iter().any(|store| store.statement == statement && code.is_table(store.array()));
    let value =
        statement.children().pop().map(|last| shape::assignment(last).map_or(last, |given| given.right));
    (is_count || statement.kind() == "return_statement") && value.and_then(shape::number) == Some(1)
}

/// The 1 at the target, under whatever tells the loop or the recursion that a point is closed.
fn closed_nearby<'t>(code: &Code<'t>, statement: Node<'t>, edits: &mut Vec<Edit>) {
    let holders = ["function_definition", "lambda_expression"];
    let Some(scope) = statement.ancestors().find(|&outer| shape::is_loop(outer) || outer.is(&holders)) else {
        return;
    };
    let Some(one) = statement.descendants().last() else { return };
    let is_about_a_point = |test: &Node| !shape::binary(*test).is_some_and(|test| code.is_number(test.left));
    let tests = conditions(scope)
        .filter(is_about_a_point)
        .filter(|&test| code.names.mean_the_same(test, one.start()));
    for test in tests.take(NEARBY) {
        let contrary = match shape::negated(test) {
            Some(inner) => inner.text().to_owned(),
            None if shape::is_primary(test) => code.not(test.text()),
            None => code.not(&format!("({})", test.text())),
        };
        let why = t!("A closed point has no paths, not 1.", "马控制的点路径数是 0，不是 1。");
        edits.extend(
            [test.text(), &contrary]
                .map(|open| ClosedCounted.edit(RARE - 1, code.provided(one, open, "0"), why)),
        );
    }
}

/// The program's own `inside(x, y)`, for a mark that goes without it.
fn own_bounds(code: &Code, edits: &mut Vec<Edit>) {
    let is_about_bounds = |call: &shape::Call| {
        let mut called = code.functions.iter().filter(|function| function.name == call.name);
        called.any(|function| {
            function
                .node
                .descendants()
                .flat_map(shape::binaries)
                .filter(|test| test.is(&["<", "<=", ">", ">="]))
                .count()
                >= 2
        })
    };
    let tests = conditions(code.root).filter_map(|test| shape::call(shape::negated(test).unwrap_or(test)));
    for test in tests.filter(is_about_bounds).take(2) {
        let Some(holes) = shape::pair(test.node) else { continue };
        for mark in code.marks().filter(|mark| mark.stands_alone() && mark.cell.indices.len() == 2) {
            let wraps: Vec<Wrap> = holes
                .iter()
                .zip(&mark.cell.indices)
                .map(|(hole, index)| Wrap::replace(hole.range(), index.text()))
                .collect();
            let callee = test
                .node
                .field("function")
                .filter(|&callee| code.names.mean_the_same(callee, mark.statement.start()));
            let change = callee.and_then(|_| code.only_if(mark.statement, &respelled(test.node, &wraps)));
            edits.extend(change.map(|change| {
                OutOfBounds.edit(USUAL - 2, change, super::guards::why_store(code, "both")).twin("own bounds")
            }));
        }
    }
}

/// A closed target, where a point is one key: `p in horse`, or `horse.count(p)`.
fn closed_key<'t>(code: &Code<'t>, answer: Node<'t>) -> Option<Edit> {
    let [key] = shape::cell(answer)?.indices[..] else { return None };
    let key = key.text();
    let open = conditions(code.root).find_map(|test| {
        let test = shape::negated(test).unwrap_or(test);
        let counted = shape::call(test).filter(|call| call.name == "count").and(test.field("function"));
        let held = shape::binary(test)
            .filter(|test| test.operator.ends_with("in") && test.right.kind() == "identifier");
        counted
            .map(|count| format!("!{}({key})", count.text()))
            .or(held.map(|test| format!("{key} not in {}", test.right.text())))
    })?;
    Some(TargetOpen.edit(USUAL + 1, code.provided(answer, &open, "0"), super::closed_points::why_target()))
}
