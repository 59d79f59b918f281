//! A statement at the wrong moment: too early, too late, or on the wrong side of a block's end.

use super::prelude::*;
use crate::reading::shape::leaves;

rules! {
    late_exit(statements, Any): Obvious MisplacedStatement "f06.cpp" => too_late();
    late_arm(branches, Any): Usual MisplacedStatement "h19.cpp" => too_late();
    out_of_order(statements, Any): Odd MisplacedStatement "marks_too_late.c" =>
        t!("This step comes at the wrong moment.", "这一步的先后顺序不对。");
    inside_block(statements, Any): Rare MisplacedStatement "print_inside_loop.c" =>
        t!("This step does not belong inside the block.", "这一步不该放在语句块里面。");
}

/// A statement is moved past at most this many that it has to do with, each way.
const REACH: usize = 3;
const MAX_MOVED_BYTES: usize = 400;

fn too_late() -> &'static str {
    t!(
        "These tests are in the wrong order: the first decides before the other is asked.",
        "这几个判断的顺序不对：还没问后一个，前一个就做了决定。"
    )
}

/// Two tests that each end the call or the pass trade places. Neighbours first, which leave the others in order.
fn late_exit(code: &Survey, first: Node) -> Vec<Proposal> {
    let later =
        shape::following(first).into_iter().take(REACH).filter(|&second| leaves(first) && leaves(second));
    let trade = |second: Node| {
        let [above, below] = swapped(code, [first, second]);
        code.names
            .mean_the_same(second, first.start())
            .then(|| Change::within(first, [above]).and(Change::within(second, [below])))
    };
    let ranks = std::iter::once(Rank::Obvious).chain(std::iter::repeat(Rank::Usual));
    later.zip(ranks).filter_map(|(second, rank)| Some(trade(second)?.ranked(rank))).collect()
}

/// An `if` and one of its `else if`s.
fn late_arm<'t>(code: &Survey<'t>, first: Node<'t>) -> Vec<Change> {
    let trade = |second: Node<'t>| {
        let tests = [shape::condition(first)?, shape::condition(second)?];
        let shown = [tests, [first.consequence()?, second.consequence()?]].map(|pair| swapped(code, pair));
        Some(Change::within(first, shown.concat()))
    };
    std::iter::successors(shape::next_arm(first), |&arm| shape::next_arm(arm)).filter_map(trade).collect()
}

fn out_of_order<'t>(code: &Survey<'t>, statement: Node<'t>) -> Option<Vec<Change>> {
    let siblings = statement.parent().filter(|_| is_movable(code, statement))?.children();
    // A test that leaves may come sooner. To put it after what it guards would only switch it off.
    let disarms =
        |other: Node| if other.start() < statement.start() { leaves(other) } else { leaves(statement) };
    let matters = |&other: &Node<'t>| {
        shape::is_statement(other)
            && !shape::is_jump(other)
            && !disarms(other)
            && depend(code, statement, other)
    };
    let earlier = siblings.into_iter().rev().filter(|other| other.end() <= statement.start()).filter(matters);
    let earlier = earlier.take_while(|other| !code.reads_input(*other)).take(REACH);
    let later = shape::following(statement).into_iter().filter(matters).take(REACH);
    let mut places: Vec<Node> = earlier.chain(later).collect();
    // Of two neighbours that could trade places, the shorter moves.
    places.retain(|place| statement.text().len() <= 2 * place.text().len() || !is_movable(code, *place));
    Some(
        places
            .into_iter()
            .filter_map(|place| moved(code, statement, place, place.start() > statement.start()))
            .collect(),
    )
}

/// At the start or end of a loop or an `if`.
fn inside_block<'t>(code: &Survey<'t>, statement: Node<'t>) -> Option<Vec<Change>> {
    let is_simple = statement.is(Kind::ExpressionStatement) && is_movable(code, statement);
    let owners = std::iter::successors(
        shape::owner(statement).filter(|&owner| is_simple && shape::body(owner).len() > 1),
        |&inner| shape::owner(inner),
    );
    let owners = owners.take_while(|&owner| shape::is_loop(owner) || shape::is_branch(owner)).take(2);
    let places = owners.filter(|owner| owner.parent().is_some_and(shape::is_block));
    Some(
        places
            .filter_map(|place| moved(code, statement, place, shape::following(statement).is_empty()))
            .collect(),
    )
}

fn swapped(code: &Survey, [first, second]: [Node; 2]) -> [Wrap; 2] {
    [(first, second), (second, first)]
        .map(|(place, moved)| Wrap::replace(place.range(), code.moved_text(moved, place)))
}

fn is_movable(code: &Survey, statement: Node) -> bool {
    let is_fixed = (code.printed(statement).is_some() && !statement.ancestors().any(shape::is_loop))
        || statement.is(Kind::Declaration)
        || shape::is_jump(statement)
        || shape::has_label(statement)
        || code.reads_input(statement);
    !is_fixed && statement.text().len() < MAX_MOVED_BYTES && statement.parent().is_some_and(shape::is_block)
}

/// Whether the order of two statements may matter. Marks of one value can be made in any order.
fn depend<'t>(code: &Survey<'t>, first: Node<'t>, second: Node<'t>) -> bool {
    let names = |statement: Node<'t>| {
        let called = code
            .functions()
            .filter(|function| shape::mentions(statement, function.name))
            .map(|function| function.node);
        Vec::from_iter(
            called.chain([statement]).flat_map(shape::identifiers).filter(|&name| !code.is_counter(name)),
        )
    };
    let changes = |ours: &[Node], theirs: &[Node]| {
        let mut changed = ours
            .iter()
            .filter(|&&name| shape::is_written(shape::with_indices(name)) || code.is_handed_on(name));
        changed.any(|name| theirs.iter().any(|used| used.text() == name.text()))
    };
    let mark = |statement: Node| {
        code.stores()
            .find(|store| statement.contains(store.statement) && store.stores_constant())
            .map(|store| (store.array(), store.value().text()))
    };
    let (ours, theirs, are_alike) =
        (names(first), names(second), mark(first).is_some() && mark(first) == mark(second));
    leaves(first) || (!are_alike && (changes(&ours, &theirs) || changes(&theirs, &ours)))
}

fn moved(code: &Survey, statement: Node, place: Node, is_after: bool) -> Option<Change> {
    let mut outer_names = shape::identifiers(statement)
        .filter(|&name| code.names.variable(name).is_some_and(|own| !statement.contains(own.node)));
    let text = code.moved_text(statement, place);
    let added = if is_after { code.after(place, &text) } else { code.before(place, &text) };
    Some(
        code.remove(statement)
            .filter(|_| {
                outer_names.all(|name| code.names.mean_the_same(name, place.start().saturating_sub(1)))
            })?
            .and(added),
    )
}
