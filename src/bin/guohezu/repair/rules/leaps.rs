//! The horse's eight leaps and its own point, in a table or spelled out. What is wrong with a list can be read off it.

use super::prelude::*;
use crate::reading::leap_lists::{Leap, ListedLeap, STAY, leaps, missing};

rules! {
    flawed_table(leap_tables, Any): Harmless MissingLeap "w25.cpp" => not_all_eight();
    flawed_leaps(spelled_leaps, Any): Harmless MissingLeap "w06.cpp" => not_all_eight();
    short_leap_loop(leap_tables, Any): Usual MissingLeap "reversed_and_four_leaps.c" =>
        t!("The loop stops before the table of leaps ends.", "循环没有走完整张走法表。");
    unlisted_horse(spelled_leaps, Any): Usual HorsePointOpen "u02.cpp" => own_point();
    unmarked_horse(statements, Any): Usual HorsePointOpen "d34.c" => own_point();
    uncollected_horse(binaries, Python): Usual HorsePointOpen "w19.py" => own_point();
}

fn not_all_eight() -> &'static str {
    t!(
        "These are not exactly the horse's eight leaps: draw them, and compare.",
        "这里和马的八种走法对不上，画个图逐个核对。"
    )
}

pub fn own_point() -> &'static str {
    t!("The horse closes its own point too.", "马所在的点本身也不能走。")
}

fn flawed_table(code: &Survey, list: &[ListedLeap]) -> Option<Proposal> {
    let mut change = Change::default();
    for (wrong, leap) in matched(code, list) {
        change = change.and(match wrong {
            Some(wrong) => moves(code, wrong, leap).into_iter().map(Change::fixed).collect(),
            None => extend_table(code, list, leap)?,
        });
    }
    Some(change.named(mistake(list)))
}

fn flawed_leaps(code: &Survey, list: &[ListedLeap]) -> Vec<Proposal> {
    let mend = |(wrong, leap)| match wrong {
        Some(wrong) => Some(retarget(code, wrong, leap)),
        None => add(code, list, leap),
    };
    matched(code, list).into_iter().filter_map(mend).map(|change| change.named(mistake(list))).collect()
}

/// One that stops well before the end of the table, or of what the table grows to.
fn short_leap_loop(code: &Survey, list: &[ListedLeap]) -> Vec<Change> {
    let length = (list.iter().filter(|listed| !is_stray(listed)).count() + missing(list).len()) as i64;
    let limits = code.loops().filter_map(|counted| Some((counted.limit?, shape::number(counted.limit?)?)));
    let short = limits.filter(|(_, old)| (3..length - 1).contains(old));
    short.flat_map(|(limit, old)| [length, length - 1].map(|new| code.shift(limit, new - old))).collect()
}

fn unlisted_horse(code: &Survey, list: &[ListedLeap]) -> Option<Change> {
    add(code, list, STAY).filter(|_| list.iter().all(|listed| listed.leap != STAY))
}

/// Repeats, for the horse's point, a statement that a loop runs for each leap.
fn unmarked_horse<'t>(code: &Survey<'t>, statement: Node<'t>) -> Option<Change> {
    let action = *statement.children().first().filter(|_| statement.is(Kind::ExpressionStatement))?;
    let is_mark = code.marks().any(|mark| mark.statement == statement);
    let point = action
        .descendants()
        .find_map(shape::pair)
        .filter(|_| is_mark || (shape::call(action).is_some() && code.printed(statement).is_none()))?;
    let outermost =
        statement.ancestors().filter(|&outer| shape::is_loop(outer) && !code.reads_input(outer)).last()?;
    let is_outer = |name: Node| code.names.mean_the_same(name, outermost.start().saturating_sub(1));
    // What each leap is added to, under whatever name the horse has here.
    let origin = |part: Node<'t>| {
        let part = shape::offset(part).0;
        let sum = shape::binary(code.definition(part).unwrap_or(part)).filter(|sum| sum.operator == "+")?;
        [sum.left, sum.right]
            .into_iter()
            .find(|&term| !term.is(Kind::Subscript) && is_outer(term))
            .map(Node::text)
    };
    let horse = origin(point[0]).zip(origin(point[1])).map(<[&str; 2]>::from).or(code.horse_at(outermost))?;
    let wraps = [0, 1]
        .map(|axis| Wrap::replace(point[axis].range(), code.plus(horse[axis], shape::offset(point[axis]).1)));
    let array = code.names.variable(shape::identifiers(action).next()?);
    let is_roomy = array.is_some_and(|own| {
        !own.sizes.is_empty() && own.sizes.iter().flatten().all(|&size| code.names.value(size).is_some())
    });
    let text = match code.sides_at(outermost).filter(|_| is_mark && !is_roomy) {
        Some([n, m]) => {
            code.if_then(&format!("{} <= {n} && {} <= {m}", horse[0], horse[1]), &respelled(action, &wraps))
        }
        None => code.stated(&respelled(action, &wraps)),
    };
    shape::identifiers(action)
        .all(|name| point.iter().any(|part| part.contains(name)) || is_outer(name))
        .then(|| code.before(outermost, &text))
}

