//! The count at the target is worked out, but another is printed, or none.

use super::prelude::*;

rules! {
    wrong_corner(results, Any): Usual WrongCellPrinted "backwards_prints_target.c" =>
        t!("The answer is not in {}.", "答案不在 {} 里。");
    tally_for_target(results, Any): Usual WrongCellPrinted "t54.cpp" =>
        t!("{} is not the count of the target.", "{} 不是终点的路径数。");
    wrong_rolling_row(results, Any): Usual WrongCellPrinted "w30.cpp" =>
        t!("Which of the two rows holds the last depends on its number.", "最后一行存在两行中的哪一行，要看行号的奇偶。");
    unprinted_answer(program, Any): Usual NoOutput "silent.c" =>
        t!("The answer is worked out, but never printed.", "答案算出来了，却没有输出。");
}

/// The target's cell or, for a table that is filled backwards, the start's. It may replace a sum of its neighbours.
fn wrong_corner(code: &Survey, answer: Node) -> Option<Vec<Proposal>> {
    let answer = code.definition(answer).unwrap_or(answer);
    let first = shape::operands(answer, "+")[0];
    let called = || shape::pair(first).filter(|_| first != answer).map(Vec::from);
    let printed =
        shape::cell(first).map(|cell| cell.indices).or_else(called).filter(|indices| indices.len() <= 2)?;
    let corners = [["0", "0"], code.sides_at(answer)?].into_iter().zip(code.corner_steps()).rev();
    let corners = corners.flat_map(|(corner, steps)| steps.map(|step| (corner, step)));
    let moved = |(corner, step): ([&str; 2], i64)| {
        let indices = printed.iter().zip(&corner[2 - printed.len()..]);
        let changed =
            indices.map(|(&old, name)| (old, code.plus(name, step))).filter(|(old, new)| old.text() != new);
        let mut wraps = Vec::from_iter(changed.map(|(old, new)| Wrap::replace(old.range(), new)));
        wraps.extend((!shape::is_primary(answer)).then(|| Wrap::replace(first.end()..answer.end(), "")));
        Change::within(answer, wraps).about(answer)
    };
    Some(corners.map(moved).collect())
}

/// The largest count, or the sum of them all.
fn tally_for_target<'t>(code: &Survey<'t>, answer: Node<'t>) -> Option<Vec<Proposal>> {
    let is_in_sweep =
        |write: &Node| write.ancestors().any(|outer| shape::is_loop(outer) && code.fills_table(outer));
    let returned = |call: Call| code.callee(&call)?.returns().last()?.children().pop();
    let value = code.definition(answer).filter(|&value| shape::call(value).is_some()).unwrap_or(answer);
    let tally = shape::call(value).and_then(returned).unwrap_or(value);
    code.writes_to(code.names.variable(tally)?).into_iter().find(is_in_sweep)?;
    Some(
        target_cells(code, tally).into_iter().map(|cell| Change::rewrite(tally, cell).about(tally)).collect(),
    )
}

/// Each way to write the target's cell at the end of `place`.
fn target_cells(code: &Survey, place: Node) -> Vec<String> {
    let cells = |store: &Store| {
        let target = code.sides_at(place)?;
        let target = &target[2_usize.saturating_sub(store.cell.indices.len())..];
        let cell = |step| String::from_iter(target.iter().map(|name| format!("[{}]", code.plus(name, step))));
        let [low, high] = code.corner_steps()[1];
        Some([high, low].map(|step| format!("{}{}", store.array(), cell(step))))
    };
    let tables = code.additions().filter(|store| code.names.mean_the_same(store.cell.base, place.end() - 1));
    tables.filter_map(cells).flatten().collect()
}

fn wrong_rolling_row(code: &Survey, answer: Node) -> Option<[Change; 2]> {
    let printed = shape::cell(answer)?;
    let rows = code
        .stores()
        .filter(|store| store.array() == printed.base.text())
        .filter_map(|store| store.cell.indices.first());
    let mut turns = rows.filter_map(|&row| shape::parity(code.definition(row).unwrap_or(row)));
    let turn = turns.find(|turn| code.is_counter(turn.left))?;
    let ([n, _], old) = (code.sides_at(answer)?, *printed.indices.first()?);
    let parity = &code.text[turn.left.end()..turn.node.end()];
    let other = code.plus(n, if code.bounds.has(Need::Horse) { 1 } else { -1 });
    Some([format!("{n}{parity}"), format!("({other}){parity}")].map(|new| Change::rewrite(old, new)))
}

/// A draft that works out no answer gets none.
fn unprinted_answer(code: &Survey, _: ()) -> Option<Vec<Change>> {
    let main = code.functions().find(|function| function.name == "main").map(|main| shape::body(main.node));
    let block = main.unwrap_or(code.root.children());
    let last =
        *block.iter().rfind(|statement| !statement.is(Kind::Return) && code.printed_values().is_empty())?;
    let print = |value: &str| match code.is_python() {
        true => format!("print({value})"),
        false if code.text.contains("std::cin") => code.stated(&format!("std::cout << {value}")),
        false if code.text.contains("cin") => code.stated(&format!("cout << {value}")),
        false => code.stated(&format!("printf(\"%lld\\n\", (long long){value})")),
    };
    let call = last
        .children()
        .pop()
        .and_then(shape::call)
        .filter(|call| code.functions().any(|own| own.name == call.name && own.returns_a_value()));
    let totals = code.variables().filter(|own| {
        code.is_integer(own) && own.scope.contains(&last.end()) && code.is_worked_out(own.node)
    });
    let values = target_cells(code, last).into_iter().chain(totals.map(|own| own.name().to_owned()));
    let wrapped = call.map(|call| Change::rewrite(last, print(call.node.text())));
    Some(wrapped.into_iter().chain(values.map(|value| code.after(last, &print(&value)))).collect())
}
