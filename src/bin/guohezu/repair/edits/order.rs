//! A statement at the wrong moment: too early, too late, or on the wrong side of a loop's end.

use super::{Edit, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::repair::change::{Change, Wrap};
use crate::syntax::Node;

/// A statement is moved past at most this many that it has to do with, each way.
const REACH: usize = 3;
const MAX_MOVED_BYTES: usize = 400;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for statement in code.statements() {
        edits.extend(tests_in_a_row(code, statement));
        edits.extend(arms(code, statement));
        if is_movable(code, statement) {
            past_siblings(code, statement, edits);
            across_blocks(code, statement, edits);
        }
    }
}

fn why_tests() -> &'static str {
    t!(
        "The other test must come first, or it is never reached there.",
        "这两个判断的顺序反了，后一个要先做。"
    )
}

fn leaves(node: Node) -> bool {
    shape::is_branch(node) && shape::body(node).last().is_some_and(|&last| shape::is_jump(last))
}

fn swapped(code: &Code, [first, second]: [Node; 2]) -> [Wrap; 2] {
    [(first, second), (second, first)]
        .map(|(place, moved)| Wrap::replace(place.range(), code.moved_text(moved, place)))
}

fn tests_in_a_row(code: &Code, first: Node) -> Option<Edit> {
    let second = *shape::following(first).first().filter(|&&second| leaves(first) && leaves(second))?;
    let [above, below] = swapped(code, [first, second]);
    let change =
        Change::within_statement(first, vec![above]).and(Change::within_statement(second, vec![below]));
    Some(MisplacedStatement.edit(USUAL, change, why_tests()))
}

/// An `if` and its `else if`.
fn arms(code: &Code, first: Node) -> Option<Edit> {
    let clause = first.field("alternative").filter(|_| shape::is_branch(first))?;
    let second = match shape::body(clause)[..] {
        _ if clause.kind() == "elif_clause" => clause,
        [second] if shape::is_branch(second) && second.end() == clause.end() && !code.is_python() => second,
        _ => return None,
    };
    let tests = [shape::condition(first)?, shape::condition(second)?];
    let bodies = [first.field("consequence")?, second.field("consequence")?];
    let shown = [tests, bodies].into_iter().flat_map(|pair| swapped(code, pair)).collect();
    // To give way to the second test is to come after it.
    let yielding = code.join(tests[0], "&&", &format!("!({})", tests[1].text()), true);
    Some(MisplacedStatement.edit(USUAL, Change { shown, ..yielding }, why_tests()))
}

fn is_movable(code: &Code, statement: Node) -> bool {
    let reads = code.reads_input(statement);
    let is_fixed = code.printed(statement).is_some_and(|_| !statement.ancestors().any(shape::is_loop))
        || statement.kind() == "declaration"
        || shape::is_jump(statement)
        || shape::has_label(statement);
    !reads
        && !is_fixed
        && statement.text().len() < MAX_MOVED_BYTES
        && statement.parent().is_some_and(shape::is_block)
}

/// The names that `statement` may change, and all that it uses; those of its own counters aside.
fn touched<'t>(code: &Code<'t>, statement: Node<'t>) -> [Vec<&'t str>; 2] {
    let called = statement.descendants().filter_map(shape::call);
    let called = called.filter_map(|call| code.functions.iter().find(|function| function.name == call.name));
    let (mut changed, mut used) = (Vec::new(), Vec::new());
    for scope in called.map(|function| function.node).chain([statement]) {
        for name in shape::identifiers(scope).filter(|&name| !code.is_counter(name)) {
            if shape::is_written(shape::with_indices(name)) || code.is_handed_on(name) {
                changed.push(name.text());
            }
            used.push(name.text());
        }
    }
    [changed, used]
}

