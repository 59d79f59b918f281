//! A statement in the wrong block: by a stray `;`, missing braces, a wrong `else`, or indentation.

use super::prelude::*;

rules! {
    stray_semicolon(statements, C): Harmless StraySemicolon "u20.cpp" =>
        t!("The ; is the whole body, so what follows always runs, once.", "这个分号成了整个语句体，后面的语句不受它控制。");
    missing_braces(statements, C): Usual MisplacedStatement "missing_braces.c" =>
        t!("Only the first statement belongs to the body, however the next is indented.", "只有第一条语句受它控制，和缩进无关。");
    needless_else(branches, Any): Usual WrongJump "u16.cpp" =>
        t!("Both cases may apply, but the second is tried only if the first does not.", "两种情况可能同时成立，而第一种成立时就不再判断第二种了。");
    missing_else(branches, Any): Usual WrongJump "edge_then_sum.c" =>
        t!("This runs even when the branch before it has run.", "前一个分支执行以后，这里还会执行。");
    wrong_indentation(statements, Python): Usual MisplacedStatement "early_return.py" =>
        t!("The indentation puts this line in the wrong block.", "缩进不对，这一行跑到了别的语句块里。");
}

fn stray_semicolon(_: &Survey, statement: Node) -> Option<Change> {
    let [empty] = shape::body(statement)[..] else { return None };
    let mut change = Change::replace(empty.range(), "");
    // Or a switch in front of the next statement would become the body.
    let next = shape::following(statement).into_iter().take(1).filter(|next| !next.is(Kind::Declaration));
    change.switched.extend(next.map(|next| Wrap::around(next.range(), Layer::Neighbour, "{", "}")));
    (empty.text() == ";" && !statement.is(Kind::While) && statement.alternative().is_none()).then_some(change)
}

/// Two statements that are indented as one body.
fn missing_braces(code: &Survey, statement: Node) -> Option<Change> {
    let heads = statement
        .descendants()
        .filter(|&node| (shape::is_loop(node) || shape::is_branch(node)) && node.end() == statement.end());
    let (&[body], next) = (&shape::body(heads.last()?)[..], *shape::following(statement).first()?) else {
        return None;
    };
    let is_indented = next.line() == body.line()
        || code.indentation(next).map(str::len) > code.indentation(statement).map(str::len);
    let braces = Wrap::around(body.start()..next.end(), Layer::Neighbour, "{ ", " }");
    let moved = code.after(body, next.text()).and(code.remove(next)?);
    (is_indented && body.end() == statement.end() && code.names.mean_the_same(next, body.start()))
        .then(|| moved.shown_as([braces]))
}

/// One `else` of a chain, or all.
fn needless_else(_: &Survey, first: Node) -> Vec<Change> {
    let arms = std::iter::successors(shape::next_arm(first), |&arm| shape::next_arm(arm));
    let keyword = |arm: Node| {
        if arm.is(Kind::Elif) {
            Some(arm.start()..arm.start() + "el".len())
        } else {
            Some(arm.parent()?.start()..arm.start())
        }
    };
    let cuts: Vec<Wrap> = arms.filter_map(keyword).map(|range| Wrap::replace(range, "")).collect();
    let is_first = first.is(Kind::If) && first.parent().is_some_and(shape::is_block);
    cuts.chunks(1).chain([&cuts[..]]).filter(|_| is_first).map(|cuts| Change::within(first, cuts)).collect()
}

/// `if` for `else if`, or in C a plain statement for an `else`.
fn missing_else(code: &Survey, branch: Node) -> Option<Proposal> {
    let may_follow =
        |next: &&Node| next.is(Kind::If) || (next.is(Kind::ExpressionStatement) && !code.is_python());
    let next = *shape::following(branch).first().filter(may_follow).filter(|_| code.can_take_else(branch))?;
    let held = format!("ghz_chained_{}", branch.start());
    let switched = vec![
        Wrap::around(branch.range(), Layer::Neighbour, format!("char {held};{held}=0;"), ""),
        Wrap::around(shape::condition(branch)?.range(), Layer::Neighbour, format!("({held}=!!("), "))"),
        Wrap::around(next.range(), Layer::Guard, format!("{{if(!({ON}&&{held})){{"), "}}"),
    ];
    let shown =
        Wrap::around(next.range(), Layer::Neighbour, if code.is_python() { "el" } else { "else " }, "");
    // Before an `if` with an `else`, it was surely meant to head that chain.
    let rank = if next.alternative().is_some() { Rank::Obvious } else { Rank::Usual };
    Some(Change { switched, ..Change::default() }.shown_as([shown]).ranked(rank))
}

/// Into a block that ends just before it, or out of one that it ends.
fn wrong_indentation<'t>(code: &Survey<'t>, line: Node<'t>) -> Option<Vec<Change>> {
    let own = code.indentation(line).filter(|_| !line.text().contains('\n'))?;
    let previous = line.parent()?.children().into_iter().rfind(|other| other.end() <= line.start())?;
    let deeper = previous
        .descendants()
        .filter(|&inner| shape::is_statement(inner) && inner != previous && inner.end() == previous.end());
    let outer = line
        .ancestors()
        .take_while(|outer| outer.end() == line.end() && !outer.is(Kind::Function))
        .filter(|&outer| shape::is_statement(outer));
    let indents = deeper.chain(outer).filter_map(|other| code.indentation(other));
    Some(indents.map(|indent| Change::replace(line.start() - own.len()..line.start(), indent)).collect())
}
