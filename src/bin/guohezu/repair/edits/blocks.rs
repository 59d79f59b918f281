//! A statement in the wrong block: by a stray `;`, missing braces, a wrong `else`, or indentation.

use super::{Edit, OBVIOUS, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::repair::change::{Change, Layer, ON, Wrap};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for statement in code.statements() {
        let families = [stray_semicolon, take_in_next, chain, unchain, dangling_else, indent];
        edits.extend(families.into_iter().filter_map(|family| family(code, statement)));
        edits.extend(dedents(code, statement));
    }
}

fn stray_semicolon(_: &Code, statement: Node) -> Option<Edit> {
    let [empty] = shape::body(statement)[..] else { return None };
    if empty.text() != ";"
        || statement.kind() == "while_statement"
        || statement.field("alternative").is_some()
    {
        return None;
    }
    let why = t!(
        "The stray ; was the whole body, so what follows always ran once.",
        "多余的分号成了整个语句体，后面的语句不受它控制。"
    );
    let mut change = Change::fixed(Wrap::replace(empty.range(), ""));
    // Or a switch in front of the next statement would become the body.
    let next = shape::following(statement).into_iter().take(1).filter(|next| next.kind() != "declaration");
    change.switched.extend(next.map(|next| Wrap::round(next.range(), Layer::Neighbour, "{", "}")));
    Some(StraySemicolon.edit(OBVIOUS, change, why).built())
}

/// Braces round two statements that are indented as one body.
fn take_in_next(code: &Code, statement: Node) -> Option<Edit> {
    let inner = statement
        .descendants()
        .filter(|&node| shape::is_loop(node) || shape::is_branch(node))
        .filter(|node| node.end() == statement.end())
        .last()?;
    let ([body], next) = (&shape::body(inner)[..], *shape::following(statement).first()?) else {
        return None;
    };
    let is_indented = next.line() == body.line()
        || code.indentation(next).map(str::len) > code.indentation(statement).map(str::len);
    if code.is_python()
        || body.end() != statement.end()
        || next.kind() == "declaration"
        || !is_indented
        || !code.names.mean_the_same(next, body.start())
    {
        return None;
    }
    let shown = vec![Wrap::round(body.start()..next.end(), Layer::Neighbour, "{ ", " }")];
    let moved = code.after(*body, next.text()).and(code.remove(next)?);
    let why = t!(
        "Without braces, only the first statement belongs to the body.",
        "不加大括号，只有第一条语句受它控制。"
    );
    Some(MisplacedStatement.edit(USUAL, Change { shown, ..moved }, why))
}

/// `if` for `else if`, or in C a plain statement for an `else`.
fn chain(code: &Code, statement: Node) -> Option<Edit> {
    let may_follow =
        |next: Node| shape::is_branch(next) || (next.kind() == "expression_statement" && !code.is_python());
    let next = *shape::following(statement)
        .first()
        .filter(|&&next| may_follow(next) && shape::is_branch(statement))?;
    let test = shape::condition(statement).filter(|_| statement.field("alternative").is_none())?;
    let shown =
        Wrap::round(next.range(), Layer::Neighbour, if code.is_python() { "el" } else { "else " }, "");
    let taken = format!("ghz_chained_{}", statement.start());
    let switched = vec![
        Wrap::round(statement.range(), Layer::Neighbour, format!("char {taken};{taken}=0;"), ""),
        Wrap::round(test.range(), Layer::Neighbour, format!("({taken}=!!("), "))"),
        Wrap::round(next.range(), Layer::Guard, format!("{{if(!({ON}&&{taken})){{"), "}}"),
    ];
    let is_open = !code.is_python()
        && shape::body(statement)
            .last()
            .is_some_and(|&last| last.end() == statement.end() && shape::is_branch(last));
    let why = t!("Only one of these branches may run.", "这两个分支只能执行一个。");
    (!is_open).then(|| {
        WrongJump.edit(USUAL + 1, Change { shown: vec![shown], switched, bypassed: Vec::new() }, why)
    })
}

/// `else if` for `if`.
fn unchain(code: &Code, statement: Node) -> Option<Edit> {
    let clause = statement.field("alternative")?;
    let keyword = match shape::body(clause)[..] {
        _ if clause.kind() == "elif_clause" => clause.start()..clause.start() + "el".len(),
        [next] if !code.is_python() && shape::is_branch(next) && next.end() == clause.end() => {
            clause.start()..next.start()
        }
        _ => return None,
    };
    let why = t!(
        "Both of these may apply, so the second is no else.",
        "这两种情况可能同时成立，不能用 else 连接。"
    );
    let change = Change::within_statement(statement, vec![Wrap::replace(keyword, "")]);
    statement
        .parent()
        .is_some_and(shape::is_block)
        .then(|| WrongJump.edit(USUAL, change, why).twin("unchain").sweep("unchain"))
}

/// An `else` that is meant for the outer of two `if`s.
fn dangling_else(code: &Code, outer: Node) -> Option<Edit> {
    let inner =
        outer.field("consequence").filter(|&inner| shape::is_branch(outer) && shape::is_branch(inner))?;
    let body =
        inner.field("consequence").filter(|_| inner.field("alternative").is_some() && !code.is_python())?;
    let braces = Wrap::round(inner.start()..body.end(), Layer::Neighbour, "{ ", " }");
    let why = t!(
        "An else belongs to the nearest if, however it is indented.",
        "else 总是和最近的 if 配对，与缩进无关。"
    );
    Some(MisplacedStatement.edit(USUAL, Change::within_statement(outer, vec![braces]), why).twin("dangling"))
}

/// A Python line that belongs in the `if` above it.
fn indent(code: &Code, branch: Node) -> Option<Edit> {
    let arm = branch.fields("alternative").pop().unwrap_or(branch);
    let inside =
        code.indentation(*shape::body(arm).last().filter(|_| code.is_python() && shape::is_branch(branch))?)?;
    let next = *shape::following(branch).first().filter(|next| !next.text().contains('\n'))?;
    let change =
        Change::fixed(Wrap::replace(next.start() - code.indentation(next)?.len()..next.start(), inside));
    let why =
        t!("This line is not indented enough, so it always runs.", "这一行缩进少了，跑到了语句块外面。");
    Some(MisplacedStatement.edit(USUAL + 2, change, why))
}

/// The last line of a Python block, which belongs after it or after one further out.
fn dedents(code: &Code, statement: Node) -> Vec<Edit> {
    let is_movable =
        code.is_python() && shape::owner(statement).is_some_and(|owner| shape::body(owner).len() > 1);
    let Some(own) = code.indentation(statement).filter(|_| is_movable && !statement.text().contains('\n'))
    else {
        return Vec::new();
    };
    let why = t!(
        "This line is indented too far, so it runs inside the block.",
        "这一行缩进多了，跑到了语句块里面。"
    );
    let owners = std::iter::successors(shape::owner(statement), |&inner| shape::owner(inner));
    let left =
        owners.take_while(|owner| owner.end() == statement.end() && owner.kind() != "function_definition");
    let change =
        |indent| Change::fixed(Wrap::replace(statement.start() - own.len()..statement.start(), indent));
    left.filter_map(|owner| code.indentation(owner))
        .map(|indent| MisplacedStatement.edit(USUAL + 1, change(indent), why))
        .collect()
}
