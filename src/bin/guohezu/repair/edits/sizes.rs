//! Arrays with room for the largest board, and for leaps past its edge.

use super::{Edit, FormerSize, OBVIOUS};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Kind, Variable, macro_text, shape};
use crate::repair::change::{Change, Wrap};
use crate::syntax::Node;

/// Rows 0 to 20, a leap past them, and a shift of 2.
pub const ENOUGH: i64 = 25;
/// Anything smaller is a rolling row or a table of leaps.
const LEAST_BOARD: i64 = 5;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    if code.is_python() { python(code, edits) } else { c_family(code, edits) }
}

fn why(array: &str, size: i64) -> String {
    let last = size.saturating_sub(1);
    tr!(
        "{array} is too small: a size of {size} ends at index {last}.",
        "{array} 开小了：大小是 {size}，下标最多只能到 {last}。"
    )
}

/// The size to give a board of `size`, if that may be too small.
fn larger(code: &Code, size: i64) -> Option<i64> {
    let enough = if super::shifts::largest(code) > 2 { ENOUGH + 15 } else { ENOUGH };
    (LEAST_BOARD..enough).contains(&size).then_some(enough)
}

/// The size to give a list of the steps of one path, or of all points.
fn longer(size: i64) -> Option<i64> {
    [45, 1000].into_iter().find(|&enough| (ENOUGH + 1..enough - 3).contains(&size))
}

fn is_square(code: &Code, array: &Variable) -> bool {
    array
        .sizes
        .iter()
        .skip(1)
        .flatten()
        .any(|&size| code.names.value(size).is_none_or(|size| size >= LEAST_BOARD))
}

fn c_family(code: &Code, edits: &mut Vec<Edit>) {
    let is_board = |array: &&Variable| {
        array.value.is_none_or(|list| list.kind() != "initializer_list" || list.children().len() < 2)
    };
    let mut found: Vec<(usize, Edit)> = Vec::new();
    for array in code.names.variables.iter().filter(is_board) {
        let is_container = array.containers() > 0;
        let sizes: Vec<Option<Node>> = match is_container {
            true => container_sizes(array),
            false => array.sizes.clone(),
        };
        for (level, size) in sizes.into_iter().enumerate() {
            let Some((size, old)) = size.and_then(|size| Some((size, code.names.value(size)?))) else {
                continue;
            };
            let is_list = level == 0
                && !is_container
                && !is_square(code, array)
                && !code.nodes.iter().any(|node| node.kind() == "identifier" && node.text() == size.text());
            let Some(new) = larger(code, old).or(longer(old).filter(|_| is_list)) else { continue };
            let (wrap, constant) = enlarged(code, size, new - old);
            // A parameter's sizes must match its argument's, and a constant may bound loops too.
            let is_used_otherwise =
                constant.is_some_and(|name| code.nodes.iter().any(|node| node.text() == name));
            let is_passed = code
                .names
                .variables
                .iter()
                .any(|other| other.kind == Kind::Parameter && other.sizes.len() > 1);
            let key = match constant {
                Some(_) => wrap.range.start,
                None if is_passed => 0,
                None => array.node.start(),
            };
            let position = found.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
                found.push((
                    key,
                    ArrayTooSmall.edit(OBVIOUS, Change::default(), why(array.name(), old)).assumed(),
                ));
                found.len() - 1
            });
            let edit = &mut found[position].1;
            if !edit.change.shown.contains(&wrap) {
                edit.change = edit.change.clone().and(Change::fixed(wrap));
            }
            edit.former_sizes.push(FormerSize { array: array.name().into(), level, size: old });
            if is_container || is_used_otherwise {
                *edit = edit.clone().built();
            }
        }
    }
    for (name, old) in other_sizes(code) {
        let Some(new) = larger(code, old).filter(|_| old > 9) else { continue };
        let wrap = enlarged(code, name, new - old).0;
        if found.iter().all(|(_, edit)| !edit.change.shown.contains(&wrap)) {
            found.push((
                wrap.range.start,
                ArrayTooSmall.edit(OBVIOUS, Change::fixed(wrap), why(name.text(), old)).built(),
            ));
        }
    }
    edits.extend(found.into_iter().map(|(_, edit)| edit));
}

