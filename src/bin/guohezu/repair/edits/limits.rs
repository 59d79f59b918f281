//! Numbers that were chosen for a smaller board: the limit of a loop, the length of a row, a key.

use super::sizes::ENOUGH;
use super::{Edit, OBVIOUS, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::repair::change::{Change, Wrap};

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    limits(code, edits);
    strides(code, edits);
    keys(code, edits);
}

/// Loops and guards that stop at a number chosen for a smaller board.
fn limits(code: &Code, edits: &mut Vec<Edit>) {
    let in_tests = code.binaries().filter(|test| test.is(&["<", "<=", ">", ">="])).map(|test| test.right);
    let in_ranges = code.calls().filter(|call| call.name == "range").flat_map(|call| call.arguments);
    for limit in in_tests.chain(in_ranges) {
        let Some(old) = shape::number(limit).filter(|old| (10..ENOUGH - 1).contains(old)) else { continue };
        if old >= 20 {
            let why = tr!(
                "{old} stops short: a path has up to 40 steps.",
                "到 {old} 还不够：一条路径最多有 40 步。"
            );
            edits.push(ArrayTooSmall.edit(RARE, code.shift(limit, 41 - old).0, why).sweep("limit 41"));
        }
        for new in (20..ENOUGH - 1).filter(|&new| new > old) {
            let why = tr!("{old} stops short: points go up to 20.", "到 {old} 还不够：坐标最大是 20。");
            let cost = USUAL + (new - 20) as u32;
            edits.push(
                ArrayTooSmall
                    .edit(cost, code.shift(limit, new - old).0, why)
                    .twin(format!("limit {new}"))
                    .sweep(format!("limit {new}")),
            );
        }
    }
}

/// `i * 10 + j` as the number of a point.
fn strides(code: &Code, edits: &mut Vec<Edit>) {
    let rows = code.binaries().filter(|sum| sum.operator == "+").filter_map(|sum| shape::binary(sum.left));
    for stride in rows.filter(|row| row.operator == "*").map(|row| row.right) {
        let Some(old) = shape::number(stride).filter(|old| (10..ENOUGH).contains(old)) else { continue };
        let why = why_collide(stride.text());
        edits.push(PointsCollide.edit(USUAL + 1, code.shift(stride, ENOUGH - old).0, why).sweep("stride"));
    }
}

pub fn why_collide(length: &str) -> String {
    tr!(
        "With rows of {length}, two points get one number.",
        "每行只留 {length} 个位置，不同的点会得到同一个编号。"
    )
}

/// `str(i) + str(j)` as the name of a point.
fn keys(code: &Code, edits: &mut Vec<Edit>) {
    let is_spelt = |node| shape::call(node).is_some_and(|call| ["str", "to_string"].contains(&call.name));
    for key in code.binaries().filter(|sum| sum.operator == "+" && is_spelt(sum.left) && is_spelt(sum.right))
    {
        let change =
            Change::within(key.node, vec![Wrap::insert(key.left.end(), &code.spell("_ + \",\"")[1..])]);
        let why = t!(
            "With nothing between them, (1,11) and (11,1) get one key.",
            "中间没有分隔符，(1,11) 和 (11,1) 会得到同一个键。"
        );
        edits.push(PointsCollide.edit(OBVIOUS, change, why).sweep("key"));
    }
}
