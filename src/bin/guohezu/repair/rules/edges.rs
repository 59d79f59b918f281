//! The first row and column: a closed point on one cuts off all that lies behind it.

use super::prelude::*;

rules! {
    edge_goes_on(stores, Any): Obvious EdgeNotCut "u12.cpp" => cut_off();
    edge_never_stops(stores, Any): Usual EdgeNotCut "f39.cpp" => cut_off();
    edge_of_ones(stores, Any): Usual EdgeNotCut "k07.cpp" => cut_off();
    either_edge(binaries, Any): Usual EdgeNotCut "either_edge_is_one.c" =>
        t!("Only the corner is sure of 1 path: a closed point may cut an edge.", "只有角上一定是 1 条路径：边上可能被控制点挡住。");
    edges_left_out(additions, Any): Rare WrongBound "h07.c" =>
        t!("The edges are never worked out, though a closed point may cut them.", "棋盘的边没有参加递推，而它可能被控制点挡住。");
}

fn cut_off() -> &'static str {
    t!("On an edge, no path gets past a closed point.", "在边上，控制点后面的点都走不到。")
}

/// The loop that fills an edge sees a closed point, and goes past it.
fn edge_goes_on<'t>(code: &Survey<'t>, store: &Store<'t>) -> Option<Vec<Proposal>> {
    let (mut changes, leave) = (Vec::new(), code.stated("break"));
    for branch in edge_loop(code, store)?.descendants().filter(|&node| shape::is_branch(node)) {
        changes.extend(
            code.otherwise(branch, &leave)
                .filter(|_| branch.contains(store.statement))
                .map(|change| change.variant("else")),
        );
        for last in
            std::iter::once(branch).chain(branch.alternative()).filter_map(|arm| shape::body(arm).pop())
        {
            if last.is(Kind::Continue) {
                changes.push(Change::rewrite(last, &leave).variant("continue"));
            } else if !last.contains(store.statement) && !shape::is_jump(last) {
                changes.push(code.after(last, &leave).variant("after"));
            }
        }
    }
    Some(changes)
}

/// It does not look for one at all.
fn edge_never_stops<'t>(code: &Survey<'t>, store: &Store<'t>) -> Option<Vec<Proposal>> {
    let point = edge_loop(code, store).and(store.assignment.left.descendants().find_map(shape::pair))?;
    let stops = code.phrasings(point.map(Node::text), store.statement).into_iter();
    Some(
        stops
            .enumerate()
            .map(|(index, test)| {
                code.before(store.statement, &code.if_then(&test.closed, "break")).variant(index)
            })
            .collect(),
    )
}

/// The count of the point before, in place of the 1.
fn edge_of_ones<'t>(code: &Survey<'t>, store: &Store<'t>) -> Vec<Proposal> {
    let mut changes = Vec::new();
    for &index in store.cell.indices.iter().filter(|_| fills_an_edge(code, store)) {
        let Some(counted) = Loop::counting(shape::offset(index).0) else { continue };
        let step =
            if counted.node.update().is_some_and(|update| update.text().contains('-')) { 1 } else { -1 };
        let neighbour = respelled(store.assignment.left, &code.shift(index, step).shown);
        let at_first =
            code.choice(&format!("{} > {}", counted.counter.text(), counted.first_text()), &neighbour, "1");
        for one in ones(store.value()) {
            let at_first =
                if one == store.assignment.right { at_first.clone() } else { format!("({at_first})") };
            changes.push(Change::rewrite(one, &neighbour).variant("neighbour"));
            changes.push(Change::rewrite(one, at_first).variant("or start").ranked(Rank::Rare));
        }
        // Such as `f[i][0] = is_open(i, 0)`.
        if ones(store.value()).is_empty() {
            changes.push(
                code.provided(store.value(), &neighbour)
                    .shown_as(code.join(store.value(), "&&", &neighbour, false).shown)
                    .variant("and"),
            );
        }
    }
    changes
}

