//! Python's own traps: rows that are one list, floats, missing keys, and lists that are no tuples.

use super::prelude::*;

rules! {
    repeated_row(binaries, Python): Harmless SharedRows "d41.py" => one_list();
    reused_row(nodes, Python): Harmless SharedRows "one_row_thrice.py" => one_list();
    aliased_list(binaries, Python): Obvious SharedRows "two_names_one_list.py" =>
        t!("Both names mean one list, so a change to one changes the other.", "两个名字指向同一个列表，改一个就等于改了另一个。");
    python_float(nodes, Python): Harmless FloatingPoint "w33.py" =>
        t!("This makes a float, so the answer is printed with a point.", "这里得到的是浮点数，答案会带上小数点。");
    missing_key(reads, Python): Obvious UnsetVariable "w29.py" =>
        t!("A point that was never stored raises a KeyError.", "没存过的点，直接取会抛出 KeyError。");
    list_for_tuple(binaries, Python): Usual WrongType "d41.py" =>
        t!("A list never equals a tuple, so the point is never found.", "列表和元组永远不相等，所以总是找不到这个点。");
    recursion_limit(functions, Python): Harmless DeepRecursion "dp-h/w17.py" =>
        t!("On the largest board, this goes deeper than Python allows.", "棋盘最大时，这个递归的层数超过了 Python 的限制。");
    spent_iterator(binaries, Python): Harmless WrongType "one_row_thrice.py" =>
        t!("This is an iterator: it has no indices, and one pass uses it up.", "这是迭代器：不能用下标，遍历一次就空了。");
}

fn one_list() -> &'static str {
    t!(
        "Every row is the same list, so a change to one changes all.",
        "每一行都是同一个列表，改一行就等于改了所有行。"
    )
}

/// `[[0] * m] * n`
fn repeated_row(code: &Survey, product: Binary) -> Option<Proposal> {
    let [row] = product.left.children()[..] else { return None };
    (product.operator == "*" && product.left.is(Kind::List) && is_list(code, row)).then_some(())?;
    let count = product.right.unbracketed();
    let change = Change::replace(product.left.end() - 1..count.start(), " for _ in range(")
        .and(Change::replace(count.end()..product.node.end(), ")]"));
    let name = product.node.parent().and_then(Node::left).map(Node::text);
    // Unless each row is made anew, a store to one changes all.
    let depths =
        code.stores().filter(|store| Some(store.array()) == name).map(|store| store.cell.indices.len());
    Some(if row.is(Kind::Name) { change.and(copied(row)) } else { change }.needed(depths.min() > Some(1)))
}

/// `f.append(row)`, or `[row for _ in range(n)]`.
fn reused_row(code: &Survey, node: Node) -> Option<Change> {
    let appended =
        shape::call(node).filter(|call| call.name == "append").and_then(|mut call| call.arguments.pop());
    let row = appended.or(node.body().filter(|_| node.is(Kind::Comprehension)))?;
    (row.is(Kind::Name) && is_list(code, row)).then(|| copied(row))
}

fn aliased_list(code: &Survey, Binary { operator, right: list, .. }: Binary) -> Option<[Change; 2]> {
    (operator == "=" && list.is(Kind::Name) && is_list(code, list))
        .then(|| [copied(list), Change::rewrite(list, format!("[row[:] for row in {}]", list.text()))])
}

/// `1.0`, and `/`.
fn python_float(_: &Survey, node: Node) -> Option<Change> {
    match shape::binary(node) {
        Some(division) => (division.operator == "/").then(|| Change::replace(division.operator_range, "//")),
        None => Some(Change::rewrite(
            node,
            node.text().trim_end_matches('0').strip_suffix('.').filter(|_| node.is(Kind::Float))?,
        )),
    }
}

fn missing_key(code: &Survey, cell: &Subscript) -> Option<Change> {
    let is_dictionary = |value: Node| value.text().starts_with('{') || value.text().starts_with("dict(");
    let has_pair = cell.indices.len() == 2 && cell.node.value() == Some(cell.base);
    let key = Vec::from_iter(cell.indices.iter().map(|index| index.text())).join(", ");
    let key = if has_pair { format!("({key})") } else { key };
    (has_pair || (cell.indices.len() == 1 && code.definition(cell.base).is_some_and(is_dictionary)))
        .then(|| Change::rewrite(cell.node, code.spell(&format!("{}.get({key}, 0)", cell.base.text()))))
}

fn list_for_tuple(_: &Survey, test: Binary) -> Vec<Proposal> {
    let (point, text) = (test.left, test.left.text());
    let inner = text.get(1..text.len() - 1).unwrap_or_default();
    let spellings = match point.kind() {
        _ if !test.operator.ends_with("in") => Vec::new(),
        Kind::List => vec![format!("({inner})")],
        Kind::Tuple => vec![format!("[{inner}]")],
        _ => vec![format!("tuple({text})"), format!("list({text})")],
    };
    spellings.into_iter().map(|new| Change::rewrite(point, new).variant(point.is(Kind::List))).collect()
}

fn spent_iterator(_: &Survey, given: Binary) -> Option<Change> {
    let (value, text) = (given.right, given.right.text());
    match shape::call(value).map(|call| call.name) {
        _ if given.operator != "=" || !given.left.is(Kind::Name) => None,
        Some("zip" | "map" | "filter" | "product") => {
            Some(Change::fixed(Wrap::around(value.range(), Layer::Operand, "list(", ")")))
        }
        _ => (value.is(Kind::Comprehension) && text.starts_with('(')).then(|| {
            Change::replace(value.start()..value.start() + 1, "[")
                .and(Change::replace(value.end() - 1..value.end(), "]"))
        }),
    }
}

fn recursion_limit(code: &Survey, function: &Function) -> Option<Proposal> {
    const DEFAULT_LIMIT: i64 = 1000;
    function.position()?;
    // A cache's wrapper may count as a call too.
    let (depth, enough) = (2 * i64::from(code.bounds.max), 10 * code.bounds.max);
    let change = match code.calls().find(|call| call.name == "setrecursionlimit") {
        Some(call) => {
            let limit = call
                .arguments
                .first()
                .filter(|&&limit| code.names.value(limit).is_some_and(|limit| limit < depth))?;
            Change::rewrite(*limit, enough.to_string())
        }
        None => {
            let outermost = code.root.children().into_iter().find(|outer| outer.contains(function.node))?;
            let import = if code.text.starts_with("import sys") { "" } else { "import sys; " };
            let raised = code.line_above(outermost, &format!("{import}sys.setrecursionlimit({enough})"));
            (depth > DEFAULT_LIMIT).then(|| Change::fixed(raised))?
        }
    };
    Some(change.needed(true))
}

fn is_list(code: &Survey, node: Node) -> bool {
    let node = code.names.variable(node).and_then(|variable| variable.value).unwrap_or(node);
    shape::operands(node, "*")[0].text().starts_with('[')
}

fn copied(row: Node) -> Change {
    Change::fixed(Wrap::around(row.range(), Layer::Operand, "", "[:]"))
}