/// Sizes that belong to no variable of their own: in an alias, a `string`, a `new`, or as the length of a row.
fn other_sizes<'t>(code: &Code<'t>) -> Vec<(Node<'t>, i64)> {
    let is_in_macro = |name: &str| {
        code.macros.iter().any(|definition| shape::squeezed(definition.text()).contains(&format!("*{name}")))
    };
    let sizes = code.root.descendants().flat_map(|node| {
        match (node.kind(), shape::binary(node), shape::call(node)) {
            ("template_argument_list" | "new_declarator", ..) => node.children(),
            ("preproc_def", ..) => {
                node.field("name").filter(|name| is_in_macro(name.text())).into_iter().collect()
            }
            (_, Some(row), _) if row.operator == "*" && row.right.kind() == "identifier" => vec![row.right],
            (.., Some(call)) if ["string", "resize", "assign"].contains(&call.name) => {
                call.arguments.into_iter().take(1).collect()
            }
            _ => Vec::new(),
        }
    });
    sizes.filter_map(|size| Some((size, code.names.value(size)?))).collect()
}

/// The sizes in `array<array<int, 9>, 9>` and in `vector<vector<int>> f(9, vector<int>(9))`.
fn container_sizes<'t>(array: &Variable<'t>) -> Vec<Option<Node<'t>>> {
    let in_type = array.declaration.field("type").into_iter().flat_map(Node::descendants);
    let in_type = in_type
        .filter(|node| node.kind() == "template_argument_list")
        .map(|list| list.children().get(1).copied());
    let in_value = array.declarator.descendants().filter(|node| node.kind() == "argument_list");
    in_type.chain(in_value.map(|list| list.children().first().copied())).collect()
}

/// Grows `size` by `growth`: where its constant is defined, if it has one, whose name is then given too.
fn enlarged<'t>(code: &Code<'t>, size: Node<'t>, growth: i64) -> (Wrap, Option<&'t str>) {
    let name = shape::offset(size).0;
    let definition =
        code.names.constant_definition(name).map(|body| body.start()..body.start() + macro_text(body).len());
    let grown = |node| (code.names.value(node).unwrap_or_default() + growth).to_string();
    match definition {
        Some(range) => (Wrap::replace(range, grown(name)), Some(name.text())),
        None => (Wrap::replace(size.range(), grown(size)), None),
    }
}

fn python<'t>(code: &Code<'t>, edits: &mut Vec<Edit>) {
    let builds_lists = |statement: &Node| {
        statement.descendants().any(|node| node.is(&["list", "list_comprehension"]))
            || statement.text().contains("zeros")
    };
    for statement in code.all(&["expression_statement"]).filter(builds_lists) {
        let size_in = |node: Node<'t>| match (shape::binary(node), shape::call(node)) {
            (Some(product), _) if product.operator == "*" && product.left.kind() == "list" => {
                vec![product.right]
            }
            (_, Some(call)) if call.name == "range" && call.arguments.len() == 1 => call.arguments,
            (_, Some(call)) if call.name == "zeros" => {
                call.arguments.first().map(|shape| shape.children()).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        let (mut change, mut smallest) = (Change::default(), i64::MAX);
        for size in statement.descendants().flat_map(size_in) {
            let Some((old, new)) = code.names.value(size).and_then(|old| Some((old, larger(code, old)?)))
            else {
                continue;
            };
            let wrap = enlarged(code, size, new - old).0;
            if old > 9 && !change.shown.contains(&wrap) {
                (change, smallest) = (change.and(Change::fixed(wrap)), smallest.min(old));
            }
        }
        let name = shape::identifiers(statement).next().map_or("", Node::text);
        edits.push(ArrayTooSmall.edit(OBVIOUS, change, why(name, smallest)).assumed());
    }
}
