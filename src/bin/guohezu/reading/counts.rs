//! Where a count of paths is held on its way to the output.

use super::{Code, Kind, Variable, shape};
use crate::syntax::Node;

/// The variables and functions through which a count of paths reaches the output.
pub struct Counts<'c, 't> {
    pub holders: Vec<&'c Variable<'t>>,
}

impl<'c, 't> Counts<'c, 't> {
    pub fn of(code: &'c Code<'t>) -> Self {
        let mut counts = Self { holders: Vec::new() };
        let mut pending = code.printed_values();
        pending.extend(code.stores.iter().filter(|store| store.counts()).map(|store| store.assignment.left));
        while let Some(node) = pending.pop() {
            for holder in sources(node).into_iter().flat_map(|name| holders(code, name)) {
                let is_coordinate =
                    code.is_input(holder.node) || holder.declaration.parent().is_some_and(shape::is_loop);
                if !is_coordinate && !counts.has(holder) {
                    counts.holders.push(holder);
                    pending.extend(values_given_to(code, holder));
                    pending.extend(handed_over(code, holder));
                    // Containers that are declared together have one type.
                    let siblings =
                        code.names.variables.iter().filter(|other| other.declaration == holder.declaration);
                    pending.extend(siblings.filter(|_| holder.containers() > 0).map(|other| other.node));
                }
            }
        }
        counts
    }

    pub fn has(&self, variable: &Variable) -> bool {
        self.holders.iter().any(|holder| holder.node == variable.node)
    }

    pub fn flow_through(&self, code: &Code, node: Node) -> bool {
        sources(node).into_iter().flat_map(|name| holders(code, name)).any(|holder| self.has(holder))
    }
}

/// The names whose values make up that of `node`: not its indices, nor its conditions.
fn sources(node: Node) -> Vec<Node> {
    let parts = match node.kind() {
        "identifier" | "field_identifier" => return vec![node],
        "subscript_expression" => node.field("argument").into_iter().collect(),
        "conditional_expression" => node.children().split_off(1),
        "call_expression" if shape::call(node).is_some_and(|call| !["max", "min"].contains(&call.name)) => {
            node.field("function").into_iter().collect()
        }
        "lambda_expression" => node.descendants().filter(|node| node.kind() == "return_statement").collect(),
        _ if shape::binary(node)
            .is_some_and(|test| test.is(&shape::COMPARISONS) || test.is(&["&&", "||"])) =>
        {
            Vec::new()
        }
        _ => node.children(),
    };
    parts.into_iter().flat_map(sources).collect()
}

fn holders<'c, 't>(code: &'c Code<'t>, name: Node) -> Vec<&'c Variable<'t>> {
    let named = code.names.variables.iter().filter(|variable| variable.name() == name.text());
    match code.names.variable(name) {
        _ if name.kind() == "field_identifier" => {
            named.filter(|variable| matches!(variable.kind, Kind::Member | Kind::Function)).collect()
        }
        Some(variable) if variable.kind == Kind::Function => {
            named.filter(|other| other.kind == Kind::Function).collect()
        }
        variable => variable.into_iter().filter(|variable| !variable.is_constant).collect(),
    }
}

pub fn values_given_to<'t>(code: &Code<'t>, holder: &Variable<'t>) -> Vec<Node<'t>> {
    let is_holder = |node| {
        sources(node).into_iter().flat_map(|name| holders(code, name)).any(|other| other.node == holder.node)
    };
    let assignments = code.nodes.iter().filter_map(|&node| shape::assignment(node));
    let assigned =
        assignments.filter(|assignment| is_holder(assignment.left)).map(|assignment| assignment.right);
    let function = code.functions.iter().filter(|function| function.node == holder.declaration);
    let initial = holder.value.filter(|value| value.kind() != "argument_list" && holder.containers() == 0);
    assigned.chain(function.flat_map(|function| function.returns())).chain(initial).collect()
}

/// The arguments of `holder`, if it is a parameter, and the parameters that share its memory.
fn handed_over<'t>(code: &Code<'t>, holder: &Variable<'t>) -> Vec<Node<'t>> {
    let mut linked = Vec::new();
    for call in code.calls() {
        let called = code.functions.iter().filter(|function| function.name == call.name);
        for (&parameter, &argument) in
            called.flat_map(|function| function.parameters.iter().zip(&call.arguments))
        {
            let is_holder = |name| code.names.variable(name).is_some_and(|own| own.node == holder.node);
            let is_whole = shape::cell(argument).is_none_or(|cell| cell.indices.len() < holder.sizes.len());
            if parameter == holder.node {
                linked.push(argument);
            } else if code.names.variable(parameter).is_some_and(Variable::is_shared)
                && is_whole
                && sources(argument).into_iter().any(is_holder)
            {
                linked.push(parameter);
            }
        }
    }
    linked
}
