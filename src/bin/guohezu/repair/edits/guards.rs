//! Bounds checks on stores, on reads and on a recursion.

use super::{Edit, OBVIOUS, RARE, USUAL};
use crate::repair::change::{Change, Wrap};
use crate::repair::code::{Code, Loop, Store, shape};
use crate::syntax::{Node, Subscript};

/// The comparisons that keep the indices of one cell on the board: each as itself and as its contrary.
#[derive(Default)]
struct Checks {
    low: Vec<[String; 2]>,
    high: Vec<[String; 2]>,
}

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for store in &code.stores {
        guard_store(code, store, edits);
    }
    let is_stored = |cell: &Subscript| code.stores.iter().any(|store| store.cell.node == cell.node);
    for cell in code.cells.iter().filter(|cell| !is_stored(cell) && !shape::is_written(cell.node)) {
        guard_read(code, cell, edits);
    }
    stop_recursion(code, edits);
    code.all(&["expression_statement"]).for_each(|statement| guard_call(code, statement, edits));
    edits.extend(code.all(&["expression_statement"]).filter_map(|statement| flat_mark(code, statement)));
}

fn checks(code: &Code, cell: &Subscript) -> Checks {
    let mut checks = Checks::default();
    let is_board = cell.indices.len() == 2 || code.is_table(cell.base.text());
    let guards: Vec<String> = cell
        .node
        .ancestors()
        .filter_map(shape::condition)
        .filter(|test| !test.contains(cell.node) && shape::is_written(cell.node))
        .map(|test| shape::squeezed(test.text()))
        .collect();
    let is_new =
        |[check, _]: &[String; 2]| !guards.iter().any(|guard| guard.contains(&shape::squeezed(check)));
    let limits = code.input_pair(0, cell.node).or_else(|| swept_limits(code, cell));
    let is_keyed = cell.indices.iter().any(|index| index.kind() == "initializer_list");
    for (axis, &index) in cell.indices.iter().enumerate().filter(|_| is_board && !is_keyed) {
        let ((base, step), text) = (shape::offset(index), index.text());
        let has_effect = index.descendants().any(|node| node.is(&["update_expression", "call_expression"]));
        if shape::number(index).is_some() || has_effect || text.contains(['&', '%', '^']) {
            continue;
        }
        let is_counter = Loop::counting(base).is_some();
        let name = base.text();
        match step {
            -1 if !code.is_input(base) => checks.low.push([format!("{name} > 0"), format!("{name} == 0")]),
            _ if step < 0
                || !(is_counter || code.is_input(base) || (step > 0 && base.kind() == "identifier")) =>
            {
                checks.low.push([format!("{text} >= 0"), format!("{text} < 0")])
            }
            _ => {}
        }
        let is_container = code.names.variable(cell.base).is_some_and(|array| array.containers() > 0);
        if limits.is_none() && (is_container || code.is_python()) && (!is_counter || step > 0) {
            let row = format!("{}{}", cell.base.text(), "[0]".repeat(axis));
            let length = if code.is_python() { format!("len({row})") } else { format!("(int){row}.size()") };
            checks.high.push([format!("{text} < {length}"), format!("{text} >= {length}")]);
        }
        if let Some(limits) = limits.filter(|_| !is_counter || step > 0) {
            let limit = limits[(axis + 2 - cell.indices.len().min(2)).min(1)];
            checks
                .high
                .extend((name != limit).then(|| [format!("{text} <= {limit}"), format!("{text} > {limit}")]));
        }
    }
    checks.low.retain(is_new);
    checks.high.retain(is_new);
    checks
}

/// Where N and M go by other names, as in a class: how far the loops over this array run.
fn swept_limits<'t>(code: &Code<'t>, cell: &Subscript) -> Option<[&'t str; 2]> {
    code.cells.iter().filter(|other| other.base.text() == cell.base.text()).find_map(|other| {
        let limit = |&index: &Node<'t>| {
            let limit = Loop::counting(index)?.limit.map(|limit| shape::offset(limit).0)?;
            code.names.mean_the_same(limit, cell.node.start()).then(|| limit.text())
        };
        other.indices.iter().map(limit).collect::<Option<Vec<_>>>()?.try_into().ok()
    })
}

impl Checks {
    /// Each set worth trying, with its cost and the name of its sweep.
    fn choices(&self) -> Vec<(Vec<&[String; 2]>, u32, &'static str)> {
        let all = || self.low.iter().chain(&self.high);
        let mut choices =
            vec![(self.low.iter().collect::<Vec<_>>(), OBVIOUS + 1, "low"), (all().collect(), USUAL, "both")];
        choices.push((self.high.iter().collect(), USUAL - 1, "high"));
        choices.retain(|(checks, ..)| !checks.is_empty());
        choices
    }
}

