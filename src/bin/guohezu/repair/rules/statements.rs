//! A statement that is stray, or missing.

use super::prelude::*;
use crate::syntax::{Grammar, Tree};

rules! {
    commented_out(nodes, Any): Usual MissingStatement "test_commented_out.cpp" =>
        t!("This step is needed, but as a comment it does nothing.", "这一步是需要的，但它被注释掉了。");
    uncalled_function(functions, Any): Usual MissingStatement "marks_never_made.c" =>
        t!("{} is written, but never called.", "{} 写好了，却没有调用。");
    mark_left_behind(stores, Any): Obvious MissingStatement "never_unmarked.c" =>
        t!("The point stays marked, so no other path can pass it.", "回溯时标记还留着，别的路径就不能经过这里了。");
    unsorted_points(calls, Any): Usual MissingStatement "u11.cpp" =>
        t!("Each point must come after all that a path can pass before it.", "路径先经过的点，必须排在前面。");
    extra_target(stores, Any): Obvious StrayStatement "two_seeds.c" =>
        t!("{} must not get this value too.", "{} 不该也赋成这个值。");
    special_case(branches, Any): Usual StrayStatement "horse_beyond_gives_zero.c" =>
        t!("This special case is not always true, and the rest does not need it.", "这个特判并不总是成立，而且没有它也能算对。");
    stray_statement(statements, Any): Rare StrayStatement "u25.cpp" =>
        t!("This spoils what the rest gets right.", "这条语句破坏了本来正确的结果。");
    needless_test(branches, Any): Rare WrongCondition "k05.cpp" =>
        t!("What this test guards is needed whether or not it holds.", "不管这个条件成不成立，里面的事都要做。");
    one_axis_only(statements, Any): Rare MissingStatement "only_from_above.c" =>
        t!("This is done along one axis, and not along the other.", "这里只处理了一个方向，漏了另一个。");
}

/// A forgotten call is tried before this many of the statements that follow the input.
const PLACES: usize = 4;

/// A comment of one line that is whole statements, in names that are known there.
fn commented_out<'t>(code: &Survey<'t>, block: Node<'t>) -> Vec<Change> {
    let restore = |comment: Node<'t>| {
        let text = comment.text().strip_prefix(if code.is_python() { "#" } else { "//" })?.trim();
        let tree = if code.is_python() {
            Tree::parse(text, Grammar::Python)?
        } else {
            Tree::parse(&format!("void f(){{{text}}}"), Grammar::Cpp)?
        };
        let body = tree.root().descendants().find(|node| node.is(Kind::Block) && !tree.root().has_error())?;
        let is_known = |name: Node| {
            code.names.visible(name.text(), comment.start()).is_some()
                || code.calls().any(|call| call.name == name.text())
        };
        let acts =
            body.descendants().any(|node| node.is([Kind::Assignment, Kind::Update]) || shape::is_jump(node));
        (acts
            && shape::identifiers(body).all(is_known)
            && !body.descendants().any(|node| node.is(Kind::Declaration)))
        .then(|| {
            Change::new(
                Wrap::replace(comment.range(), text),
                Wrap::insert(comment.start(), format!("if({ON}){{{text}}}")),
            )
        })
    };
    block.comments().into_iter().filter(|_| shape::is_block(block)).filter_map(restore).collect()
}

fn uncalled_function<'t>(code: &Survey<'t>, function: &Function<'t>) -> Option<Vec<Proposal>> {
    let is_idle = function.node.parent() == Some(code.root)
        && !function.is_entry(code.language)
        && code.calls().all(|call| call.name != function.name);
    let read = shape::statement(*code.inputs.last().filter(|_| is_idle && !function.returns_a_value())?)?;
    let call = |place: Node| match function.parameters.len() {
        0 => Some(code.stated(&format!("{}()", function.name))),
        _ => Some(code.stated(&format!(
            "{}({})",
            function.name,
            code.horse_at(place).filter(|_| function.parameters.len() == 2)?.join(", ")
        ))),
    };
    let places = shape::following(read)
        .into_iter()
        .filter(|&place| shape::is_statement(place) && !function.node.contains(place));
    let inside = places.take(PLACES).filter_map(|place| Some(code.before(place, &call(place)?)));
    let last = code.root.children().pop().filter(|_| code.is_python() && function.node.contains(read));
    let at_end =
        last.and_then(|last| Some(Change::insert(last.end(), format!("{}{}", code.line_end(), call(last)?))));
    let name = shape::identifiers(function.node).find(|name| name.text() == function.name)?;
    Some(inside.chain(at_end).map(|change| change.about(name)).collect())
}

fn mark_left_behind(code: &Survey, visit: &Store) -> Option<Change> {
    let last = code.last_step_after(visit).filter(|&last| !shape::is_jump(last))?;
    let (_, unset) = [("true", "false"), ("True", "False"), ("1", "0")]
        .into_iter()
        .find(|(set, _)| *set == visit.value().text())?;
    Some(code.after(last, &code.stated(&format!("{} = {unset}", visit.assignment.left.text()))))
}

