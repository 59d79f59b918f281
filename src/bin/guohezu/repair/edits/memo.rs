//! A memo for a recursion that is right but walks every path, and the missing half of one.

use super::{Edit, OBVIOUS, ODD, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Function, Kind, shape};
use crate::repair::change::{Change, Layer, ON, Wrap};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for function in
        code.functions.iter().filter(|function| function.returns_a_value() && !function.parameters.is_empty())
    {
        let position = function.position();
        let calls = function.calls_of_itself();
        let recurses = |statement: &Node| calls.iter().any(|call| statement.contains(call.node));
        let Some(step) = shape::body(function.node).into_iter().find(recurses) else { continue };
        let looked_up: Vec<Node> = function
            .returns()
            .filter_map(|statement| statement.children().first().copied())
            .filter(|value| value.subscript().is_some())
            .collect();
        let why = t!(
            "Without a memo, each point is worked out again for every path.",
            "不做记忆化，每个点会被每条路径重复计算。"
        );
        let change = if code.is_python() {
            decorate(code, function)
        } else {
            position.and_then(|position| tabulate(code, function, position, step))
        };
        edits.extend(change.map(|change| match looked_up.is_empty() {
            true => TooSlow.edit(USUAL, change, why).assumed(),
            false => TooSlow.edit(
                ODD,
                change,
                t!(
                    "The memo does not keep every point, so some are worked out over and over.",
                    "记忆化没有记住所有的点，有些点被反复计算。"
                ),
            ),
        }));
        if let Some(&memo) = looked_up.first() {
            complete(code, function, memo, step, edits);
            edits
                .extend(position.and_then(|position| tell_zero_from_unknown(code, function, memo, position)));
        } else {
            consult(code, function, step, edits);
        }
    }
}

fn decorate(code: &Code, function: &Function) -> Option<Change> {
    function.node.parent().filter(|parent| parent.kind() != "decorated_definition")?;
    let decorator = Change::fixed(code.line_above(function.node, "@lru_cache(None)"));
    let first = code.root.children().into_iter().find(|node| node.kind() != "future_import_statement")?;
    let import = Wrap::insert(first.start(), format!("from functools import lru_cache{}", code.line_end()));
    Some(if code.text.contains("import lru_cache") {
        decorator
    } else {
        decorator.and(Change::fixed(import))
    })
}

/// A point is marked when first met, which is safe because no path comes back to it.
fn tabulate(code: &Code, function: &Function, position: [Node; 2], step: Node) -> Option<Change> {
    let [memo, known] = ["memo", "known"].map(|stem| code.fresh_name(stem));
    let [memo_cell, known_cell] =
        [&memo, &known].map(|name| format!("{name}[{}][{}]", position[0].text(), position[1].text()));
    let tables = code.sentence(&format!("long long {memo}[30][30], {known}[30][30]"));
    let mut change = Change::fixed(code.line_above(outermost(function), &tables));
    // Where the recursion is the last branch of a chain, the test goes into that branch.
    let calls = function.calls_of_itself();
    let is_single = |statement: &Node| {
        statement.kind() == "return_statement" && calls.iter().all(|call| statement.contains(call.node))
    };
    let step = step.descendants().find(is_single).unwrap_or(step);
    change = change
        .and(code.before(step, &code.if_then(&format!("{known_cell}++"), &format!("return {memo_cell}"))));
    for value in function
        .returns()
        .filter(|statement| statement.start() >= step.start())
        .filter_map(|statement| statement.children().first().copied())
    {
        let shown = Wrap::round(
            value.range(),
            Layer::Neighbour,
            code.spell(&format!("{memo_cell} = \0")).replace('\0', ""),
            "",
        );
        let switched = Wrap::round(
            value.range(),
            Layer::Neighbour,
            format!("(*({ON}?&{memo_cell}:&ghz_unused)=("),
            "))",
        );
        change = change.and(Change::new(shown, switched));
    }
    Some(change)
}

fn outermost<'t>(function: &Function<'t>) -> Node<'t> {
    function.node.ancestors().take_while(|node| node.parent().is_some()).last().unwrap_or(function.node)
}

/// A memo that takes 0 for "not yet known" forgets every point that no path reaches.
fn tell_zero_from_unknown(
    code: &Code,
    function: &Function,
    memo: Node,
    [row, column]: [Node; 2],
) -> Option<Edit> {
    let test = memo
        .ancestors()
        .find_map(shape::condition)
        .filter(|test| test.text().contains(memo.text()) && !code.is_python())?;
    let known = code.fresh_name("seen");
    let table = Change::fixed(code.line_above(outermost(function), &format!("int {known}[30][30];")));
    let why = t!(
        "0 is a count too, so it cannot also mean not yet worked out.",
        "路径数也可能是 0，不能用 0 表示还没算过。"
    );
    Some(MemoForgetsZero.edit(
        USUAL + 2,
        table.and(Change::value(test, format!("{known}[{}][{}]++", row.text(), column.text()))),
        why,
    ))
}

/// For a memo that is looked up, but not stored or not flagged.
fn complete(code: &Code, function: &Function, memo: Node, step: Node, edits: &mut Vec<Edit>) {
    let why = t!(
        "The memo was never filled in, so nothing was remembered.",
        "记忆化数组没有记下来，等于没有记忆化。"
    );
    let flag = memo
        .ancestors()
        .find_map(shape::condition)
        .and_then(|test| shape::cell(shape::binary(test).map_or(test, |test| test.left)));
    if let Some(flag) = flag.filter(|flag| flag.node.text() != memo.text()) {
        let truth = if code.is_python() { "True" } else { "1" };
        edits.push(
            TooSlow
                .edit(
                    OBVIOUS,
                    code.before(step, &code.sentence(&format!("{} = {truth}", flag.node.text()))),
                    why,
                )
                .sweep("memo"),
        );
    }
    for statement in function.returns().filter(|statement| statement.start() >= step.start()) {
        let Some(&value) =
            statement.children().first().filter(|value| !value.text().starts_with(memo.text()))
        else {
            continue;
        };
        let change = match code.is_python() {
            true => code
                .before(statement, &code.spell(&format!("{} = {}", memo.text(), value.text())))
                .and(Change::value(value, memo.text())),
            false => Change::within(
                value,
                vec![Wrap::insert(
                    value.start(),
                    code.spell(&format!("{} = \0", memo.text())).replace('\0', ""),
                )],
            ),
        };
        edits.push(TooSlow.edit(OBVIOUS, change, why).sweep("memo"));
    }
}

/// For a memo that is stored, but never looked up.
fn consult(code: &Code, function: &Function, step: Node, edits: &mut Vec<Edit>) {
    let is_lasting = |base: Node| code.names.variable(base).is_some_and(|array| array.kind == Kind::Global);
    for store in code.stores.iter().filter(|store| {
        function.node.contains(store.statement) && store.counts() && is_lasting(store.cell.base)
    }) {
        let memo = store.assignment.left.text();
        let why = t!("The memo was filled in, but never looked up.", "记忆化数组只存不查，等于没有记忆化。");
        for known in [memo.to_owned(), format!("{memo} != -1")] {
            edits.push(TooSlow.edit(
                OBVIOUS,
                code.before(step, &code.if_then(&known, &format!("return {memo}"))),
                why,
            ));
        }
    }
}
