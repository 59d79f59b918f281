//! Python's own traps: rows that are one list, missing keys, and a missing `global`.

use super::{Edit, OBVIOUS, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Kind, shape};
use crate::repair::change::{Change, Layer, Wrap};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    if !code.is_python() {
        return;
    }
    shared_lists(code, edits);
    for (repeated, list) in
        code.all(&["for_statement"]).filter_map(|repeated| Some((repeated, repeated.field("right")?)))
    {
        let why = t!(
            "Removing from a list while going through it skips the next item.",
            "一边遍历一边删除，会跳过下一个元素。"
        );
        let copy = Change::fixed(Wrap::insert(list.end(), "[:]"));
        edits.extend(
            repeated
                .text()
                .contains(&format!("{}.remove(", list.text()))
                .then(|| WrongType.edit(OBVIOUS, copy, why).assumed()),
        );
    }
    edits.extend(code.all(&["assignment"]).filter_map(used_up));
    for call in code.calls().filter(|call| call.name == "pop" && call.arguments.is_empty()) {
        let (Some(method), has_deque) = (call.node.field("function"), code.text.contains("deque(")) else {
            continue;
        };
        let shown = Wrap::replace(method.end()..call.node.end(), if has_deque { "left()" } else { "(0)" });
        let why = t!("A queue gives up its first point, not its last.", "队列要从队头取，而不是队尾。");
        edits.push(WrongType.edit(USUAL, Change::fixed(shown), why));
    }
    for cell in code.cells.iter().filter(|cell| !shape::is_written(cell.node)) {
        let is_dictionary =
            |value: Node| value.kind().starts_with("dictionary") || value.text().starts_with("dict(");
        let mut given = code
            .all(&["assignment"])
            .filter_map(shape::assignment)
            .filter(|given| given.left.text() == cell.base.text());
        let is_keyed = cell.node.fields("subscript").len() > 1
            || cell.node.field("subscript").is_some_and(|key| key.kind() == "tuple");
        if is_keyed || given.any(|given| is_dictionary(given.right)) {
            let key: Vec<&str> = cell.indices.iter().map(|index| index.text()).collect();
            let key = if key.len() == 1 { key.concat() } else { format!("({})", key.join(", ")) };
            let text = code.spell(&format!("{}.get({key}, 0)", cell.base.text()));
            let why = t!(
                "A point that was never stored has 0 paths, not a KeyError.",
                "没存过的点路径数是 0，直接取会抛出 KeyError。"
            );
            edits.push(
                UnsetVariable.edit(OBVIOUS + 1, Change::value(cell.node, text), why).twin("get").sweep("get"),
            );
        }
    }
    for test in
        code.binaries().filter(|test| test.operator.ends_with("in") && test.left.is(&["list", "tuple"]))
    {
        let (range, [open, close]) =
            (test.left.range(), if test.left.kind() == "list" { ["(", ")"] } else { ["[", "]"] });
        let shown = vec![
            Wrap::replace(range.start..range.start + 1, open),
            Wrap::replace(range.end - 1..range.end, close),
        ];
        let why = t!(
            "A list never equals a tuple, so the point was never found.",
            "列表和元组永远不相等，所以总是找不到这个点。"
        );
        edits.push(WrongType.edit(USUAL, Change::within(test.left, shown), why).sweep("brackets"));
    }
    for test in
        code.binaries().filter(|test| test.operator.ends_with("in") && test.left.kind() == "identifier")
    {
        let why = t!(
            "A list never equals a tuple, so the point was never found.",
            "列表和元组永远不相等，所以总是找不到这个点。"
        );
        let converted = |kind| Change::fixed(Wrap::round(test.left.range(), Layer::Operand, kind, ")"));
        edits.extend(["list(", "tuple("].map(|kind| WrongType.edit(USUAL + 1, converted(kind), why)));
    }
    for bits in code.binaries().filter(|bits| {
        bits.is(&["&", "|"]) && bits.node.parent().is_some_and(|test| test.kind() == "comparison_operator")
    }) {
        let word = if bits.operator == "&" { " and " } else { " or " };
        let why = t!(
            "& and | work on bits, and bind tighter than a comparison.",
            "& 和 | 是位运算，而且比比较运算先算。"
        );
        edits.push(
            WrongOperator
                .edit(USUAL, Change::fixed(Wrap::replace(bits.left.end()..bits.right.start(), word)), why)
                .sweep("bits"),
        );
    }
    for local in code.names.variables.iter().filter(|variable| variable.kind == Kind::Local) {
        let has_global = code
            .names
            .variables
            .iter()
            .any(|other| other.kind == Kind::Global && other.name() == local.name());
        let first =
            code.function_round(local.node).and_then(|function| shape::body(function.node).first().copied());
        if let Some(first) = first.filter(|_| has_global) {
            let why = tr!(
                "Without global, {} is another variable inside the function.",
                "不写 global，函数里的 {} 就是另一个变量。",
                local.name()
            );
            edits.push(
                HiddenVariable
                    .edit(USUAL, code.before(first, &format!("global {}", local.name())), why)
                    .sweep("global"),
            );
        }
    }
}

