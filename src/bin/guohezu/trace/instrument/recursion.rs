//! Recursive functions of a point. A memo lacks the base cases, which are where it usually goes wrong.

use super::{Array, Holder};
use crate::reading::Function;
use crate::syntax::{Kind, Node};

pub fn enclosing_function(node: Node) -> Option<Function> {
    Function::of(node.ancestors().find(|outer| outer.is([Kind::Function, Kind::Lambda]))?)
}

/// The results of `function` as an array, and the two parameters that index it.
pub fn results<'t>(function: &Function<'t>, cached: bool) -> Option<(Array, [&'t str; 2])> {
    let point = function.position()?;
    let spell = |parameter: &Node| match point.iter().position(|name| name == parameter) {
        Some(axis) => format!("{{{axis}}}"),
        None => parameter.text().to_owned(),
    };
    let arguments: Vec<String> = function.parameters.iter().map(spell).collect();
    let spelling = format!("{}({})", function.name, arguments.join(","));
    Some((
        Array { name: function.name.to_owned(), spelling, kind: Holder::Function { cached } },
        point.map(Node::text),
    ))
}

/// Whether `node` is in a function that returns a value and may call itself.
pub fn is_on_demand(node: Node) -> bool {
    enclosing_function(node).is_some_and(|function| {
        function.returns_a_value() && (function.node.is(Kind::Lambda) || function.is_recursive())
    })
}
