//! A `break`, `continue` or `return` that is missing, or stands for another.

use super::{Edit, OBVIOUS, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::repair::change::{Change, ON, Wrap};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    edits.extend(code.all(&["case_statement"]).filter_map(|case| open_case(code, case)));
    for statement in code.statements() {
        let families = [other_jump, missing_return, falls_through];
        edits.extend(families.into_iter().filter_map(|family| family(code, statement)));
    }
}

/// What leaves the rest of this pass, or of this call, undone.
pub fn leaving(code: &Code, statement: Node) -> String {
    let holder = statement
        .ancestors()
        .find(|&outer| shape::is_loop(outer) || outer.is(&["function_definition", "lambda_expression"]));
    code.sentence(match code.function_round(statement) {
        _ if holder.is_some_and(shape::is_loop) => "continue",
        Some(function) if function.returns_a_value() || function.must_return(&code.names, code.language) => {
            "return 0"
        }
        Some(function) if function.name == "main" && !code.is_python() => "return 0",
        Some(_) => "return",
        None => "exit()",
    })
}

/// A special case that is dealt with, and then treated like the rest as well.
fn falls_through(code: &Code, statement: Node) -> Option<Edit> {
    let is_open = shape::is_branch(statement) && statement.field("alternative").is_none();
    let last =
        *shape::body(statement).last().filter(|last| is_open && last.kind() == "expression_statement")?;
    shape::following(statement).first()?;
    let why = t!(
        "Once this case is dealt with, the rest must not run.",
        "这种情况处理完就该结束，不能再往下执行。"
    );
    Some(WrongJump.edit(RARE - 1, code.after(last, &leaving(code, statement)), why).twin("falls through"))
}

fn open_case(code: &Code, statement: Node) -> Option<Edit> {
    let last = statement
        .children()
        .pop()
        .filter(|&last| statement.kind() == "case_statement" && !shape::is_jump(last))?;
    let switched = Wrap::insert(last.end(), format!("if({ON})break;"));
    let shown = Wrap::insert(last.end(), &code.spell("_ break;")[1..]);
    let why = t!("Without break, the next case runs too.", "少了 break，会接着执行下一个 case。");
    shape::is_statement(last)
        .then(|| WrongJump.edit(OBVIOUS, Change::new(shown, switched), why).sweep("case"))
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
        "return_statement" if leaving(code, statement).starts_with("continue") => {
            ("continue", t!("return gives up on the rest of the loop.", "return 会把循环剩下的部分都丢掉。"))
        }
        _ => return None,
    };
    let change =
        Change::within_statement(statement, vec![Wrap::replace(statement.range(), code.sentence(new))]);
    Some(WrongJump.edit(USUAL + 1, change, why).twin(new))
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
    Some(MissingReturn.edit(OBVIOUS, change, why).assumed())
}
