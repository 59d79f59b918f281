//! The start has one path, which must be set, and not overwritten.

use super::{Edit, RARE, USUAL};
use crate::repair::change::{Change, Layer, ON, Wrap, respelled};
use crate::repair::code::{Code, Loop, Store, shape};

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for store in code.stores.iter().filter(|store| store.counts()) {
        let loops = Loop::round(store.statement);
        let (assignment, cell) = (&store.assignment, store.assignment.left.text());
        let is_simple = !cell.contains("++") && store.stands_alone();
        let why = t!(
            "The start's 1, or a count already there, must not be overwritten.",
            "起点的 1 或已有的路径数不能被覆盖掉。"
        );
        if assignment.operator == "=" && is_simple {
            let switched =
                Wrap::round(assignment.right.range(), Layer::Neighbour, format!("({ON}?{cell}:0)+("), ")");
            let change = Change::new(Wrap::replace(assignment.operator_range.clone(), "+="), switched);
            edits.push(Edit::new(USUAL, change, why).twin("add"));
        }
        if let ([.., rows, columns], true) = (&loops[..], is_simple) {
            let [row, column] = [rows, columns]
                .map(|counted| format!("{} == {}", counted.counter.text(), counted.first_text()));
            let skip = code.if_then(&format!("{row} && {column}"), "continue");
            let why = t!("The loop must leave the start's 1 as it is.", "循环不能把起点的 1 覆盖掉。");
            edits.extend(
                shape::body(columns.node)
                    .first()
                    .map(|&first| Edit::new(USUAL + 1, code.before(first, &skip), why)),
            );
        }
        seed(code, store, &loops, edits);
    }
}

/// Sets the start before the first loop that fills the table.
fn seed(code: &Code, store: &Store, loops: &[Loop], edits: &mut Vec<Edit>) {
    let fills = |other: &&Store| {
        other.array() == store.array() && (other.counts() || shape::constant(other.value()) == Some(1))
    };
    let first =
        code.stores.iter().filter(fills).find_map(|other| Loop::round(other.statement).into_iter().next());
    let places = first.iter().chain(loops.first()).map(|counted| counted.node);
    for place in places.filter(|place| code.names.mean_the_same(store.cell.base, place.start())) {
        for corner in 0..=super::shifts::largest(code).max(1) {
            let wraps: Vec<Wrap> = store
                .cell
                .indices
                .iter()
                .map(|index| Wrap::replace(index.range(), corner.to_string()))
                .collect();
            let text = code.sentence(&format!("{} = 1", respelled(store.assignment.left, &wraps)));
            let why = t!(
                "The start has one path, from which all others grow.",
                "起点要先记 1 条路径，其余的都由它推出来。"
            );
            edits.push(Edit::new(RARE - 2, code.before(place, &text), why).sweep(if corner == 0 {
                "neighbour"
            } else {
                "seed"
            }));
        }
    }
}
