//! The forms of expression that C, C++ and Python share.

mod statements;

use std::ops::Range;

pub use self::statements::*;
use crate::syntax::{Kind, Node, Subscript};

pub const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];

/// An operation, a comparison or an assignment.
#[derive(Clone, Debug)]
pub struct Binary<'t> {
    pub node: Node<'t>,
    pub left: Node<'t>,
    /// As C spells it: `&&` for `and`.
    pub operator: &'t str,
    pub operator_range: Range<usize>,
    pub right: Node<'t>,
}

impl Binary<'_> {
    pub fn is(&self, operators: &[&str]) -> bool {
        operators.contains(&self.operator)
    }
}

/// Several for Python's `0 <= i <= n`.
pub fn binaries(node: Node) -> Vec<Binary> {
    let operands = match node.kind() {
        Kind::Comparison => node.children(),
        Kind::Operation | Kind::Assignment => node.left().into_iter().chain(node.right()).collect(),
        _ => Vec::new(),
    };
    let pairs = operands.windows(2).map(|pair| {
        let (left, right) = (pair[0], pair[1]);
        let gap = &node.text()[left.end() - node.start()..right.start() - node.start()];
        let is_filler = |character: char| character.is_whitespace() || character == '\\';
        let start = right.start() - gap.trim_start_matches(is_filler).len();
        let written = gap.trim_matches(is_filler);
        let operator = match written {
            "and" => "&&",
            "or" => "||",
            other => other,
        };
        Binary { node, left, operator, operator_range: start..start + written.len(), right }
    });
    pairs.collect()
}

pub fn binary(node: Node) -> Option<Binary> {
    <[Binary; 1]>::try_from(binaries(node)).ok().map(|[only]| only)
}

pub fn assignment(node: Node) -> Option<Binary> {
    node.is(Kind::Assignment).then(|| binary(node))?
}

/// The operands of a chain such as `a && b && c`; or `node` alone.
pub fn operands<'t>(node: Node<'t>, operator: &str) -> Vec<Node<'t>> {
    match binary(node).filter(|binary| binary.operator == operator) {
        Some(binary) => [operands(binary.left, operator), operands(binary.right, operator)].concat(),
        None => vec![node],
    }
}

/// The comparison that holds just where `operator` does not.
pub fn contrary(operator: &str) -> Option<&'static str> {
    let pairs = [["<", ">="], [">", "<="], ["==", "!="], ["in", "not in"]];
    pairs.into_iter().find_map(|pair| Some(pair[1 - pair.iter().position(|&own| own == operator)?]))
}

/// Where each `%...` of a format stands.
pub fn conversions(format: Node) -> Vec<Range<usize>> {
    let text = if format.is(Kind::Text) { format.text() } else { "" };
    let spans = text.match_indices('%').filter_map(|(start, _)| {
        let length = text[start..].find(|letter: char| "diufgescx".contains(letter))?;
        Some(format.start() + start..format.start() + start + length + 1)
    });
    spans.collect()
}

/// What `!` or `not` is applied to.
pub fn negated(node: Node) -> Option<Node> {
    let is_not = node.is(Kind::Unary) && node.text().starts_with(['!', 'n']);
    node.argument().filter(|_| is_not || node.is(Kind::Not))
}

/// A literal whole number, with its sign.
pub fn number(node: Node) -> Option<i64> {
    match node.kind() {
        Kind::Number => node.text().trim_end_matches(['l', 'L', 'u', 'U']).parse().ok(),
        Kind::Unary if node.text().starts_with(['-', '+']) => {
            let size = number(node.argument()?)?;
            if node.text().starts_with('-') { size.checked_neg() } else { Some(size) }
        }
        _ => None,
    }
    .filter(|value: &i64| value.unsigned_abs() < 1 << 48)
}

/// A literal of one character that needs no escape.
pub fn character(node: Node) -> Option<char> {
    match node.text().as_bytes() {
        &[b'\'' | b'"', only, _] if node.is(Kind::Text) => Some(only.into()),
        _ => None,
    }
}

/// A number, or a truth value as 0 or 1.
pub fn constant(node: Node) -> Option<i64> {
    number(node).or(node.is([Kind::True, Kind::False]).then(|| (node.is(Kind::True)).into()))
}

/// `i & 1`, or `i % 2`.
pub fn parity(node: Node) -> Option<Binary> {
    binary(node.unbracketed())
        .filter(|turn| matches!((turn.operator, number(turn.right)), ("&", Some(1)) | ("%", Some(2))))
}

/// `x - 2` as `x` and -2; anything else as itself and 0.
pub fn offset(node: Node) -> (Node, i64) {
    let split = binary(node.unbracketed()).and_then(|sum| {
        match (sum.operator, number(sum.left), number(sum.right)) {
            ("+", _, Some(step)) => Some((sum.left, step)),
            ("-", _, Some(step)) => Some((sum.left, -step)),
            ("+", Some(step), _) => Some((sum.right, step)),
            _ => None,
        }
    });
    split.unwrap_or((node.unbracketed(), 0))
}

#[derive(Clone)]
pub struct Call<'t> {
    pub node: Node<'t>,
    /// Without its namespace or object.
    pub name: &'t str,
    pub arguments: Vec<Node<'t>>,
}

