//! Adding, guarding and removing statements, with the program's indentation and line ends.

use super::change::{Change, Layer, ON, Wrap};
use crate::reading::{Code, shape};
use crate::syntax::{Kind, Node};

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
    fn indent_unit(&self) -> &'t str {
        let indents = self.statements().filter_map(|statement| self.indentation(statement));
        indents.filter(|indent| !indent.is_empty()).min_by_key(|indent| indent.len()).unwrap_or("    ")
    }

    /// What parts `node` from a statement put before it: a new line, if `node` has one of its own.
    pub fn gap_before(&self, node: Node) -> String {
        let inline = if self.is_python() { "; " } else { " " };
        self.indentation(node).map_or(inline.into(), |indent| format!("{}{indent}", self.line_end()))
    }

    pub fn line_above(&self, node: Node, text: &str) -> Wrap {
        Wrap::around(node.range(), Layer::Neighbour, format!("{text}{}", self.gap_before(node)), "")
    }

    pub fn before(&self, statement: Node, text: &str) -> Change {
        let (range, switch) = (statement.range(), format!("if({ON}){{{text}}}"));
        if statement.parent().is_some_and(shape::is_block) {
            return Change::new(
                self.line_above(statement, text),
                Wrap::around(range, Layer::Neighbour, switch, ""),
            );
        }
        let shown = Wrap::around(range.clone(), Layer::Neighbour, format!("{{ {text} "), " }");
        Change::new(shown, Wrap::around(range, Layer::Neighbour, format!("{{{switch}"), "}"))
    }

    pub fn after(&self, statement: Node, text: &str) -> Change {
        let (range, switch) = (statement.range(), format!("if({ON}){{{text}}}"));
        if !statement.parent().is_some_and(shape::is_block) {
            let shown = Wrap::around(range.clone(), Layer::Neighbour, "{ ", format!(" {text} }}"));
            return Change::new(shown, Wrap::around(range, Layer::Neighbour, "{", format!("{switch}}}")));
        }
        let shown = match self.indentation(statement).and(self.end_of_line(statement)) {
            Some(end) => {
                let line = format!("{}{}{text}", self.line_end(), self.indentation_of_line(statement));
                Wrap::around(range.start..end, Layer::Neighbour, "", line)
            }
            None => Wrap::around(
                range.clone(),
                Layer::Neighbour,
                "",
                format!("{}{text}", if self.is_python() { "; " } else { " " }),
            ),
        };
        Change::new(shown, Wrap::around(range, Layer::Neighbour, "", switch))
    }

    /// Whether `branch` has no `else`, and one put after it would not go to an inner `if`.
    pub fn can_take_else(&self, branch: Node) -> bool {
        let is_open = |last: Node| {
            !self.is_python() && last.end() == branch.end() && last.descendants().any(shape::is_branch)
        };
        branch.is(Kind::If)
            && branch.alternative().is_none()
            && !shape::body(branch).pop().is_none_or(is_open)
    }

    /// Gives an `if` an `else`.
    pub fn otherwise(&self, branch: Node, text: &str) -> Option<Change> {
        self.can_take_else(branch).then_some(())?;
        let clause = if self.is_python() { format!("else: {text}") } else { format!("else {text}") };
        let shown = match self.end_of_line(branch) {
            Some(end) => {
                let line = format!("{}{}{clause}", self.line_end(), self.indentation_of_line(branch));
                Wrap::around(branch.start()..end, Layer::Guard, "", line)
            }
            None => Wrap::around(branch.range(), Layer::Guard, "", format!(" {clause}")),
        };
        // Several of these may wrap one `if`, so the switch notes the outcome rather than add an `else`.
        let taken = format!(
            "ghz_taken_{}_{}",
            branch.start(),
            text.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
        );
        let note =
            Wrap::around(shape::condition(branch)?.range(), Layer::Neighbour, format!("({taken}=!!("), "))");
        let (before, after) = (format!("{{char {taken}=1;"), format!("if({ON}&&!{taken}){{{text}}}}}"));
        let action = Wrap::around(branch.range(), Layer::Operand, before, after);
        Some(Change { shown: vec![shown], switched: vec![note, action], ..Change::default() })
    }

    /// The `if` whose only business is to run `statement`.
    pub fn sole_guard(&self, statement: Node<'t>) -> Option<Node<'t>> {
        let guard = shape::owner(statement).filter(|&owner| shape::is_branch(owner))?;
        (guard.alternative().is_none() && shape::body(guard).len() == 1).then_some(guard)
    }

    /// Runs the simple `statement` only if `condition` holds.
    pub fn only_if(&self, statement: Node<'t>, condition: &str) -> Option<Change> {
        if let Some(test) = self.sole_guard(statement).and_then(shape::condition) {
            return Some(self.join(test, "&&", condition, !condition.contains(['[', '('])));
        }
        let range = statement.range();
        let has_else = statement.parent().is_some_and(|parent| parent.alternative().is_some());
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
            Wrap::around(range.clone(), Layer::Guard, format!("{{if(!{ON}||({condition})){{"), "}}");
        Some(Change::new(Wrap::around(range, Layer::Guard, before, after), switched))
    }

    pub fn remove(&self, statement: Node) -> Option<Change> {
        let parent = statement
            .parent()
            .filter(|_| statement.kind() != Kind::Declaration && !shape::has_label(statement))?;
        let (removed, filler) = match parent.kind() {
            Kind::Block if self.is_python() && parent.children().len() == 1 => (statement, "pass"),
            Kind::Else => (parent, ""),
            _ if shape::is_block(parent) => (statement, ""),
            _ => return None,
        };
        let is_alone = filler.is_empty() && self.end_of_line(removed) == Some(removed.end());
        let start = removed.start() - self.indentation(removed).filter(|_| is_alone).map_or(0, str::len);
        let switched = Wrap::around(statement.range(), Layer::Value, format!("{{if(!{ON}){{"), "}}");
        let change = Change::new(Wrap::replace(start..removed.end(), filler), switched);
        Some(Change { bypassed: vec![statement.range()], removed: Some(statement.range()), ..change })
    }

    /// `statements`, one under another, in place of `old`.
    pub fn in_place_of(&self, old: Node, statements: &[String]) -> Option<Change> {
        old.parent()
            .is_some_and(shape::is_block)
            .then(|| Change::rewrite(old, statements.join(&self.gap_before(old))))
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
