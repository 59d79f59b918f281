//! Recursive functions of a point. A memo lacks the base cases, which are where it usually goes wrong.

use super::{Array, Kind};
use crate::syntax::Node;

const FUNCTIONS: [&str; 3] = ["function_definition", "lambda_expression", "lambda"];

pub struct Recursion<'t> {
    pub name: &'t str,
    pub parameters: Vec<&'t str>,
    /// The two parameters that change from call to call.
    pub point: [&'t str; 2],
}

impl<'t> Recursion<'t> {
    pub fn of(name: &'t str, parameters: Vec<&'t str>, body: Node<'t>) -> Option<Self> {
        let is_own = |callee: Node| callee.text().strip_prefix("self.").unwrap_or(callee.text()) == name;
        let calls: Vec<Vec<Node>> = (body.descendants())
            .filter(|node| {
                node.is(&["call_expression", "call"]) && node.field("function").is_some_and(is_own)
            })
            .filter_map(|call| Some(call.field("arguments")?.children()))
            .collect();
        let changes = |&(position, parameter): &(usize, &&str)| {
            calls
                .iter()
                .any(|arguments| arguments.get(position).is_some_and(|given| given.text() != *parameter))
        };
        let changing: Vec<&str> =
            parameters.iter().enumerate().filter(changes).map(|(_, name)| *name).collect();
        Some(Self { name, point: changing.try_into().ok()?, parameters })
    }

    pub fn array(&self, cached: bool) -> Array {
        let spell = |parameter: &&str| match self.point.iter().position(|name| name == parameter) {
            Some(axis) => format!("{{{axis}}}"),
            None => (*parameter).to_owned(),
        };
        let arguments: Vec<String> = self.parameters.iter().map(spell).collect();
        let spelling = format!("{}({})", self.name, arguments.join(","));
        Array { name: self.name.to_owned(), spelling, kind: Kind::Function { cached } }
    }
}

pub fn enclosing_function(node: Node) -> Option<Node> {
    node.ancestors().find(|ancestor| ancestor.is(&FUNCTIONS))
}

/// Whether `node` is in a function that returns a value and may call itself.
pub fn is_on_demand(node: Node) -> bool {
    let Some(function) = enclosing_function(node) else { return false };
    let head = function.field("name").or(function.field("declarator"));
    let name =
        head.and_then(|head| head.descendants().find(|part| part.is(&["identifier", "field_identifier"])));
    let is_own_call = |part: Node| {
        let callee = part.field("function").and_then(|callee| callee.text().rsplit('.').next());
        callee.is_some() && callee == name.map(Node::text)
    };
    function.descendants().any(|part| part.is(&["return_statement"]) && !part.children().is_empty())
        && (function.is(&["lambda_expression"]) || function.descendants().any(is_own_call))
}