/// For a set or list that a comprehension built.
fn uncollected_horse(code: &Survey, built: Binary) -> Option<Change> {
    let comprehension =
        built.right.descendants().find(|node| node.is(Kind::Comprehension) && built.operator == "=")?;
    let point = comprehension.body().filter(|&point| shape::pair(point).is_some())?;
    let [x, y] = code.horse_at(built.node)?;
    let method = if built.right.text().starts_with('[') { "append" } else { "add" };
    let own = if point.is(Kind::List) { format!("[{x}, {y}]") } else { format!("({x}, {y})") };
    Some(
        code.after(
            shape::statement(built.node)?,
            &code.spell(&format!("{}.{method}({own})", built.left.text())),
        ),
    )
}

fn mistake(list: &[ListedLeap]) -> Mistake {
    if list.iter().any(is_stray) { Mistake::WrongLeap } else { Mistake::MissingLeap }
}

fn is_stray(listed: &ListedLeap) -> bool {
    !leaps().contains(&listed.leap) && listed.leap != STAY
}

/// Each missing leap, with the wrong or repeated one that is nearest to it, if there is one left.
fn matched<'a, 't>(code: &Survey<'t>, list: &'a [ListedLeap<'t>]) -> Vec<(Option<&'a ListedLeap<'t>>, Leap)> {
    let mut spare: Vec<&ListedLeap> = list.iter().collect();
    let needs_own_point = list.len() == 9 && list.iter().all(|listed| listed.leap != STAY);
    let nearest = |leap: Leap| {
        let is_wrong = |listed: &ListedLeap| {
            is_stray(listed) || spare.iter().filter(|other| other.leap == listed.leap).count() > 1
        };
        let distance = |listed: &ListedLeap| {
            let differing = |size: fn(i64) -> i64| {
                (0..2).filter(|&axis| size(listed.leap[axis]) != size(leap[axis])).count()
            };
            // Of two copies, the wrong one is the one whose guard fits the missing leap.
            (!guard_fits(code, listed, leap), differing(|step| step), differing(i64::abs))
        };
        let wrong = (0..spare.len())
            .rev()
            .filter(|&index| is_wrong(spare[index]))
            .min_by_key(|&index| distance(spare[index]));
        (wrong.map(|index| spare.remove(index)), leap)
    };
    missing(list).into_iter().chain(needs_own_point.then_some(STAY)).map(nearest).collect()
}

fn guard_of<'t>(code: &Survey<'t>, listed: &ListedLeap<'t>) -> Option<Node<'t>> {
    code.sole_guard(shape::statement(listed.node?)?).and_then(shape::condition)
}

fn guard_fits(code: &Survey, listed: &ListedLeap, leap: Leap) -> bool {
    let wanted = |axis: usize| (shape::offset(listed.parts[axis]).0.text(), leap[axis]);
    let has = |guard: Node, axis| {
        guard.descendants().map(shape::offset).any(|(base, step)| (base.text(), step) == wanted(axis))
    };
    guard_of(code, listed).is_some_and(|guard| has(guard, 0) && has(guard, 1))
}

fn moved_parts<'t>(listed: &ListedLeap<'t>, leap: Leap) -> impl Iterator<Item = (Node<'t>, i64)> {
    [0, 1]
        .map(|axis| (listed.parts[axis], leap[axis] - listed.leap[axis]))
        .into_iter()
        .filter(|&(_, step)| step != 0)
}

