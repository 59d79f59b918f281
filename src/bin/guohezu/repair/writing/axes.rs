//! The names that stand for the two axes, and what a piece of code says when they trade places.

use std::collections::BTreeSet;

use super::change::{Wrap, respelled};
use crate::reading::{Code, Loop, Variable, shape};
use crate::syntax::{Kind, Node};

/// Pairs such as `n` and `m`, or `i` and `j`. The surest come first.
pub struct Axes<'t>(Vec<[&'t str; 2]>);

impl<'t> Axes<'t> {
    pub fn of(code: &Code<'t>) -> Self {
        let mut distinct = Vec::new();
        for [first, second] in [by_role(code), by_use(code), by_spelling(code)].concat() {
            if first != second && !distinct.contains(&[first, second]) && !distinct.contains(&[second, first])
            {
                distinct.push([first, second]);
            }
        }
        Self(distinct)
    }

    pub fn twins(&self, name: &str) -> impl Iterator<Item = &'t str> {
        let both_ways = self.0.iter().flat_map(|&[first, second]| [[first, second], [second, first]]);
        both_ways.filter(move |pair| pair[0] == name).map(|pair| pair[1])
    }

    /// `node` on the other axis: `f[i][j-1]` for `f[i-1][j]`. Only names that can be used there are.
    pub fn mirrored(&self, code: &Code, node: Node) -> String {
        self.mirrored_within(code, node, node)
    }

    /// The mirror of `node`, unless `scope` has it already.
    pub fn forgotten(&self, code: &Code, node: Node, scope: Node) -> Option<String> {
        Some(self.mirrored(code, node))
            .filter(|mirror| !shape::squeezed(scope.text()).contains(&shape::squeezed(mirror)))
    }

    fn mirrored_within(&self, code: &Code, node: Node, whole: Node) -> String {
        if is_name(node) {
            let is_usable = |twin: &&str| match code.names.variable(node) {
                Some(own) if whole.contains(own.node) && !code.is_python() => false,
                Some(own) => {
                    code.names.visible(twin, node.start()).is_some_and(|twin| twin.type_name == own.type_name)
                }
                None => node.kind() != Kind::Name || code.is_python(),
            };
            return self.twins(node.text()).find(is_usable).unwrap_or(node.text()).into();
        }
        let places = match shape::pair(node).filter(|parts| parts.iter().all(|&part| code.is_number(part))) {
            Some([row, column]) => vec![(row, column), (column, row)],
            None => node.children().into_iter().map(|child| (child, child)).collect(),
        };
        let wraps = places
            .into_iter()
            .map(|(place, part)| Wrap::replace(place.range(), self.mirrored_within(code, part, whole)));
        respelled(node, &wraps.collect::<Vec<_>>())
    }
}

fn in_twos<'t>(names: &[Node<'t>]) -> Vec<[&'t str; 2]> {
    names.chunks_exact(2).map(|pair| [pair[0].text(), pair[1].text()]).collect()
}

/// Inputs, parameters, and the counters of nested loops.
fn by_role<'t>(code: &Code<'t>) -> Vec<[&'t str; 2]> {
    let mut pairs = in_twos(&code.inputs[code.inputs.len().saturating_sub(4)..]);
    pairs.extend(code.functions.iter().flat_map(|function| in_twos(&function.parameters)));
    pairs.extend(code.loops().filter_map(|inner| {
        Some([inner.node.ancestors().find_map(Loop::of)?.counter.text(), inner.counter.text()])
    }));
    pairs
}

/// Names in the two halves of a point, the two columns of leaps, and numbers that are declared side by side.
fn by_use<'t>(code: &Code<'t>) -> Vec<[&'t str; 2]> {
    let names = |part: Node<'t>| part.descendants().filter(|&node| is_name(node)).map(Node::text);
    let points = code.nodes.iter().filter_map(|&node| shape::pair(node));
    let mut pairs: Vec<_> =
        points.flat_map(|[row, column]| names(row).zip(names(column)).map(Into::into)).collect();
    let is_column = |list: Node| list.children().len() >= 8 && shape::number(list.children()[0]).is_some();
    let columns = code.names.variables.iter().filter(|array| array.value.is_some_and(is_column));
    pairs.extend(<[&str; 2]>::try_from(columns.map(Variable::name).collect::<Vec<_>>()));
    for declared in code.names.variables.chunk_by(|a, b| a.declaration == b.declaration) {
        let numbers: Vec<Node> =
            declared.iter().filter(|own| code.is_integer(own)).map(|own| own.node).collect();
        pairs.extend(in_twos(&numbers).into_iter().filter(|_| numbers.len().is_multiple_of(2)));
    }
    pairs
}

/// Such as `p.x` and `p.y`, `p.first` and `p.second`, or `p[0]` and `p[1]`.
fn by_spelling<'t>(code: &Code<'t>) -> Vec<[&'t str; 2]> {
    let numbers = code
        .nodes
        .iter()
        .filter(|&&node| (is_name(node) || node.is(Kind::Subscript)) && code.is_number(node));
    let spelt: BTreeSet<&str> = numbers.map(|node| node.text()).collect();
    let are_twins = |&[row, column]: &[&str; 2]| {
        let differences = row.chars().zip(column.chars()).filter(|(a, b)| a != b).count();
        row.replace("first", "second") == column
            || (row.len() == column.len() && differences == 1 && are_in_order(row, column) == Some(true))
    };
    spelt.iter().flat_map(|&row| spelt.iter().map(move |&column| [row, column])).filter(are_twins).collect()
}

/// Whether two names stand as a row and a column usually do; `None` if their spelling does not say.
pub fn are_in_order(row: &str, column: &str) -> Option<bool> {
    const USUAL: [[char; 2]; 8] =
        [['n', 'm'], ['h', 'w'], ['x', 'y'], ['i', 'j'], ['a', 'b'], ['r', 'c'], ['p', 'q'], ['u', 'v']];
    let mut letters =
        row.chars().zip(column.chars()).map(|(a, b)| [a, b].map(|letter| letter.to_ascii_lowercase()));
    let [first, second] = letters.find(|[a, b]| a != b)?;
    if first.is_ascii_digit() && second.is_ascii_digit() {
        return Some(first < second);
    }
    [true, false]
        .into_iter()
        .find(|&is_kept| USUAL.contains(&if is_kept { [first, second] } else { [second, first] }))
}

fn is_name(node: Node) -> bool {
    node.is([Kind::Name, Kind::Field, Kind::Attribute])
}
