//! Tests that find the horse's points by their distance from it.

use super::{Edit, OBVIOUS, RARE, USUAL};
use crate::repair::change::{Change, Layer, ON, Wrap};
use crate::repair::code::{Code, macro_text, shape};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    let has_abs =
        code.is_python() || code.includes(&["iostream", "cstdlib", "cmath", "algorithm", "stdlib.h"]);
    for test in code.binaries().filter(|test| test.is(&["==", "!="])) {
        let (Some(distance @ 1..=5), left) = (shape::number(test.right), test.left.unbracketed()) else {
            continue;
        };
        let why =
            t!("The horse leaps both ways, so the sign must not matter.", "马向两边都能跳，要取绝对值。");
        let parts =
            shape::binary(left).filter(|both| both.is(&["+", "*"])).map(|both| [both.left, both.right]);
        let is_signed = |node: &Node| {
            !node.text().starts_with("abs") && shape::cell(*node).is_none() && shape::number(*node).is_none()
        };
        for signed in std::iter::once(test.left).chain(parts.into_iter().flatten()).filter(is_signed) {
            if has_abs {
                edits.push(Edit::new(USUAL, absolute(signed), why).twin("abs").sweep("abs"));
            } else if signed == test.left && test.operator == "==" {
                let change = code.join(test.node, "||", &format!("{} == -{distance}", signed.text()), false);
                edits.push(Edit::new(USUAL, change, why).twin("abs").sweep("abs"));
            }
        }
        if let Some([down, right]) = parts.filter(|_| distance == 3) {
            let why =
                t!("Three steps in a straight line are not a horse's leap.", "沿直线走三格不是马的走法。");
            let product = code.spell(&format!("{} * {} {} 2", down.text(), right.text(), test.operator));
            edits.push(Edit::new(USUAL, Change::value(test.node, product), why));
        }
    }
    for power in code.binaries().filter(|power| {
        power.operator == "^" && shape::number(shape::operands(power.right, "+")[0]).is_some()
    }) {
        if code.is_python() {
            let why = t!("^ is exclusive or; a power is written **.", "^ 是按位异或，乘方要写成 **。");
            edits.push(
                Edit::new(RARE, Change::fixed(Wrap::replace(power.operator_range, "**")), why).sweep("power"),
            );
        }
    }
    edits.extend(
        code.root
            .descendants()
            .filter(|node| node.kind() == "preproc_function_def")
            .filter_map(bracket_macro),
    );
}

fn absolute(node: Node) -> Change {
    let (open, close) = if node.kind() == "parenthesized_expression" { ("abs", "") } else { ("abs(", ")") };
    let switched = Wrap::round(node.range(), Layer::Guard, format!("ghz_abs({ON},"), ")");
    Change::new(Wrap::round(node.range(), Layer::Guard, open, close), switched)
}

/// Brackets for a macro such as `#define SQ(a) a*a`.
fn bracket_macro(definition: Node) -> Option<Edit> {
    let (body, parameters) = (definition.field("value")?, definition.field("parameters")?.children());
    let old = macro_text(body);
    if old.contains([';', '\\', '#', '{']) || !old.contains(['*', '-', '?', '|']) {
        return None;
    }
    let is_word = |character: char| character.is_alphanumeric() || character == '_';
    let mut new = String::new();
    for piece in old.split_inclusive(|character| !is_word(character)) {
        let word = piece.trim_end_matches(|character| !is_word(character));
        let is_bracketed = new.ends_with(['(', '[']) && piece.ends_with([')', ']']);
        match parameters.iter().any(|parameter| parameter.text() == word) && !is_bracketed {
            true => new += &format!("({word}){}", &piece[word.len()..]),
            false => new += piece,
        }
    }
    let why =
        t!("A macro pastes text, so its arguments need brackets.", "宏只是替换文字，参数和整体都要加括号。");
    let change = Change::fixed(Wrap::replace(body.start()..body.start() + old.len(), format!("({new})")));
    (new != old).then(|| Edit::new(OBVIOUS, change, why).built())
}
