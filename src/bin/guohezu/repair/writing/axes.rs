//! The names that stand for the two axes, and what a piece of code says when they trade places.

use crate::reading::{Code, Loop, Variable, shape};
use crate::repair::change::{Wrap, respelled};
use crate::syntax::{Node, Subscript};

/// Pairs such as `n` and `m`, or `i` and `j`. The surest come first.
pub struct Axes<'t>(Vec<[&'t str; 2]>);

impl<'t> Axes<'t> {
    pub fn of(code: &Code<'t>) -> Self {
        let inputs = &code.inputs[code.inputs.len().saturating_sub(4)..];
        let mut pairs: Vec<[&str; 2]> =
            inputs.chunks_exact(2).map(|pair| [pair[0].text(), pair[1].text()]).collect();
        let parameters = code.functions.iter().flat_map(|function| function.parameters.chunks_exact(2));
        pairs.extend(parameters.map(|pair| [pair[0].text(), pair[1].text()]));
        for &node in &code.nodes {
            if let Some((inner, outer)) = Loop::of(node).zip(node.ancestors().find_map(Loop::of)) {
                pairs.push([outer.counter.text(), inner.counter.text()]);
            }
        }
        let names = |part: Node<'t>| part.descendants().filter(|&node| is_name(node)).map(Node::text);
        for [row, column] in code.nodes.iter().filter_map(|&node| shape::pair(node)) {
            pairs.extend(names(row).zip(names(column)).map(|(first, second)| [first, second]));
        }
        let fields: Vec<Node> =
            code.all(&["field_expression"]).filter(|&field| code.is_number(field)).collect();
        // Such as `p[0]` and `p[1]`.
        let items: Vec<&Subscript> = code.cells.iter().filter(|cell| code.is_number(cell.node)).collect();
        for item in &items {
            let row = |cell: &Subscript<'t>| cell.node.text().rsplit_once('[').map(|(row, _)| row);
            let place = |cell: &Subscript| cell.indices.last().and_then(|&index| shape::number(index));
            let twins = items.iter().filter(|other| {
                row(other) == row(item) && place(other) == place(item).map(|place| place ^ 1)
            });
            pairs.extend(twins.map(|other| [item.node.text(), other.node.text()]));
        }
        let owner = |field: &Node<'t>| field.field("argument").map(Node::text);
        for field in &fields {
            let siblings = fields.iter().filter(|other| owner(other) == owner(field));
            pairs.extend(siblings.map(|other| [field.text(), other.text()]));
        }
        let columns = code.names.variables.iter().filter(|array| {
            array
                .value
                .is_some_and(|list| list.children().len() >= 8 && shape::number(list.children()[0]).is_some())
        });
        pairs.extend(<[&str; 2]>::try_from(columns.map(Variable::name).collect::<Vec<_>>()));

        // Names that are declared or assigned side by side.
        for list in code
            .root
            .descendants()
            .filter(|node| node.is(&["declaration", "field_declaration", "pattern_list"]))
        {
            let declared = code
                .names
                .variables
                .iter()
                .filter(|own| list.contains(own.node) && own.declaration.contains(list));
            let names: Vec<&str> = declared.filter(|own| code.is_integer(own)).map(Variable::name).collect();
            pairs.extend(
                names
                    .chunks_exact(2)
                    .filter(|_| names.len().is_multiple_of(2))
                    .map(|pair| [pair[0], pair[1]]),
            );
        }
        // Such as `self.n` and `self.m`, or `at["x"]` and `at["y"]`.
        let mut spelt: Vec<&str> = code
            .nodes
            .iter()
            .filter(|&&node| is_name(node) && code.is_number(node))
            .map(|node| node.text())
            .collect();
        spelt.extend(
            code.cells
                .iter()
                .filter(|cell| cell.indices.iter().any(|&key| shape::is_text(key)))
                .map(|cell| cell.node.text()),
        );
        spelt.sort_unstable();
        spelt.dedup();
        for &row in &spelt {
            let differs_once = |column: &&&str| {
                row.len() == column.len()
                    && row.chars().zip(column.chars()).filter(|(a, b)| a != b).count() == 1
            };
            let columns =
                spelt.iter().filter(differs_once).filter(|column| are_in_order(row, column) == Some(true));
            pairs.extend(columns.map(|&column| [row, column]));
        }

        let mut distinct = Vec::new();
        for [first, second] in pairs {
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

    fn mirrored_within(&self, code: &Code, node: Node, whole: Node) -> String {
        if is_name(node) {
            let is_usable = |twin: &&str| match code.names.variable(node) {
                Some(own) if whole.contains(own.node) && !code.is_python() => false,
                Some(own) => {
                    code.names.visible(twin, node.start()).is_some_and(|twin| twin.type_name == own.type_name)
                }
                None => node.kind() != "identifier" || code.is_python(),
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

/// Whether two names stand as a row and a column usually do; `None` if their spelling does not say.
pub fn are_in_order(row: &str, column: &str) -> Option<bool> {
    const USUAL: [[char; 2]; 7] =
        [['n', 'm'], ['x', 'y'], ['i', 'j'], ['a', 'b'], ['r', 'c'], ['p', 'q'], ['u', 'v']];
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
    node.is(&["identifier", "field_expression", "attribute"])
}
