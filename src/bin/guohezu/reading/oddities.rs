//! Plain facts about a source that cannot be right, for when there is no repair to show.

use super::{Code, Store, shape};
use crate::syntax::{Kind, Node};

#[derive(Clone, Debug, PartialEq)]
pub enum Oddity {
    ReadTwice {
        name: String,
        line: usize,
    },
    /// X and Y are read, and never mentioned again.
    HorseUnused {
        line: usize,
    },
    /// A search flags each point that it comes to, never takes a flag back, and keeps no count for any point.
    VisitedOnce {
        line: usize,
    },
}

impl<'t> Code<'t> {
    pub fn oddities(&self) -> Vec<Oddity> {
        let twice =
            self.read_again().map(|name| Oddity::ReadTwice { name: name.text().into(), line: name.line() });
        let unused = self
            .inputs
            .get(2)
            .filter(|_| self.is_horse_unused())
            .map(|x| Oddity::HorseUnused { line: x.line() });
        let visit = self.stores.iter().find(|store| self.is_lasting_visit(store));
        [twice, unused, visit.map(|store| Oddity::VisitedOnce { line: store.statement.line() })]
            .into_iter()
            .flatten()
            .collect()
    }

    /// An input that goes into the same variable as an earlier one of the four.
    pub fn read_again(&self) -> Option<Node<'t>> {
        let inputs = <[Node; 4]>::try_from(&self.inputs[..]).ok()?;
        let is_again = |input: &Node| {
            input.is(Kind::Name)
                && inputs.iter().any(|other| other.start() < input.start() && other.text() == input.text())
        };
        inputs.into_iter().find(is_again)
    }

    fn is_horse_unused(&self) -> bool {
        let is_unused = |input: &Node<'t>| {
            let is_use = |name: &Node| {
                name.text() == input.text()
                    && name != input
                    && self.names.variable(*name).is_none_or(|own| own.node != *name)
            };
            let is_in_macro = self
                .macros
                .iter()
                .chain(self.names.macros.values())
                .any(|body| body.text().contains(input.text()));
            let mut uses = shape::identifiers(self.root).filter(is_use);
            input.is(Kind::Name)
                && !is_in_macro
                && !uses.any(|name| {
                    self.names.mean_the_same(*input, name.start())
                        || !self.is_python() && self.names.variable(name).is_none()
                })
        };
        self.inputs.len() == 4 && !self.root.has_error() && self.inputs[2..].iter().all(is_unused)
    }

    fn is_lasting_visit(&self, visit: &Store<'t>) -> bool {
        let Some(search) =
            self.enclosing_function(visit.statement).filter(|_| self.last_step_after(visit).is_some())
        else {
            return false;
        };
        let is_tested = |test: Node| shape::mentions(test, visit.array());
        visit.stores_constant()
            && self.stores.iter().filter(|store| search.node.contains(store.statement)).count() == 1
            && search.node.descendants().filter_map(shape::condition).any(is_tested)
    }

    /// The last statement after `store`, in its block, in which its function calls itself.
    pub fn last_step_after(&self, store: &Store<'t>) -> Option<Node<'t>> {
        let function = self.enclosing_function(store.statement)?;
        shape::following(store.statement).into_iter().rfind(|&statement| function.recurses_in(statement))
    }
}
