//! What is printed.

use super::{Code, Function, shape};
use crate::problem::Need;
use crate::syntax::{Kind, Node};

const PRINTERS: [&str; 6] = ["printf", "fprintf", "puts", "putchar", "print", "write"];

impl<'t> Code<'t> {
    /// What `statement` prints, its texts included; `None` if it is no output statement.
    pub fn printed(&self, statement: Node<'t>) -> Option<Vec<Node<'t>>> {
        let expression = *statement.children().first().filter(|_| statement.is(Kind::ExpressionStatement))?;
        self.output(expression)
    }

    /// The same for an expression, wherever it stands.
    pub fn output(&self, expression: Node<'t>) -> Option<Vec<Node<'t>>> {
        if shape::binary(expression).is_some_and(|write| shape::is_stream(&write, "<<")) {
            return Some(shape::operands(expression, "<<").split_off(1));
        }
        let call = shape::call(expression)
            .filter(|call| PRINTERS.contains(&call.name) || self.is_printing_macro(call.name))?;
        let own = self.callee(&call);
        let prints = |node: Node| {
            node.text() == "cout" || (node.text() != call.name && PRINTERS.contains(&node.text()))
        };
        if own.is_some_and(|own| !shape::identifiers(own.node).any(prints)) {
            return None;
        }
        Some(call.arguments[usize::from(call.name == "fprintf").min(call.arguments.len())..].to_vec())
    }

    fn is_printing_macro(&self, name: &str) -> bool {
        let prints =
            |definition: Node| ["cout", "printf"].iter().any(|word| definition.text().contains(word));
        self.macros_named(name).any(prints)
    }

    /// What output statements print that is not text or layout.
    pub fn printed_values(&self) -> Vec<Node<'t>> {
        let is_whole =
            |node: &&Node| node.parent().and_then(shape::binary).is_none_or(|outer| outer.operator != "<<");
        let printed = self.nodes.iter().filter(is_whole).filter_map(|&node| self.output(node)).flatten();
        printed.filter(|&node| is_value(node)).collect()
    }

    /// What may be the answer: a value that is printed, or a cell that a function other than a recursion returns.
    pub fn answers(&self) -> Vec<Node<'t>> {
        let plain = self.functions.iter().filter(|function| function.position().is_none());
        let returned = plain.flat_map(Function::returns).filter_map(|statement| statement.children().pop());
        let converted = |value: Node<'t>| match value.kind() {
            Kind::Cast => value.value().unwrap_or(value),
            _ => formatted_value(value).filter(|_| self.is_python()).unwrap_or(value),
        };
        let unreduced = |value: Node<'t>| {
            let reduction =
                self.reductions().find(|link| link.node == value && self.bounds.has(Need::Modulus));
            reduction.map_or(value, |link| link.left.unbracketed())
        };
        let values = self
            .printed_values()
            .into_iter()
            .map(converted)
            .map(unreduced)
            .chain(returned.filter(|&value| shape::cell(value).is_some()));
        values.filter(|&value| shape::constant(value).is_none() && !value.is(Kind::Text)).collect()
    }
}

/// Whether something printed is more than text or layout.
pub fn is_value(node: Node) -> bool {
    let name = shape::call(node).map_or(node.text().trim_start_matches("std::"), |call| call.name);
    let is_layout = ["endl", "fixed", "flush", "setw", "setprecision"].contains(&name);
    !is_layout
        && node.kind() != Kind::KeywordArgument
        && !(node.is(Kind::Text) && shape::identifiers(node).next().is_none())
}

/// The value in Python's `f"{a}"`, `"%d" % a`, `"{}".format(a)` or `"text" + str(a)`.
pub fn formatted_value(printed: Node) -> Option<Node> {
    match (shape::binary(printed), shape::call(printed)) {
        _ if printed.is(Kind::Text) => printed.descendants().filter_map(|node| node.expression()).last(),
        (Some(format), _) if format.operator == "%" && format.left.is(Kind::Text) => {
            Some(format.right.unbracketed())
        }
        (_, Some(call)) if call.name == "format" => call.arguments.last().copied(),
        _ => {
            let converted =
                printed.descendants().filter_map(shape::call).filter(|call| call.name == "str").last();
            converted.map_or(Some(printed), |call| call.arguments.first().copied())
        }
    }
}
