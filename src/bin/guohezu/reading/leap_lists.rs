//! Where a program lists the horse's leaps: in a table, or spelled out.

use super::{Code, shape};
use crate::syntax::{Kind, Node};

pub type Leap = [i64; 2];

pub const STAY: Leap = [0, 0];
/// With fewer right leaps than this, a list is not taken for the horse's.
const LEAST_RIGHT: usize = 4;

/// One leap as written: two numbers, or two coordinates such as `x + 1` and `y - 2`.
pub struct ListedLeap<'t> {
    /// What holds both parts, unless they stand in two lists.
    pub node: Option<Node<'t>>,
    pub parts: [Node<'t>; 2],
    pub leap: Leap,
}

pub fn leaps() -> [Leap; 8] {
    guohezu::LEAPS.map(|(down, right)| [down.into(), right.into()])
}

pub fn missing(list: &[ListedLeap]) -> Vec<Leap> {
    leaps().into_iter().filter(|leap| list.iter().all(|entry| entry.leap != *leap)).collect()
}

fn is_horse(list: &[ListedLeap]) -> bool {
    missing(list).len() <= leaps().len() - LEAST_RIGHT && list.len() <= 12
}

/// Lists of pairs of numbers, and pairs of lists.
pub fn tables<'t>(code: &Code<'t>) -> Vec<Vec<ListedLeap<'t>>> {
    let entry = |node, parts: [Node<'t>; 2]| {
        Some(ListedLeap { node, parts, leap: [shape::number(parts[0])?, shape::number(parts[1])?] })
    };
    let (mut tables, mut columns) = (Vec::new(), Vec::new());
    for list in
        code.root.descendants().filter(|node| node.is([Kind::Braces, Kind::List, Kind::Tuple, Kind::Set]))
    {
        let items = list.children();
        if !items.iter().all(|&item| shape::number(item).is_some()) {
            tables.extend(
                items.iter().map(|&item| entry(Some(item), shape::pair(item)?)).collect::<Option<Vec<_>>>(),
            );
        } else if items.len() >= 16 {
            tables.extend(
                items.chunks_exact(2).map(|pair| entry(None, [pair[0], pair[1]])).collect::<Option<Vec<_>>>(),
            );
        } else if items.len() >= LEAST_RIGHT {
            columns.push(items);
        }
    }
    let mut rest = &columns[..];
    while let [downs, rights, ..] = rest {
        let entries = downs.iter().zip(rights).map(|(&down, &right)| entry(None, [down, right]));
        let list = entries.collect::<Option<Vec<_>>>().filter(|list| is_horse(list));
        rest = &rest[if list.is_some() { 2 } else { 1 }..];
        tables.extend(list);
    }
    tables.retain(|list| is_horse(list));
    tables
}

/// Stores, calls, tuples or tests that each add a leap to the same two names.
pub fn spelled_out<'t>(code: &Code<'t>) -> Vec<Vec<ListedLeap<'t>>> {
    let mut lists: Vec<([&str; 4], Vec<ListedLeap>)> = Vec::new();
    for &node in &code.nodes {
        let test = || {
            let both = shape::binary(node).filter(|both| both.operator == "&&")?;
            let side =
                |node: Node<'t>| shape::binary(node.unbracketed()).filter(|test| test.operator == "==");
            let moved = |test: shape::Binary<'t>| {
                if shape::offset(test.left).1 == 0 { test.right } else { test.left }
            };
            Some([moved(side(both.left)?), moved(side(both.right)?)])
        };
        let Some(parts) = shape::pair(node).or_else(test) else { continue };
        let is_literal =
            shape::call(node).is_some() && parts.iter().all(|&part| shape::number(part).is_some());
        let [(row, down), (column, right)] =
            parts.map(|part| match shape::number(part).filter(|_| is_literal) {
                Some(step) => ("", step),
                None => (shape::offset(part).0.text(), shape::offset(part).1),
            });
        let holder = node
            .children()
            .first()
            .copied()
            .filter(|&first| !parts.contains(&first) && shape::pair(node).is_some());
        let function = code.enclosing_function(node).map_or("", |function| function.name);
        let key = [
            holder.and_then(|holder| shape::identifiers(holder).next()).map_or("", Node::text),
            row,
            column,
            function,
        ];
        let entry = ListedLeap { node: Some(node), parts, leap: [down, right] };
        match lists.iter_mut().find(|(known, _)| *known == key) {
            Some((_, list)) => list.push(entry),
            None => lists.push((key, vec![entry])),
        }
    }
    let mut lists: Vec<Vec<ListedLeap>> = lists.into_iter().map(|(_, list)| list).collect();
    for list in &mut lists {
        // A shift of the whole board is in every entry.
        let right_under = |shift: &i64| {
            leaps()
                .iter()
                .filter(|leap| list.iter().any(|entry| entry.leap == leap.map(|step| step + shift)))
                .count()
        };
        let shift = (0..6).rev().max_by_key(right_under).unwrap_or_default();
        list.iter_mut().for_each(|entry| entry.leap = entry.leap.map(|step| step - shift));
    }
    lists.retain(|list| is_horse(list));
    lists
}
