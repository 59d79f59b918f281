//! A statement that is stray, or missing.

use super::{Edit, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Store, shape};
use crate::repair::change::{Change, Wrap};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for statement in code.statements() {
        edits.extend([remove, unconditional].into_iter().filter_map(|family| family(code, statement)));
        edits.extend(resets(code, statement));
    }
    edits.extend(code.stores.iter().filter_map(unlink));
    edits.extend(code.all(&["expression_statement"]).flat_map(|statement| emptied(code, statement)));
}

/// The next row or layer is handed on, by `=`, `swap` or `memcpy`, and then used again as it is.
fn emptied<'t>(code: &Code<'t>, statement: Node<'t>) -> Option<Edit> {
    let is_whole = |name: &Node| shape::with_indices(*name) == *name && code.is_table(name.text());
    let next = shape::identifiers(statement)
        .filter(is_whole)
        .last()
        .filter(|_| statement.ancestors().any(shape::is_loop))?;
    let (name, variable) = (next.text(), code.names.variable(next)?);
    let text = match variable.value {
        Some(first) if code.is_python() => format!("{name} = {}", first.text()),
        _ if !variable.sizes.is_empty() => format!("memset({name}, 0, sizeof({name}))"),
        _ if variable.type_name.contains("map") => format!("{name}.clear()"),
        _ if variable.containers() == 1 => format!("{name}.assign({name}.size(), 0)"),
        _ => return None,
    };
    let why = tr!("{name} must be emptied before it is filled again.", "{name} 再次使用前要先清空。");
    Some(MissingStatement.edit(USUAL + 1, code.after(statement, &code.sentence(&text)), why))
}

/// One target too many in `a[i] = b[i] = 1`.
fn unlink(store: &Store) -> Option<Edit> {
    let assignment = &store.assignment;
    let is_chained = shape::assignment(assignment.right)
        .or(assignment.node.parent().and_then(shape::assignment))
        .is_some();
    let change = Change::within(
        assignment.node,
        vec![Wrap::replace(assignment.node.start()..assignment.right.start(), "")],
    );
    let why = tr!("{} must not get this value too.", "{} 不该也赋成这个值。", assignment.left.text());
    // Cheaper than shifting the extra target to a cell where it does no harm.
    is_chained.then(|| StrayStatement.edit(USUAL - 1, change, why))
}

fn remove(code: &Code, statement: Node) -> Option<Edit> {
    let reads = code.reads_input(statement);
    if (reads && code.inputs.len() <= 4)
        || statement.descendants().filter(|&node| shape::is_loop(node)).count() > 1
    {
        return None;
    }
    let why = match statement.descendants().any(shape::is_jump) {
        true => t!(
            "This leaves too soon, while there is still work to do.",
            "这里退出得太早，后面还有该算的没算。"
        ),
        false => t!(
            "This statement spoils a value that was right, and must go.",
            "这条语句破坏了本来正确的值，要删掉。"
        ),
    };
    Some(StrayStatement.edit(RARE, code.remove(statement)?, why).twin("remove"))
}

/// An `if` that keeps its body from running when it should.
fn unconditional(code: &Code, statement: Node) -> Option<Edit> {
    let test = shape::condition(statement)
        .filter(|_| statement.kind() == "if_statement" && statement.field("alternative").is_none())?;
    let body = statement
        .field("consequence")
        .filter(|_| !shape::body(statement).iter().any(|&inner| shape::is_jump(inner)))?;
    let shown = match code.is_python() {
        true => {
            let lines = shape::body(statement).into_iter().map(|inner| code.moved_text(inner, statement));
            let gap = format!("{}{}", code.line_end(), code.indentation(statement)?);
            Wrap::replace(statement.range(), gap.clone() + &lines.collect::<Vec<_>>().join(&gap))
        }
        false => {
            Wrap::replace(statement.start()..statement.field("condition").map_or(body.start(), Node::end), "")
        }
    };
    let why = t!(
        "What this test guards must be done whether or not it holds.",
        "不管这个条件成不成立，里面的事都要做。"
    );
    Some(WrongCondition.edit(RARE + 2, Change { shown: vec![shown], ..Change::value(test, "1") }, why))
}

/// A counter or flag that a loop takes over from an earlier one, or from its own last run.
fn resets<'t>(code: &Code<'t>, statement: Node<'t>) -> Vec<Edit> {
    let is_local = |name: &Node| code.names.variable(*name).is_none_or(|own| statement.contains(own.node));
    let changed =
        shape::identifiers(statement).filter(|&name| shape::is_loop(statement) && shape::is_written(name));
    let reset = |name: Node<'t>| {
        let assignments = code.nodes.iter().filter_map(|&node| shape::assignment(node));
        let earlier =
            assignments.filter(|given| given.operator == "=" && given.node.end() < statement.start());
        let assigned =
            earlier.filter(|given| given.left.text() == name.text()).map(|given| given.right).next();
        let first = code
            .names
            .variable(name)?
            .value
            .or(assigned)
            .filter(|&first| shape::constant(first).is_some())?;
        let (name, first) = (name.text(), first.text());
        let why = tr!("{name} must start again from {first}.", "{name} 要重新从 {first} 开始。");
        Some(MissingStatement.edit(
            USUAL,
            code.before(statement, &code.sentence(&format!("{name} = {first}"))),
            why,
        ))
    };
    changed
        .filter(|name| !is_local(name) && (statement.kind() == "while_statement" || !code.is_counter(*name)))
        .filter_map(reset)
        .collect()
}
