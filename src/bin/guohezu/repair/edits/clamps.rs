//! A point off the board that is moved onto it, where it closes another.

use super::jumps::leaving;
use super::{Edit, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Store, shape};
use crate::repair::change::{Change, Wrap};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    edits.extend(
        code.stores.iter().filter(|store| store.stands_alone()).filter_map(|store| unclamp(code, store)),
    );
    for statement in code.statements() {
        edits.extend(clamp(code, statement).or_else(|| clamp_by_call(code, statement)));
    }
}

fn why() -> &'static str {
    t!("A point off the board must be left out, not moved onto it.", "棋盘外的点应该跳过，不能挪到棋盘上。")
}

/// `max(x, 0)`, `min(x, n)` or `abs(x)` as an index.
fn unclamp<'t>(code: &Code<'t>, store: &Store<'t>) -> Option<Edit> {
    let (mut change, mut checks) = (Change::default(), Vec::new());
    for &index in &store.cell.indices {
        let Some(call) = shape::call(index) else { continue };
        let moving = *call.arguments.iter().max_by_key(|argument| argument.descendants().count())?;
        let limit =
            call.arguments.iter().find(|&&argument| argument != moving).map_or("0", |limit| limit.text());
        let operator = match call.name {
            "max" | "abs" => ">=",
            "min" => "<=",
            _ => return None,
        };
        checks.push(format!("{} {operator} {limit}", moving.text()));
        change = change.and(Change::value(index, moving.text()));
    }
    let guard = code.only_if(store.statement, &checks.join(" && ")).filter(|_| !checks.is_empty())?;
    Some(WrongGuard.edit(USUAL, change.and(guard), why()).sweep("clamp"))
}

/// `if (x < 0) x = 0;`
fn clamp(code: &Code, statement: Node) -> Option<Edit> {
    let test = shape::binary(shape::condition(statement).filter(|_| shape::is_branch(statement))?)?;
    let [action] = shape::body(statement)[..] else { return None };
    let given = shape::assignment(*action.children().first()?)?;
    let change =
        Change::within_statement(action, vec![Wrap::replace(action.range(), leaving(code, statement))]);
    let edit = WrongGuard.edit(USUAL, change, why()).twin("clamp").sweep("clamp");
    (given.left.text() == test.left.text() && test.is(&["<", "<=", ">", ">="])).then_some(edit)
}

/// The same by `x = max(x, 0);`.
fn clamp_by_call(code: &Code, statement: Node) -> Option<Edit> {
    let given = shape::assignment(
        statement.children().pop().filter(|_| statement.kind() == "expression_statement")?,
    )?;
    let (name, call) = (given.left.text(), shape::call(given.right)?);
    let limit = call
        .arguments
        .iter()
        .find(|argument| argument.text() != name)
        .filter(|_| call.arguments.iter().any(|own| own.text() == name))?;
    let operator = [("max", "<"), ("min", ">")].into_iter().find(|(function, _)| *function == call.name)?.1;
    let text = code.if_then(
        &format!("{name} {operator} {}", limit.text()),
        leaving(code, statement).trim_end_matches(';'),
    );
    let change = Change::within_statement(statement, vec![Wrap::replace(statement.range(), text)]);
    Some(WrongGuard.edit(USUAL, change, why()).twin("clamp").sweep("clamp"))
}
