//! Tests that find the horse's points by their distance from it.

use super::{Edit, OBVIOUS, ODD, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::repair::change::{Change, Layer, ON, Wrap};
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
                edits.push(WrongCondition.edit(USUAL, absolute(signed), why).twin("abs").sweep("abs"));
            } else if signed == test.left && test.operator == "==" {
                let change = code.join(test.node, "||", &format!("{} == -{distance}", signed.text()), false);
                edits.push(WrongCondition.edit(USUAL, change, why).twin("abs").sweep("abs"));
            }
        }
        let summed = || {
            shape::binary(code.definition(left)?)
                .filter(|sum| sum.operator == "+")
                .map(|sum| [sum.left, sum.right])
        };
        if let Some([down, right]) = parts.or_else(summed).filter(|_| distance == 3) {
            let why =
                t!("Three steps in a straight line are not a horse's leap.", "沿直线走三格不是马的走法。");
            let product = code.spell(&format!("{} * {} {} 2", down.text(), right.text(), test.operator));
            edits.push(WrongLeap.edit(USUAL, Change::value(test.node, product), why));
        }
    }
    let mut squares = Change::default();
    for power in code.binaries().filter(|power| power.operator == "^") {
        let two = power.right.descendants().take_while(|node| node.start() == power.right.start()).last();
        let base = std::iter::successors(Some(power.left), |&node| Some(shape::binary(node)?.right)).last();
        let Some((two, base)) = two.zip(base).filter(|(two, _)| two.text() == "2") else { continue };
        let square = match code.is_python() {
            true => Change::fixed(Wrap::replace(power.operator_range, "**")),
            false => Change::fixed(Wrap::replace(power.operator_range, "*"))
                .and(Change::fixed(Wrap::replace(two.range(), base.text()))),
        };
        squares = squares.and(square);
    }
    let why = t!("^ is exclusive or, not a power.", "^ 是按位异或，不是乘方。");
    edits.push(WrongOperator.edit(OBVIOUS, squares, why).built());
    for test in code.binaries().filter(|test| test.is(&["<", "<=", ">", ">="]) && !code.is_number(test.right))
    {
        let is_signed = shape::binary(test.left).is_some_and(|difference| difference.operator == "-");
        if is_signed && test.right.is(&["number_literal", "float", "identifier"]) {
            let absolute = Wrap::round(
                test.left.range(),
                Layer::Guard,
                if code.is_python() { "abs(" } else { "fabs(" },
                ")",
            );
            let why = t!(
                "A difference may be negative, and is then below any tolerance.",
                "差可能是负数，要取绝对值再和误差比较。"
            );
            edits.push(WrongLeap.edit(USUAL, Change::within(test.left, vec![absolute]), why));
        }
    }
    for test in
        code.binaries().filter(|test| shape::number(test.right).is_some_and(|far| (5..=6).contains(&far)))
    {
        let (open, join, squared) = (test.is(&[">", ">="]), ["||", "&&"], test.left.text());
        if open || test.is(&["<", "<="]) {
            let (equals, join) = (if open { "!=" } else { "==" }, join[usize::from(open)]);
            let both = code.spell(&format!("{squared} {equals} 0 {join} {squared} {equals} 5"));
            let is_operand = test.node.parent().and_then(shape::binary).is_some();
            let change = Change::value(test.node, if is_operand { format!("({both})") } else { both });
            let why = t!(
                "The horse does not close the points between its leaps.",
                "马只控制能跳到的点，不控制中间的点。"
            );
            edits.push(WrongLeap.edit(USUAL + 1, change, why));
        }
    }
    edits.extend(
        code.nodes.iter().filter_map(|&node| shape::decision(node)).flat_map(|test| restated(code, test)),
    );
}

/// A test on the two distances that no single operator mends, such as one for a square round the horse.
fn restated<'t>(code: &Code<'t>, condition: Node<'t>) -> Vec<Edit> {
    let is_abs = |node: Node| shape::call(node).is_some_and(|call| call.name.ends_with("abs"));
    let is_distance = |node: &Node<'t>| is_abs(*node) || code.definition(*node).is_some_and(is_abs);
    let mut distances: Vec<&str> = Vec::new();
    for distance in condition.descendants().filter(is_distance).map(Node::text) {
        distances.extend((!distances.contains(&distance)).then_some(distance));
    }
    let [down, right] = distances[..] else { return Vec::new() };
    let why = t!(
        "The horse closes its own point, and those 1 away one way and 2 the other.",
        "马控制它自己的点，以及一个方向差 1、另一个方向差 2 的点。"
    );
    let forms = [
        (RARE + 2, format!("{down} * {right} == 2")),
        (RARE + 2, format!("{down} * {right} != 2")),
        (ODD + 2, format!("{down} * {right} == 2 || {down} + {right} == 0")),
        (ODD + 2, format!("{down} * {right} != 2 && {down} + {right} != 0")),
    ];
    forms
        .map(|(cost, text)| WrongCondition.edit(cost, Change::value(condition, code.spell(&text)), why))
        .into()
}

fn absolute(node: Node) -> Change {
    let (open, close) = if node.kind() == "parenthesized_expression" { ("abs", "") } else { ("abs(", ")") };
    let switched = Wrap::round(node.range(), Layer::Guard, format!("ghz_abs({ON},"), ")");
    Change::new(Wrap::round(node.range(), Layer::Guard, open, close), switched)
}
