//! A C++ function or lambda that works on a copy, where the original was meant.

use super::{Edit, OBVIOUS};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Kind, shape};
use crate::repair::change::{Change, Wrap};

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for capture in
        code.root.descendants().filter(|node| node.kind() == "lambda_default_capture" && node.text() == "=")
    {
        let why = t!(
            "[=] copies the variables as they are then; [&] sees them as they change.",
            "[=] 捕获的是当时的副本，[&] 才能看到之后的值。"
        );
        edits.push(
            HiddenVariable.edit(OBVIOUS, Change::fixed(Wrap::replace(capture.range(), "&")), why).built(),
        );
    }
    let copies = code.names.variables.iter().filter(|variable| {
        variable.kind == Kind::Parameter
            && variable.declarator == variable.node
            && variable.type_name.contains('<')
    });
    for copy in copies {
        let is_it = |base| code.names.variable(base).is_some_and(|own| own.node == copy.node);
        let is_stored_to = code.stores.iter().any(|store| is_it(store.cell.base));
        let is_added_to = code
            .calls()
            .filter(|call| ["insert", "push_back", "emplace"].contains(&call.name))
            .any(|call| shape::identifiers(call.node).next().is_some_and(is_it));
        let why = tr!(
            "Without &, the function changes only its own copy of {}.",
            "不加 &，函数改的只是 {} 的一份副本。",
            copy.name()
        );
        if is_stored_to || is_added_to {
            edits.push(
                HiddenVariable
                    .edit(OBVIOUS, Change::fixed(Wrap::insert(copy.node.start(), "&")), why)
                    .built(),
            );
        }
    }
}
