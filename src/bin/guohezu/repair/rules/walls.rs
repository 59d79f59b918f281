//! Reading a map or a list of walls, and finding a wall again where it was put.

use super::prelude::*;
use crate::problem::Format;

rules! {
    wrong_wall(characters, Any): Harmless WrongWall "cses-1638/w02.cpp" =>
        t!("This problem's maps never hold {}.", "本题的地图里没有 {}。");
    newline_by_scanf(calls, C): Harmless NewlineAsCell "dp-h/w03.cpp" =>
        t!("%c takes the next character, even if that is the end of a line.", "%c 读的是下一个字符，哪怕它是换行符。");
    newline_left(calls, C): Obvious NewlineAsCell "cses-1638/w06.cpp" =>
        t!("The end of a line is still unread here, and the next read takes it.", "到这里，行末的换行符还没读走，会被下一次读入拿到。");
    split_row(calls, Python): Harmless InputFormat "dp-h/w16.py" =>
        t!("A row has no spaces, so it is not split into cells.", "一行里没有空格，这样分不出一个个格子。");
    map_out_of_step(program, Any): Obvious OffByOne "dp-h/w07.cpp" =>
        t!("{} is not counted from the same number as the table.", "{} 的下标和递推表不是从同一个数开始的。");
    list_out_of_step(stores, Any): Obvious OffByOne "p1176/w06.cpp" =>
        t!("The input counts from 1, and {} is not the cell that the rest takes for this wall.", "输入的行列从 1 开始，{} 和别处用的下标对不上。");
    counted_wall(nodes, Any): Obvious RepeatedWall "p1176/w07.cpp" =>
        t!("A wall may be listed twice, and the second time changes its mark.", "同一个障碍可能出现两次，第二次会把标记改掉。");
}

/// What other problems draw their walls with.
const OTHER_WALLS: &str = "#*xX@1";

fn wrong_wall(code: &Survey, literal: Node) -> Option<[Proposal; 2]> {
    let Format::Map { wall, .. } = code.bounds.problem.format else { return None };
    let old = shape::character(literal).filter(|&old| ![wall, '.', ' '].contains(&old))?;
    let to = |new: char, is_likely: bool| {
        let text = literal.text().replace(old, &new.to_string());
        let change = match code.nodes.contains(&literal) {
            true => Change::rewrite(literal, text),
            false if is_likely => Change::replace(literal.range(), text),
            false => Change::default(),
        };
        change.about(literal).variant(new).ranked(if is_likely { Rank::Harmless } else { Rank::Usual })
    };
    Some([to(wall, OTHER_WALLS.contains(old)), to('.', false)])
}

fn newline_by_scanf(_: &Survey, call: Call) -> Option<Change> {
    let format =
        *call.arguments.first().filter(|format| call.name == "scanf" && format.text() == "\"%c\"")?;
    Some(Change::rewrite(format, "\" %c\""))
}

/// Before or after the loop over a row's cells, or after the sizes.
fn newline_left(code: &Survey, read: Call) -> Option<Vec<Change>> {
    let (skip, is_by_cell) = match read.name {
        "getchar" => ("getchar()", true),
        "get" => ("cin.get()", true),
        "fgets" | "gets" => ("getchar()", false),
        "getline" => ("cin.ignore()", false),
        _ => return None,
    };
    let skip = code.stated(&if code.text.contains("std::cin") {
        skip.replace("cin", "std::cin")
    } else {
        skip.into()
    });
    let row = read.node.ancestors().find(|&outer| shape::is_loop(outer))?;
    let mut changes = vec![code.after(shape::statement(*code.inputs.last()?)?, &skip)];
    changes
        .extend(is_by_cell.then(|| [code.before(row, &skip), code.after(row, &skip)]).into_iter().flatten());
    Some(changes)
}

/// `input().split()` for a row.
fn split_row(code: &Survey, call: Call) -> Option<Change> {
    let is_row = call.name == "split"
        && call.node.ancestors().any(|outer| shape::is_loop(outer) || outer.is(Kind::Comprehension));
    let line = call.node.function()?.object().filter(|_| is_row && code.bounds.has(Need::Map))?;
    (shape::call(line).is_some()).then(|| Change::replace(line.end()..call.node.end(), ""))
}

/// Every look at the map moves alike.
fn map_out_of_step(code: &Survey, _: ()) -> Option<Vec<Proposal>> {
    let looks = code.comparisons().filter(|test| shape::character(test.right).is_some());
    let looks = Vec::from_iter(looks.filter_map(|test| shape::cell(test.left)));
    let map = looks.first().filter(|_| code.bounds.has(Need::Map))?.base;
    let moved = |steps: [i64; 2]| {
        let indices = looks.iter().flat_map(|look| look.indices.iter().rev().zip(steps.into_iter().rev()));
        let shifts = indices.filter(|&(_, step)| step != 0).map(|(&index, step)| code.shift(index, step));
        Change::from_iter(shifts).about(map).variant(steps)
    };
    Some([[0, -1], [-1, -1], [-1, 0], [0, 1], [1, 1], [1, 0]].map(moved).into())
}

fn list_out_of_step<'t>(code: &Survey<'t>, store: &Store<'t>) -> Option<[Proposal; 2]> {
    let point = shape::pair(store.cell.node).filter(|_| is_in_list(code, store.statement))?;
    Some([-1, 1].map(|step| {
        Change::from_iter(point.map(|index| code.shift(index, step))).about(store.cell.node).variant(step)
    }))
}

/// `a[x][y]++`, `^= 1` or `= !a[x][y]`.
fn counted_wall<'t>(code: &Survey<'t>, node: Node<'t>) -> Option<Change> {
    let changed = shape::assignment(node)
        .filter(|given| given.operator != "=" || given.right.text().contains(given.left.text()));
    let cell = node.argument().filter(|_| node.is(Kind::Update)).or(changed.map(|given| given.left))?;
    let mark = if node.text().contains("--") || node.text().contains("-=") { -1 } else { 1 };
    (shape::pair(cell).is_some() && is_in_list(code, node))
        .then(|| Change::rewrite(node, code.spell(&format!("{} = {mark}", cell.text()))))
}

/// Whether `node` is in the loop that runs K times.
fn is_in_list(code: &Survey, node: Node) -> bool {
    let count = code
        .inputs
        .get(code.bounds.problem.format.header().len() - 1)
        .filter(|_| code.bounds.has(Need::List));
    let nearest = node.ancestors().find(|&outer| shape::is_loop(outer));
    let head = nearest.and_then(|repeated| repeated.condition().or(repeated.right()));
    let is_alone = nearest.is_some_and(|repeated| !repeated.ancestors().any(shape::is_loop));
    is_alone && head.zip(count).is_some_and(|(head, count)| shape::mentions(head, count.text()))
}
