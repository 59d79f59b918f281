//! The horse's eight leaps, in a table or spelled out. What is wrong with a list can be read off it.

use super::{Edit, OBVIOUS, USUAL};
use crate::diagnosis::Mistake::{self, *};
use crate::reading::leap_lists::{Entry, Leap, STAY, leaps, missing, spelled_out, tables};
use crate::reading::{Code, Loop, shape};
use crate::repair::change::{Change, Wrap, respelled};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for list in tables(code) {
        let change = mend(code, &list, true).into_iter().map(|(change, _)| change).reduce(Change::and);
        let named = missing(&list).iter().map(name).collect::<Vec<_>>().join(" ");
        let why = tr!("The table of leaps lacks {named}.", "马的走法表里少了 {named}。");
        edits.extend(change.map(|change| mistake(&list).edit(OBVIOUS, change, why).built()));
        edits.extend(stray_entry(code, &list));
        whole_table(code, &list, edits);
    }
    for list in spelled_out(code) {
        for (change, leap) in mend(code, &list, false) {
            let why = tr!("The horse's leap {} is missing.", "漏掉了马的走法 {}。", name(&leap));
            edits.push(mistake(&list).edit(USUAL - 1, change, why).assumed());
        }
        for entry in list.iter().filter(|entry| missing(&list).is_empty() && is_stray(entry)) {
            let mark = code.marks().find(|mark| Some(mark.cell.node) == entry.node && mark.stands_alone());
            let call =
                entry.node.and_then(Node::parent).filter(|parent| parent.kind() == "expression_statement");
            let statement = mark.map(|mark| mark.statement).or(call);
            let change =
                statement.and_then(|statement| code.remove(code.sole_guard(statement).unwrap_or(statement)));
            edits.extend(
                change.map(|change| {
                    WrongLeap.edit(USUAL, change, why_stray(entry)).twin("stray").sweep("stray")
                }),
            );
        }
    }
}

fn mistake(list: &[Entry]) -> Mistake {
    if list.iter().any(is_stray) { WrongLeap } else { MissingLeap }
}

fn is_stray(entry: &Entry) -> bool {
    !leaps().contains(&entry.leap) && entry.leap != STAY
}

fn why_stray(entry: &Entry) -> String {
    tr!("{} is not a horse's leap.", "{} 不是马的走法。", name(&entry.leap))
}

/// Beside all eight leaps, a ninth entry is meant for the horse's own point.
fn stray_entry(code: &Code, list: &[Entry]) -> Option<Edit> {
    let entry = list.iter().find(|entry| is_stray(entry) && list.len() == 9 && missing(list).is_empty())?;
    let change = moves(code, entry, STAY).into_iter().map(Change::fixed).reduce(Change::and)?;
    Some(WrongLeap.edit(OBVIOUS, change, why_stray(entry)).built())
}

/// A loop that stops well before the end of the table, or of what the table grows to.
fn whole_table(code: &Code, list: &[Entry], edits: &mut Vec<Edit>) {
    let length = (list.iter().filter(|entry| !is_stray(entry)).count() + missing(list).len()) as i64;
    for limit in code.nodes.iter().filter_map(|&node| Loop::of(node)?.limit) {
        let Some(old) = shape::number(limit).filter(|old| (3..length - 1).contains(old)) else { continue };
        let why = t!("The loop must go through all the leaps.", "循环要走遍马的所有走法。");
        edits.extend(
            [length, length - 1].map(|new| MissingLeap.edit(USUAL, code.shift(limit, new - old).0, why)),
        );
    }
}

fn name([down, right]: &Leap) -> String {
    format!("({down:+},{right:+})")
}

/// Turns each wrong or repeated entry into the nearest missing leap, and adds those still missing.
fn mend(code: &Code, list: &[Entry], is_table: bool) -> Vec<(Change, Leap)> {
    let mut spare: Vec<&Entry> = list.iter().collect();
    let mut changes = Vec::new();
    for leap in missing(list) {
        let is_wrong = |entry: &Entry| {
            let copies = spare.iter().filter(|other| other.leap == entry.leap).count();
            copies > 1 || is_stray(entry)
        };
        let distance = |entry: &Entry| {
            (0..2)
                .map(|axis| {
                    usize::from(entry.leap[axis] != leap[axis]) * 2
                        + usize::from(entry.leap[axis].abs() != leap[axis].abs())
                })
                .sum::<usize>()
        };
        // Of two copies, the wrong one is the one whose guard fits the missing leap.
        let fits = |entry: &Entry| !guard_mentions(code, entry, leap);
        let wrong = (0..spare.len())
            .rev()
            .filter(|&index| is_wrong(spare[index]))
            .min_by_key(|&index| (fits(spare[index]), distance(spare[index])));
        changes.extend(
            match wrong.map(|index| spare.remove(index)) {
                Some(entry) if is_table => Some(
                    moves(code, entry, leap)
                        .into_iter()
                        .map(Change::fixed)
                        .fold(Change::default(), Change::and),
                ),
                Some(entry) => Some(retarget(code, entry, leap)),
                None if is_table => extend_table(code, list, leap),
                None => add(code, list, leap),
            }
            .map(|change| (change, leap)),
        );
    }
    changes
}

fn guard_of<'t>(code: &Code<'t>, entry: &Entry<'t>) -> Option<Node<'t>> {
    code.sole_guard(shape::statement(entry.node?)?).and_then(shape::condition)
}