/// A generator, a `map` or a `zip` that is kept under a name.
fn used_up(assignment: Node) -> Option<Edit> {
    let value = assignment
        .field("right")
        .filter(|_| assignment.field("left").is_some_and(|name| name.kind() == "identifier"))?;
    let change = match shape::call(value).map(|call| call.name) {
        Some("zip" | "map" | "filter" | "product") => {
            Change::fixed(Wrap::round(value.range(), Layer::Operand, "list(", ")"))
        }
        _ if value.kind() == "generator_expression" => {
            Change::fixed(Wrap::replace(value.start()..value.start() + 1, "["))
                .and(Change::fixed(Wrap::replace(value.end() - 1..value.end(), "]")))
        }
        _ => return None,
    };
    let why = t!("An iterator is used up by one pass; a list is not.", "迭代器遍历一次就空了，要用列表。");
    Some(WrongType.edit(USUAL + 1, change, why).assumed())
}

fn shared_lists(code: &Code, edits: &mut Vec<Edit>) {
    let is_list = |node: Node| {
        let node = code.names.variable(node).and_then(|variable| variable.value).unwrap_or(node);
        shape::operands(node, "*")[0].is(&["list", "list_comprehension"])
    };
    let why = t!(
        "Every row was the same list, so a change to one changed all.",
        "每一行都是同一个列表，改一行就等于改了所有行。"
    );
    let copy = |row: Node| Change::fixed(Wrap::round(row.range(), Layer::Operand, "", "[:]"));
    for product in code.binaries().filter(|product| product.operator == "*" && product.left.kind() == "list")
    {
        let [row] = product.left.children()[..] else { continue };
        let brackets = usize::from(product.right.kind() == "parenthesized_expression");
        let count = product.right.start() + brackets..product.right.end() - brackets;
        let change = Change::fixed(Wrap::replace(product.left.end() - 1..count.start, " for _ in range("))
            .and(Change::fixed(Wrap::replace(count.end..product.node.end(), ")]")));
        let name = product.node.parent().and_then(|given| given.field("left")).map(Node::text);
        let mut stores = code.stores.iter().filter(|store| Some(store.array()) == name).peekable();
        // Unless each row is made anew, a store to one changes all.
        let is_needed = stores.peek().is_some() && stores.all(|store| store.cell.indices.len() > 1);
        let change = if row.kind() == "identifier" { change.and(copy(row)) } else { change };
        edits.extend(
            is_list(row).then(|| Edit { is_needed, ..SharedRows.edit(OBVIOUS, change, why).assumed() }),
        );
    }
    let appended = code.calls().filter(|call| call.name == "append").flat_map(|call| call.arguments);
    let repeated = code.all(&["list_comprehension"]).filter_map(|list| list.field("body"));
    for row in appended.chain(repeated).filter(|&row| row.kind() == "identifier" && is_list(row)) {
        edits.push(SharedRows.edit(USUAL, copy(row), why).assumed());
    }
    for alias in code.all(&["assignment"]).filter_map(shape::assignment) {
        if alias.right.kind() == "identifier" && is_list(alias.right) {
            let why = t!(
                "Both names meant one list: this makes a copy.",
                "两个名字指向同一个列表，这里要复制一份。"
            );
            let rows = format!("[row[:] for row in {}]", alias.right.text());
            edits.extend(
                [copy(alias.right), Change::value(alias.right, rows)]
                    .map(|change| SharedRows.edit(USUAL, change, why)),
            );
        }
    }
}
