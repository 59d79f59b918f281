//! A statement that is stray, missing or out of order.

use super::{Edit, OBVIOUS, RARE, USUAL};
use crate::repair::change::{Change, Wrap};
use crate::repair::code::{Code, shape};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for statement in code.statements() {
        let families = [remove, unconditional, other_jump, reset, missing_return];
        edits.extend(reorder(code, statement));
        edits.extend(families.into_iter().filter_map(|family| family(code, statement)));
    }
}

fn remove(code: &Code, statement: Node) -> Option<Edit> {
    let reads = code.inputs.iter().any(|&input| statement.contains(input));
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
    Some(Edit::new(RARE + 2, code.remove(statement)?, why).twin("remove"))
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
    Some(Edit::new(RARE + 2, Change { shown: vec![shown], ..Change::value(test, "1") }, why))
}

fn other_jump(code: &Code, statement: Node) -> Option<Edit> {
    let (new, why) = match statement.kind() {
        "break_statement" => (
            "continue",
            t!(
                "break skips the rest of the loop; only this point must be skipped.",
                "break 会跳过整个循环，这里只该跳过这一个点。"
            ),
        ),
        "continue_statement" => (
            "break",
            t!("The loop must end here, not just skip one point.", "这里要结束循环，而不是只跳过一个点。"),
        ),
        "return_statement" if statement.ancestors().any(shape::is_loop) => {
            ("continue", t!("return gives up on the rest of the loop.", "return 会把循环剩下的部分都丢掉。"))
        }
        _ => return None,
    };
    let change =
        Change::within_statement(statement, vec![Wrap::replace(statement.range(), code.sentence(new))]);
    Some(Edit::new(USUAL + 1, change, why).twin(new))
}

/// Moves the next statement, or the one after, above a test that returns; or swaps two that store.
fn reorder<'t>(code: &Code<'t>, statement: Node<'t>) -> Option<Edit> {
    let next = *shape::following(statement).first()?;
    let leaves = |node: Node| {
        shape::is_branch(node) && shape::body(node).last().is_some_and(|&last| shape::is_jump(last))
    };
    let is_movable = |node: Node| {
        !node.is(&["declaration", "return_statement", "function_definition"]) && node.text().len() < 400
    };
    let shares_a_name = shape::identifiers(statement).any(|name| shape::mentions(next, name.text()));
    let is_alike = statement.text().len().abs_diff(next.text().len()) <= 2
        && statement.kind() == next.kind()
        && !leaves(next);
    let reads = code.inputs.iter().any(|&input| statement.contains(input));
    if reads || !is_movable(statement) || !is_movable(next) || !shares_a_name || is_alike {
        return None;
    }
    let (cost, why) = match leaves(statement) && leaves(next) {
        true => (
            USUAL,
            t!(
                "The other test must come first, or it is never reached there.",
                "这两个判断的顺序反了，后一个要先做。"
            ),
        ),
        false => (RARE + 3, t!("These two steps were in the wrong order.", "这两步的先后顺序反了。")),
    };
    let place = |place: Node<'t>, moved: Node<'t>| {
        Change::within_statement(place, vec![Wrap::replace(place.range(), code.moved_text(moved, place))])
    };
    Some(Edit::new(cost, place(statement, next).and(place(next, statement)), why))
}

/// A counter that one `while` leaves for the next.
fn reset(code: &Code, statement: Node) -> Option<Edit> {
    let counter =
        shape::identifiers(shape::condition(statement).filter(|_| statement.kind() == "while_statement")?)
            .next()?;
    let assigned = code
        .nodes
        .iter()
        .filter_map(|&node| shape::assignment(node))
        .find(|given| given.operator == "=" && given.left.text() == counter.text());
    let first =
        code.names.variable(counter)?.value.or(assigned.map(|given| given.right)).and_then(shape::number)?;
    let why = tr!("{} must start again from {first}.", "{} 要重新从 {first} 开始。", counter.text());
    Some(Edit::new(
        USUAL,
        code.before(statement, &code.sentence(&format!("{} = {first}", counter.text()))),
        why,
    ))
}

fn missing_return(code: &Code, statement: Node) -> Option<Edit> {
    let function = code.function_round(statement).filter(|function| function.name != "main")?;
    if !function.returns_a_value() && !function.must_return(&code.names, code.language) {
        return None;
    }
    let why = t!("Every way through the function must return a value.", "函数的每条分支都要有返回值。");
    if shape::body(function.node).last() != Some(&statement) || statement.kind() == "return_statement" {
        return None;
    }
    let action = statement.children().first().copied().filter(|_| statement.kind() == "expression_statement");
    let change = match action.map(|action| (action, shape::assignment(action))) {
        _ if !function.returns_a_value() => code.after(statement, &code.sentence("return 0")),
        Some((_, Some(store))) => {
            code.after(statement, &code.sentence(&format!("return {}", store.left.text())))
        }
        Some((action, None)) => {
            Change::within_statement(statement, vec![Wrap::insert(action.start(), "return ")])
        }
        None => {
            let returned = function
                .returns()
                .filter_map(|statement| shape::constant(*statement.children().first()?))
                .last();
            let returned = returned.filter(|_| function.position().is_none()).unwrap_or(1);
            code.after(statement, &code.sentence(&format!("return {}", i64::from(returned == 0))))
        }
    };
    // An optimised C++ program may do anything without it, so it is there from the start.
    Some(Edit::new(OBVIOUS, change, why).assumed())
}