fn guard_mentions(code: &Code, entry: &Entry, leap: Leap) -> bool {
    let wanted = |axis: usize| (shape::offset(entry.parts[axis]).0.text(), leap[axis]);
    let has = |guard: Node, axis| {
        guard.descendants().map(shape::offset).any(|(base, step)| (base.text(), step) == wanted(axis))
    };
    guard_of(code, entry).is_some_and(|guard| has(guard, 0) && has(guard, 1))
}

fn moved_parts<'t>(entry: &Entry<'t>, leap: Leap) -> impl Iterator<Item = (Node<'t>, i64)> {
    let steps = [0, 1].map(|axis| (entry.parts[axis], leap[axis] - entry.leap[axis]));
    steps.into_iter().filter(|&(_, step)| step != 0)
}

fn moves(code: &Code, entry: &Entry, leap: Leap) -> Vec<Wrap> {
    moved_parts(entry, leap).flat_map(|(part, step)| code.shift(part, step).0.shown).collect()
}

/// Moves an entry, and the same coordinates in its guard.
fn retarget(code: &Code, entry: &Entry, leap: Leap) -> Change {
    let in_guard: Vec<Node> = guard_of(code, entry).into_iter().flat_map(Node::descendants).collect();
    let places = moved_parts(entry, leap).flat_map(|(part, step)| {
        let copies = in_guard
            .iter()
            .copied()
            .filter(move |node| node.text() == part.text() && shape::offset(part).1 != 0);
        copies.chain([part]).map(move |node| (node, step))
    });
    places.map(|(node, step)| code.shift(node, step).0).fold(Change::default(), Change::and)
}

fn extend_table(code: &Code, list: &[Entry], leap: Leap) -> Option<Change> {
    let last = list.last()?;
    let append = |after: Node, text: String| {
        Change::fixed(Wrap::insert(after.end(), &code.spell(&format!("_, {text}"))[1..]))
    };
    let mut change = match last.node {
        Some(node) => append(node, respelled(node, &moves(code, last, leap))),
        None => append(last.parts[0], leap[0].to_string()).and(append(last.parts[1], leap[1].to_string())),
    };
    // The first leap to be added makes room for all.
    let length = list.len() + missing(list).len();
    for array in code
        .names
        .variables
        .iter()
        .filter(|array| last.parts.iter().any(|&part| array.declarator.contains(part)))
    {
        let size = array
            .sizes
            .first()
            .copied()
            .flatten()
            .filter(|&size| shape::number(size) == Some(list.len() as i64));
        if let Some(size) = size.filter(|_| missing(list).first() == Some(&leap)) {
            change = change.and(Change::fixed(Wrap::replace(size.range(), length.to_string())));
        }
    }
    Some(change)
}

/// One more entry like the last, in its own statement, clause or place in a list.
pub fn add(code: &Code, list: &[Entry], leap: Leap) -> Option<Change> {
    let last = list.iter().rfind(|entry| leaps().contains(&entry.leap))?;
    let (node, wraps) = (last.node?, moves(code, last, leap));
    let parent = node.parent()?;
    if shape::pair(node).is_none() {
        let chain = node
            .ancestors()
            .take_while(|outer| {
                outer.kind() == "parenthesized_expression" || shape::operands(*outer, "||").len() > 1
            })
            .last()?;
        return Some(code.join(chain.unbracketed(), "||", &format!("({})", respelled(node, &wraps)), false));
    }
    if parent.is(&["list", "set", "tuple", "initializer_list"]) {
        let text = code.spell(&format!("_, {}", respelled(node, &wraps)));
        return code.is_python().then(|| Change::fixed(Wrap::insert(node.end(), &text[1..])));
    }
    let statement = shape::statement(node).filter(|statement| statement.kind() == "expression_statement")?;
    let store = code.stores.iter().find(|store| store.cell.node == node);
    let mut text = match store {
        Some(store) => format!("{} = {}", respelled(store.assignment.left, &wraps), store.value().text()),
        None => respelled(
            node.ancestors()
                .take_while(|outer| !outer.is(&["comma_expression", "expression_statement"]))
                .last()
                .unwrap_or(node),
            &wraps,
        ),
    };
    let guard = code.sole_guard(statement).filter(|guard| Loop::round(*guard).is_empty());
    let coordinates = [0, 1].map(|axis| code.shift(last.parts[axis], leap[axis] - last.leap[axis]).1);
    let is_guarded = store.is_some() && list.iter().any(|entry| guard_of(code, entry).is_some());
    let limits = code.input_pair(0, statement).filter(|limits| {
        list.iter().filter_map(|entry| guard_of(code, entry)).any(|guard| shape::mentions(guard, limits[0]))
    });
    let clause = |axis: usize| match (leap[axis] < 0, limits) {
        (true, Some(limits)) => Some(format!("{0} >= 0 && {0} <= {1}", coordinates[axis], limits[axis])),
        (true, None) => Some(format!("{} >= 0", coordinates[axis])),
        (false, limits) => limits.map(|limits| format!("{} <= {}", coordinates[axis], limits[axis])),
    };
    let clauses: Vec<String> = (0..2).filter(|_| is_guarded).filter_map(clause).collect();
    text = if clauses.is_empty() { code.sentence(&text) } else { code.if_then(&clauses.join(" && "), &text) };
    Some(code.after(guard.unwrap_or(statement), &text))
}
