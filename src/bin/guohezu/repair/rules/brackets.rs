//! Brackets that are missing or in the wrong place, and the body of a macro, which the parser sees only as text.

use std::ops::Range;

use super::prelude::*;
use crate::reading::macro_text;
use crate::syntax::{Grammar, Tree};

rules! {
    tighter_operator(binaries, Any): Usual MissingBrackets "h17.c" =>
        t!("The parts of this are not worked out in the order that is meant.", "这个式子的计算顺序和想的不一样。");
    choice_in_sum(nodes, Any): Obvious MissingBrackets "choices_added.c" =>
        t!("A choice binds looser than +, so it swallows the rest of the sum.", "条件表达式比 + 后算，它把后面的加法也包进去了。");
    misplaced_abs(nodes, Any): Obvious MissingBrackets "g28.c" =>
        t!("abs must take the difference, no more and no less.", "abs 的括号应该正好括住这个差。");
    bare_macro(macros, C): Harmless MissingBrackets "w36.c" =>
        t!("A macro pastes text, so its arguments mix with what stands around them.", "宏只是替换文字，参数会和周围的运算混在一起。");
    macro_boundary(macros, C): Usual WrongCondition "macro_and_case_count.c" =>
        t!("A test in this macro is wrong when its two sides are equal.", "两边正好相等时，这个宏里的判断不对。");
}

/// Operators that bind tighter than pupils expect, each with those that it overrides.
const SURPRISES: [(&[&str], &[&str]); 3] =
    [(&["&&"], &["||"]), (&["*", "%"], &["+", "-"]), (&["==", "!="], &["&", "|"])];

fn brackets(range: Range<usize>) -> Wrap {
    Wrap::around(range, Layer::Neighbour, "(", ")")
}

/// `a || b && c` as `(a || b) && c`, and `a && b || c` as `a && (b || c)`.
fn tighter_operator(_: &Survey, tight: Binary) -> Option<Vec<Change>> {
    let (_, loose) = SURPRISES.iter().find(|(operators, _)| tight.is(operators))?;
    let links: Vec<Binary> =
        tight.node.ancestors().map_while(shape::binary).take_while(|link| link.is(loose)).collect();
    let (nearest, whole, first) =
        (links.first()?, links.last()?, shape::operands(tight.node, tight.operator)[0]);
    let previous = shape::binary(nearest.left).filter(|link| link.is(loose)).map(|link| link.right);
    let before = previous
        .into_iter()
        .chain([nearest.left])
        .filter(|_| nearest.right == tight.node)
        .map(|start| start.start()..first.end());
    let after = links
        .iter()
        .filter(|link| link.right.start() > tight.node.start())
        .map(|link| tight.right.start()..link.right.end());
    Some(before.chain(after.take(3)).map(|range| Change::within(whole.node, [brackets(range)])).collect())
}

/// `i ? up : 0 + j ? left : 0`
fn choice_in_sum(_: &Survey, choice: Node) -> Option<Change> {
    let rest = choice.children().pop().filter(|_| choice.is(Kind::Choice))?;
    let sum = rest
        .descendants()
        .take_while(|inner| inner.start() == rest.start())
        .filter_map(shape::binary)
        .last()?;
    let mut shown = vec![brackets(choice.start()..sum.left.end())];
    shown.extend(rest.is(Kind::Choice).then(|| brackets(sum.right.start()..choice.end())));
    (sum.operator == "+" && shape::number(sum.left) == Some(0)).then(|| Change::within(choice, shown))
}

/// `abs(a - b == 2)`, `abs(a) - b` and `abs(a) - abs(b)`.
fn misplaced_abs(_: &Survey, node: Node) -> Option<Change> {
    fn within_abs(node: Node) -> Option<Node> {
        shape::call(node).filter(|call| call.name.ends_with("abs"))?.arguments.first().copied()
    }
    if let Some(inner) = within_abs(node) {
        let test = shape::binary(inner).filter(|test| test.is(&["==", "!="]))?;
        return Some(Change::within(
            node,
            [Wrap::insert(test.left.end(), ")"), Wrap::replace(inner.end()..node.end(), "")],
        ));
    }
    let Binary { left, right, .. } = shape::binary(node).filter(|difference| difference.operator == "-")?;
    let rest = format!("{})", within_abs(right).unwrap_or(right).text());
    Some(Change::within(
        node,
        [Wrap::replace(within_abs(left)?.end()..left.end(), ""), Wrap::replace(right.range(), rest)],
    ))
}

/// `#define SQ(a) a*a`
fn bare_macro(_: &Survey, definition: Node) -> Option<Change> {
    let (range, tree) = parsed_body(definition)?;
    let (body, parameters) = (tree.root().descendants().find_map(Node::value)?, definition.parameters()?);
    let is_operand =
        |node: &Node| node.parent().is_some_and(|parent| parent.is([Kind::Operation, Kind::Unary]));
    let bare =
        shape::identifiers(body).filter(|name| shape::mentions(parameters, name.text())).filter(is_operand);
    let wraps: Vec<Wrap> =
        bare.chain((!shape::is_primary(body)).then_some(body)).map(|node| brackets(node.range())).collect();
    (!wraps.is_empty()).then(|| Change::replace(range, respelled(body, &wraps)))
}

/// Each comparison alone, and all that are alike.
fn macro_boundary(_: &Survey, definition: Node) -> Option<Vec<Proposal>> {
    let (range, tree) = parsed_body(definition)?;
    let body = tree.root().descendants().find_map(Node::value)?;
    let tests: Vec<Binary> = body
        .descendants()
        .filter_map(shape::binary)
        .filter(|test| test.is(&["<", "<=", ">", ">="]))
        .collect();
    let nearest = |test: &Binary| {
        Wrap::replace(
            test.operator_range.clone(),
            test.operator.strip_suffix('=').map_or(format!("{}=", test.operator), str::to_owned),
        )
    };
    let alike = |test: &Binary| {
        Vec::from_iter(tests.iter().filter(|other| other.operator == test.operator).map(nearest))
    };
    let change = |wraps: Vec<Wrap>| {
        let new = respelled(body, &wraps);
        Change::new(
            Wrap::replace(range.clone(), &new),
            Wrap::around(range.clone(), Layer::Value, format!("({ON}?({new}):("), "))"),
        )
        .variant(new)
    };
    Some(tests.iter().flat_map(|test| [vec![nearest(test)], alike(test)]).map(change).collect())
}

/// Where the body stands, and a declaration that has it for its value, if it is one expression.
fn parsed_body(definition: Node) -> Option<(Range<usize>, Tree)> {
    let (start, text) = definition.value().map(|body| (body.start(), macro_text(body)))?;
    let tree = Tree::parse(&format!("int body={text};"), Grammar::Cpp)?;
    (!tree.root().has_error() && tree.root().children().len() == 1)
        .then_some((start..start + text.len(), tree))
}
