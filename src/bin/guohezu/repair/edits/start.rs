//! The start has one path, which must be set, and not overwritten.

use super::{Edit, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Loop, Store, shape};
use crate::repair::change::{Change, Layer, ON, Wrap, respelled};

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for store in code.stores.iter().filter(|store| store.counts()) {
        let loops = Loop::round(store.statement);
        let (assignment, cell) = (&store.assignment, store.assignment.left.text());
        let is_simple = !cell.contains("++") && store.stands_alone();
        let why = t!(
            "= wipes out the count that is already there; += adds to it.",
            "= 会盖掉原来的路径数，+= 才是累加。"
        );
        let neighbours = store.value().subscripts().filter(|read| read.base.text() == store.cell.base.text());
        let adds_both_sides = neighbours.count() > 1;
        let mistake = if adds_both_sides { StartOverwritten } else { WrongOperator };
        if assignment.operator == "=" && is_simple {
            let switched =
                Wrap::round(assignment.right.range(), Layer::Neighbour, format!("({ON}?{cell}:0)+("), ")");
            let change = Change::new(Wrap::replace(assignment.operator_range.clone(), "+="), switched);
            edits.push(mistake.edit(USUAL, change, why).twin("add"));
        }
        if let ([.., rows, columns], true) = (&loops[..], is_simple) {
            let [row, column] = [rows, columns]
                .map(|counted| format!("{} == {}", counted.counter.text(), counted.first_text()));
            let skip = code.if_then(&format!("{row} && {column}"), "continue");
            let why = t!("The loop must leave the start's 1 as it is.", "循环不能把起点的 1 覆盖掉。");
            edits.extend(
                shape::body(columns.node)
                    .first()
                    .map(|&first| StartOverwritten.edit(USUAL + 1, code.before(first, &skip), why)),
            );
        }
        seed(code, store, &loops, edits);
    }
    code.seeds().for_each(|seed| edits.extend(moved(code, seed)));
}

/// A seed in another corner of the margin.
fn moved(code: &Code, seed: &Store) -> Vec<Edit> {
    let is_fixed =
        seed.cell.indices.len() == 2 && seed.cell.indices.iter().all(|&index| shape::number(index).is_some());
    let to = |corner: i64| {
        let indices = seed.cell.indices.iter().filter(|&&index| shape::number(index) != Some(corner));
        let change = indices
            .map(|&index| Change::value(index, corner.to_string()))
            .fold(Change::default(), Change::and);
        let cell = format!("{}[{corner}][{corner}]", seed.array());
        WrongStart.edit(USUAL, change, tr!("The start is {cell}.", "起点是 {cell}。"))
    };
    (0..=super::shifts::largest(code)).filter(|_| is_fixed).map(to).collect()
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
            edits.push(WrongStart.edit(RARE - 2, code.before(place, &text), why).sweep(if corner == 0 {
                "neighbour"
            } else {
                "seed"
            }));
        }
    }
}
