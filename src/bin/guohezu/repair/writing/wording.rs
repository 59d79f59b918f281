//! New expressions, in the program's language and with its spacing.

use crate::reading::{Code, shape};
use crate::repair::change::{Change, Layer, ON, Wrap};
use crate::syntax::Node;

impl Code<'_> {
    /// `text`, which is written as spaced C, as this program would write it.
    pub fn spell(&self, text: &str) -> String {
        let text = match self.is_python() {
            true => text.replace(" && ", " and ").replace(" || ", " or "),
            false if self.is_spaced => text.to_owned(),
            false => text.replace("if (", "if("),
        };
        if self.is_spaced {
            return text;
        }
        let is_operator =
            |character: char| "=<>!&|+-*?".contains(character) || (character == ':' && !self.is_python());
        let mut tight = String::new();
        for word in text.split(' ') {
            let touches =
                tight.ends_with(is_operator) || tight.ends_with(',') || word.starts_with(is_operator);
            let would_merge = tight.ends_with(['+', '-']) && word.starts_with(['+', '-']);
            if !tight.is_empty() && (!touches || would_merge) {
                tight.push(' ');
            }
            tight += word;
        }
        tight
    }

    pub fn not(&self, operand: &str) -> String {
        if self.is_python() { format!("not {operand}") } else { format!("!{operand}") }
    }

    /// `text` as a whole statement.
    pub fn sentence(&self, text: &str) -> String {
        self.spell(text) + if self.is_python() { "" } else { ";" }
    }

    pub fn if_then(&self, condition: &str, statement: &str) -> String {
        match self.is_python() {
            true => self.sentence(&format!("if {condition}: {statement}")),
            false => self.sentence(&format!("if ({condition}) {statement}")),
        }
    }

    /// `base + step`, or `base` for a step of 0.
    pub fn plus(&self, base: &str, step: i64) -> String {
        match (step, base.parse::<i64>()) {
            (_, Ok(number)) => number.saturating_add(step).to_string(),
            (0, _) => base.into(),
            _ => self.spell(&format!("{base} {} {}", if step < 0 { '-' } else { '+' }, step.abs())),
        }
    }

    /// Adds `step` to the integer `node`. Also gives its new text.
    pub fn shift(&self, node: Node, step: i64) -> (Change, String) {
        let is_loose = |node: Node| {
            let is_arithmetic =
                shape::binary(node).is_some_and(|binary| binary.is(&["+", "-", "*", "/", "%"]));
            !shape::is_primary(node) && !is_arithmetic
        };
        let (base, old) = shape::offset(node);
        let is_factor = node.parent().and_then(shape::binary).is_some_and(|outer| {
            outer.is(&["*", "/", "%", "**"]) || (outer.operator == "-" && outer.right == node)
        });
        let shown = if let Some(number) = shape::number(node) {
            let suffix = node.text().trim_start_matches(|character: char| !character.is_alphabetic());
            Wrap::replace(node.range(), format!("{}{suffix}", number + step))
        } else if old != 0 && base.start() == node.start() {
            Wrap::replace(base.end()..node.end(), &self.plus("_", old + step)[1..])
        } else if is_loose(node) {
            Wrap::round(node.range(), Layer::Operand, "(", self.plus(")", step))
        } else if is_factor {
            Wrap::round(node.range(), Layer::Operand, "(", format!("{})", &self.plus("_", step)[1..]))
        } else {
            Wrap::round(node.range(), Layer::Operand, "", &self.plus("_", step)[1..])
        };
        let text = crate::repair::change::respelled(node, std::slice::from_ref(&shown));
        (
            Change::new(shown, Wrap::round(node.range(), Layer::Operand, "((", format!(")+{ON}*({step}))"))),
            text,
        )
    }

    /// `node` if `condition` holds, else `otherwise`.
    pub fn provided(&self, node: Node, condition: &str, otherwise: &str) -> Change {
        if shape::is_referred_to(node) {
            return Change::default();
        }
        let is_whole = node.parent().is_some_and(|parent| {
            parent.is(&["argument_list", "return_statement", "init_declarator"])
                || shape::assignment(parent).is_some()
        });
        let (open, close) = if is_whole { ("", "") } else { ("(", ")") };
        let (before, after) = match self.is_python() {
            true => (open.to_owned(), format!(" if {} else {otherwise}{close}", self.spell(condition))),
            false => {
                let text = self.spell(&format!("{open}{condition} ? \0 : {otherwise}{close}"));
                let (before, after) = text.split_once('\0').unwrap_or_default();
                (before.to_owned(), after.to_owned())
            }
        };
        let switched = Wrap::round(
            node.range(),
            Layer::Guard,
            format!("(!{ON}||({condition})?("),
            format!("):({otherwise}))"),
        );
        Change::new(Wrap::round(node.range(), Layer::Guard, before, after), switched)
    }

    /// Joins `clause` to `condition` with `&&` or `||`, in front of it or behind.
    pub fn join(&self, condition: Node, operator: &str, clause: &str, in_front: bool) -> Change {
        let needs_brackets = (operator == "&&" && shape::operands(condition, "||").len() > 1)
            || condition.kind() == "conditional_expression";
        let (open, close) = if needs_brackets { ("(", ")") } else { ("", "") };
        let is_operand = condition.parent().is_some_and(|parent| {
            shape::binary(parent).is_some_and(|outer| outer.operator == "&&" && operator == "||")
        });
        let own = format!("{open}\0{close}");
        let text = if in_front {
            format!("{clause} {operator} {own}")
        } else {
            format!("{own} {operator} {clause}")
        };
        let text = self.spell(&if is_operand { format!("({text})") } else { text });
        let (before, after) = text.split_once('\0').unwrap_or_default();
        let extra =
            if operator == "&&" { format!("(!{ON}||({clause}))") } else { format!("({ON}&&({clause}))") };
        let switched = match in_front {
            true => Wrap::round(condition.range(), Layer::Guard, format!("({extra}{operator}("), "))"),
            false => Wrap::round(condition.range(), Layer::Guard, "((", format!("){operator}{extra})")),
        };
        Change::new(Wrap::round(condition.range(), Layer::Guard, before, after), switched)
    }
}
