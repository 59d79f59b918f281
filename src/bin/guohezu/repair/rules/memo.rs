//! A memo for a recursion that is right but walks every path, and the missing half of one.

use super::prelude::*;

rules! {
    no_memo(functions, Any): Harmless TooSlow "edges_in_a_choice.c" =>
        t!("Nothing is remembered, so each point is worked out again for every path.", "没有记忆化，每个点会被每条路径重复计算。");
    memo_not_stored(functions, Any): Obvious TooSlow "w34.cpp" =>
        t!("The memo is looked up, but never filled in.", "记忆化数组只查不存，等于没有记忆化。");
    memo_not_consulted(additions, Any): Obvious TooSlow "memo_unread.c" =>
        t!("The memo is filled in, but never looked up.", "记忆化数组只存不查，等于没有记忆化。");
    zero_as_unknown(functions, C): Usual MemoForgetsZero "w28.c" =>
        t!("0 is a count too, so it cannot also mean not yet worked out.", "路径数也可能是 0，不能用 0 表示还没算过。");
}

fn no_memo(code: &Survey, function: &Function) -> Option<Proposal> {
    let step = recursive_step(function)?;
    let change = if code.is_python() { decorated(code, function)? } else { tabulated(code, function, step)? };
    // Where there is a memo already, that is the one to mend.
    Some(change.ranked(if looked_up(function).is_some() { Rank::Odd } else { Rank::Harmless }))
}

/// Its value, or the flag that says that it has one.
fn memo_not_stored(code: &Survey, function: &Function) -> Option<Vec<Change>> {
    let (step, memo) = (recursive_step(function)?, looked_up(function)?);
    let test = memo
        .ancestors()
        .find_map(shape::condition)
        .map(|test| shape::binary(test).map_or(test, |test| test.left));
    let flag = test.and_then(shape::cell).filter(|flag| flag.node.text() != memo.text());
    let raised =
        flag.map(|flag| code.before(step, &code.stated(&format!("{} = {}", flag.node.text(), code.truth()))));
    let values = results_from(function, step).filter(|value| !value.text().starts_with(memo.text()));
    let stored = |value: Node| match code.is_python() {
        true => Some(
            code.before(value.parent()?, &code.spell(&format!("{} = {}", memo.text(), value.text())))
                .and(Change::rewrite(value, memo.text())),
        ),
        false => Some(stored_in(code, memo.text(), value)),
    };
    Some(raised.into_iter().chain(values.filter_map(stored)).collect())
}

fn memo_not_consulted(code: &Survey, store: &Store) -> Option<[Change; 2]> {
    let function = code
        .enclosing_function(store.statement)
        .filter(|function| looked_up(function).is_none_or(|memo| memo.start() > store.statement.start()))?;
    let (step, memo) = (recursive_step(function)?, store.assignment.left.text());
    Some(
        [memo.to_owned(), format!("{memo} != -1")]
            .map(|known| code.before(step, &code.if_then(&known, &format!("return {memo}")))),
    )
}

fn zero_as_unknown(code: &Survey, function: &Function) -> Option<Change> {
    let (step, memo, [row, column]) = (recursive_step(function)?, looked_up(function)?, function.position()?);
    let test =
        memo.ancestors().find_map(shape::condition).filter(|test| test.text().contains(memo.text()))?;
    let known = table_name(code, function, "seen");
    let flag = format!("{known}[{}][{}]", row.text(), column.text());
    let table = declared_above(code, function, &format!("int {known}{}", table_size(code)));
    Some(table.and(Change::rewrite(test, &flag)).and(code.before(step, &code.stated(&format!("{flag} = 1")))))
}

/// The statement that recurses. Where that is the last branch of a chain, it is the one in that branch.
fn recursive_step<'t>(function: &Function<'t>) -> Option<Node<'t>> {
    let step = shape::body(function.node)
        .into_iter()
        .find(|&statement| function.returns_a_value() && function.recurses_in(statement))?;
    // With one call, outside any loop, it does not branch.
    let calls = Some(function.calls_of_itself())
        .filter(|calls| calls.len() > 1 || calls[0].node.ancestors().any(shape::is_loop))?;
    let holds_all = |inner: &Node| {
        shape::is_statement(*inner)
            && calls.iter().all(|call| inner.contains(call.node))
            && !inner.ancestors().any(shape::is_loop)
    };
    Some(step.descendants().filter(holds_all).last().unwrap_or(step))
}

/// The cell that the function returns, if it has a memo.
fn looked_up<'t>(function: &Function<'t>) -> Option<Node<'t>> {
    function
        .returns()
        .filter_map(|statement| statement.children().pop())
        .find(|value| value.is(Kind::Subscript))
}

fn results_from<'t>(function: &Function<'t>, step: Node<'t>) -> impl Iterator<Item = Node<'t>> {
    function
        .returns()
        .filter(move |statement| statement.start() >= step.start())
        .filter_map(|statement| statement.children().pop())
}

fn decorated(code: &Survey, function: &Function) -> Option<Change> {
    function.node.parent().filter(|parent| !parent.is(Kind::Decorated))?;
    let decorator = Change::fixed(code.line_above(function.node, "@lru_cache(None)"));
    let first = code.root.children().into_iter().find(|node| !node.is(Kind::FutureImport))?;
    let import = Change::insert(first.start(), format!("from functools import lru_cache{}", code.line_end()));
    Some(if code.text.contains("import lru_cache") { decorator } else { decorator.and(import) })
}

/// A point is flagged when first met, which is safe because no path comes back to it.
fn tabulated(code: &Survey, function: &Function, step: Node) -> Option<Change> {
    let [row, column] = function.position()?.map(Node::text);
    let names = ["memo", "known"].map(|stem| table_name(code, function, stem));
    let [memo, known] = names.each_ref().map(|name| format!("{name}[{row}][{column}]"));
    let tables = declared_above(
        code,
        function,
        &format!("long long {1}{0}, {2}{0}", table_size(code), names[0], names[1]),
    );
    let lookup = [code.if_then(&known, &format!("return {memo}")), code.stated(&format!("{known} = 1"))]
        .join(&code.gap_before(step));
    Some(
        tables
            .and(code.before(step, &lookup))
            .and(results_from(function, step).map(|value| stored_in(code, &memo, value)).collect()),
    )
}

fn table_size(code: &Survey) -> String {
    format!("[{0}][{0}]", code.bounds.widest().max + 10)
}

fn table_name(code: &Survey, function: &Function, stem: &str) -> String {
    let is_alone = code.functions().filter(|other| recursive_step(other).is_some()).count() == 1;
    code.fresh_name(&if is_alone { stem.into() } else { format!("{stem}_{}", function.node.line()) })
}

fn stored_in(code: &Survey, memo: &str, value: Node) -> Change {
    let shown = Wrap::around(value.range(), Layer::Neighbour, code.spell(&format!("{memo} = ")), "");
    Change::new(
        shown,
        Wrap::around(
            value.range(),
            Layer::Neighbour,
            "({long long ghz_value=(",
            format!(");if({ON}){memo}=ghz_value;ghz_value;}})"),
        ),
    )
}

fn declared_above(code: &Survey, function: &Function, declaration: &str) -> Change {
    let outermost =
        function.node.ancestors().take_while(|node| node.parent().is_some()).last().unwrap_or(function.node);
    Change::fixed(code.line_above(outermost, &code.stated(declaration)))
}
