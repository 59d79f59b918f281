//! Adding, guarding and removing statements, with the program's indentation and line ends.

use crate::reading::{Code, shape};
use crate::repair::change::{Change, Layer, ON, Wrap};
use crate::syntax::Node;

impl<'t> Code<'t> {
    pub fn line_end(&self) -> &'static str {
        if self.text.contains("\r\n") { "\r\n" } else { "\n" }
    }

    /// The indentation of `node`, if nothing else precedes it on its line.
    pub fn indentation(&self, node: Node) -> Option<&'t str> {
        let before = self.text[..node.start()].rsplit('\n').next()?;
        before.trim().is_empty().then_some(before)
    }

    fn indentation_of_line(&self, node: Node) -> &'t str {
        let line = self.text[..node.start()].rsplit('\n').next().unwrap_or_default();
        &line[..line.len() - line.trim_start().len()]
    }

    /// Where the last line of `node` ends, if at most a comment follows it there.
    fn end_of_line(&self, node: Node) -> Option<usize> {
        let rest = self.text[node.end()..].lines().next().unwrap_or_default();
        let comment = if self.is_python() { "#" } else { "//" };
        (rest.trim().is_empty() || rest.trim_start().starts_with(comment)).then_some(node.end() + rest.len())
    }

    /// One level of indentation.
    pub fn indent_unit(&self) -> &'t str {
        let indents = self.statements().filter_map(|statement| self.indentation(statement));
        indents.filter(|indent| !indent.is_empty()).min_by_key(|indent| indent.len()).unwrap_or("    ")
    }

    /// `text` on a line of its own above `node`, or in front of it if `node` has no line of its own.
    pub fn line_above(&self, node: Node, text: &str) -> Wrap {
        let gap = match self.indentation(node) {
            Some(indent) => format!("{}{indent}", self.line_end()),
            None => (if self.is_python() { "; " } else { " " }).to_owned(),
        };
        Wrap::round(node.range(), Layer::Neighbour, format!("{text}{gap}"), "")
    }

    pub fn before(&self, statement: Node, text: &str) -> Change {
        let (range, switch) = (statement.range(), format!("if({ON}){{{text}}}"));
        if statement.parent().is_some_and(shape::is_block) {
            return Change::new(
                self.line_above(statement, text),
                Wrap::round(range, Layer::Neighbour, switch, ""),
            );
        }
        let shown = Wrap::round(range.clone(), Layer::Neighbour, format!("{{ {text} "), " }");
        Change::new(shown, Wrap::round(range, Layer::Neighbour, format!("{{{switch}"), "}"))
    }

    pub fn after(&self, statement: Node, text: &str) -> Change {
        let (range, switch) = (statement.range(), format!("if({ON}){{{text}}}"));
        if !statement.parent().is_some_and(shape::is_block) {
            let shown = Wrap::round(range.clone(), Layer::Neighbour, "{ ", format!(" {text} }}"));
            return Change::new(shown, Wrap::round(range, Layer::Neighbour, "{", format!("{switch}}}")));
        }
        let shown = match self.indentation(statement).and(self.end_of_line(statement)) {
            Some(end) => {
                let line = format!("{}{}{text}", self.line_end(), self.indentation_of_line(statement));
                Wrap::round(range.start..end, Layer::Neighbour, "", line)
            }
            None => Wrap::round(
                range.clone(),
                Layer::Neighbour,
                "",
                format!("{}{text}", if self.is_python() { "; " } else { " " }),
            ),
        };
        Change::new(shown, Wrap::round(range, Layer::Neighbour, "", switch))
    }

    /// Gives an `if` that has no `else` one.
    pub fn otherwise(&self, branch: Node, text: &str) -> Option<Change> {
        let last = *shape::body(branch).last()?;
        // In C, the `else` would go to an inner `if`.
        let is_open =
            !self.is_python() && last.end() == branch.end() && last.descendants().any(shape::is_branch);
        if branch.kind() != "if_statement" || branch.field("alternative").is_some() || is_open {
            return None;
        }
        let clause = if self.is_python() { format!("else: {text}") } else { format!("else {text}") };
        let shown = match self.end_of_line(branch) {
            Some(end) => {
                let line = format!("{}{}{clause}", self.line_end(), self.indentation_of_line(branch));
                Wrap::round(branch.start()..end, Layer::Guard, "", line)
            }
            None => Wrap::round(branch.range(), Layer::Guard, "", format!(" {clause}")),
        };
        // Several of these may wrap one `if`, so the switch notes the outcome rather than add an `else`.
        let condition = shape::condition(branch)?;
        let taken = format!("ghz_taken_{}", branch.start());
        let note = Wrap::round(condition.range(), Layer::Neighbour, format!("({taken}=!!("), "))");
        let declaration = format!("{{char {taken}=1;");
        let action = Wrap::round(
            branch.range(),
            Layer::Operand,
            declaration,
            format!("if({ON}&&!{taken}){{{text}}}}}"),
        );
        let own = |wrap: Wrap| {
            let name = format!(
                "{taken}_{}",
                text.bytes().fold(0u32, |hash, byte| hash.wrapping_mul(31) ^ u32::from(byte))
            );
            Wrap {
                before: wrap.before.replace(&taken, &name),
                after: wrap.after.replace(&taken, &name),
                ..wrap
            }
        };
        Some(Change { shown: vec![shown], switched: vec![own(note), own(action)], bypassed: Vec::new() })
    }

    /// The `if` whose only business is to run `statement`.
    pub fn sole_guard(&self, statement: Node<'t>) -> Option<Node<'t>> {
        let guard = shape::owner(statement).filter(|&owner| shape::is_branch(owner))?;
        (guard.field("alternative").is_none() && shape::body(guard).len() == 1).then_some(guard)
    }

    /// Runs the simple `statement` only if `condition` holds.
    pub fn only_if(&self, statement: Node<'t>, condition: &str) -> Option<Change> {
        if let Some(test) = self.sole_guard(statement).and_then(shape::condition) {
            return Some(self.join(test, "&&", condition, !condition.contains(['[', '('])));
        }
        let range = statement.range();
        let has_else = statement.parent().is_some_and(|parent| parent.field("alternative").is_some());
        let (before, after) = match self.is_python() {
            true => {
                let indent = self.indentation(statement).filter(|_| self.end_of_line(statement).is_some())?;
                (
                    format!("if {}:{}{indent}{}", self.spell(condition), self.line_end(), self.indent_unit()),
                    "",
                )
            }
            false if has_else => (self.spell(&format!("{{ if ({condition})")) + " ", " }"),
            false => (self.spell(&format!("if ({condition})")) + " ", ""),
        };
        let switched =
            Wrap::round(range.clone(), Layer::Guard, format!("{{if(!{ON}||({condition})){{"), "}}");
        Some(Change::new(Wrap::round(range, Layer::Guard, before, after), switched))
    }

    pub fn remove(&self, statement: Node) -> Option<Change> {
        let parent = statement
            .parent()
            .filter(|_| statement.kind() != "declaration" && !shape::has_label(statement))?;
        let (removed, filler) = match parent.kind() {
            "block" if parent.children().len() == 1 => (statement, "pass"),
            "else_clause" => (parent, ""),
            _ if shape::is_block(parent) => (statement, ""),
            _ => return None,
        };
        let is_alone = filler.is_empty() && self.end_of_line(removed) == Some(removed.end());
        let start = removed.start() - self.indentation(removed).filter(|_| is_alone).map_or(0, str::len);
        let switched = Wrap::round(statement.range(), Layer::Value, format!("{{if(!{ON}){{"), "}}");
        let change = Change::new(Wrap::replace(start..removed.end(), filler), switched);
        Some(Change { bypassed: vec![statement.range()], ..change })
    }

    /// The text of `statement`, indented to stand where `place` does.
    pub fn moved_text(&self, statement: Node, place: Node) -> String {
        let [old, new] = [statement, place].map(|node| format!("\n{}", self.indentation_of_line(node)));
        statement.text().replace(&old, &new)
    }

    /// A name that the program does not use.
    pub fn fresh_name(&self, stem: &str) -> String {
        let names = (1..).map(|number| if number == 1 { stem.to_owned() } else { format!("{stem}{number}") });
        names.into_iter().find(|name| !self.text.contains(name)).unwrap_or_default()
    }
}
