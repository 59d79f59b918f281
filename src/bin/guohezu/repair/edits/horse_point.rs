//! The horse closes its own point too.

use super::{Edit, USUAL, leaps};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, leap_lists, shape};
use crate::repair::change::{Change, Wrap, respelled};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    let why = t!("The horse's own point must be closed too.", "马所在的点本身也不能走。");
    let listed = leap_lists::spelled_out(code)
        .into_iter()
        .filter(|list| list.iter().all(|entry| entry.leap != [0, 0]));
    let mut changes: Vec<Change> = listed.filter_map(|list| leaps::add(code, &list, [0, 0])).collect();
    changes.extend(code.nodes.iter().filter_map(|&node| beside_loop(code, node)));
    changes.extend(code.nodes.iter().filter_map(|&node| in_collection(code, node)));
    changes.extend(code.nodes.iter().flat_map(|&node| in_test(code, node)));
    edits.extend(changes.into_iter().map(|change| HorsePointOpen.edit(USUAL + 1, change, why)));
}

/// Repeats, for the horse's point, a statement that a loop runs for each leap.
fn beside_loop<'t>(code: &Code<'t>, node: Node<'t>) -> Option<Change> {
    let statement = shape::statement(node).filter(|statement| statement.kind() == "expression_statement")?;
    let action = *statement.children().first()?;
    let point = shape::pair(node)
        .filter(|_| action.descendants().find(|&node| shape::pair(node).is_some()) == Some(node))?;
    let is_mark = code.marks().any(|store| store.statement == statement);
    if !is_mark && (shape::call(action).is_none() || code.printed(statement).is_some()) {
        return None;
    }
    let reads = |outer: Node| code.reads_input(outer);
    let outermost = statement.ancestors().filter(|&outer| shape::is_loop(outer) && !reads(outer)).last()?;
    // What each leap is added to, under whatever name the horse has here.
    let origin = |part: Node<'t>| {
        let part = shape::offset(part).0;
        let sum = shape::binary(code.definition(part).unwrap_or(part)).filter(|sum| sum.operator == "+")?;
        let is_outer = |name: Node| code.names.variable(name).is_none_or(|own| !outermost.contains(own.node));
        shape::identifiers(sum.left).all(is_outer).then(|| sum.left.text())
    };
    let origins = origin(point[0]).zip(origin(point[1])).map(<[&str; 2]>::from);
    let horse = origins.or(code.input_pair(2, outermost))?;
    let wraps: Vec<Wrap> = point
        .iter()
        .zip(horse)
        .map(|(&part, name)| Wrap::replace(part.range(), code.plus(name, shape::offset(part).1)))
        .collect();
    let is_foreign = |name: Node| {
        !point.iter().any(|part| part.contains(name))
            && !code.names.mean_the_same(name, outermost.start().saturating_sub(1))
    };
    if shape::identifiers(action).any(is_foreign) {
        return None;
    }
    let text = respelled(action, &wraps);
    let is_fitted = code.is_python()
        || code.names.variable(shape::identifiers(action).next()?).is_some_and(|array| {
            array.containers() > 0
                || array.sizes.iter().flatten().any(|&size| code.names.value(size).is_none())
        });
    let guard = code.input_pair(0, outermost).filter(|_| is_mark && is_fitted);
    Some(code.before(
        outermost,
        &match guard {
            Some([n, m]) => code.if_then(&format!("{} <= {n} && {} <= {m}", horse[0], horse[1]), &text),
            None => code.sentence(&text),
        },
    ))
}

/// Adds it to a Python set or list that a comprehension built.
fn in_collection(code: &Code, node: Node) -> Option<Change> {
    let built = shape::assignment(node).filter(|_| code.is_python())?;
    let comprehension = built
        .right
        .descendants()
        .find(|node| node.is(&["set_comprehension", "list_comprehension", "generator_expression"]))?;
    let brackets = comprehension.field("body").filter(|&point| shape::pair(point).is_some())?.text();
    let [x, y] = code.input_pair(2, node)?;
    let method = if built.right.kind() == "list_comprehension" { "append" } else { "add" };
    let point = if brackets.starts_with('[') { format!("[{x}, {y}]") } else { format!("({x}, {y})") };
    Some(
        code.after(shape::statement(node)?, &code.spell(&format!("{}.{method}({point})", built.left.text()))),
    )
}

/// Widens a test on the distance from the horse.
fn in_test<'t>(code: &Code<'t>, node: Node<'t>) -> Vec<Change> {
    let is_distance = |test: &shape::Binary| {
        test.is(&["==", "!="]) && shape::number(test.right).is_some_and(|value| [1, 2, 3, 5].contains(&value))
    };
    let Some(condition) = shape::decision(node) else { return Vec::new() };
    let Some(test) = condition.descendants().filter_map(shape::binary).find(is_distance) else {
        return Vec::new();
    };
    let mut clauses = Vec::new();
    if shape::number(test.right) == Some(5) {
        clauses.push([format!("{} == 0", test.left.text()), format!("{} != 0", test.left.text())]);
    }
    // The two differences stand in the test, or in the variables that it names.
    let definition = |name| code.definition(name);
    let places = std::iter::once(condition).chain(shape::identifiers(condition).filter_map(definition));
    let differences = places
        .flat_map(Node::descendants)
        .filter_map(shape::binary)
        .filter(|difference| difference.operator == "-");
    let mut sides: Vec<[&str; 2]> = Vec::new();
    for difference in differences.filter(|difference| {
        shape::number(difference.right).is_none()
            && code.names.mean_the_same(difference.node, condition.start())
    }) {
        let pair = [difference.left.text(), difference.right.text()];
        sides.extend((!sides.contains(&pair)).then_some(pair));
    }
    if let [[i, x], [j, y], ..] = sides[..] {
        clauses.push([format!("({i} == {x} && {j} == {y})"), format!("({i} != {x} || {j} != {y})")]);
    }
    let is_negative = test.operator == "!=" || shape::negated(condition).is_some();
    let operator = if is_negative { "&&" } else { "||" };
    clauses
        .iter()
        .take(1)
        .map(|clause| code.join(condition, operator, &clause[usize::from(is_negative)], false))
        .collect()
}