fn past_siblings<'t>(code: &Code<'t>, statement: Node<'t>, edits: &mut Vec<Edit>) {
    let [changed, used] = touched(code, statement);
    // Marks of one value can be made in any order.
    let stored = |statement: Node| {
        let store = code
            .stores
            .iter()
            .find(|store| statement.contains(store.statement) && store.stores_constant())?;
        Some((store.array(), store.value().text()))
    };
    let has_to_do_with = |other: &Node<'t>| {
        let [other_changed, other_used] = touched(code, *other);
        let is_alike = stored(statement).is_some() && stored(statement) == stored(*other);
        let depends = changed.iter().any(|name| other_used.contains(name))
            || other_changed.iter().any(|name| used.contains(name));
        shape::is_statement(*other) && (leaves(*other) || leaves(statement) || (depends && !is_alike))
    };
    let siblings = statement.parent().map(Node::children).unwrap_or_default();
    let reads = |other: &Node| code.reads_input(*other);
    let earlier = siblings.iter().copied().rev().filter(|other| other.end() <= statement.start());
    let earlier = earlier.filter(has_to_do_with).take_while(|other| !reads(other)).take(REACH);
    let later = shape::following(statement).into_iter().filter(has_to_do_with).take(REACH);
    for place in earlier.chain(later) {
        let text = code.moved_text(statement, place);
        let (added, why) = match place.start() < statement.start() {
            true => (code.before(place, &text), t!("This step must come earlier.", "这一步要提前做。")),
            false => (code.after(place, &text), t!("This step must come later.", "这一步做得太早了。")),
        };
        // Of two that could trade places, the shorter moves.
        let cost = RARE + 1 + u32::from(statement.text().len() > place.text().len());
        if !shape::is_jump(place) {
            edits.extend(
                moved(code, statement, place, added).map(|change| MisplacedStatement.edit(cost, change, why)),
            );
        }
    }
}

fn moved(code: &Code, statement: Node, place: Node, added: Change) -> Option<Change> {
    let outer_names = shape::identifiers(statement)
        .filter(|&name| code.names.variable(name).is_some_and(|own| !statement.contains(own.node)));
    let is_understood = outer_names.into_iter().all(|name| code.names.mean_the_same(name, place.start()));
    code.remove(statement).filter(|_| is_understood).map(|removed| removed.and(added))
}

/// Out of the loop or `if` at whose start or end it stands, or into the loop just before it.
fn across_blocks<'t>(code: &Code<'t>, statement: Node<'t>, edits: &mut Vec<Edit>) {
    if statement.kind() != "expression_statement" {
        return;
    }
    let owners = std::iter::successors(shape::owner(statement), |&inner| shape::owner(inner));
    let has_company = shape::owner(statement).is_some_and(|owner| shape::body(owner).len() > 1);
    let why = t!("This step belongs outside the block.", "这一步要放到语句块的外面。");
    let mut changes = Vec::new();
    for owner in
        owners.take_while(|&owner| has_company && (shape::is_loop(owner) || shape::is_branch(owner))).take(2)
    {
        let text = code.moved_text(statement, owner);
        if owner.parent().is_some_and(shape::is_block) {
            let is_last = shape::following(statement).is_empty();
            let added = if is_last { code.after(owner, &text) } else { code.before(owner, &text) };
            changes.push((moved(code, statement, owner, added), why));
        }
    }
    let siblings = statement.parent().map(Node::children).unwrap_or_default();
    let previous = siblings.into_iter().rfind(|other| other.end() <= statement.start());
    let last = previous
        .filter(|&previous| shape::is_loop(previous))
        .and_then(|previous| shape::body(previous).pop());
    if let Some(last) = last.filter(|_| code.printed(statement).is_none()) {
        let why = t!("This step belongs inside the loop.", "这一步要放到循环的里面。");
        changes.push((moved(code, statement, last, code.after(last, statement.text())), why));
    }
    edits.extend(
        changes.into_iter().filter_map(|(change, why)| Some(MisplacedStatement.edit(RARE + 1, change?, why))),
    );
}