fn joined(checks: &[&[String; 2]], is_contrary: bool) -> String {
    let clauses: Vec<&str> = checks.iter().map(|check| check[usize::from(is_contrary)].as_str()).collect();
    clauses.join(if is_contrary { " || " } else { " && " })
}

fn why_store(code: &Code, sweep: &str) -> &'static str {
    match sweep {
        "low" if code.is_python() => {
            t!("A negative index counts from the far end of the list.", "负数下标会从列表的另一头数起。")
        }
        _ => t!(
            "The point may be off the board, and then it is outside the array.",
            "这个点可能在棋盘外，直接写会越界。"
        ),
    }
}

fn guard_store<'t>(code: &Code<'t>, store: &Store<'t>, edits: &mut Vec<Edit>) {
    if !store.stands_alone() {
        return;
    }
    let chain: Vec<&Store> = code.stores.iter().filter(|other| other.statement == store.statement).collect();
    let indices = |store: &Store<'t>| store.cell.indices.iter().map(|index| index.text()).collect::<Vec<_>>();
    if chain.iter().any(|other| indices(other) != indices(store)) {
        return edits.extend(split_chain(code, &chain));
    }
    edits.extend(unclamp(code, store));
    let own = checks(code, &store.cell);
    let is_low_enough = own.high.is_empty();
    for (checks, cost, sweep) in own.choices() {
        let Some(change) = code.only_if(store.statement, &joined(&checks, false)) else { continue };
        let edit = Edit::new(cost, change, why_store(code, sweep)).sweep(sweep);
        let is_complete = (sweep == "low" && is_low_enough) || (sweep == "high" && own.low.is_empty());
        edits.push(if is_complete { edit.sweep("both") } else { edit });
    }
}

/// A point that is handed to a function, a queue or a list.
fn guard_call<'t>(code: &Code<'t>, statement: Node<'t>, edits: &mut Vec<Edit>) {
    let Some(call) =
        statement.children().pop().and_then(shape::call).filter(|_| code.printed(statement).is_none())
    else {
        return;
    };
    let points = call.node.descendants().filter(|node| node.subscript().is_none()).filter_map(shape::pair);
    let mut points = points
        .filter(|point| point.iter().all(|&part| code.is_number(part) && shape::number(part).is_none()));
    let Some([row, column]) = points.next().map(|point| point.map(Node::text)) else { return };
    let beyond = code.input_pair(0, statement).filter(|&limits| limits != [row, column]);
    let high = beyond.map(|[n, m]| format!("{row} <= {n} && {column} <= {m}"));
    let why = t!(
        "This point may be off the board, and must then be left out.",
        "这个点可能在棋盘外，那就不该处理它。"
    );
    for (key, inside) in high.into_iter().chain([format!("{row} >= 0 && {column} >= 0")]).rev().enumerate() {
        edits.extend(
            code.only_if(statement, &inside)
                .map(|change| Edit::new(RARE - 1, change, why).twin(format!("call {key}"))),
        );
    }
}

/// A mark at `id(x, y)` in a board of one dimension, where a column off the board lands in another row.
fn flat_mark<'t>(code: &Code<'t>, statement: Node<'t>) -> Option<Edit> {
    let named = shape::identifiers(statement).filter_map(|name| code.definition(name));
    let column = |node: Node<'t>| match shape::call(node) {
        Some(_) => shape::pair(node).filter(|_| node != statement.children()[0]).map(|[_, column]| column),
        None => shape::binary(node)
            .filter(|sum| {
                sum.operator == "+" && shape::binary(sum.left).is_some_and(|row| row.operator == "*")
            })
            .map(|sum| sum.right.unbracketed()),
    };
    let ([_, y], [_, m]) = (code.input_pair(2, statement)?, code.input_pair(0, statement)?);
    let mut columns = named.chain([statement]).flat_map(Node::descendants).filter_map(column);
    let column =
        columns.find(|&column| shape::mentions(code.definition(column).unwrap_or(column), y))?.text();
    let why = t!("A column off the board would land in another row.", "列号超出棋盘时，会落到别的行上。");
    Some(
        Edit::new(USUAL + 1, code.only_if(statement, &format!("{column} >= 0 && {column} <= {m}"))?, why)
            .sweep("flat"),
    )
}

