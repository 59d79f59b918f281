//! One of the program's own names or points in the place of another: `n` for `m`, `i` for `j`, the marks for the table.

use super::prelude::*;
use crate::repair::writing::are_in_order;

rules! {
    sides_swapped(program, Any): Usual SidesSwapped "transposed_loops.cpp" =>
        t!("Rows are counted by the first number of the input, and columns by the second.", "输入的第一个数是行，第二个数是列，这里用反了。");
    twin(nodes, Any): Usual WrongVariable "row_for_column.py" => not_meant();
    swapped_point(nodes, Any): Usual WrongVariable "g28.c" =>
        t!("Row and column are the wrong way round.", "行和列写反了。");
    other_point(nodes, Any): Usual WrongCondition "tests_the_horse.c" =>
        t!("{} is not the point that is meant here.", "这里要用的不是 {} 这个点。");
    other_array(nodes, Any): Usual WrongVariable "table_for_marks.c" => not_meant();
    stranger(nodes, Any): Odd WrongVariable "wrong_counter.c" => not_meant();
}

/// A name is tried as this many of the variables that were declared last.
const MAX_STRANGERS: usize = 8;
const MAX_OTHER_POINTS: usize = 6;

fn not_meant() -> &'static str {
    t!("{} is not the variable that is meant here.", "这里要用的不是 {} 这个变量。")
}

/// Wherever they are used, once they have been read and shifted.
fn sides_swapped(code: &Survey, _: ()) -> Option<Change> {
    let is_moved = |name: Node| {
        shape::statement(name).is_some_and(|statement| {
            code.shifted_inputs().iter().any(|&(input, _)| statement.contains(input))
        })
    };
    let swap = |name: Node| {
        let [n, m] =
            code.sides_at(name).filter(|sides| sides.contains(&name.text()) && sides[0] != sides[1])?;
        (is_replaceable(code, name) && !is_moved(name))
            .then(|| code.rename(name, if name.text() == n { m } else { n }))
    };
    Some(code.all(Kind::Name).filter_map(swap).collect::<Change>()).filter(|change| change.shown.len() > 2)
}

/// Its twin on the other axis; or `flag2` for `flag1`, since a line that is copied often keeps the wrong one.
fn twin<'t>(code: &Survey<'t>, name: Node<'t>) -> Vec<Proposal> {
    let stem = |name: &'t str| name.trim_end_matches(|last: char| last.is_ascii_digit());
    let numbered = code
        .variables()
        .map(Variable::name)
        .filter(|&other| name.is(Kind::Name) && stem(other) == stem(name.text()));
    code.axes.twins(name.text()).chain(numbered).filter_map(|new| renamed(code, name, new)).collect()
}

fn swapped_point<'t>(code: &Survey<'t>, node: Node<'t>) -> Vec<Proposal> {
    let points: Vec<[Node; 2]> = match shape::call(node) {
        Some(call) if code.takes_values(call.name) => {
            call.arguments.rchunks_exact(2).map(|pair| [pair[0], pair[1]]).collect()
        }
        Some(_) => Vec::new(),
        None => Vec::from_iter(shape::pair(node)),
    };
    let swap = |[row, column]: [Node<'t>; 2]| {
        let are_literals = shape::number(row).and(shape::number(column)).is_some();
        let declared =
            |part: Node| code.names.variable(shape::offset(part).0).map(|variable| variable.node.start());
        // Names that stand in their usual order are seldom the wrong pair.
        let rank = match are_in_order(row.text(), column.text()).filter(|_| !are_literals) {
            Some(false) => Rank::Obvious,
            Some(true) => Rank::Odd,
            None if declared(row) > declared(column) => Rank::Usual,
            None => Rank::Rare,
        };
        let change = Change::rewrite(row, column.text()).and(Change::rewrite(column, row.text()));
        (code.is_number(row)
            && code.is_number(column)
            && row.text() != column.text()
            && (!are_literals || node.is(Kind::Subscript)))
        .then(|| {
            change.ranked(rank).variant(rank.cost()).named(confusion(code, node, [row.text(), column.text()]))
        })
    };
    points.into_iter().filter_map(swap).collect()
}

/// A test of one point before a use of another. On a blamed line, any point that the program names is tried.
fn other_point<'t>(code: &Survey<'t>, node: Node<'t>) -> Option<Vec<Proposal>> {
    let point = |node: Node<'t>| {
        shape::pair(node)
            .filter(|parts| !node.is(Kind::Braces) && parts.iter().all(|&part| code.is_number(part)))
    };
    let old = point(node)?;
    let tested =
        node.ancestors().find(|&outer| shape::condition(outer).is_some_and(|test| test.contains(node)));
    let (scope, rank, mistake) = match tested {
        Some(branch) => (branch, Rank::Usual, Mistake::WrongCondition),
        None => (code.blamed.contains(&node.line()).then_some(code.root)?, Rank::Odd, Mistake::WrongValue),
    };
    let mut others: Vec<[Node; 2]> = scope.descendants().filter_map(point).collect();
    others.retain(|new| new.iter().all(|&part| code.names.mean_the_same(part, node.start())));
    others.sort_by_key(|new| new[0].start().abs_diff(node.start()));
    let moved = |new: [Node; 2]| {
        let changed = old.into_iter().zip(new).filter(|(old, new)| old.text() != new.text());
        changed
            .map(|(old, new)| Change::rewrite(old, new.text()))
            .collect::<Change>()
            .about(node)
            .ranked(rank)
            .named(mistake)
    };
    Some(others.into_iter().take(MAX_OTHER_POINTS).map(moved).collect())
}

