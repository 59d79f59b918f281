//! Keeping reads and recursions on the board, and the comparisons that do so for any cell.

use super::prelude::*;

rules! {
    read_before_test(chains, Any): Obvious OutOfBounds "read_then_test.py" =>
        t!("The array is read before the test of its bounds.", "还没判断是否越界，就先访问了数组。");
    unguarded_read(reads, Any): Usual OutOfBounds "d33.cpp" =>
        t!("At the edge, {} is not on the board.", "在棋盘边上，{} 会跑到棋盘外面。");
    runaway_recursion(functions, Any): Usual OutOfBounds "never_stops.c" =>
        t!("The recursion goes on when it leaves the board.", "递归走出棋盘以后还在继续。");
}

fn read_before_test(code: &Survey, chain: Binary) -> Option<Change> {
    let mut clauses = shape::operands(chain.node, chain.operator);
    clauses.sort_by_key(|clause| clause.subscripts().next().is_some());
    let text = Vec::from_iter(clauses.iter().map(|clause| clause.text()))
        .join(&code.spell(&format!(" {} ", chain.operator)));
    (!clauses.is_sorted_by_key(|clause| clause.start())).then(|| Change::rewrite(chain.node, text))
}

fn unguarded_read<'t>(code: &Survey<'t>, cell: &Subscript<'t>) -> Vec<Proposal> {
    let read = cell.node.parent().filter(|parent| parent.is(Kind::Field)).unwrap_or(cell.node);
    let is_called = read.parent().is_some_and(|call| call.function() == Some(read));
    let test = read.ancestors().find_map(shape::condition).filter(|test| test.contains(read));
    let added = code.stores().find(|store| store.assignment.right == read && store.stands_alone());
    let is_a_step_back = cell.indices.iter().any(|&index| shape::offset(index).1 == -1);
    let mut proposals = Vec::new();
    for side in Side::ALL.into_iter().filter(|_| !is_called) {
        let checks = checks(code, cell, side);
        let Some(inside) = checks.inside() else { continue };
        let changes = match (test, added) {
            (Some(test), _) => {
                vec![code.join(test, "&&", &inside, true), code.join(test, "||", &checks.outside(), true)]
            }
            (_, Some(store)) => Vec::from_iter(code.only_if(store.statement, &inside)),
            _ => vec![code.provided(read, &inside)],
        };
        let mistake =
            if side == Side::Low && is_a_step_back { Mistake::IndexMinusOne } else { Mistake::OutOfBounds };
        proposals.extend(
            changes
                .into_iter()
                .enumerate()
                .map(|(form, change)| change.about(read).variant((side, form)).named(mistake)),
        );
    }
    proposals
}

fn runaway_recursion(code: &Survey, function: &Function) -> Vec<Change> {
    stops(code, function)
}

/// A first statement that ends a recursion beyond the target, and one that ends it before the start.
pub fn stops(code: &Survey, function: &Function) -> Vec<Change> {
    let (Some([row, column]), Some(first)) = (function.position(), function.actions().next()) else {
        return Vec::new();
    };
    let (row, column) = (row.text(), column.text());
    let beyond = |operator| {
        code.sides_at(first).map(|[n, m]| format!("{row} {operator} {n} || {column} {operator} {m}"))
    };
    let before = |edge| Some(format!("{row} < {edge} || {column} < {edge}"));
    let others = code.bounds.has(Need::Walls).then(|| [beyond(">="), before(1)]);
    let tests = [beyond(">"), before(0)].into_iter().chain(others.into_iter().flatten()).flatten();
    tests.map(|outside| code.before(first, &code.if_then(&outside, code.leaving(first)))).collect()
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Side {
    Low,
    /// The edge of a shifted board, before which lies its margin.
    Margin,
    High,
    Both,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Low, Self::Margin, Self::High, Self::Both];
}

