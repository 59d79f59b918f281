//! How far the board is moved from the corner of its arrays, to leave a margin.

use super::{Code, Loop, shape};
use crate::problem::Need;
use crate::syntax::{Kind, Node};

/// A larger number is a size, not a margin.
const MAX_SHIFT: i64 = 15;

impl<'t> Code<'t> {
    /// Each input that a statement moves, and by how much.
    pub fn shifted_inputs(&self) -> Vec<(Node<'t>, i64)> {
        let shift = |node: Node<'t>| match shape::assignment(node) {
            Some(given) if given.operator == "+=" => Some((given.left, self.names.value(given.right)?)),
            Some(given) => {
                Some(shape::offset(given.right)).filter(|(base, _)| base.text() == given.left.text())
            }
            None => node.argument().filter(|_| node.is(Kind::Update)).map(|name| (name, 1)),
        };
        let found = self.nodes.iter().filter_map(|&node| shift(node));
        found.filter(|&(name, step)| self.is_input(name) && (1..=MAX_SHIFT).contains(&step)).collect()
    }

    /// The most by which the board seems to be moved.
    pub fn margin(&self) -> i64 {
        let sums = || self.stores.iter().filter(|store| store.counts());
        let starts = sums().flat_map(|store| Loop::enclosing(store.statement));
        let starts = starts.filter_map(|counted| self.names.value(counted.first?));
        let printed = self.printed_values().into_iter().filter_map(shape::cell).flat_map(|cell| cell.indices);
        let filled = sums()
            .filter(|store| store.assignment.operator == "=")
            .flat_map(|store| store.cell.indices.clone());
        let added =
            self.cells.iter().flat_map(|cell| &cell.indices).filter_map(|&index| shape::binary(index));
        let named = added.filter(|sum| sum.operator == "+" && sum.right.is(Kind::Name));
        let steps = starts
            .chain(named.filter_map(|sum| self.names.value(sum.right)))
            .chain(printed.chain(filled).map(|index| shape::offset(index).1))
            .chain(self.shifted_inputs().into_iter().map(|(_, step)| step));
        steps.filter(|&step| step <= MAX_SHIFT).max().unwrap_or_default()
    }

    /// What may have to be added to 0 for the start's index, and to a side for the target's.
    pub fn corner_steps(&self) -> [[i64; 2]; 2] {
        if self.bounds.has(Need::Horse) { [[0, self.margin()]; 2] } else { [[0, 1], [-1, 0]] }
    }

    /// Whether the side `name` is one more than the last index, so that loops can stop short of it.
    pub fn is_a_length(&self, name: &str) -> bool {
        let tests = || self.binaries().filter(|test| test.right.text() == name);
        let mut ranges = self.calls().filter(|call| call.name == "range").flat_map(|call| call.arguments);
        let is_stopped_at =
            tests().any(|test| test.operator == "<") || ranges.any(|limit| limit.text() == name);
        let mut values =
            self.names.variables.iter().filter(|own| own.name() == name).filter_map(|own| own.value);
        let is_raised = values.any(|value| shape::offset(value).1 == 1)
            || self.shifted_inputs().iter().any(|&(input, step)| step == 1 && input.text() == name);
        let is_other_name = self.inputs.iter().all(|input| input.text() != name);
        (is_raised || is_other_name || self.bounds.has(Need::Walls))
            && is_stopped_at
            && !tests().any(|test| test.operator == "<=")
    }
}
