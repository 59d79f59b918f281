//! A variable for its twin on the other axis: `n` for `m`, `i` for `j`, `dx` for `dy`.

use super::{Edit, ODD, RARE, USUAL};
use crate::diagnosis::Mistake::{self, *};
use crate::reading::{Code, Kind, Loop, Variable, shape};
use crate::repair::change::{Change, Wrap, respelled};
use crate::repair::writing::{Axes, are_in_order};
use crate::syntax::Node;

/// Besides its twins, a name is tried as this many other variables in scope.
const MAX_STRANGERS: usize = 6;

pub fn propose<'t>(code: &Code<'t>, edits: &mut Vec<Edit>) {
    let axes = Axes::of(code);
    let integers: Vec<&Variable> = code
        .names
        .variables
        .iter()
        .filter(|variable| code.is_integer(variable) && !variable.is_constant)
        .collect();
    for node in code
        .all(&["identifier", "field_expression", "attribute", "subscript_expression", "subscript"])
        .filter(|&node| is_replaceable(code, node))
    {
        let old = node.text();
        let own = code.names.variable(node);
        let fits = |name: &str| match (own, code.names.visible(name, node.start())) {
            (Some(own), Some(other)) => {
                own.type_name == other.type_name
                    && own.sizes.len() == other.sizes.len()
                    && other.kind != Kind::Function
            }
            _ => {
                node.kind() != "identifier"
                    && old.split(['.', '[', '-']).next() == name.split(['.', '[', '-']).next()
            }
        };
        let numbered =
            code.names.variables.iter().map(Variable::name).filter(|name| differ_in_number(old, name));
        let twins = axes.twins(old).map(|twin| (twin, USUAL)).chain(numbered.map(|name| (name, USUAL + 2)));
        let is_integer = own.is_some_and(|own| integers.iter().any(|integer| integer.node == own.node));
        let is_likely =
            |other: &&&Variable| !code.is_python() || (code.is_input(node) && code.is_input(other.node));
        let strangers = integers
            .iter()
            .rev()
            .filter(|other| is_integer && other.scope.contains(&node.start()))
            .filter(is_likely);
        let strangers = strangers.take(MAX_STRANGERS + 2).map(|other| {
            (other.name(), if code.is_input(other.node) && code.is_input(node) { RARE } else { ODD })
        });
        for (new, cost) in twins.chain(strangers).filter(|&(new, _)| new != old && fits(new)) {
            if is_pointless(node, new) {
                continue;
            }
            // A bound is mistaken for its twin more often than a counter is.
            let cost = cost - u32::from(code.is_input(node));
            let spoils_input = shape::is_written(node)
                && !code.is_input(node)
                && code.inputs.iter().any(|input| input.text() == new);
            if spoils_input {
                continue;
            }
            let why = super::must_be(old, new);
            let edit = confusion(code, node, [old, new]).edit(cost, rename(code, node, new), why);
            edits.push(if cost <= RARE {
                edit.twin(format!("{} {}", old.min(new), old.max(new)))
            } else {
                edit
            });
        }
    }
    let points = |node: Node<'t>| match shape::call(node) {
        Some(call) if code.takes_values(call.name) => {
            call.arguments.rchunks_exact(2).map(|pair| [pair[0], pair[1]]).collect()
        }
        Some(_) => Vec::new(),
        None => Vec::from_iter(shape::pair(node)),
    };
    let points = code.nodes.iter().flat_map(|&node| points(node).into_iter().map(move |point| (node, point)));
    for (node, [row, column]) in points.filter(|(_, point)| point.iter().all(|&part| code.is_number(part))) {
        if row.text() != column.text()
            && (shape::number(row).and(shape::number(column)).is_none() || node.subscript().is_some())
        {
            let why = t!("Row and column were the wrong way round.", "行和列写反了。");
            // Two names that stand in the order of their declarations are less likely to be the wrong pair.
            let declared =
                |part: Node| code.names.variable(shape::offset(part).0).map(|variable| variable.node.start());
            let is_literal = shape::number(row).is_some();
            let cost = match are_in_order(row.text(), column.text()).filter(|_| !is_literal) {
                Some(false) => USUAL - 1,
                Some(true) => RARE + 2,
                None if declared(row) > declared(column) => USUAL,
                None => USUAL + 3,
            };
            edits.push(
                confusion(code, node, [row.text(), column.text()])
                    .edit(cost, Change::value(row, column.text()).and(Change::value(column, row.text())), why)
                    .twin("swap"),
            );
        }
    }
    for cell in code.cells.iter().filter(|cell| code.is_python() && cell.indices.len() == 1) {
        // The twin of `at["x"]` may stand nowhere else.
        let (old, new) = (cell.node.text(), cell.node.text().replace("\"x\"", "\"y\"").replace("'x'", "'y'"));
        let why = super::must_be(old, &new);
        edits.extend((new != old).then(|| WrongVariable.edit(USUAL, Change::value(cell.node, &new), why)));
    }
}

