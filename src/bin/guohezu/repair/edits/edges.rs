//! The first row and column: a closed point on one cuts off all that lies behind it.

use super::{Edit, OBVIOUS, USUAL};
use crate::repair::change::{Change, Wrap, respelled};
use crate::repair::code::{Code, Loop, Store, shape};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for store in code
        .stores
        .iter()
        .filter(|store| code.is_table(store.array()) && shape::constant(store.value()) != Some(0))
    {
        let ones: Vec<Node> = match store.value().unbracketed() {
            choice if choice.kind() == "conditional_expression" => choice.children(),
            value => vec![value],
        };
        if let Some(&one) = ones.iter().find(|&&value| shape::number(value) == Some(1)) {
            from_neighbour(code, store, one, edits);
            stop(code, store, edits);
        }
    }
    corner_only(code, edits);
}

fn why() -> &'static str {
    t!("On an edge, no path gets past a closed point.", "在边上，控制点后面的点都走不到。")
}

fn from_neighbour<'t>(code: &Code<'t>, store: &Store<'t>, one: Node<'t>, edits: &mut Vec<Edit>) {
    for &index in &store.cell.indices {
        let Some(counted) = Loop::counting(shape::offset(index).0) else { continue };
        let neighbour = respelled(store.assignment.left, &code.shift(index, -1).0.shown);
        edits.push(
            Edit::new(USUAL, Change::value(one, &neighbour), why()).twin("neighbour").sweep("neighbour"),
        );
        let (counter, first) = (counted.counter.text(), counted.first_text());
        let text = match code.is_python() {
            true => code.spell(&format!("{neighbour} if {counter} > {first} else 1")),
            false => code.spell(&format!("{counter} > {first} ? {neighbour} : 1")),
        };
        let text = if one == store.assignment.right { text } else { format!("({text})") };
        edits.push(Edit::new(USUAL + 3, Change::value(one, text), why()).twin("neighbour or start"));
    }
}

/// Leaves the loop that fills an edge at its first closed point.
fn stop<'t>(code: &Code<'t>, store: &Store<'t>, edits: &mut Vec<Edit>) {
    let Some(filling) = store.statement.ancestors().find(|&node| shape::is_loop(node)) else { return };
    let leave = code.sentence("break");
    let mut changes: Vec<(u32, Option<Change>)> = Vec::new();
    for branch in filling.descendants().filter(|&node| shape::is_branch(node)) {
        changes
            .push((OBVIOUS + 1, code.otherwise(branch, &leave).filter(|_| branch.contains(store.statement))));
        for arm in std::iter::once(branch).chain(branch.field("alternative")) {
            match shape::body(arm).last() {
                Some(&jump) if jump.kind() == "continue_statement" => {
                    changes.push((
                        OBVIOUS,
                        Some(Change::within_statement(jump, vec![Wrap::replace(jump.range(), &leave)])),
                    ));
                }
                Some(&last) if !last.contains(store.statement) && !shape::is_jump(last) => {
                    changes.push((USUAL - 1, Some(code.after(last, &leave))))
                }
                _ => {}
            }
        }
    }
    for test in code.closed_tests() {
        for point in super::closed_points::points(store.assignment.left).into_iter().take(1) {
            let closed = test.at(code, [&point[0], &point[1]], store.statement);
            changes.push((
                USUAL + 1,
                closed.map(|[closed, _]| code.before(store.statement, &code.if_then(&closed, "break"))),
            ));
        }
    }
    for (cost, change) in changes {
        edits.extend(change.map(|change| Edit::new(cost, change, why()).twin(format!("stop {cost}"))));
    }
}

/// `i == 0 || j == 0` gives 1 to both edges, where only the corner is sure of it.
fn corner_only(code: &Code, edits: &mut Vec<Edit>) {
    let is_edge = |node: Node| {
        shape::binary(node.unbracketed()).is_some_and(|test| test.operator == "==")
            || shape::negated(node).is_some()
    };
    let gives_one = |branch: Node| {
        shape::body(branch).first().and_then(|action| action.descendants().last()).and_then(shape::number)
            == Some(1)
    };
    for branch in code.nodes.iter().copied().filter(|&node| shape::is_branch(node) && gives_one(node)) {
        let either = shape::condition(branch).and_then(shape::binary);
        if let Some(either) =
            either.filter(|either| either.operator == "||" && is_edge(either.left) && is_edge(either.right))
        {
            let shown = Wrap::replace(either.operator_range, if code.is_python() { "and" } else { "&&" });
            let why = t!(
                "Only the corner is sure of 1 path: an edge may be cut.",
                "只有角上一定是 1 条路径：边上可能被马挡住。"
            );
            edits.push(
                Edit::new(USUAL - 1, Change::within(either.node, vec![shown]), why)
                    .sweep("reads")
                    .sweep("corner"),
            );
        }
    }
}
