//! A wrong constant that is not merely out by one where it stands: a truth value, a marker, a named shift.

use super::{Edit, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Kind, Loop, macro_text, shape};
use crate::repair::change::{Change, Wrap};
use crate::syntax::Node;

/// A named constant above this sizes an array, or is a modulus.
const LARGEST_SHIFT: i64 = 10;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    truths(code, edits);
    markers(code, edits);
    marker_as_count(code, edits);
    sides(code, edits);
    if !code.is_python() {
        named(code, edits);
        first_values(code, edits);
    }
}

fn truths(code: &Code, edits: &mut Vec<Edit>) {
    let spellings = if code.is_python() { ["False", "True"] } else { ["false", "true"] };
    for truth in code.all(&["true", "false"]) {
        let new = spellings[usize::from(truth.kind() == "false")];
        let function = code.function_round(truth).map_or("", |function| function.name);
        let edit = WrongValue.edit(USUAL + 2, Change::value(truth, new), super::must_be(truth.text(), new));
        edits.push(edit.twin("truth").sweep(format!("truths of {function}")));
    }
}

/// A number that stands where a side of the board should, and the reverse at the start of a loop.
fn sides(code: &Code, edits: &mut Vec<Edit>) {
    let loops: Vec<Loop> = code.nodes.iter().filter_map(|&node| Loop::of(node)).collect();
    let tested = code.binaries().filter(|test| test.is(&shape::COMPARISONS)).map(|test| test.right);
    let ends = loops.iter().flat_map(|counted| counted.first.into_iter().chain(counted.limit));
    for node in tested.chain(ends).filter(|&node| code.names.value(node).is_some_and(|value| value >= 6)) {
        for side in code.input_pair(0, node).into_iter().flatten() {
            edits.push(
                WrongValue
                    .edit(RARE, Change::value(node, side), super::must_be(node.text(), side))
                    .twin("side"),
            );
        }
    }
    for first in
        loops.iter().filter_map(|counted| counted.first).filter(|&first| code.names.value(first).is_none())
    {
        edits.extend(["0", "1"].map(|new| {
            WrongBound.edit(RARE, Change::value(first, new), super::must_be(first.text(), new)).twin("first")
        }));
    }
    for limit in
        loops.iter().filter_map(|counted| counted.limit).filter(|&limit| shape::number(limit) == Some(4))
    {
        let why =
            t!("The pawn has two steps, down and right, not four.", "卒只能向下、向右走，不是四个方向。");
        edits.push(WrongBound.edit(USUAL, Change::value(limit, "2"), why));
    }
}

/// An array is marked with one value, and tested for another.
fn markers<'t>(code: &Code<'t>, edits: &mut Vec<Edit>) {
    let is_literal = |node: Node| shape::number(node).is_some() || shape::is_text(node);
    let uses: Vec<(&str, Node)> = code
        .binaries()
        .filter(|binary| binary.is(&["=", "==", "!="]) && is_literal(binary.right))
        .filter_map(|binary| Some((shape::cell(binary.left)?.base.text(), binary.right)))
        .collect();
    for &(array, old) in &uses {
        let mut others: Vec<&str> =
            uses.iter().filter(|other| other.0 == array).map(|other| other.1.text()).collect();
        others.sort_unstable();
        others.dedup();
        for new in others.into_iter().filter(|&new| new != old.text()) {
            let edit = WrongValue.edit(USUAL + 1, Change::value(old, new), super::must_be(old.text(), new));
            edits.push(edit.sweep(format!("marker {} {new}", old.text())));
        }
    }
}

/// A table whose closed points are marked with a number that a count can be too.
fn marker_as_count<'t>(code: &Code<'t>, edits: &mut Vec<Edit>) {
    for test in code.binaries().filter(|test| test.is(&["==", "!="])) {
        let (Some(cell), Some(marker @ 1..)) = (shape::cell(test.left), shape::number(test.right)) else {
            continue;
        };
        let is_mark = |node: Node| {
            shape::cell(node).is_some_and(|other| {
                other.base.text() == cell.base.text()
                    && other.indices.iter().all(|&index| code.names.value(index).is_none())
            })
        };
        let uses = code.binaries().filter(|other| {
            other.is(&["=", "==", "!="]) && shape::number(other.right) == Some(marker) && is_mark(other.left)
        });
        let change = uses.map(|other| Change::value(other.right, "-1")).fold(Change::default(), Change::and);
        let why = tr!(
            "A count can be {marker} too, so {marker} cannot mark a closed point.",
            "路径数也可能是 {marker}，不能用它来标记控制点。"
        );
        edits.extend(code.is_table(cell.base.text()).then(|| WrongValue.edit(USUAL + 1, change, why)));
    }
}

/// A constant is changed where it is defined, and switched wherever it is used.
fn named(code: &Code, edits: &mut Vec<Edit>) {
    let constants = code.names.variables.iter().filter(|variable| variable.is_constant);
    let constants = constants.filter_map(|constant| Some((constant.name(), constant.value?)));
    let mut definitions: Vec<(&str, Node)> =
        code.names.macros.iter().map(|(&name, &body)| (name, body)).collect();
    definitions.sort_by_key(|(_, body)| body.start());
    for (name, body) in constants.chain(definitions) {
        let written = macro_text(body);
        let Some(old) = written.parse::<i64>().ok().filter(|old| old.abs() <= LARGEST_SHIFT) else {
            continue;
        };
        let uses: Vec<Node> = code.all(&["identifier"]).filter(|node| node.text() == name).collect();
        for step in [1, -1].into_iter().filter(|_| !uses.is_empty()) {
            let new = (old + step).to_string();
            let switched = uses.iter().flat_map(|&node| code.shift(node, step).0.switched).collect();
            let shown = vec![Wrap::replace(body.start()..body.start() + written.len(), &new)];
            let why = tr!("{name} must be {new}, not {old}.", "{name} 应是 {new}，不是 {old}。");
            edits.push(WrongValue.edit(USUAL, Change { shown, switched, bypassed: Vec::new() }, why));
        }
    }
}

/// What a global starts as, or an entry of a short global list such as the pawn's two steps.
fn first_values(code: &Code, edits: &mut Vec<Edit>) {
    let Some(start) = code.start_of_main() else { return };
    let globals =
        code.names.variables.iter().filter(|global| global.kind == Kind::Global && !global.is_constant);
    for (global, value) in globals.filter_map(|global| Some((global, global.value?))) {
        let name = global.name();
        let places: Vec<(String, Node)> = match (global.sizes.len(), value.children()) {
            (0, _) => vec![(name.into(), value)],
            (1, entries) if entries.len() <= 4 => entries
                .into_iter()
                .enumerate()
                .map(|(index, entry)| (format!("{name}[{index}]"), entry))
                .collect(),
            _ => continue,
        };
        for (place, entry) in places {
            let Some(old) = shape::number(entry) else { continue };
            for new in [0, 1, -1].into_iter().filter(|&new| new != old).map(|new| new.to_string()) {
                let shown = vec![Wrap::replace(entry.range(), &new)];
                let change = Change { shown, ..code.before(start, &format!("{place}={new};")) };
                edits.push(
                    WrongValue.edit(RARE - 2, change, super::must_be(entry.text(), &new)).twin("first value"),
                );
            }
        }
    }
}
