//! The first row and column: a closed point on one cuts off all that lies behind it.

use super::{Edit, OBVIOUS, ODD, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Loop, Store, shape};
use crate::repair::change::{Change, Wrap, respelled};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for store in code
        .stores
        .iter()
        .filter(|store| code.is_table(store.array()) && shape::constant(store.value()) != Some(0))
    {
        let ones = ones(store.value());
        if !ones.is_empty() {
            ones.into_iter().for_each(|one| from_neighbour(code, store, one, edits));
            stop(code, store, edits);
        } else if store.cell.indices.len() == 2
            && !shape::mentions(store.value(), store.array())
            && Loop::round(store.statement).len() == 1
        {
            // Such as `f[i][0] = is_open(i, 0)`.
            and_neighbour(code, store, edits);
            stop(code, store, edits);
        }
        edits.extend(sweep_edges(code, store));
    }
    corner_only(code, edits);
}

/// Where `value` may come out as a literal 1.
fn ones(value: Node) -> Vec<Node> {
    let value = value.unbracketed();
    match shape::call(value) {
        _ if shape::number(value) == Some(1) => vec![value],
        _ if value.kind() == "conditional_expression" => {
            value.children().into_iter().flat_map(ones).collect()
        }
        Some(cast) if matches!(cast.arguments[..], [one] if shape::number(one) == Some(1)) => vec![value],
        _ => Vec::new(),
    }
}

fn why() -> &'static str {
    t!("On an edge, no path gets past a closed point.", "在边上，控制点后面的点都走不到。")
}

fn from_neighbour<'t>(code: &Code<'t>, store: &Store<'t>, one: Node<'t>, edits: &mut Vec<Edit>) {
    for &index in &store.cell.indices {
        let Some(counted) = Loop::counting(shape::offset(index).0) else { continue };
        let neighbour = respelled(store.assignment.left, &code.shift(index, -1).0.shown);
        edits.push(
            EdgeNotCut
                .edit(USUAL, Change::value(one, &neighbour), why())
                .twin("neighbour")
                .sweep("neighbour")
                .leading(),
        );
        let (counter, first) = (counted.counter.text(), counted.first_text());
        let text = match code.is_python() {
            true => code.spell(&format!("{neighbour} if {counter} > {first} else 1")),
            false => code.spell(&format!("{counter} > {first} ? {neighbour} : 1")),
        };
        let text = if one == store.assignment.right { text } else { format!("({text})") };
        edits.push(EdgeNotCut.edit(USUAL + 3, Change::value(one, text), why()).twin("neighbour or start"));
    }
}

fn and_neighbour<'t>(code: &Code<'t>, store: &Store<'t>, edits: &mut Vec<Edit>) {
    for &index in store.cell.indices.iter().filter(|&&index| code.is_counter(index)) {
        let neighbour = respelled(store.assignment.left, &code.shift(index, -1).0.shown);
        let shown = code.join(store.value(), "&&", &neighbour, false).shown;
        let change = Change { shown, ..code.provided(store.value(), &neighbour, "0") };
        edits.push(EdgeNotCut.edit(USUAL, change, why()).twin("and neighbour"));
    }
}

/// Starts `counted` one sooner, on the edge, and keeps its reads on the board. Gives the edge too.
fn from_edge<'t>(code: &Code<'t>, counted: &Loop<'t>) -> Option<(Change, i64)> {
    let (first, name) = (counted.first?, counted.counter.text());
    let edge = shape::number(first).filter(|&first| first > 0)? - 1;
    let mut change = code.shift(first, -1).0;
    for read in code.cells.iter().filter(|read| edge == 0 && counted.node.contains(read.node)) {
        let offsets = read.indices.iter().map(|&index| shape::offset(index));
        if offsets.into_iter().any(|(base, step)| (base.text(), step) == (name, -1))
            && !shape::is_written(read.node)
        {
            change = change.and(code.provided(read.node, &format!("{name} > 0"), "0"));
        }
    }
    Some((change, edge))
}

/// Lets a recurrence that starts inside the edges work them out too.
fn sweep_edges<'t>(code: &Code<'t>, store: &Store<'t>) -> Vec<Edit> {
    let [.., rows, columns] = &Loop::round(store.statement)[..] else { return Vec::new() };
    let why = t!(
        "The edge of the board must be worked out too: a closed point cuts it off.",
        "棋盘的边也要递推：它可能被控制点挡住。"
    );
    // Where loops of their own fill the edges, the fault is in those.
    let fills_an_edge = |other: &Store| {
        other.array() == store.array()
            && Loop::round(other.statement).len() + 1 == Loop::round(store.statement).len()
    };
    let has_two_axes = store.cell.indices.len() == 2;
    let surcharge = if has_two_axes
        && code
            .stores
            .iter()
            .filter(|other| other.cell.indices.iter().any(|&index| code.is_counter(index)))
            .any(fills_an_edge)
    {
        USUAL
    } else {
        0
    };
    let [down, right] = [rows, columns].map(|counted| from_edge(code, counted).filter(|_| store.counts()));
    let singles = down
        .iter()
        .chain(&right)
        .map(|(change, _)| WrongBound.edit(RARE + 2 + surcharge, change.clone(), why));
    let mut edits: Vec<Edit> = singles.collect();
    if let Some(((down, top), (right, left))) =
        down.zip(right).filter(|_| store.statement.kind() == "expression_statement")
    {
        let past_start = format!("{} > {top} || {} > {left}", rows.counter.text(), columns.counter.text());
        let is_joined = code.sole_guard(store.statement).is_some();
        let guard =
            code.only_if(store.statement, &if is_joined { format!("({past_start})") } else { past_start });
        edits
            .extend(guard.map(|guard| WrongBound.edit(ODD + 2 + surcharge, down.and(right).and(guard), why)));
    }
    edits
}

/// Leaves the loop that fills an edge at its first closed point.
fn stop<'t>(code: &Code<'t>, store: &Store<'t>, edits: &mut Vec<Edit>) {
    let Some(filling) = store.statement.ancestors().find(|&node| shape::is_loop(node)) else { return };
    if Loop::round(store.statement).len() > 1
        && store.cell.indices.iter().all(|&index| code.names.value(index).is_none())
    {
        return;
    }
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
    if !store.stores_constant() && store.stands_alone() {
        let is_zero = code.spell(&format!("{} == 0", store.assignment.left.text()));
        changes.push((USUAL + 2, Some(code.after(store.statement, &code.if_then(&is_zero, "break")))));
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
        edits.extend(change.map(|change| EdgeNotCut.edit(cost, change, why()).twin(format!("stop {cost}"))));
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
                EdgeNotCut
                    .edit(USUAL - 1, Change::within(either.node, vec![shown]), why)
                    .sweep("reads")
                    .sweep("corner")
                    .leading(),
            );
        }
    }
}
