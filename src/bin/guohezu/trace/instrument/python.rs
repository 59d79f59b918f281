//! Python. The name at the head of each chain of subscripts is wrapped in an object that logs.

use super::recursion::{self, enclosing_function};
use super::{Array, Holder, Instrumented, MAX_EVENTS, Taps, Usage, is_computed, is_plain_name};
use crate::reading::{Code, shape};
use crate::syntax::{Kind, Node, Splice, splice};

const PRELUDE: &str = include_str!("prelude.py");

pub fn instrument(code: &Code) -> Option<Instrumented> {
    let statements = Some(code.root).filter(|root| !root.has_error())?.children();
    // Only a docstring may stand before an import from `__future__`.
    let last_future = statements.iter().rposition(|node| node.is(Kind::FutureImport));
    let first = statements.get(last_future.map_or(0, |position| position + 1))?;
    let mut writer = Writer { code, taps: Taps::default(), splices: Vec::new(), loops: 0 };
    let module = "_gz = type(__import__('sys'))('trace')";
    writer.insert(
        first.start(),
        format!("{module}; exec({PRELUDE:?}, vars(_gz)); _gz.events_left = {MAX_EVENTS}\n"),
    );
    writer.visit(code.root);
    Some(Instrumented { text: splice(code.text, &writer.splices)?, taps: writer.taps })
}

struct Writer<'c, 't> {
    code: &'c Code<'t>,
    taps: Taps,
    splices: Vec<Splice>,
    loops: usize,
}

impl Writer<'_, '_> {
    fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.splices.push(Splice::insert(at, text));
    }

    fn visit(&mut self, node: Node) {
        if node.is(Kind::Annotation) {
            return;
        }
        let wrapping = self.access(node).or_else(|| self.turn(node)).or_else(|| self.result(node));
        if let Some((opening, _)) = &wrapping {
            self.insert(node.start(), opening);
        }
        node.children().into_iter().for_each(|child| self.visit(child));
        if let Some((_, closing)) = wrapping {
            self.insert(node.end(), closing);
        }
    }

    /// What goes round the `dp` of `dp[i][j]` or `dp[i].append(v)`.
    fn access(&mut self, base: Node) -> Option<(String, String)> {
        let outer = |node: &Node<'_>| {
            node.parent().is_some_and(|up| up.is(Kind::Subscript) && up.value() == Some(*node))
        };
        let chain: Vec<Node> =
            std::iter::successors(Some(base), |node| node.parent().filter(|_| outer(node))).collect();
        let cell = *chain.last()?;
        let appended = appended_value(cell);
        let depth = chain.len() - 1 + usize::from(appended.is_some());
        if !(1..=2).contains(&depth) || !is_plain_name(base) {
            return None;
        }
        let name = shape::squeezed(base.text());
        let names_pair = |key: Node| {
            self.code
                .definition(key)
                .is_some_and(|value| value.is(Kind::Tuple) && shape::pair(value).is_some())
        };
        let is_pair = |cell: Node| {
            cell.subscript().is_some_and(|cell| {
                cell.indices.len() == 2 || cell.indices.first().is_some_and(|key| names_pair(*key))
            })
        };
        let (kind, subscripts) = match depth {
            2 => (Holder::Grid, "[{0}][{1}]"),
            _ if is_pair(cell) => (Holder::Grid, "[{0},{1}]"),
            _ => (Holder::Row, "[{0}]"),
        };
        let usage = match appended {
            Some(value) => role_of_store(value),
            None => usage(cell),
        };
        let tap = self.taps.add(
            Array { spelling: format!("{name}{subscripts}"), name, kind },
            cell,
            cell.line(),
            usage,
        );
        Some((format!("_gz.Access({tap},{},{depth},", cell.line()), ")".to_owned()))
    }

    /// What goes round the items or the condition of a loop.
    fn turn(&mut self, node: Node) -> Option<(String, String)> {
        let (parent, number) = (node.parent()?, self.loops);
        let wrapping = match parent.kind() {
            Kind::For if parent.right()? == node => (format!(" _gz.turns({number},("), "))".to_owned()),
            Kind::While if parent.condition()? == node => {
                ("(".to_owned(), format!(") and _gz.tick({number})"))
            }
            _ => return None,
        };
        self.loops += 1;
        Some(wrapping)
    }

    /// What goes round the value that a recursive function returns.
    fn result(&mut self, value: Node) -> Option<(String, String)> {
        let statement = value.parent().filter(|parent| parent.is(Kind::Return))?;
        let function = enclosing_function(statement)?;
        let (array, [i, j]) = recursion::results(&function, function.node.parent()?.is(Kind::Decorated))?;
        let tap = self.taps.add(array, statement, statement.line(), Usage::Store);
        Some((format!(" _gz.returned({tap},{i},{j},("), "))".to_owned()))
    }
}

fn appended_value(list: Node) -> Option<Node> {
    let method =
        list.parent().filter(|method| method.is(Kind::Attribute) && method.object() == Some(list))?;
    let call = method.parent().filter(|call| call.function() == Some(method))?;
    (method.attribute()?.text() == "append").then_some(*call.arguments()?.children().first()?)
}

fn usage(cell: Node) -> Usage {
    let user = cell.ancestors().find(|node| !node.is(Kind::Pattern));
    let store = user.filter(|user| user.is(Kind::Assignment));
    let value = store
        .filter(|store| store.left().is_some_and(|left| left.contains(cell)))
        .and_then(|store| store.right());
    value.map_or(Usage::Read, role_of_store)
}

fn role_of_store(value: Node) -> Usage {
    if is_computed(value) { Usage::Sum } else { Usage::Store }
}
