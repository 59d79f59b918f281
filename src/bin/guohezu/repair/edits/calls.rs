//! A function that is written but never called, and a call that changes its own argument.

use super::{Edit, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Function, shape};
use crate::repair::change::{Change, Wrap};
use crate::syntax::Node;

/// A forgotten call is tried before this many of the statements that follow the input.
const PLACES: usize = 4;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for function in &code.functions {
        let is_called = code.calls().any(|call| call.name == function.name);
        let is_free = function.node.parent() == Some(code.root);
        if is_free && !is_called && !function.is_entry(code.language) && !function.returns_a_value() {
            forgotten(code, function, edits);
        }
    }
    edits.extend(code.all(&["update_expression"]).filter_map(|update| stepped_argument(code, update)));
}

fn forgotten<'t>(code: &Code<'t>, function: &Function<'t>, edits: &mut Vec<Edit>) {
    let why = tr!("{} is written, but was never called.", "{} 写好了，却没有调用。", function.name);
    if let Some(last) =
        code.root.children().pop().filter(|_| code.is_python() && function.parameters.is_empty())
    {
        let call = Wrap::insert(last.end(), format!("{}{}()", code.line_end(), function.name));
        edits.push(MissingStatement.edit(USUAL, Change::fixed(call), &why).assumed());
    }
    let read = code.inputs.last().and_then(|&input| shape::statement(input));
    let places = read
        .map(shape::following)
        .unwrap_or_default()
        .into_iter()
        .filter(|&place| shape::is_statement(place));
    for place in places.take(PLACES) {
        let arguments = match function.parameters.len() {
            0 => Some(String::new()),
            2 => code.input_pair(2, place).map(|horse| horse.join(", ")),
            _ => None,
        };
        let call = arguments.map(|arguments| code.sentence(&format!("{}({arguments})", function.name)));
        edits.extend(call.map(|call| MissingStatement.edit(USUAL, code.before(place, &call), &why)));
    }
}

/// `walk(x++, y)` for `walk(x + 1, y)`.
fn stepped_argument(code: &Code, update: Node) -> Option<Edit> {
    let name = update
        .field("argument")
        .filter(|_| update.parent().is_some_and(|list| list.kind() == "argument_list"))?;
    let new = code.plus(name.text(), if update.text().contains("++") { 1 } else { -1 });
    let why = tr!(
        "{} changes the variable itself; {new} does not.",
        "{} 会改掉变量本身，应写成 {new}。",
        update.text()
    );
    Some(WrongOperator.edit(USUAL - 2, Change::value(update, new), why).sweep("stepped"))
}