fn moves(code: &Survey, listed: &ListedLeap, leap: Leap) -> Vec<Wrap> {
    moved_parts(listed, leap).flat_map(|(part, step)| code.shift(part, step).shown).collect()
}

/// Moves a leap, and the same coordinates in its guard.
fn retarget(code: &Survey, listed: &ListedLeap, leap: Leap) -> Change {
    let places = moved_parts(listed, leap).flat_map(|(part, step)| {
        let in_guard = guard_of(code, listed).into_iter().flat_map(Node::descendants);
        let copies = in_guard.filter(move |node| node.text() == part.text() && shape::offset(part).1 != 0);
        copies.chain([part]).map(move |node| code.shift(node, step))
    });
    places.collect()
}

fn extend_table(code: &Survey, list: &[ListedLeap], leap: Leap) -> Option<Change> {
    let last = list.last()?;
    let append = |after: Node, text: String| Change::insert(after.end(), code.spell(&format!(", {text}")));
    let added = match last.node {
        Some(node) => append(node, respelled(node, &moves(code, last, leap))),
        None => append(last.parts[0], leap[0].to_string()).and(append(last.parts[1], leap[1].to_string())),
    };
    // The first leap to be added makes room for all.
    let arrays = code.variables().filter(|array| {
        missing(list).first() == Some(&leap) && last.parts.iter().any(|&part| array.declarator.contains(part))
    });
    let sizes = arrays
        .filter_map(|array| *array.sizes.first()?)
        .filter(|&size| shape::number(size) == Some(list.len() as i64));
    Some(
        added.and(
            sizes
                .map(|size| Change::replace(size.range(), (list.len() + missing(list).len()).to_string()))
                .collect(),
        ),
    )
}

/// One more like the last, in its own clause, place in a list or statement.
fn add(code: &Survey, list: &[ListedLeap], leap: Leap) -> Option<Change> {
    let is_stored = |listed: &&ListedLeap| listed.node.is_some_and(shape::is_written);
    let last = list.iter().filter(|listed| leaps().contains(&listed.leap)).max_by_key(is_stored)?;
    let (node, wraps) = (last.node?, moves(code, last, leap));
    if shape::pair(node).is_none() {
        let chain = node
            .ancestors()
            .take_while(|outer| outer.is(Kind::Brackets) || shape::operands(*outer, "||").len() > 1)
            .last()?;
        return Some(code.join(chain.unbracketed(), "||", &format!("({})", respelled(node, &wraps)), false));
    }
    if node.parent()?.is([Kind::List, Kind::Set, Kind::Tuple, Kind::Braces]) {
        return code
            .is_python()
            .then(|| Change::insert(node.end(), code.spell(&format!(", {}", respelled(node, &wraps)))));
    }
    let statement = shape::statement(node).filter(|statement| statement.is(Kind::ExpressionStatement))?;
    let action = node
        .ancestors()
        .take_while(|outer| !outer.is([Kind::Comma, Kind::ExpressionStatement]))
        .last()
        .unwrap_or(node);
    let text = match code.stores().find(|store| store.cell.node == node) {
        Some(store) => format!("{} = {}", respelled(store.assignment.left, &wraps), store.value().text()),
        None => respelled(action, &wraps),
    };
    let guards = || list.iter().filter_map(|listed| guard_of(code, listed));
    let limits = code.sides_at(statement).filter(|[n, _]| guards().any(|guard| shape::mentions(guard, n)));
    let checks = (0..2).filter(|_| guards().next().is_some()).flat_map(|axis| {
        let coordinate = code.shifted(last.parts[axis], leap[axis] - last.leap[axis]);
        let low = (leap[axis] < 0).then(|| format!("{coordinate} >= 0"));
        low.into_iter().chain(limits.map(|limits| format!("{coordinate} <= {}", limits[axis])))
    });
    let inside = Vec::from_iter(checks).join(" && ");
    let place =
        code.sole_guard(statement).filter(|guard| Loop::enclosing(*guard).is_empty()).unwrap_or(statement);
    Some(
        code.after(place, &if inside.is_empty() { code.stated(&text) } else { code.if_then(&inside, &text) }),
    )
}
