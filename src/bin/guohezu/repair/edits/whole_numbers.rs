//! The count itself: no remainder, and in Python no float.

use super::{Edit, OBVIOUS, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::repair::change::{Change, Wrap};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    if super::digits::width(code).is_none() {
        remainders(code, edits);
    }
    if code.is_python() {
        python_numbers(code, edits);
    }
}

fn remainders(code: &Code, edits: &mut Vec<Edit>) {
    let why =
        t!("The problem asks for the whole count, not a remainder.", "题目要的是完整的路径数，不能取模。");
    let is_modulus = |node: Node| {
        code.names.value(node).map_or(node.text().to_lowercase().contains("mod"), |value| value > 100)
    };
    for remainder in code.binaries().filter(|binary| binary.is(&["%", "%="]) && is_modulus(binary.right)) {
        let change = match (remainder.operator, shape::statement(remainder.node)) {
            ("%=", Some(statement)) => code.remove(statement),
            _ => {
                let shown = Wrap::replace(remainder.left.end()..remainder.node.end(), "");
                Some(Change { shown: vec![shown], ..Change::value(remainder.right, "1LL<<62") })
            }
        };
        edits.extend(change.map(|change| NeedlessModulus.edit(USUAL, change, why).assumed()));
    }
}

fn python_numbers(code: &Code, edits: &mut Vec<Edit>) {
    let why = t!(
        "Counts must be whole numbers, or the answer prints as a float.",
        "路径数要用整数，否则答案会按浮点数输出。"
    );
    let mut replace = |range, text: &str| {
        edits.push(FloatingPoint.edit(OBVIOUS, Change::fixed(Wrap::replace(range, text)), why).assumed());
    };
    for float in code.all(&["float"]) {
        float.text().trim_end_matches('0').strip_suffix('.').inspect(|whole| replace(float.range(), whole));
    }
    code.binaries()
        .filter(|binary| binary.operator == "/")
        .for_each(|division| replace(division.operator_range, "//"));
    for call in code.calls().filter(|call| ["zeros", "ones"].contains(&call.name)) {
        match (call.arguments.last(), call.arguments.len()) {
            (Some(shape), 1) => replace(shape.end()..shape.end(), ", dtype='int64'"),
            (Some(kind), 2) => replace(kind.range(), "dtype='int64'"),
            _ => {}
        }
    }
}