/// `i == 0 || j == 0` gives 1, or leaves the 1 that is there. With `&&`, the rest of the edges need what lies beyond them to be 0.
fn either_edge<'t>(code: &Survey<'t>, either: Binary<'t>) -> Option<Vec<Change>> {
    let is_border = |limit: Node| {
        code.names.value(limit).is_some()
            || code.sides_at(limit).is_some_and(|sides| sides.contains(&shape::offset(limit).0.text()))
    };
    let is_edge = |node: Node| match shape::binary(node.unbracketed()) {
        Some(test) => test.operator == "==" && code.is_number(test.left) && is_border(test.right),
        None => shape::negated(node).is_some_and(|inner| code.is_number(inner)),
    };
    let branch = either.node.ancestors().find(|&outer| shape::condition(outer) == Some(either.node))?;
    let is_counting = branch.ancestors().any(|outer| shape::is_loop(outer) && code.fills_table(outer))
        || code.enclosing_function(branch).is_some_and(Function::is_recursive);
    if either.operator != "||" || !is_edge(either.left) || !is_edge(either.right) || !is_counting {
        return None;
    }
    let both = Change::within(
        either.node,
        [Wrap::replace(either.operator_range, if code.is_python() { "and" } else { "&&" })],
    );
    let stops = code
        .enclosing_function(branch)
        .map(|function| super::bounds::stops(code, function))
        .unwrap_or_default();
    let guarded = Loop::enclosing(branch).iter().map(|counted| guarded_reads(code, counted)).collect();
    Some([Change::default(), guarded].into_iter().chain(stops).map(|more| both.clone().and(more)).collect())
}

/// Lets a recurrence that starts inside the edges work them out too.
fn edges_left_out<'t>(code: &Survey<'t>, store: &Store<'t>) -> Option<Vec<Change>> {
    let [.., rows, columns] = &Loop::enclosing(store.statement)[..] else { return None };
    let from_edge = |counted: &Loop<'t>| {
        let edge = shape::number(counted.first?).filter(|&first| first > 0)? - 1;
        (!is_filled_edge(code, counted, &edge.to_string())).then_some(())?;
        let reads = if edge == 0 { guarded_reads(code, counted) } else { Change::default() };
        Some((code.shift(counted.first?, -1).and(reads), format!("{} > {edge}", counted.counter.text())))
    };
    let [down, right] = [rows, columns].map(from_edge);
    let mut changes = Vec::from_iter(down.iter().chain(&right).map(|(change, _)| change.clone()));
    if let Some(((down, below), (right, beside))) = down.zip(right).filter(|_| store.stands_alone()) {
        let past_start = if code.sole_guard(store.statement).is_some() {
            format!("({below} || {beside})")
        } else {
            format!("{below} || {beside}")
        };
        changes.extend(code.only_if(store.statement, &past_start).map(|guard| down.and(right).and(guard)));
    }
    Some(changes)
}

/// Whether a loop of its own fills the line where the counter of `counted` is `first`. A fault there is then in that
/// loop, and to let the recurrence work the line out again would only go around it.
pub fn is_filled_edge(code: &Survey, counted: &Loop, first: &str) -> bool {
    let sums = code
        .additions()
        .filter(|sum| counted.node.contains(sum.statement) && Loop::enclosing(sum.statement).len() == 2);
    let mut axes = sums.filter_map(|sum| {
        Some((sum.array(), sum.cell.indices.iter().position(|index| index.text() == counted.counter.text())?))
    });
    axes.any(|(table, axis)| {
        let mut along_edges = code
            .stores()
            .filter(|store| store.array() == table && Loop::enclosing(store.statement).len() == 1);
        along_edges.any(|store| store.cell.indices.get(axis).is_some_and(|index| index.text() == first))
    })
}

/// Keeps each look at the point before on the board, along the axis of one loop.
fn guarded_reads<'t>(code: &Survey<'t>, counted: &Loop<'t>) -> Change {
    let name = counted.counter.text();
    let looks_back = |read: &&Subscript| {
        read.indices
            .iter()
            .map(|&index| shape::offset(index))
            .any(|(base, step)| (base.text(), step) == (name, -1))
    };
    let reads = code.reads().filter(|read| counted.node.contains(read.node)).filter(looks_back);
    reads.map(|read| code.provided(read.node, &format!("{name} > 0"))).collect()
}

/// Whether `store` gives the table a 1, or a truth, that is not worked out from its neighbours.
fn fills_an_edge<'t>(code: &Survey<'t>, store: &Store<'t>) -> bool {
    let is_truth = store.cell.indices.len() == 2
        && !store.stores_constant()
        && !store.counts()
        && Loop::enclosing(store.statement).len() == 1;
    code.is_table(store.array()) && (is_truth || !ones(store.value()).is_empty())
}

fn edge_loop<'t>(code: &Survey<'t>, store: &Store<'t>) -> Option<Node<'t>> {
    let is_along_one = Loop::enclosing(store.statement).len() <= 1
        || store.cell.indices.iter().any(|&index| code.names.value(index).is_some());
    store
        .statement
        .ancestors()
        .find(|&node| shape::is_loop(node) && is_along_one && fills_an_edge(code, store))
}

/// Where `value` may come out as a literal 1.
fn ones(value: Node) -> Vec<Node> {
    let value = value.unbracketed();
    match value.kind() {
        Kind::Choice => value.children().into_iter().flat_map(ones).collect(),
        _ => Vec::from_iter((shape::number(value) == Some(1)).then_some(value)),
    }
}
