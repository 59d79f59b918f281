//! Keeping the horse's points on the board.

use super::bounds::{Side, checks};
use super::prelude::*;

rules! {
    unguarded_store(stores, Any): Usual NegativeIndex "heap.c" => off_the_board();
    unguarded_chain(statements, Any): Usual NegativeIndex "nine_in_a_chain.cpp" => off_the_board();
    unguarded_point(statements, Any): Usual OutOfBounds "u15.cpp" =>
        t!("This point may be off the board, and must then be left out.", "这个点可能在棋盘外，那就不该处理它。");
    misfit_guard(branches, Any): Rare WrongGuard "one_guard_two_leaps.cpp" =>
        t!("The test does not match the points that it guards.", "这个判断和它保护的点对不上。");
    clamped_index(stores, Any): Usual WrongGuard "k21.cpp" => moved_onto_it();
    clamped_variable(statements, Any): Usual WrongGuard "k11.cpp" => moved_onto_it();
}

fn off_the_board() -> &'static str {
    t!(
        "The point may be off the board, and then this is not its cell.",
        "这个点可能在棋盘外，那样写的就不是它的格子了。"
    )
}

fn moved_onto_it() -> &'static str {
    t!(
        "A point off the board is moved onto it, where it closes another.",
        "棋盘外的点被挪到了棋盘上，挡住了别的点。"
    )
}

fn unguarded_store<'t>(code: &Survey<'t>, store: &Store<'t>) -> Vec<Proposal> {
    let indices = |store: &Store<'t>| Vec::from_iter(store.cell.indices.iter().map(|index| index.text()));
    let is_single = store.stands_alone()
        && code.stores().all(|other| other.statement != store.statement || indices(other) == indices(store));
    let is_mark = code.marks().any(|mark| mark.statement == store.statement);
    let exits = code
        .branches()
        .filter(|&exit| shape::leaves(exit) && shape::following(exit).contains(&store.statement));
    let guards = Vec::from_iter(exits.chain(code.sole_guard(store.statement)));
    let guarded = |side: Side| {
        let needed = checks(code, &store.cell, side);
        let inside = needed.inside()?;
        let mistake = match side {
            _ if side == Side::Margin => Mistake::MarkerSummed,
            _ if !is_mark => Mistake::OutOfBounds,
            _ if checks(code, &store.cell, Side::Low).inside().is_some() && side != Side::High => {
                Mistake::NegativeIndex
            }
            _ => Mistake::IndexPastEnd,
        };
        // A guard that is there but out by one should be mended, not doubled.
        let is_doubled = guards.iter().any(|&guard| needed.are_made_by(guard));
        let rank = if is_doubled {
            Rank::Rare
        } else if side == Side::Low {
            Rank::Obvious
        } else {
            Rank::Usual
        };
        Some(code.only_if(store.statement, &inside)?.variant(side).named(mistake).ranked(rank))
    };
    Side::ALL.into_iter().filter(|_| is_single).filter_map(guarded).collect()
}

/// `a[..] = a[..] = 1`, and `a[..] = 1, a[..] = 1`, cannot be guarded as one statement.
fn unguarded_chain<'t>(code: &Survey<'t>, statement: Node<'t>) -> Vec<Proposal> {
    let marks = Vec::from_iter(code.marks().filter(|mark| mark.statement == statement));
    let split = |side| Some(code.in_place_of(statement, &each_guarded(code, &marks, side))?.variant(side));
    Side::ALL.into_iter().filter(|_| marks.len() > 1).filter_map(split).collect()
}

/// A leap that is no index: it goes to a function or a set, or becomes one number.
fn unguarded_point<'t>(code: &Survey<'t>, statement: Node<'t>) -> Option<[Proposal; 2]> {
    let (horse, [n, m]) = (code.horse()?, code.sides_at(statement)?);
    let is_plain = statement.is(Kind::ExpressionStatement)
        && code.printed(statement).is_none()
        && !code.reads_input(statement);
    let parts = || {
        statement.descendants().chain(
            shape::identifiers(statement)
                .filter_map(|name| code.definition(name))
                .flat_map(Node::descendants),
        )
    };
    let along = |axis: usize| {
        parts().find(|&part| {
            code.is_number(part)
                && code.depends_on(part, horse[axis])
                && !code.depends_on(part, horse[1 - axis])
        })
    };
    let is_indexed =
        statement.subscripts().any(|cell| cell.indices.len() == 2 && shape::is_written(cell.node));
    let [row, column] =
        [along(0)?, along(1).filter(|_| is_plain && !is_indexed)?].map(|part| part.unbracketed().text());
    let low = format!("{row} >= 0 && {column} >= 0");
    let [both, low] = [format!("{low} && {row} <= {n} && {column} <= {m}"), low]
        .map(|inside| code.only_if(statement, &inside));
    Some([low?.variant(Side::Low), both?.variant(Side::Both)])
}

