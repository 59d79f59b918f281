//! A closed point has no paths: in the table, in a recursion, and when it is the target.

use super::{Edit, OBVIOUS, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Loop, Store, shape};
use crate::repair::change::{Change, Layer, Wrap};
use crate::repair::writing::ClosedTest;
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    let tests = code.closed_tests();
    for test in &tests {
        target(code, test, edits);
        recursion(code, test, edits);
        markers(code, test, edits);
        for store in code.stores.iter().filter(|store| code.is_table(store.array()) && store.stands_alone()) {
            skip(code, test, store, edits);
        }
    }
    clear(code, edits);
}

/// The points that a cell may stand for: its indices, those without their shift, or the counters of its loops.
pub fn points(node: Node) -> Vec<[String; 2]> {
    let mut points = Vec::new();
    if let Some(indices) = node.descendants().find_map(shape::pair) {
        points.push(indices.map(|index| index.text().to_owned()));
        points.push(indices.map(|index| shape::offset(index).0.text().to_owned()));
    }
    if let [.., rows, columns] = &Loop::round(node)[..] {
        points.push([rows, columns].map(|counted| counted.counter.text().to_owned()));
    }
    points.retain(|point| point.iter().all(|text| !text.contains(['&', '%', '^']) && !text.contains("++")));
    points.dedup();
    points
}

pub fn why_target() -> &'static str {
    t!("When the target itself is closed, the answer is 0.", "终点本身被马控制时，答案是 0。")
}

fn target(code: &Code, test: &ClosedTest, edits: &mut Vec<Edit>) {
    for answer in code.answers() {
        let own = code.input_pair(0, answer).map(|names| names.map(str::to_owned));
        let marker = shape::cell(answer).and_then(|cell| test.marker_in(cell.base.text()));
        let mistake = if marker.is_some_and(|marker| marker != "0") { MarkerPrinted } else { TargetOpen };
        for (rank, point) in points(answer).into_iter().take(1).chain(own).enumerate() {
            let Some([_, open]) = test.at(code, [&point[0], &point[1]], answer) else { continue };
            edits.push(mistake.edit(
                USUAL + 1 + rank as u32,
                code.provided(answer, &open, "0"),
                why_target(),
            ));
        }
    }
}

fn recursion(code: &Code, test: &ClosedTest, edits: &mut Vec<Edit>) {
    for function in &code.functions {
        let Some([row, column]) = function.position() else { continue };
        let leave = if function.returns_a_value() { "return 0" } else { "return" };
        let first = super::call_guards::first_action(function.node);
        for place in
            first.into_iter().flat_map(|first| std::iter::once(first).chain(shape::following(first))).take(3)
        {
            let Some([closed, _]) = test.at(code, [row.text(), column.text()], place) else { continue };
            let why = t!(
                "No path goes through a closed point, nor ends on one.",
                "路径不能经过马控制的点，也不能停在上面。"
            );
            edits.push(ClosedCounted.edit(USUAL + 2, code.before(place, &code.if_then(&closed, leave)), why));
        }
    }
}

/// A marker such as -1 in the table itself must not be added as a count.
fn markers(code: &Code, test: &ClosedTest, edits: &mut Vec<Edit>) {
    let is_tested =
        |read: Node| read.ancestors().filter_map(shape::condition).any(|test| test.contains(read));
    let is_printed = |read: Node| code.printed_values().contains(&read);
    for read in code
        .cells
        .iter()
        .filter(|read| !shape::is_written(read.node) && !is_tested(read.node) && !is_printed(read.node))
    {
        if let Some(marker) = test.marker_in(read.base.text()).filter(|&marker| marker != "0") {
            let why = tr!(
                "{marker} marks a closed point, and is no count to add.",
                "{marker} 只是控制点的标记，不能当成路径数相加。"
            );
            let change = match code.is_python() && marker.starts_with('-') {
                true => Change::fixed(Wrap::round(
                    read.node.range(),
                    Layer::Operand,
                    "max(",
                    &code.spell("_, 0)")[1..],
                )),
                false => code.provided(read.node, &format!("{} != {marker}", read.node.text()), "0"),
            };
            edits.push(MarkerSummed.edit(USUAL, change, why).twin("marker").sweep("marker"));
        }
    }
}

fn skip<'t>(code: &Code<'t>, test: &ClosedTest, store: &Store<'t>, edits: &mut Vec<Edit>) {
    if store.stores_constant() && shape::constant(store.value()) != Some(1) {
        return;
    }
    for point in points(store.assignment.left) {
        let Some([_, open]) = test.at(code, [&point[0], &point[1]], store.statement) else { continue };
        let why = t!(
            "A closed point has no paths, so its count must stay 0.",
            "马控制的点走不到，路径数必须是 0。"
        );
        let cost = if Loop::round(store.statement).is_empty() { USUAL } else { USUAL + 2 };
        edits.extend(
            code.only_if(store.statement, &open)
                .map(|change| ClosedCounted.edit(cost, change, why).twin("skip")),
        );
        if store.counts() && !Loop::round(store.statement).is_empty() {
            let Some([closed, _]) = test.at(code, [&point[0], &point[1]], store.statement) else { continue };
            let reset = code.if_then(&closed, &format!("{} = 0", store.assignment.left.text()));
            let last = code.sole_guard(store.statement).unwrap_or(store.statement);
            edits.push(ClosedCounted.edit(RARE, code.after(last, &reset), why));
        }
    }
}

/// A closed point that is only skipped keeps what was there: an older row's count, or a marker.
fn clear(code: &Code, edits: &mut Vec<Edit>) {
    let why = t!(
        "A closed point must be set to 0, or it keeps what was there.",
        "马控制的点要清成 0，否则会留着原来的值。"
    );
    for store in code.stores.iter().filter(|store| store.counts()) {
        let arms = store
            .value()
            .descendants()
            .filter(|node| node.kind() == "conditional_expression")
            .flat_map(Node::children);
        let kept = arms.filter(|arm| arm.text() == store.assignment.left.text());
        edits.extend(kept.map(|arm| ClosedCounted.edit(OBVIOUS + 2, Change::value(arm, "0"), why)));
    }
    for branch in code.nodes.iter().copied().filter(|&node| shape::is_branch(node)) {
        let Some(nearest) = branch.ancestors().find(|&node| shape::is_loop(node)) else { continue };
        let mut cells: Vec<Node> = code
            .stores
            .iter()
            .filter(|store| store.counts() && nearest.contains(store.statement))
            .map(|store| store.assignment.left)
            .collect();
        cells.retain(|&cell| code.names.mean_the_same(cell, branch.start()) && !cell.text().contains("++"));
        cells.dedup_by_key(|cell| cell.text());
        for cell in cells {
            let reset = code.sentence(&format!("{} = 0", cell.text()));
            let change: Option<Change> = match shape::body(branch)[..] {
                [jump] if jump.kind() == "continue_statement" => Some(code.before(jump, &reset)),
                _ if branch.contains(cell) => code.otherwise(branch, &reset),
                _ => None,
            };
            edits.extend(change.map(|change| ClosedCounted.edit(OBVIOUS + 2, change, why)));
        }
    }
}
