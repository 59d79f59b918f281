//! The start has one path, and every other point the sum of its two neighbours.

use super::prelude::*;

rules! {
    assigned_sum(additions, Any): Usual StartOverwritten "w18.cpp" =>
        t!("This wipes out the count that is already in {}.", "这里会盖掉 {} 原有的路径数。");
    misplaced_seed(seeds, Any): Usual WrongStart "seed_not_shifted.c" =>
        t!("{} is not where the paths start.", "路径不是从 {} 出发的。");
    missing_seed(additions, Any): Rare WrongStart "read_twice_no_seed.c" =>
        t!("The start has one path, from which all others grow.", "起点要先记 1 条路径，其余的都由它推出来。");
    extra_term(terms, Any): Usual WrongRecurrence "diagonal_added.c" =>
        t!("{} is not part of this count.", "这里不该再加上 {}。");
    missing_term(terms, Any): Rare WrongRecurrence "one_term.c" =>
        t!("Paths come both from above and from the left.", "路径从上边和左边两个方向来，少加了一个。");
    best_for_sum(terms, Any): Usual WrongRecurrence "best_of_two.c" =>
        t!("The paths from both sides count; neither replaces the other.", "两边来的路径都要算上，不是取最值。");
    same_rolling_row(additions, Any): Usual WrongRecurrence "f22.cpp" =>
        t!("{} is not the row above: that is the other of the two.", "{} 不是上一行：上一行是两行中的另一行。");
    backward_loop(sweeps, Any): Rare WrongBound "columns_backwards.c" =>
        t!("In this direction, the loop uses counts that are not worked out yet.", "按这个方向循环，会用到还没算好的值。");
}

fn assigned_sum(code: &Survey, store: &Store) -> Option<Proposal> {
    let (given, cell) = (&store.assignment, store.assignment.left.text());
    let neighbours = store.value().subscripts().filter(|read| read.base.text() == store.array());
    let mistake = if neighbours.count() > 1 { Mistake::StartOverwritten } else { Mistake::WrongOperator };
    let switched = Wrap::around(given.right.range(), Layer::Neighbour, format!("({ON}?{cell}:0)+("), ")");
    // The switch's 0 would be a null pointer to a string, and crash every trial.
    let is_text = code.names.variable(store.cell.base).is_some_and(|own| own.type_name.contains("string"));
    (given.operator == "=" && !is_text && !cell.contains("++") && store.stands_alone()).then(|| {
        Change::new(Wrap::replace(given.operator_range.clone(), "+="), switched)
            .about(given.left)
            .named(mistake)
    })
}

/// In another corner of the margin.
fn misplaced_seed(code: &Survey, seed: &Store) -> Vec<Proposal> {
    let is_fixed = seed.cell.indices.iter().all(|&index| shape::number(index).is_some());
    let to = |corner: i64| {
        let indices = seed.cell.indices.iter().filter(|&&index| shape::number(index) != Some(corner));
        indices
            .map(|&index| Change::rewrite(index, corner.to_string()))
            .collect::<Change>()
            .about(seed.cell.node)
            .variant(corner)
    };
    (0..=code.margin).filter(|_| is_fixed).map(to).collect()
}

/// Sets the start before the first loop that fills the table.
fn missing_seed(code: &Survey, store: &Store) -> Vec<Proposal> {
    let fills = |other: &&Store| {
        other.array() == store.array() && (other.counts() || shape::constant(other.value()) == Some(1))
    };
    let outermost = |store: &Store| Some(Loop::enclosing(store.statement).first()?.node.start());
    let starts = [code.stores().filter(fills).find_map(outermost), outermost(store)];
    let places =
        code.loops().map(|counted| counted.node).filter(|place| starts.contains(&Some(place.start())));
    let seeded = |place: Node, corner: i64| {
        let wraps = Vec::from_iter(
            store.cell.indices.iter().map(|index| Wrap::replace(index.range(), corner.to_string())),
        );
        code.before(place, &code.stated(&format!("{} = 1", respelled(store.assignment.left, &wraps))))
            .variant((place.start(), corner))
    };
    let places = places.filter(|place| code.names.mean_the_same(store.cell.base, place.start()));
    places.flat_map(|place| (0..=code.margin.max(1)).map(move |corner| seeded(place, corner))).collect()
}

fn extra_term(code: &Survey, node: Node) -> Option<[Proposal; 2]> {
    let Binary { left, right, .. } =
        shape::binary(node).filter(|sum| sum.operator == "+" && !code.is_number(sum.left))?;
    let without = |term: Node, gone| {
        Change::rewrite(term, "0").removing(term.range(), gone).about(term).variant(term == left)
    };
    Some([without(right, left.end()..node.end()), without(left, node.start()..right.start())])
}

fn missing_term<'t>(code: &Survey<'t>, term: Node<'t>) -> Option<Change> {
    let scope = term.ancestors().find(|&outer| shape::is_loop(outer) || outer.is(Kind::Function))?;
    let mirror = code.axes.forgotten(code, shape::pair(term).and(Some(term))?, scope)?;
    let shown = Wrap::around(term.range(), Layer::Neighbour, "", code.spell(&format!(" + {mirror}")));
    Some(Change::new(
        shown,
        Wrap::around(term.range(), Layer::Neighbour, "(", format!("+({ON}?{mirror}:0))")),
    ))
}

/// `max(up, left)`, and `max(old, up + left)`.
fn best_for_sum(code: &Survey, node: Node) -> Option<Change> {
    let [first, second] =
        shape::call(node).filter(|call| ["max", "min"].contains(&call.name)).and(shape::pair(node))?;
    let sum =
        [first, second].into_iter().find(|&own| shape::operands(own, "+").len() > 1 && !code.is_number(own));
    let text = sum.map_or_else(
        || code.spell(&format!("{} + {}", first.text(), second.text())),
        |sum| sum.text().into(),
    );
    Some(Change::rewrite(node, text))
}

/// Where two rows take turns, as in `f[i & 1]`.
fn same_rolling_row(code: &Survey, store: &Store) -> Option<Proposal> {
    let [row, column] = shape::pair(store.cell.node).filter(|&[row, _]| shape::parity(row).is_some())?;
    let [above, _] =
        store.value().descendants().filter_map(shape::pair).find(|read| read[1].text() == column.text())?;
    Some(Change::rewrite(above, code.spell(&format!("1 - ({})", row.text()))).about(above))
}

fn backward_loop(code: &Survey, counted: Loop) -> Option<Change> {
    let (first, limit, name) = (counted.first?, counted.limit?, counted.counter.text());
    if let Some(range) = counted.node.right().and_then(shape::call) {
        let text = match range.arguments.get(2).map(|&step| shape::number(step)) {
            Some(Some(-1)) => format!("range({}, {})", code.shifted(limit, 1), code.shifted(first, 1)),
            None => format!("range({}, {}, -1)", code.shifted(limit, -1), code.shifted(first, -1)),
            Some(_) => return None,
        };
        return Some(Change::rewrite(range.node, code.spell(&text)));
    }
    let (test, update) = (shape::binary(counted.node.condition()?)?, counted.node.update()?);
    let (step, operator, counting) = match test.operator {
        "<=" => (0, ">=", "--"),
        "<" => (-1, ">=", "--"),
        ">=" => (0, "<=", "++"),
        _ => (1, "<=", "++"),
    };
    let test = Change::rewrite(test.node, code.spell(&format!("{name} {operator} {}", first.text())));
    Some(
        Change::rewrite(first, code.shifted(limit, step))
            .and(test)
            .and(Change::rewrite(update, format!("{name}{counting}"))),
    )
}
