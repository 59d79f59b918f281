//! Bounds checks on stores and on reads.

use super::{Edit, OBVIOUS, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Loop, Store, shape};
use crate::repair::change::{Change, Wrap};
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
            let [inside, outside] =
                if super::shifts::is_a_length(code, limit) { ["<", ">="] } else { ["<=", ">"] };
            let check = [inside, outside].map(|operator| format!("{text} {operator} {limit}"));
            checks.high.extend((name != limit).then_some(check));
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

pub fn why_store(code: &Code, sweep: &str) -> &'static str {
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
    let own = checks(code, &store.cell);
    // A guard that is there but out by one should be mended, not doubled.
    let guard =
        code.sole_guard(store.statement).and_then(shape::condition).map(shape::clauses).unwrap_or_default();
    let is_doubled = |[check, _]: &&[String; 2]| {
        guard.iter().filter_map(|&clause| shape::binary(clause)).any(|test| {
            let name = shape::offset(test.left).0.text();
            check.starts_with(name) && check.contains('>') == test.operator.contains('>')
        })
    };
    let is_low_enough = own.high.is_empty();
    for (checks, cost, sweep) in own.choices() {
        let Some(change) = code.only_if(store.statement, &joined(&checks, false)) else { continue };
        let surcharge = if checks.iter().any(is_doubled) { 4 } else { 0 };
        let mistake = match code.marks().any(|mark| mark.statement == store.statement) {
            true if sweep == "high" || own.low.is_empty() => IndexPastEnd,
            true => NegativeIndex,
            false => OutOfBounds,
        };
        let edit = mistake.edit(cost + surcharge, change, why_store(code, sweep)).sweep(sweep);
        let is_complete = (sweep == "low" && is_low_enough) || (sweep == "high" && own.low.is_empty());
        edits.push(if is_complete { edit.sweep("both") } else { edit });
    }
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
    let edit =
        NegativeIndex.edit(RARE, Change::within_statement(statement, vec![shown]), why_store(code, "low"));
    statement.parent().is_some_and(shape::is_block).then(|| edit.sweep("low"))
}

fn guard_read<'t>(code: &Code<'t>, cell: &Subscript<'t>, edits: &mut Vec<Edit>) {
    let why = match code.is_python() {
        true => t!(
            "At the edge, this reads a cell that is not on the board.",
            "在棋盘边上，这里的下标会跑到棋盘外面。"
        ),
        false => {
            t!("At the edge of the board this reads outside the array.", "在棋盘边上，这里会读到数组外面。")
        }
    };
    let read = cell.node.parent().filter(|parent| parent.kind() == "field_expression").unwrap_or(cell.node);
    if read.parent().is_some_and(|call| call.field("function") == Some(read)) {
        return;
    }
    let test = read.ancestors().find_map(shape::condition).filter(|test| test.contains(read));
    let added = code.stores.iter().find(|store| store.assignment.right == read && store.stands_alone());
    for (checks, cost, sweep) in checks(code, cell).choices() {
        let inside = joined(&checks, false);
        let is_a_step_back = cell.indices.iter().any(|&index| shape::offset(index).1 == -1);
        let mistake = if sweep == "low" && is_a_step_back { IndexMinusOne } else { OutOfBounds };
        let changes = match (test, added) {
            (Some(test), _) => vec![
                Some(code.join(test, "&&", &inside, true)),
                Some(code.join(test, "||", &joined(&checks, true), true)),
            ],
            (_, Some(store)) => vec![code.only_if(store.statement, &inside)],
            _ => vec![Some(code.provided(read, &inside, "0"))],
        };
        for (index, change) in changes.into_iter().flatten().enumerate() {
            let edit = mistake.edit(cost + 1, change, why).twin(format!("read {sweep} {index}"));
            edits.push(if sweep == "low" && test.is_none() {
                edit.sweep("low").sweep("reads")
            } else {
                edit
            });
        }
    }
}
