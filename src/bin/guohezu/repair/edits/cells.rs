//! One cell for another: in the wrong array, or not the one that is then used.

use super::{Edit, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::repair::change::{Change, Wrap};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    other_array(code, edits);
    other_cell(code, edits);
}

/// The table read for the marks, or the reverse.
fn other_array(code: &Code, edits: &mut Vec<Edit>) {
    let mut boards: Vec<Node> = code
        .stores
        .iter()
        .filter(|store| store.cell.indices.len() == 2)
        .map(|store| store.cell.base)
        .collect();
    boards.sort_by_key(|base| base.text());
    boards.dedup_by_key(|base| base.text());
    let is_number = |base: Node| {
        code.is_python()
            || code
                .names
                .variable(base)
                .is_some_and(|array| array.has_plain_type() || array.containers() == 2)
    };
    for cell in code.cells.iter().filter(|cell| cell.indices.len() == 2 && is_number(cell.base)) {
        let store = code.stores.iter().find(|store| store.cell.node == cell.node);
        let is_argument = cell.node.parent().is_some_and(|parent| {
            parent.is(&["argument_list", "pointer_expression", "update_expression", "init_declarator"])
        });
        for other in boards
            .iter()
            .filter(|other| other.text() != cell.base.text() && is_number(**other) && !is_argument)
        {
            if code.names.mean_the_same(*other, cell.node.start()) {
                let host = store.map_or(cell.node, |store| store.assignment.node);
                let why = super::must_be(cell.base.text(), other.text());
                edits.push(
                    WrongVariable
                        .edit(
                            RARE + 1,
                            Change::within(host, vec![Wrap::replace(cell.base.range(), other.text())]),
                            why,
                        )
                        .twin("array"),
                );
            }
        }
    }
}

/// A test of one cell, before a use of another.
fn other_cell(code: &Code, edits: &mut Vec<Edit>) {
    for branch in code
        .nodes
        .iter()
        .copied()
        .filter(|&node| shape::is_branch(node) || node.kind() == "conditional_expression")
    {
        let Some(test) = shape::condition(branch) else { continue };
        let (tested, used): (Vec<_>, Vec<_>) = branch
            .subscripts()
            .filter(|cell| cell.indices.len() == 2)
            .partition(|cell| test.contains(cell.node));
        for (old, new) in tested.iter().flat_map(|old| used.iter().take(3).map(move |new| (old, new))) {
            let pairs = old.indices.iter().zip(&new.indices).filter(|(old, new)| old.text() != new.text());
            let change =
                pairs.map(|(&old, new)| Change::value(old, new.text())).fold(Change::default(), Change::and);
            let why = t!(
                "The test must look at the same point as what it guards.",
                "判断的点要和后面用到的点一致。"
            );
            if code.names.mean_the_same(new.node, test.start()) {
                edits.push(WrongCondition.edit(USUAL + 1, change, why).twin("cell"));
            }
        }
    }
}
