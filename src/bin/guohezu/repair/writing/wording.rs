//! New expressions, in the program's language and with its spacing.

use super::change::{Change, Layer, ON, Wrap, respelled};
use crate::reading::{Code, shape};
use crate::syntax::{Kind, Node};

impl Code<'_> {
    /// `text`, which is written as spaced C, as this program would write it. It may be a fragment, such as ` + 1`.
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
        let mut words = text.split(' ');
        let mut tight = words.next().unwrap_or_default().to_owned();
        for word in words {
            let touches =
                tight.ends_with(is_operator) || tight.ends_with(',') || word.starts_with(is_operator);
            let would_merge = tight.ends_with(['+', '-']) && word.starts_with(['+', '-']);
            if !touches || would_merge {
                tight.push(' ');
            }
            tight += word;
        }
        tight
    }

    pub fn not(&self, operand: &str) -> String {
        if self.is_python() { format!("not {operand}") } else { format!("!{operand}") }
    }

    pub fn truth(&self) -> &'static str {
        if self.is_python() { "True" } else { "1" }
    }

    /// `text` as a whole statement.
    pub fn stated(&self, text: &str) -> String {
        self.spell(text) + if self.is_python() { "" } else { ";" }
    }

    pub fn if_then(&self, condition: &str, statement: &str) -> String {
        match self.is_python() {
            true => self.stated(&format!("if {condition}: {statement}")),
            false => self.stated(&format!("if ({condition}) {statement}")),
        }
    }

    pub fn choice(&self, condition: &str, then: &str, otherwise: &str) -> String {
        match self.is_python() {
            true => self.spell(&format!("{then} if {condition} else {otherwise}")),
            false => self.spell(&format!("{condition} ? {then} : {otherwise}")),
        }
    }

    /// The statement, without its `;`, that leaves the rest of this pass or call undone.
    pub fn leaving(&self, statement: Node) -> &'static str {
        let holder = statement
            .ancestors()
            .find(|&outer| shape::is_loop(outer) || outer.is([Kind::Function, Kind::Lambda]));
        match self.enclosing_function(statement) {
            _ if holder.is_some_and(shape::is_loop) => "continue",
            Some(own) if own.returns_a_value() || own.must_return(&self.names, self.language) => "return 0",
            Some(own) if own.is_entry(self.language) => "return 0",
            Some(_) => "return",
            None => "exit()",
        }
    }

    /// `base + step`, or `base` for a step of 0.
    pub fn plus(&self, base: &str, step: i64) -> String {
        base.parse::<i64>().map_or_else(
            |_| format!("{base}{}", self.step(step)),
            |number| number.saturating_add(step).to_string(),
        )
    }

    /// What follows a name to add `step` to it.
    fn step(&self, step: i64) -> String {
        match step {
            0 => String::new(),
            ..0 => self.spell(&format!(" - {}", step.abs())),
            _ => self.spell(&format!(" + {step}")),
        }
    }

    /// Adds `step` to the integer `node`.
    pub fn shift(&self, node: Node, step: i64) -> Change {
        let is_loose = !shape::is_primary(node)
            && !shape::binary(node).is_some_and(|binary| binary.is(&["+", "-", "*", "/", "%"]));
        let is_factor = node.parent().and_then(shape::binary).is_some_and(|outer| {
            outer.is(&["*", "/", "%", "**"]) || (outer.operator == "-" && outer.right == node)
        });
        let ((base, old), added) = (shape::offset(node), self.step(step));
        let shown = if let Some(number) = shape::number(node) {
            let suffix = node.text().trim_start_matches(|character: char| !character.is_alphabetic());
            Wrap::replace(node.range(), format!("{}{suffix}", number + step))
        } else if old != 0 && base.start() == node.start() {
            Wrap::replace(base.end()..node.end(), self.step(old + step))
        } else if is_loose {
            Wrap::around(node.range(), Layer::Operand, "(", format!("){added}"))
        } else if is_factor {
            Wrap::around(node.range(), Layer::Operand, "(", format!("{added})"))
        } else {
            Wrap::around(node.range(), Layer::Operand, "", added)
        };
        Change::new(shown, Wrap::around(node.range(), Layer::Operand, "((", format!(")+{ON}*({step}))")))
    }

    /// The text of the integer `node`, with `step` added.
    pub fn shifted(&self, node: Node, step: i64) -> String {
        respelled(node, &self.shift(node, step).shown)
    }

    /// `new` in place of the variable `node`, wherever it stands.
    pub fn rename(&self, node: Node, new: &str) -> Change {
        // In C a choice between two variables cannot be assigned to, so what assigns is switched whole.
        let user = shape::with_indices(node);
        let is_place = |parent: &Node| shape::is_written(user) && !parent.is([Kind::Operation, Kind::For]);
        let host = user.parent().filter(is_place).unwrap_or(user);
        Change::within(host, [Wrap::replace(node.range(), new)])
    }

    /// `node` if `condition` holds, else 0.
    pub fn provided(&self, node: Node, condition: &str) -> Change {
        let is_record = node
            .subscript()
            .and_then(|cell| self.names.variable(cell.base))
            .is_some_and(|array| !array.sizes.is_empty() && !array.has_plain_type());
        if shape::is_referred_to(node) || is_record {
            return Change::default();
        }
        let holders = [Kind::Arguments, Kind::Return, Kind::Initialised, Kind::Assignment];
        let (open, close) =
            if node.parent().is_some_and(|parent| parent.is(holders)) { ("", "") } else { ("(", ")") };
        let (before, after) = match self.is_python() {
            true => (open.to_owned(), format!(" if {} else 0{close}", self.spell(condition))),
            false => (self.spell(&format!("{open}{condition} ? ")), self.spell(&format!(" : 0{close}"))),
        };
        let switched = Wrap::around(node.range(), Layer::Guard, format!("(!{ON}||({condition})?("), "):0)");
        Change::new(Wrap::around(node.range(), Layer::Guard, before, after), switched)
    }

    /// Joins `clause` to `condition` with `&&` or `||`, in front of it or behind.
    pub fn join(&self, condition: Node, operator: &str, clause: &str, in_front: bool) -> Change {
        let brackets = |are_needed| if are_needed { ("(", ")") } else { ("", "") };
        let is_loose =
            (operator == "&&" && shape::operands(condition, "||").len() > 1) || condition.is(Kind::Choice);
        let is_operand =
            condition.parent().and_then(shape::binary).is_some_and(|outer| outer.operator == "&&");
        let ((open, close), (start, end)) = (brackets(is_loose), brackets(is_operand && operator == "||"));
        let extra =
            if operator == "&&" { format!("(!{ON}||({clause}))") } else { format!("({ON}&&({clause}))") };
        let [before, after, switched_before, switched_after] = match in_front {
            true => [
                format!("{start}{clause} {operator} {open}"),
                format!("{close}{end}"),
                format!("({extra}{operator}("),
                "))".into(),
            ],
            false => [
                format!("{start}{open}"),
                format!("{close} {operator} {clause}{end}"),
                "((".into(),
                format!("){operator}{extra})"),
            ],
        };
        let around = |before, after| Wrap::around(condition.range(), Layer::Guard, before, after);
        Change::new(around(self.spell(&before), self.spell(&after)), around(switched_before, switched_after))
    }
}
