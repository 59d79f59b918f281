//! A `break`, `continue` or `return` that is missing, or stands for another.

use super::prelude::*;

rules! {
    missing_return(functions, Any): Harmless MissingReturn "no_return.c" =>
        t!("The function can come to its end without giving a value.", "函数可能走到最后也没有给出返回值。");
    leaves_too_much(statements, Any): Usual WrongJump "break_at_closed.c" =>
        t!("This gives up on the rest of the loop, not just on this point.", "这里把循环剩下的部分都丢掉了，而不只是这一个点。");
    open_case(nodes, C): Obvious WrongJump "u28.c" =>
        t!("The next case runs too.", "这里会接着执行下一个 case。");
    falls_through(branches, Any): Rare WrongJump "skip_without_continue.c" =>
        t!("After this case is dealt with, the rest runs too.", "这种情况处理完以后，后面的语句还会执行。");
}

fn missing_return(code: &Survey, function: &Function) -> Option<Change> {
    let gives_one = function.name != "main"
        && (function.returns_a_value() || function.must_return(&code.names, code.language));
    let last = shape::body(function.node).pop().filter(|last| gives_one && !last.is(Kind::Return))?;
    let returning = |value: &str| code.after(last, &code.stated(&format!("return {value}")));
    let action =
        last.children().pop().filter(|_| last.is(Kind::ExpressionStatement) && function.returns_a_value());
    Some(match (action, action.and_then(shape::assignment)) {
        (_, Some(given)) => returning(given.left.text()),
        (Some(action), _) => Change::within(last, [Wrap::insert(action.start(), "return ")]),
        _ => {
            // A test says the contrary of what it has said so far.
            let said = function
                .returns()
                .filter_map(|statement| shape::constant(statement.children().pop()?))
                .last();
            returning(if said == Some(0) && !function.is_recursive() { "1" } else { "0" })
        }
    })
}

fn leaves_too_much(code: &Survey, jump: Node) -> Option<Change> {
    (jump.is([Kind::Break, Kind::Return]) && code.leaving(jump) == "continue")
        .then(|| Change::rewrite(jump, code.stated("continue")))
}

fn open_case(_: &Survey, case: Node) -> Option<Change> {
    let last = case
        .children()
        .pop()
        .filter(|&last| case.is(Kind::Case) && shape::is_statement(last) && !shape::is_jump(last))?;
    Some(Change::new(
        Wrap::insert(last.end(), " break;"),
        Wrap::insert(last.end(), format!("if({ON})break;")),
    ))
}

fn falls_through(code: &Survey, branch: Node) -> Option<Change> {
    let last = shape::body(branch)
        .pop()
        .filter(|last| branch.alternative().is_none() && last.is(Kind::ExpressionStatement))?;
    shape::following(branch).first().map(|_| code.after(last, &code.stated(code.leaving(branch))))
}
