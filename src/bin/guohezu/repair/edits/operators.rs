//! One operator for another: `+` for `-`, `=` for `+=` or `|=`, `++` for `--`.

use super::{Edit, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::repair::change::{Change, Layer, ON, Wrap};

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for binary in code.binaries().filter(|binary| binary.left.kind() != "list") {
        let (old, range) = (binary.operator, binary.operator_range.clone());
        for (new, cost) in alternatives(code, &binary) {
            let shown = Wrap::replace(range.clone(), new);
            let change = match binary.is(&["+", "-"]) && new != "*" {
                // A switch on the sign alone lets other edits to the same sum work.
                true => {
                    let signed = format!("((1-2*{ON})*(");
                    Change::new(shown, Wrap::round(binary.right.range(), Layer::Neighbour, signed, "))"))
                }
                false => Change::within(binary.node, vec![shown]),
            };
            let why = super::must_be(old, new);
            edits.push(WrongOperator.edit(cost, change, why).twin(format!("operator {new}")));
        }
        if old == "=" && code.text[range.end..].starts_with('+') {
            let change = Change::within(binary.node, vec![Wrap::replace(range.start..range.end + 1, "+=")]);
            let why = t!("=+ only assigns; += adds.", "=+ 只是赋值，累加要写 +=。");
            edits.push(WrongOperator.edit(USUAL - 3, change, why).sweep("=+"));
        }
    }
    let updates = code.all(&["update_expression"]);
    for update in updates.filter(|update| update.parent().is_some_and(shape::is_loop)) {
        let [old, new] = if update.text().contains("++") { ["++", "--"] } else { ["--", "++"] };
        let why = t!("The loop counts the wrong way.", "循环的方向反了。");
        edits.push(WrongBound.edit(RARE + 2, Change::value(update, update.text().replace(old, new)), why));
    }
}

fn alternatives(code: &Code, binary: &shape::Binary) -> Vec<(&'static str, u32)> {
    let (left, right) = (binary.left, binary.right);
    let is_count = |node| shape::cell(node).is_some() || shape::call(node).is_some();
    let is_bit = shape::binary(right.unbracketed()).is_some_and(|shift| shift.operator == "<<");
    match binary.operator {
        "=" | "+=" | "^=" | "&=" if is_bit => vec![("|=", USUAL - 2)],
        "^=" | "*=" | "-=" if shape::cell(left).is_some() => vec![("=", RARE), ("+=", RARE)],
        _ if shape::number(right).is_some()
            && !(binary.operator == "=" && shape::number(right) == Some(1)) =>
        {
            Vec::new()
        }
        "+" if code.is_number(left) || shape::cell(right).is_some() => vec![("-", RARE)],
        "-" if code.is_number(left) || shape::cell(right).is_some() => vec![("+", RARE)],
        "*" | "|" | "||" if is_count(left) && is_count(right) => vec![("+", RARE)],
        "+=" | "|=" => vec![("=", RARE)],
        "=" if shape::cell(left).is_none() && code.is_number(left) && !code.is_input(left) => {
            vec![("+=", RARE)]
        }
        _ => Vec::new(),
    }
}