/// Comparisons that all hold on the board: each as its left side, its operator and its right side.
pub struct Checks(Vec<(String, &'static str, String)>);

impl Checks {
    pub fn inside(&self) -> Option<String> {
        let clauses =
            Vec::from_iter(self.0.iter().map(|(left, operator, right)| format!("{left} {operator} {right}")));
        (!clauses.is_empty()).then(|| clauses.join(" && "))
    }

    fn outside(&self) -> String {
        let clauses = self.0.iter().filter_map(|(left, operator, right)| {
            Some(format!("{left} {} {right}", shape::contrary(operator)?))
        });
        Vec::from_iter(clauses).join(" || ")
    }

    /// Whether `branch` already bounds one of the same names on the same side, rightly or not.
    pub fn are_made_by(&self, branch: Node) -> bool {
        shape::condition(branch).into_iter().flat_map(shape::clauses).filter_map(shape::binary).any(|test| {
            let is_low = test.operator.contains('>') != shape::leaves(branch);
            let name = shape::offset(test.left).0.text();
            self.0
                .iter()
                .any(|(left, operator, _)| left.starts_with(name) && operator.contains('>') == is_low)
        })
    }
}

/// Those that a store is not under already.
pub fn checks(code: &Survey, cell: &Subscript, side: Side) -> Checks {
    let guards = cell
        .node
        .ancestors()
        .filter_map(shape::condition)
        .filter(|test| !test.contains(cell.node) && shape::is_written(cell.node));
    let made: String = guards.map(|test| shape::squeezed(test.text())).collect();
    let Checks(mut all) = all_checks(code, cell, side);
    all.retain(|(left, operator, right)| {
        !made.contains(&shape::squeezed(&format!("{left}{operator}{right}")))
    });
    Checks(all)
}

pub fn all_checks(code: &Survey, cell: &Subscript, side: Side) -> Checks {
    let (mut low, mut high, edge) =
        (Vec::new(), Vec::new(), if side == Side::Margin { code.margin } else { 0 });
    let is_board = (cell.indices.len() == 2 || code.is_table(cell.base.text()))
        && !code.names.variable(cell.base).is_some_and(|array| array.type_name.contains("map"));
    for (axis, &index) in cell.indices.iter().enumerate().filter(|_| is_board) {
        let ((base, step), text) = (shape::offset(index), index.text().to_owned());
        if shape::number(index).is_some()
            || text.contains(['&', '%', '^'])
            || index.descendants().any(|node| node.is([Kind::Update, Kind::Call]))
        {
            continue;
        }
        let is_counter = code.is_counter(base);
        if step == -1 && !code.is_input(base) {
            low.push((base.text().to_owned(), ">", edge.to_string()));
        } else if step < 0 || !(is_counter || code.is_input(base) || (step > 0 && base.is(Kind::Name))) {
            low.push((text.clone(), ">=", edge.to_string()));
        }
        let limit =
            limit(code, cell, axis).filter(|(_, limit)| (!is_counter || step > 0) && limit != base.text());
        high.extend(limit.map(|(operator, limit)| (text, operator, limit)));
    }
    Checks(match side {
        Side::Low | Side::Margin => low,
        Side::High => high,
        Side::Both => [low, high].concat(),
    })
}

/// The side of the board, or else the length of the container.
fn limit(code: &Survey, cell: &Subscript, axis: usize) -> Option<(&'static str, String)> {
    if let Some(sides) = code.sides_at(cell.node) {
        let side = sides[(axis + 2 - cell.indices.len().min(2)).min(1)];
        return Some((if code.is_a_length(side) { "<" } else { "<=" }, side.into()));
    }
    let row = format!("{}{}", cell.base.text(), "[0]".repeat(axis));
    match code.is_python() {
        true => Some(("<", format!("len({row})"))),
        false => {
            (code.names.variable(cell.base)?.containers() > 0).then(|| ("<", format!("(int){row}.size()")))
        }
    }
}