/// The table for the marks, or the reverse.
fn other_array<'t>(code: &Survey<'t>, node: Node<'t>) -> Option<Vec<Proposal>> {
    let is_board = |cell: &Subscript| {
        cell.indices.len() == 2
            && (code.is_python()
                || code
                    .names
                    .variable(cell.base)
                    .is_some_and(|own| own.has_plain_type() || own.containers() == 2))
    };
    let is_by_reference =
        node.parent()?.is([Kind::Arguments, Kind::Pointer, Kind::Update, Kind::Initialised]);
    let old = shape::whole_subscript(node).filter(|cell| is_board(cell) && !is_by_reference)?.base;
    let others = code.stores().filter(|store| is_board(&store.cell)).map(|store| store.cell.base);
    let others =
        others.filter(|other| other.text() != old.text() && code.names.mean_the_same(*other, node.start()));
    Some(others.map(|other| code.rename(old, other.text()).about(old).variant(other.text())).collect())
}

/// Python's trials are too slow for any but one input in the place of another.
fn stranger<'t>(code: &Survey<'t>, name: Node<'t>) -> Option<Vec<Proposal>> {
    let is_number =
        |own: &&Variable| !own.is_constant && own.scope.contains(&name.start()) && code.is_integer(own);
    name.is(Kind::Name).then(|| code.names.variable(name))?.filter(is_number)?;
    let are_inputs = |other: &Variable| code.is_input(name) && code.is_input(other.node);
    let others = code
        .names
        .variables
        .iter()
        .rev()
        .filter(|other| !code.is_python() || are_inputs(other))
        .filter(is_number);
    let tried = |other: &Variable| {
        Some(renamed(code, name, other.name())?.ranked(if are_inputs(other) {
            Rank::Rare
        } else {
            Rank::Odd
        }))
    };
    Some(others.take(MAX_STRANGERS).filter_map(tried).collect())
}

fn renamed(code: &Survey, name: Node, new: &str) -> Option<Proposal> {
    let old = name.text();
    let fits = match (code.names.variable(name), code.names.visible(new, name.start())) {
        (Some(own), Some(other)) => {
            own.type_name == other.type_name
                && own.sizes.len() == other.sizes.len()
                && other.storage != Storage::Function
        }
        _ => !name.is(Kind::Name) && old.split(['.', '[', '-']).next() == new.split(['.', '[', '-']).next(),
    };
    let spoils_input = shape::is_written(name)
        && !code.is_input(name)
        && code.inputs.iter().any(|input| input.text() == new);
    (new != old && fits && !spoils_input && is_replaceable(code, name) && !is_pointless(name, new)).then(
        || {
            code.rename(name, new).about(name).variant((old.min(new), old.max(new))).named(confusion(
                code,
                name,
                [old, new],
            ))
        },
    )
}

fn confusion(code: &Survey, place: Node, [first, second]: [&str; 2]) -> Mistake {
    let are_sides =
        code.sides_at(place).is_some_and(|sides| sides == [first, second] || sides == [second, first]);
    if are_sides { Mistake::SidesSwapped } else { Mistake::WrongVariable }
}

fn is_replaceable(code: &Survey, node: Node) -> bool {
    let binders = [
        Kind::Field,
        Kind::Attribute,
        Kind::KeywordArgument,
        Kind::Pattern,
        Kind::Global,
        Kind::ComprehensionFor,
        Kind::Function,
    ];
    let is_bound = node.parent().is_some_and(|parent| {
        parent.is(binders)
            || parent.declarators().contains(&node)
            || parent.function() == Some(node)
            || (parent.is(Kind::For) && parent.left() == Some(node))
    });
    let is_macro_counter =
        Loop::counting(node).is_some_and(|counted| counted.counter == node && counted.node.is_loop_macro());
    !is_bound && !is_macro_counter && !code.inputs.contains(&node)
}

/// Whether `new` would only switch a test off: by comparing a name with itself, or repeating a clause
/// of its own chain or of the test before.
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
    let before = shape::statement(node).filter(|&own| shape::is_branch(own)).and_then(|own| {
        let sibling = own.parent()?.children().into_iter().take_while(|&sibling| sibling != own).last()?;
        shape::condition(sibling).filter(|_| shape::leaves(sibling))
    });
    let other_side = if test.left.contains(node) { test.right } else { test.left };
    shape::offset(other_side).0.text() == new
        || whole
            .into_iter()
            .chain(before)
            .flat_map(Node::descendants)
            .any(|clause| shape::squeezed(clause.text()) == respelled)
}
