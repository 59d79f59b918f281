//! Where a count of paths is held on its way to the output.

use super::{Code, Storage, Variable, shape};
use crate::syntax::{Kind, Node};

/// The variables and functions through which a count of paths reaches the output.
pub struct Counts<'c, 't> {
    pub holders: Vec<&'c Variable<'t>>,
    /// Python's have no declaration, and so are not among the holders.
    functions: Vec<&'t str>,
}

impl<'c, 't> Counts<'c, 't> {
    pub fn of(code: &'c Code<'t>) -> Self {
        let mut counts = Self { holders: Vec::new(), functions: Vec::new() };
        let mut pending = code.printed_values();
        pending.extend(code.stores.iter().filter(|store| store.counts()).map(|store| store.assignment.left));
        while let Some(node) = pending.pop() {
            let names = sources(node);
            for function in code.functions.iter().filter(|_| code.is_python()) {
                if names.iter().any(|name| name.text() == function.name)
                    && !counts.functions.contains(&function.name)
                {
                    counts.functions.push(function.name);
                    pending.extend(function.returns());
                }
            }
            for holder in names.into_iter().flat_map(|name| holders(code, name)) {
                let is_coordinate =
                    code.is_input(holder.node) || holder.declaration.parent().is_some_and(shape::is_loop);
                if !is_coordinate && !counts.has(holder) {
                    counts.holders.push(holder);
                    pending.extend(values_given_to(code, holder));
                    pending.extend(handed_over(code, holder));
                    // What is compared with a count may have to grow as large.
                    let tests = code.binaries().filter(|test| test.is(&["<", "<=", ">", ">="]));
                    let sides = tests.flat_map(|test| [[test.left, test.right], [test.right, test.left]]);
                    pending
                        .extend(sides.filter(|[own, _]| own.text() == holder.name()).map(|[_, other]| other));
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
        sources(node).into_iter().any(|name| {
            self.functions.contains(&name.text())
                || holders(code, name).into_iter().any(|holder| self.has(holder))
        })
    }
}

impl<'t> Code<'t> {
    /// Whether `value` comes from a table, a recursion or a tally, and not from the input or the clock.
    pub fn is_worked_out(&self, value: Node<'t>) -> bool {
        let (mut pending, mut seen) = (sources(value), Vec::new());
        while let Some(name) = pending.pop() {
            let is_tally = |own: &Variable| {
                let adds =
                    |write: &Node| shape::assignment(*write).is_none_or(|given| given.operator == "+=");
                !self.is_input(name) && self.writes_to(own).iter().any(adds)
            };
            let function = self.functions.iter().find(|function| function.name == name.text());
            let variable = self.names.variable(name);
            if self.is_table(name.text())
                || function.is_some_and(|own| own.is_recursive())
                || variable.is_some_and(is_tally)
            {
                return true;
            }
            if !seen.contains(&name.text()) {
                seen.push(name.text());
                let given = variable.into_iter().flat_map(|own| values_given_to(self, own));
                pending.extend(
                    given.chain(function.into_iter().flat_map(|own| own.returns())).flat_map(sources),
                );
            }
        }
        false
    }
}

/// The names whose values make up that of `node`: not its indices, nor its conditions.
fn sources(node: Node) -> Vec<Node> {
    let parts = match node.kind() {
        Kind::Name | Kind::FieldName => return vec![node],
        Kind::Subscript => node.subscript().map(|cell| cell.base).into_iter().collect(),
        Kind::ComprehensionFor | Kind::ComprehensionIf => Vec::new(),
        Kind::Choice => node.children().split_off(1),
        Kind::Call if shape::call(node).is_some_and(|call| !["max", "min"].contains(&call.name)) => {
            node.function().into_iter().collect()
        }
        Kind::Lambda => node.descendants().filter(|node| node.is(Kind::Return)).collect(),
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
        _ if name.is(Kind::FieldName) => {
            named.filter(|variable| matches!(variable.storage, Storage::Member | Storage::Function)).collect()
        }
        Some(variable) if variable.storage == Storage::Function => {
            named.filter(|other| other.storage == Storage::Function).collect()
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
    let initial = holder.value.filter(|value| value.kind() != Kind::Arguments && holder.containers() == 0);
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