pub fn why_not_clamped() -> &'static str {
    t!("A point off the board must be left out, not moved onto it.", "棋盘外的点应该跳过，不能挪到棋盘上。")
}

/// `max(x, 0)`, `min(x, n)` or `abs(x)` as an index.
fn unclamp<'t>(code: &Code<'t>, store: &Store<'t>) -> Option<Edit> {
    let (mut change, mut checks) = (Change::default(), Vec::new());
    for &index in &store.cell.indices {
        let Some(call) = shape::call(index) else { continue };
        let moving = *call.arguments.iter().max_by_key(|argument| argument.descendants().count())?;
        let limit =
            call.arguments.iter().find(|&&argument| argument != moving).map_or("0", |limit| limit.text());
        let operator = match call.name {
            "max" | "abs" => ">=",
            "min" => "<=",
            _ => return None,
        };
        checks.push(format!("{} {operator} {limit}", moving.text()));
        change = change.and(Change::value(index, moving.text()));
    }
    let guard = code.only_if(store.statement, &checks.join(" && ")).filter(|_| !checks.is_empty())?;
    Some(Edit::new(USUAL, change.and(guard), why_not_clamped()).sweep("clamp"))
}

/// `a[..] = a[..] = 1` cannot be guarded as one statement.
fn split_chain(code: &Code, chain: &[&Store]) -> Option<Edit> {
    let statement = chain[0].statement;
    let stores = chain.iter().map(|store| {
        let text = format!("{} = {}", store.assignment.left.text(), store.value().text());
        match checks(code, &store.cell).low {
            low if low.is_empty() => code.sentence(&text),
            low => code.if_then(&joined(&low.iter().collect::<Vec<_>>(), false), &text),
        }
    });
    let gap = format!("{}{}", code.line_end(), code.indentation(statement)?);
    let shown = Wrap::replace(statement.range(), stores.collect::<Vec<_>>().join(&gap));
    let edit = Edit::new(RARE, Change::within_statement(statement, vec![shown]), why_store(code, "low"));
    statement.parent().is_some_and(shape::is_block).then(|| edit.sweep("low"))
}

fn guard_read<'t>(code: &Code<'t>, cell: &Subscript<'t>, edits: &mut Vec<Edit>) {
    let why =
        t!("At the edge of the board this reads outside the array.", "在棋盘边上，这里会读到数组外面。");
    let read = cell.node.parent().filter(|parent| parent.kind() == "field_expression").unwrap_or(cell.node);
    let test = read.ancestors().find_map(shape::condition).filter(|test| test.contains(read));
    let added = code.stores.iter().find(|store| store.assignment.right == read && store.stands_alone());
    for (checks, cost, sweep) in checks(code, cell).choices() {
        let inside = joined(&checks, false);
        let changes = match (test, added) {
            (Some(test), _) => vec![
                Some(code.join(test, "&&", &inside, true)),
                Some(code.join(test, "||", &joined(&checks, true), true)),
            ],
            (_, Some(store)) => vec![code.only_if(store.statement, &inside)],
            _ => vec![Some(code.provided(read, &inside, "0"))],
        };
        for (index, change) in changes.into_iter().flatten().enumerate() {
            let edit = Edit::new(cost + 1, change, why).twin(format!("read {sweep} {index}"));
            edits.push(if sweep == "low" && test.is_none() {
                edit.sweep("low").sweep("reads")
            } else {
                edit
            });
        }
    }
}

fn stop_recursion(code: &Code, edits: &mut Vec<Edit>) {
    for function in &code.functions {
        let (Some([row, column]), Some(first)) = (function.position(), first_action(function.node)) else {
            continue;
        };
        let (row, column) = (row.text(), column.text());
        let beyond = code.input_pair(0, first).map(|[n, m]| format!("{row} > {n} || {column} > {m}"));
        let leave = if function.returns_a_value() { "return 0" } else { "return" };
        for outside in beyond.into_iter().chain([format!("{row} < 0 || {column} < 0")]) {
            let why = t!("The recursion must stop when it leaves the board.", "递归走出棋盘时必须停下。");
            edits.push(
                Edit::new(USUAL, code.before(first, &code.if_then(&outside, leave)), why).sweep("corner"),
            );
        }
    }
}

/// The first statement of a function that does something.
pub fn first_action(function: Node) -> Option<Node> {
    shape::body(function)
        .into_iter()
        .find(|statement| !statement.is(&["global_statement", "nonlocal_statement"]))
}