/// For a solution by binomials, which takes away the paths through each closed point in turn.
fn unsorted_points(code: &Survey, added: Call) -> Option<Change> {
    let subtracts = code.binaries().any(|link| link.operator == "-=") && !code.text.contains("sort");
    let list = shape::identifiers(added.node)
        .next()
        .filter(|_| subtracts && ["push_back", "emplace_back", "append"].contains(&added.name))?
        .text();
    let sorting = if code.is_python() {
        format!("{list}.sort()")
    } else {
        format!("sort({list}.begin(), {list}.end())")
    };
    Some(
        code.after(
            added.node.ancestors().filter(|&outer| shape::is_loop(outer)).last()?,
            &code.stated(&sorting),
        ),
    )
}

/// One too many in `a[i] = b[i] = 1`.
fn extra_target(_: &Survey, store: &Store) -> Option<Proposal> {
    let Binary { node, left, right, .. } = store.assignment;
    shape::assignment(right).or(node.parent().and_then(shape::assignment))?;
    Some(Change::within(node, [Wrap::replace(node.start()..right.start(), "")]).about(left))
}

/// An `if` outside any loop that gives an answer of its own, or the first arm of any chain.
fn special_case(code: &Survey, branch: Node) -> Option<Proposal> {
    let arm = branch.consequence()?;
    let gives_answer = arm.descendants().any(|node| code.printed(node).is_some() || node.is(Kind::Return));
    let is_once = !branch.ancestors().any(shape::is_loop)
        && code.enclosing_function(branch).is_none_or(|own| own.name == "main" || code.fills_table(own.node));
    let rank = if gives_answer && is_once { Rank::Usual } else { Rank::Rare };
    let (clause, test) = (branch.alternatives().into_iter().next(), shape::condition(branch)?);
    let shown = match (shape::next_arm(branch), clause) {
        (None, None) if branch.is(Kind::If) => {
            return code.remove(branch).filter(|_| rank == Rank::Usual).map(Proposal::from);
        }
        (Some(next), _) if code.is_python() => {
            Wrap::replace(test.start()..shape::condition(next)?.start(), "")
        }
        (_, Some(clause)) if code.is_python() => {
            let rest =
                Vec::from_iter(shape::body(clause).into_iter().map(|inner| code.moved_text(inner, branch)));
            Wrap::replace(branch.range(), rest.join(&code.gap_before(branch)))
        }
        (_, clause) => Wrap::replace(branch.start()..clause?.children().first()?.start(), ""),
    };
    Some(
        Change { removed: Some(branch.start()..arm.end()), ..Change::rewrite(test, "0").shown_as([shown]) }
            .ranked(rank),
    )
}

fn stray_statement(code: &Survey, statement: Node) -> Option<Change> {
    let is_vital = (code.reads_input(statement) && code.inputs.len() <= 4)
        || statement.descendants().filter(|&node| shape::is_loop(node)).count() > 1;
    code.remove(statement).filter(|_| !is_vital)
}

fn needless_test(code: &Survey, branch: Node) -> Option<Change> {
    let (test, body) = (shape::condition(branch)?, shape::body(branch));
    let shown = match code.is_python() {
        true => Wrap::replace(
            branch.range(),
            Vec::from_iter(body.iter().map(|&inner| code.moved_text(inner, branch)))
                .join(&code.gap_before(branch)),
        ),
        false => Wrap::replace(branch.start()..branch.condition()?.end(), ""),
    };
    (branch.is(Kind::If) && branch.alternative().is_none() && !body.into_iter().any(shape::is_jump))
        .then(|| Change::rewrite(test, "1").shown_as([shown]))
}

/// One thing that is done to a count or a recursion, perhaps under a test or along one edge.
fn one_axis_only<'t>(code: &Survey<'t>, statement: Node<'t>) -> Option<Change> {
    let inner = || statement.descendants().filter(|&node| shape::is_statement(node));
    let is_about_counts =
        code.enclosing_function(statement).is_some_and(|function| function.recurses_in(statement))
            || code.stores().any(|store| statement.contains(store.statement) && code.is_table(store.array()));
    let is_one_step = inner().count() <= 4
        && inner().filter(|&node| shape::is_loop(node)).count()
            <= usize::from(!statement.ancestors().any(shape::is_loop))
        && !statement.is([Kind::Return, Kind::Declaration]);
    let block = statement.parent().filter(|&parent| {
        shape::is_block(parent) && is_about_counts && is_one_step && !shape::has_label(statement)
    })?;
    // If the step itself is there for the other axis, the fault is in the test or the loop round that one.
    if inner()
        .any(|step| step.is(Kind::ExpressionStatement) && code.axes.forgotten(code, step, block).is_none())
    {
        return None;
    }
    // A second plain store in the same cell would only bury the first.
    let is_buried = |store: &Store| {
        let (cell, value) = (store.assignment.left, store.value());
        store.statement == statement
            && store.assignment.operator == "="
            && code.axes.mirrored(code, cell) == cell.text()
            && !value.text().contains(cell.text())
    };
    let mirror = code.axes.forgotten(code, statement, block).filter(|_| !code.stores().any(is_buried))?;
    Some(code.after(statement, &mirror))
}