/// Gives each leap under a tangle of tests the one test that it needs.
fn misfit_guard<'t>(code: &Survey<'t>, branch: Node<'t>) -> Option<Vec<Proposal>> {
    let is_leap =
        |mark: &&Store| code.spelled_leaps().flatten().any(|listed| listed.node == Some(mark.cell.node));
    let marks = Vec::from_iter(code.marks().filter(|mark| branch.contains(mark.statement)).filter(is_leap));
    let is_mark_or_test =
        |inner: Node| shape::is_branch(inner) || marks.iter().any(|mark| mark.statement == inner);
    let is_tangle = |outer: Node| {
        shape::is_branch(outer)
            && outer.descendants().filter(|&inner| shape::is_statement(inner)).all(is_mark_or_test)
    };
    let split = |side| Some(code.in_place_of(branch, &each_guarded(code, &marks, side))?.variant(side));
    (!marks.is_empty() && is_tangle(branch))
        .then(|| [Side::Low, Side::Both].into_iter().filter_map(split).collect())
}

/// `max(x, 0)`, `min(x, n)` or `abs(x)` as an index.
fn clamped_index<'t>(code: &Survey<'t>, store: &Store<'t>) -> Option<Change> {
    let clamps: Vec<_> =
        store.cell.indices.iter().filter_map(|&index| Some((index, clamp(index)?))).collect();
    let inside = Vec::from_iter(
        clamps.iter().map(|(_, (moving, operator, limit))| format!("{} {operator} {limit}", moving.text())),
    );
    let guard = code
        .only_if(store.statement, &inside.join(" && "))
        .filter(|_| store.stands_alone() && !clamps.is_empty())?;
    Some(
        guard.and(
            clamps.into_iter().map(|(index, (moving, ..))| Change::rewrite(index, moving.text())).collect(),
        ),
    )
}

/// `if (x < 0) x = 0;` or `x = max(x, 0);`
fn clamped_variable(code: &Survey, statement: Node) -> Option<Change> {
    let given =
        shape::assignment(statement.children().pop().filter(|_| statement.is(Kind::ExpressionStatement))?)?;
    if let Some((moving, operator, limit)) =
        clamp(given.right).filter(|(moving, ..)| moving.text() == given.left.text())
    {
        let outside = format!("{} {} {limit}", moving.text(), shape::contrary(operator)?);
        return Some(Change::rewrite(statement, code.if_then(&outside, code.leaving(statement))));
    }
    let test = code.sole_guard(statement).and_then(shape::condition).and_then(shape::binary)?;
    (given.left.text() == test.left.text() && test.is(&["<", "<=", ">", ">="]))
        .then(|| Change::rewrite(statement, code.stated(code.leaving(statement))))
}

/// What a call clamps, and the comparison with which limit holds when it changes nothing.
fn clamp(node: Node<'_>) -> Option<(Node<'_>, &'static str, &str)> {
    let call = shape::call(node)?;
    let operator =
        [("max", ">="), ("abs", ">="), ("min", "<=")].into_iter().find(|(name, _)| *name == call.name)?.1;
    let moving = *call
        .arguments
        .iter()
        .rev()
        .max_by_key(|argument| (shape::number(**argument).is_none(), argument.descendants().count()))?;
    Some((
        moving,
        operator,
        call.arguments.iter().find(|&&argument| argument != moving).map_or("0", |limit| limit.text()),
    ))
}

fn each_guarded<'t>(code: &Survey<'t>, marks: &[&Store<'t>], side: Side) -> Vec<String> {
    let guarded = |mark: &&Store<'t>| {
        let text = format!("{} = {}", mark.assignment.left.text(), mark.value().text());
        super::bounds::all_checks(code, &mark.cell, side)
            .inside()
            .map_or(code.stated(&text), |inside| code.if_then(&inside, &text))
    };
    marks.iter().map(guarded).collect()
}
