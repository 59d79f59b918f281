//! Brackets that are missing or in the wrong place.

use std::ops::Range;

use super::{Edit, OBVIOUS, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::repair::change::{Change, Layer, Wrap};
use crate::syntax::Node;

/// Operators that bind tighter than pupils expect, each with those that it overrides.
const SURPRISES: [(&[&str], &[&str]); 3] =
    [(&["&&"], &["||"]), (&["*", "%"], &["+", "-"]), (&["==", "!="], &["&", "|"])];

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for &node in &code.nodes {
        edits.extend(regrouped(node));
        edits.extend([summed_choices, negated_side, misplaced_abs].into_iter().filter_map(|edit| edit(node)));
    }
}

fn brackets(range: Range<usize>) -> Wrap {
    Wrap::round(range, Layer::Neighbour, "(", ")")
}

/// `a || b && c` as `(a || b) && c`, and `a && b || c` as `a && (b || c)`.
fn regrouped(node: Node) -> Vec<Edit> {
    let Some(tight) = shape::binary(node) else { return Vec::new() };
    let Some((_, loose)) = SURPRISES.iter().find(|(operators, _)| tight.is(operators)) else {
        return Vec::new();
    };
    let links: Vec<shape::Binary> =
        node.ancestors().map_while(shape::binary).take_while(|link| link.is(loose)).collect();
    let (Some(nearest), Some(whole)) = (links.first(), links.last()) else { return Vec::new() };
    let first = shape::operands(node, tight.operator)[0];
    let mut ranges: Vec<Range<usize>> = Vec::new();
    if nearest.right == node {
        let previous = shape::binary(nearest.left).filter(|link| link.is(loose)).map(|link| link.right);
        ranges.extend(previous.into_iter().chain([nearest.left]).map(|start| start.start()..first.end()));
    }
    let later = links.iter().filter(|link| link.right.start() > node.start());
    ranges.extend(later.map(|link| tight.right.start()..link.right.end()).take(3));
    let (operator, other) = (tight.written(), nearest.written());
    let why = tr!(
        "{operator} is worked out before {other}, unless brackets say otherwise.",
        "不加括号时，{operator} 比 {other} 先算。"
    );
    let edit = |range| {
        MissingBrackets
            .edit(USUAL + 1, Change::within(whole.node, vec![brackets(range)]), &why)
            .twin("brackets")
    };
    ranges.into_iter().map(edit).collect()
}

/// `i ? up : 0 + j ? left : 0`, where the sum has become part of the second test.
fn summed_choices(node: Node) -> Option<Edit> {
    let rest = *node.children().last().filter(|_| node.kind() == "conditional_expression")?;
    let sum = rest
        .descendants()
        .take_while(|inner| inner.start() == rest.start())
        .filter_map(shape::binary)
        .last()?;
    if sum.operator != "+" || shape::number(sum.left) != Some(0) {
        return None;
    }
    let mut shown = vec![brackets(node.start()..sum.left.end())];
    shown.extend((rest.kind() == "conditional_expression").then(|| brackets(sum.right.start()..node.end())));
    let why = t!("A choice binds looser than +, so it needs brackets.", "条件表达式比 + 后算，要加括号。");
    Some(MissingBrackets.edit(OBVIOUS, Change::within(node, shown), why))
}

/// `!a == b`
fn negated_side(node: Node) -> Option<Edit> {
    let test = shape::binary(node).filter(|test| test.operator == "==")?;
    let inner = shape::negated(test.left)?;
    let shown =
        vec![Wrap::replace(node.start()..inner.start(), ""), Wrap::replace(test.operator_range, "!=")];
    let why = t!("! takes only the left side, not the whole comparison.", "! 只作用于左边，而不是整个比较。");
    Some(MissingBrackets.edit(OBVIOUS + 1, Change::within(node, shown), why).sweep("negated side"))
}

/// `abs(a - b == 2)`, `abs(a) - b` and `abs(a) - abs(b)`.
fn misplaced_abs(node: Node) -> Option<Edit> {
    fn within_abs(node: Node) -> Option<Node> {
        shape::call(node).filter(|call| call.name.ends_with("abs"))?.arguments.first().copied()
    }
    let shown = match within_abs(node) {
        Some(inner) => {
            let test = shape::binary(inner).filter(|test| test.is(&["==", "!="]))?;
            vec![Wrap::insert(test.left.end(), ")"), Wrap::replace(inner.end()..node.end(), "")]
        }
        None => {
            let difference = shape::binary(node).filter(|difference| difference.operator == "-")?;
            let (left, right) = (within_abs(difference.left)?, difference.right);
            let rest = format!("{})", within_abs(right).unwrap_or(right).text());
            vec![Wrap::replace(left.end()..difference.left.end(), ""), Wrap::replace(right.range(), rest)]
        }
    };
    let why = t!("abs must take the difference, no more and no less.", "abs 的括号应该正好括住这个差。");
    Some(
        MissingBrackets
            .edit(USUAL - 1, Change::within(node, shown), why)
            .twin("abs brackets")
            .sweep("abs brackets"),
    )
}