pub fn call(node: Node) -> Option<Call> {
    let function = node.function().filter(|_| node.is(Kind::Call))?;
    let name = function.text().rsplit(['.', ':']).next()?.trim();
    Some(Call { node, name, arguments: node.arguments()?.children() })
}

/// `f[i][j]`, or the same by `at` or `*(row + j)`.
fn subscript(node: Node) -> Option<Subscript> {
    let (row, last) = match call(node) {
        Some(call) if call.name == "at" => (node.function()?.argument()?, call.arguments),
        _ if node.is(Kind::Pointer) && node.text().starts_with('*') => {
            let sum = binary(node.argument()?.unbracketed()).filter(|sum| sum.operator == "+")?;
            (sum.left, vec![sum.right])
        }
        _ => return node.subscript(),
    };
    let (base, indices) = subscript(row).map_or((row, Vec::new()), |row| (row.base, row.indices));
    Some(Subscript { node, base, indices: [indices, last].concat() })
}

/// `f[i][j]`, but not the `f[i]` in it.
pub fn whole_subscript(node: Node) -> Option<Subscript> {
    let cell = subscript(node).filter(|_| node.kind() != Kind::Pointer)?;
    let is_outer = |outer: &Node| outer.is(Kind::Subscript) || outer.text().ends_with(".at");
    let outer = node.parent().filter(is_outer);
    outer.is_none_or(|outer| outer.start() != node.start()).then_some(cell)
}

/// `name` with all the subscripts that follow it.
pub fn with_indices(name: Node) -> Node {
    let cells =
        name.ancestors().take_while(|outer| outer.subscript().is_some() && outer.start() == name.start());
    cells.last().unwrap_or(name)
}

/// The cell that `node` is, or is a member of.
pub fn cell(node: Node) -> Option<Subscript> {
    let node = node.unbracketed();
    subscript(node).or_else(|| subscript(node.argument().filter(|_| node.is(Kind::Field))?))
}

/// The two coordinates in `f[a][b]`, `g(a, b)`, `(a, b)` or `{a, b}`.
pub fn pair(node: Node) -> Option<[Node; 2]> {
    let parts = match node.kind() {
        Kind::Tuple | Kind::List | Kind::Braces => node.children(),
        _ => whole_subscript(node).map(|cell| cell.indices).or_else(|| Some(call(node)?.arguments))?,
    };
    parts.try_into().ok()
}

/// The tests that `&&` and `||` join in `node`, through any brackets.
pub fn clauses(node: Node) -> Vec<Node> {
    match binary(node.unbracketed()).filter(|link| link.is(&["&&", "||"])) {
        Some(link) => [clauses(link.left), clauses(link.right)].concat(),
        None => vec![node.unbracketed()],
    }
}

pub fn identifiers(node: Node) -> impl Iterator<Item = Node> {
    node.descendants().filter(|node| node.is(Kind::Name))
}

pub fn mentions(node: Node, name: &str) -> bool {
    identifiers(node).any(|identifier| identifier.text() == name)
}

/// Whether `node` is stored to, read into, or has its address taken.
pub fn is_written(node: Node) -> bool {
    node.parent().is_some_and(|parent| match parent.kind() {
        Kind::Update | Kind::Pattern | Kind::Global => true,
        Kind::Pointer => parent.text().starts_with('&'),
        Kind::Field => parent.start() == node.start() && is_written(parent),
        Kind::Operation => binary(parent).is_some_and(|read| is_stream(&read, ">>") && read.right == node),
        _ => {
            let binds = assignment(parent).is_some() || parent.is([Kind::For, Kind::ComprehensionFor]);
            (binds && parent.left() == Some(node)) || parent.declarators().contains(&node)
        }
    })
}

/// Whether `node` is bound to a reference or has its address taken, so that no mere value can stand for it.
pub fn is_referred_to(node: Node) -> bool {
    let holder = match node.parent() {
        Some(parent) if parent.is(Kind::Return) => parent.ancestors().find(|outer| outer.is(Kind::Function)),
        parent => parent.filter(|parent| parent.is(Kind::Initialised)),
    };
    is_written(node)
        || holder
            .and_then(|holder| holder.declarator())
            .is_some_and(|name| name.is(Kind::ReferenceDeclarator))
}

/// Whether a shift is in truth `cin >> ...` or `cout << ...`.
pub fn is_stream(binary: &Binary, operator: &str) -> bool {
    let ends = if operator == ">>" { "in" } else { "out" };
    let is_chained =
        |node: Option<Node>| node.and_then(self::binary).is_some_and(|link| link.operator == operator);
    binary.operator == operator
        && (operands(binary.node, operator)[0].text().ends_with(ends)
            || (operator == ">>" && (is_chained(Some(binary.left)) || is_chained(binary.node.parent()))))
}

/// Whether `node` can be an operand of any operator without brackets.
pub fn is_primary(node: Node) -> bool {
    binaries(node).is_empty() && !node.is([Kind::Choice, Kind::Not, Kind::Comma])
}

/// Text without its spaces, to compare two spellings.
pub fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}
