//! A closed point has no paths: in the table, in a recursion, and when it is the target.

use super::prelude::*;

rules! {
    skipped_not_cleared(branches, Any): Obvious ClosedCounted "target_inline_distance.c" => keeps_its_count();
    marker_summed(reads, Any): Usual MarkerSummed "marker_on_edge.c" =>
        t!("{} may hold the marker of a closed point, which is no count.", "{} 里可能是控制点的标记，不能当成路径数相加。");
    closed_stored(stores, Any): Usual ClosedCounted "w16.cpp" =>
        t!("A closed point has no paths, but gets a count here.", "控制点是走不到的，这里却给了它路径数。");
    closed_in_chain(statements, Any): Usual ClosedCounted "t35.cpp" =>
        t!("Either of these points may be closed, and then it has no path.", "这几个点都可能是控制点，那就没有路径。");
    closed_entered(functions, Any): Usual ClosedCounted "never_asks.c" =>
        t!("No path goes through a closed point, nor ends on one.", "路径不能经过控制点，也不能停在上面。");
    closed_target(results, Any): Usual TargetOpen "cses-1638/w03.cpp" =>
        t!("The target itself may be closed, and then no path gets there.", "终点本身也可能是控制点，那就一条路径也没有。");
}

/// The test for a closed point is tried before this many of a recursion's first statements.
const PLACES: usize = 3;

fn keeps_its_count() -> &'static str {
    t!(
        "A closed point keeps what was there before, and passes it on.",
        "控制点留着原来的值，还会把它传下去。"
    )
}

/// In a rolling row it keeps the count from above; among markers, its marker.
fn skipped_not_cleared<'t>(code: &Survey<'t>, branch: Node<'t>) -> Option<Vec<Change>> {
    let nearest = branch.ancestors().find(|&node| shape::is_loop(node))?;
    let additions = code.additions().filter(|store| nearest.contains(store.statement));
    // One that hands counts on has the cell of this point on its right.
    let handed_on = |store: &Store<'t>| {
        shape::cell(store.value()).filter(|cell| cell.base.text() == store.array()).map(|_| store.value())
    };
    let cells = additions.flat_map(|store| [Some(store.assignment.left), handed_on(store)]).flatten();
    let clear = |cell: Node| {
        let reset = code.stated(&format!("{} = 0", cell.text()));
        match shape::body(branch)[..] {
            _ if !code.names.mean_the_same(cell, branch.start()) || cell.text().contains("++") => None,
            [.., jump] if jump.is(Kind::Continue) => Some(code.before(jump, &reset)),
            _ => code.otherwise(branch, &reset).filter(|_| branch.contains(cell)),
        }
    };
    Some(cells.filter_map(clear).collect())
}

fn marker_summed(code: &Survey, read: &Subscript) -> Option<Proposal> {
    let is_tested = read.node.ancestors().filter_map(shape::condition).any(|test| test.contains(read.node));
    let marker = code
        .marker_of(read)
        .filter(|_| !is_tested && ![code.printed_values(), code.answers()].concat().contains(&read.node))?;
    let change = match code.is_python() && marker.starts_with('-') {
        true => Change::fixed(Wrap::around(read.node.range(), Layer::Operand, "max(", code.spell(", 0)"))),
        false => code.provided(read.node, &format!("{} != {marker}", read.node.text())),
    };
    Some(change.about(read.node))
}

/// Its point may be its indices, those without their shift, or the counters of its loops.
fn closed_stored<'t>(code: &Survey<'t>, store: &Store<'t>) -> Vec<Proposal> {
    let indices = store.assignment.left.descendants().find_map(shape::pair);
    let counters = Loop::enclosing(store.statement)
        .last_chunk()
        .map(|loops: &[Loop; 2]| [loops[0].counter, loops[1].counter]);
    let points = [indices, indices.map(|point| point.map(|index| shape::offset(index).0)), counters];
    let gives_paths = code.is_table(store.array())
        && store.stands_alone()
        && (!store.stores_constant() || shape::constant(store.value()) == Some(1));
    // Where the loop asks already, a second test would only cover for a flaw in the first.
    let nearest = store.statement.ancestors().find(|&outer| shape::is_loop(outer));
    let is_asked =
        nearest.is_some_and(|repeated| code.closed_tests.iter().any(|test| test.is_asked_in(repeated)));
    let (mut changes, rank) = (Vec::new(), if is_asked { Rank::Odd } else { Rank::Usual });
    for (form, point) in points.into_iter().enumerate().filter(|_| gives_paths) {
        let point = point
            .map(|point| point.map(Node::text))
            .filter(|point| !point.concat().contains(['&', '%', '^']) && !point.concat().contains("++"));
        for test in point.map(|point| code.phrasings(point, store.statement)).unwrap_or_default() {
            changes.extend(
                code.only_if(store.statement, &test.open).map(|change| change.variant(form).ranked(rank)),
            );
            let reset = code.if_then(&test.closed, &format!("{} = 0", store.assignment.left.text()));
            let last = code.sole_guard(store.statement).unwrap_or(store.statement);
            changes.extend(
                (store.counts() && !is_asked)
                    .then(|| code.after(last, &reset).variant(form).ranked(Rank::Odd)),
            );
        }
    }
    changes
}

/// `f[0][1] = f[1][0] = 1`
fn closed_in_chain<'t>(code: &Survey<'t>, statement: Node<'t>) -> Option<Change> {
    let is_seed = |store: &&Store| code.is_table(store.array()) && shape::constant(store.value()) == Some(1);
    let seeds = Vec::from_iter(code.stores().filter(|store| store.statement == statement).filter(is_seed));
    let guarded = |seed: &&Store<'t>| {
        let test =
            code.phrasings(shape::pair(seed.cell.node)?.map(Node::text), statement).into_iter().next()?;
        Some(code.if_then(&test.open, &format!("{} = 1", seed.assignment.left.text())))
    };
    code.in_place_of(
        statement,
        &seeds.iter().map(guarded).collect::<Option<Vec<_>>>().filter(|split| split.len() > 1)?,
    )
}

fn closed_entered<'t>(code: &Survey<'t>, function: &Function<'t>) -> Option<Vec<Change>> {
    let point = function.position()?.map(Node::text);
    let stop = |place: Node<'t>| {
        code.phrasings(point, place)
            .into_iter()
            .map(move |test| code.before(place, &code.if_then(&test.closed, code.leaving(place))))
    };
    Some(function.actions().take(PLACES).flat_map(stop).collect())
}

/// A recursion has its own place for the test, and so has a table that starts from the target and ends in a fixed
/// cell. To patch what they give would only go around the fault.
fn closed_target<'t>(code: &Survey<'t>, answer: Node<'t>) -> Vec<Proposal> {
    let printed = answer.descendants().find_map(shape::pair);
    let has_own_place = code.functions().any(|function| function.position().is_some())
        || printed.is_some_and(|point| point.iter().all(|&index| shape::constant(index).is_some()));
    let is_marker = shape::cell(answer)
        .or(code.definition(answer).and_then(shape::cell))
        .and_then(|cell| code.marker_of(&cell))
        .is_some();
    let points = printed.map(|point| point.map(Node::text)).into_iter().chain(code.sides_at(answer));
    let tests =
        points.filter(|_| is_marker || !has_own_place).flat_map(|point| code.phrasings(point, answer));
    let mistake = if is_marker { Mistake::MarkerPrinted } else { Mistake::TargetOpen };
    tests.map(|test| code.provided(answer, &test.open).variant(&test.open).named(mistake)).collect()
}