/// As `flag1` and `flag2`, or `f` and `f2`, do: a line that is copied often keeps the wrong one.
fn differ_in_number(first: &str, second: &str) -> bool {
    let [first, second] =
        [first, second].map(|name| name.trim_end_matches(|last: char| last.is_ascii_digit()));
    first == second
}

fn confusion(code: &Code, place: Node, [first, second]: [&str; 2]) -> Mistake {
    let are_sides =
        code.input_pair(0, place).is_some_and(|sides| sides == [first, second] || sides == [second, first]);
    if are_sides { SidesSwapped } else { WrongVariable }
}

fn is_replaceable(code: &Code, node: Node) -> bool {
    let is_bound = node.parent().is_some_and(|parent| {
        parent.fields("declarator").contains(&node)
            || parent.field("function") == Some(node)
            || parent.is(&[
                "field_expression",
                "attribute",
                "keyword_argument",
                "pattern_list",
                "tuple_pattern",
                "global_statement",
                "for_in_clause",
                "function_definition",
            ])
            || (parent.kind() == "for_statement" && parent.field("left") == Some(node))
    });
    let is_macro_counter =
        Loop::counting(node).is_some_and(|counted| counted.counter == node && counted.node.is_loop_macro());
    !is_bound && !is_macro_counter && !code.inputs.contains(&node)
}

/// Whether `new` would only switch a test off: by comparing a name with itself, or repeating another clause.
fn is_pointless(node: Node, new: &str) -> bool {
    let Some(test) =
        node.ancestors().take(3).filter_map(shape::binary).find(|test| test.is(&shape::COMPARISONS))
    else {
        return false;
    };
    let respelled = shape::squeezed(&respelled(test.node, &[Wrap::replace(node.range(), new)]));
    let whole = test
        .node
        .ancestors()
        .take_while(|outer| shape::binary(*outer).is_some_and(|chain| chain.is(&["&&", "||"])))
        .last();
    let other_side = if test.left.contains(node) { test.right } else { test.left };
    shape::offset(other_side).0.text() == new
        || whole.is_some_and(|whole| {
            whole.descendants().any(|clause| shape::squeezed(clause.text()) == respelled)
        })
}

/// `new` in place of the variable `node`, wherever it stands.
pub fn rename(code: &Code, node: Node, new: &str) -> Change {
    // In C a choice between two variables cannot be assigned to, so what assigns is switched whole.
    let is_array =
        node.parent().is_some_and(|parent| parent.subscript().is_some() && parent.start() == node.start());
    match node.parent().filter(|parent| {
        (is_array || shape::is_written(node)) && !code.is_python() && parent.kind() != "binary_expression"
    }) {
        Some(host) => Change::within(host, vec![Wrap::replace(node.range(), new)]),
        None => Change::value(node, new),
    }
}
