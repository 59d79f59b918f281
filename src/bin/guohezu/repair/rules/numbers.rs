//! One wrong token: a bound or an index that is out by one, a constant, a truth value, an operator.

use super::prelude::*;
use crate::reading::macro_text;

rules! {
    wrong_first(numbers, Any): Usual WrongBound "y27.cpp" =>
        t!("The loop must not start at {}.", "循环不该从 {} 开始。");
    low_limit(numbers, Any): Usual WrongValue "h18.cpp" =>
        t!("The bound {} leaves the last ones out.", "边界 {} 小了，最后的会被漏掉。");
    high_limit(numbers, Any): Usual WrongValue "read_then_test.py" =>
        t!("The bound {} lets too much in.", "边界 {} 大了。");
    short_size(numbers, Any): Usual ArrayTooSmall "margin_too_small.cpp" =>
        t!("With {}, the last ones have no room.", "大小是 {} 的话，最后的没有位置。");
    other_marker(binaries, Any): Usual WrongValue "two_markers.c" =>
        t!("{} is not the value that marks these cells elsewhere.", "{} 和别处用的标记不一致。");
    count_as_marker(comparisons, Any): Usual WrongValue "marker_one_in_table.c" =>
        t!("A count can be {} too, so that cannot mark a closed point.", "路径数也可能是 {}，不能用它来标记控制点。");
    out_by_one(numbers, Any): Usual WrongValue "u23.cpp" => not_this_value();
    other_truth(nodes, Any): Usual WrongValue "flag_backwards.cpp" => not_this_value();
    fixed_side(numbers, Any): Rare WrongValue "seed_inside_sample_size.c" =>
        t!("{} is fixed, but the board is as large as the input says.", "{} 是固定的数，而棋盘的大小由输入决定。");
    wrong_constant(program, C): Usual WrongValue "k14.c" => not_this_value();
    other_operator(binaries, Any): Rare WrongOperator "product_not_sum.c" =>
        t!("{} does not do what is needed here.", "{} 做的不是这里需要的运算。");
}

/// A named constant above this sizes an array, or is a modulus.
const MAX_CONSTANT: i64 = 10;

fn not_this_value() -> &'static str {
    t!("{} is not the value that is needed here.", "这里需要的值不是 {}。")
}

fn wrong_first(code: &Survey, first: Node) -> Option<Vec<Proposal>> {
    Slot::of(code, first).filter(|&slot| slot == Slot::First)?;
    let counted = first.ancestors().find_map(Loop::of)?;
    let is_new = |new: &str| !super::edges::is_filled_edge(code, &counted, new);
    let stepped = [1, -1].into_iter().filter(|&step| is_new(&code.shifted(first, step)));
    let fixed = ["0", "1"].into_iter().filter(|new| code.names.value(first).is_none() && is_new(new));
    let changes = stepped
        .map(|step| code.shift(first, step).variant(step))
        .chain(fixed.map(|new| Change::rewrite(first, new).variant(new).ranked(Rank::Rare)));
    Some(changes.map(|change| change.about(first)).collect())
}

fn low_limit(code: &Survey, limit: Node) -> Option<Proposal> {
    moved_limit(code, limit, 1)
}

fn high_limit(code: &Survey, limit: Node) -> Option<Proposal> {
    moved_limit(code, limit, -1)
}

fn moved_limit(code: &Survey, limit: Node, step: i64) -> Option<Proposal> {
    let mistake = out_of_step(code, limit, step > 0).unwrap_or(Mistake::WrongValue);
    // Outside the head of a loop, `<= n` on a board with no margin is right as it is.
    let test = limit.parent().filter(|_| mistake == Mistake::WrongValue).and_then(shape::binary);
    let is_exact = code.margin == 0 && code.is_input(limit) && test.is_some_and(|test| test.is(&["<=", ">"]));
    (Slot::of(code, limit)? == Slot::Limit).then(|| {
        let moved = code.shift(limit, step).about(limit).variant(code.is_input(shape::offset(limit).0));
        moved.named(mistake).ranked(if is_exact { Rank::Rare } else { Rank::Usual })
    })
}

fn short_size(code: &Survey, size: Node) -> Option<[Proposal; 2]> {
    let is_last_index = code.is_input(size) && !code.is_a_length(size.text());
    let rank = |step| if is_last_index && step == 1 { Rank::Harmless } else { Rank::Usual };
    (Slot::of(code, size)? == Slot::Size)
        .then(|| [1, 2].map(|step| code.shift(size, step).about(size).variant(step).ranked(rank(step))))
}

/// An array is marked with one value, and tested for another.
fn other_marker<'t>(code: &Survey<'t>, link: Binary<'t>) -> Option<Vec<Proposal>> {
    let array = |link: &Binary<'t>| {
        let is_literal = shape::number(link.right).is_some() || link.right.is(Kind::Text);
        Some(shape::cell(link.left).filter(|_| is_literal && link.is(&["=", "==", "!="]))?.base.text())
    };
    let (own, old) = (array(&link)?, link.right);
    let others = code
        .binaries()
        .filter(|other| array(other) == Some(own) && other.right.text() != old.text())
        .map(|other| other.right.text());
    Some(others.map(|new| Change::rewrite(old, new).about(old).variant((old.text(), new))).collect())
}

fn count_as_marker(code: &Survey, test: Binary) -> Option<Proposal> {
    let table = shape::cell(test.left)
        .filter(|cell| test.is(&["==", "!="]) && code.is_table(cell.base.text()))?
        .base
        .text();
    let marker = shape::number(test.right).filter(|&marker| marker > 0)?;
    let is_any_cell = |cell: Subscript| {
        cell.base.text() == table && cell.indices.iter().all(|&index| code.names.value(index).is_none())
    };
    let uses = code
        .binaries()
        .filter(|link| link.is(&["=", "==", "!="]) && shape::number(link.right) == Some(marker));
    let uses = uses.filter(|link| shape::cell(link.left).is_some_and(is_any_cell));
    Some(uses.map(|link| Change::rewrite(link.right, "-1")).collect::<Change>().about(test.right))
}

/// Or with the wrong sign. To add a step where there was none is a bolder guess.
fn out_by_one(code: &Survey, number: Node) -> Option<Vec<Proposal>> {
    let (slot, offset) = (
        Slot::of(code, number).filter(|slot| [Slot::Index, Slot::Other].contains(slot))?,
        shape::offset(number).1,
    );
    let is_mark = code.stores().any(|store| store.assignment.right == number);
    let moved = |step: i64| {
        let rank = match shape::number(number) {
            // To store 0 in place of a mark is mostly to remove the store, in a way that misleads.
            Some(old) if is_mark && old + step == 0 => Rank::Rare,
            Some(old) if settles_the_answer(code, number, old + step) => Rank::Rare,
            None if offset == 0 && shape::is_primary(number) => Rank::Rare,
            None if offset == 0 => Rank::Odd,
            _ => Rank::Usual,
        };
        code.shift(number, step).about(number).variant((slot, step)).ranked(rank)
    };
    let spoils_answer = |step| {
        number.parent().is_some_and(|parent| parent.is(Kind::Return))
            && shape::number(number).is_some_and(|old| !(0..=1).contains(&(old + step)))
    };
    let is_factor = number.parent().and_then(shape::binary).is_some_and(|link| link.is(&["*", "/"]));
    let idles_factor = |step| is_factor && shape::number(number) == Some(1 - step);
    // A walk that begins off the board only goes round a fault at the start.
    let is_corner = shape::number(number) == Some(0)
        && number.parent().and_then(Node::parent).and_then(shape::call).is_some_and(|call| {
            code.functions().any(|function| function.name == call.name && function.position().is_some())
        });
    Some(
        [1, -1, -2 * offset]
            .into_iter()
            .filter(|&step| {
                step != 0 && !spoils_answer(step) && !idles_factor(step) && (step > 0 || !is_corner)
            })
            .map(moved)
            .collect(),
    )
}

/// Whether returning `new` in place of `value` would make a function that says yes or no always say the same.
fn settles_the_answer(code: &Survey, value: Node, new: i64) -> bool {
    let statement = value.parent().filter(|parent| parent.is(Kind::Return));
    let Some(function) = statement.and_then(|statement| code.enclosing_function(statement)) else {
        return false;
    };
    let mut others = function.returns().filter(|&other| Some(other) != statement);
    others.all(|other| other.children().pop().and_then(shape::constant) == Some(new))
}

fn other_truth(code: &Survey, truth: Node) -> Option<Proposal> {
    let spellings = [("true", "false"), ("false", "true"), ("True", "False"), ("False", "True")];
    let (_, new) =
        spellings.into_iter().find(|(old, _)| *old == truth.text() && truth.is([Kind::True, Kind::False]))?;
    // Not odd, since then two that are both the wrong way round would not be tried together.
    let rank =
        if settles_the_answer(code, truth, truth.is(Kind::False).into()) { Rank::Rare } else { Rank::Usual };
    Some(
        Change::rewrite(truth, new)
            .about(truth)
            .variant(code.enclosing_function(truth).map(|function| function.name))
            .ranked(rank),
    )
}

fn fixed_side(code: &Survey, number: Node) -> Option<[Proposal; 2]> {
    Slot::of(code, number).filter(|&slot| slot != Slot::Size && code.names.value(number) > Some(5))?;
    Some(code.sides_at(number)?.map(|side| Change::rewrite(number, side).about(number).variant(side)))
}

/// It is changed where it is defined, and switched wherever it is used.
fn wrong_constant(code: &Survey, _: ()) -> Vec<Proposal> {
    let mut proposals = Vec::new();
    for (name, body) in
        code.all(Kind::Name).filter_map(|name| Some((name, code.names.constant_definition(name)?)))
    {
        let Some(old) = macro_text(body).parse::<i64>().ok().filter(|old| old.abs() <= MAX_CONSTANT) else {
            continue;
        };
        // A marker is sure to differ from any count at -1.
        for step in [1, -1, -1 - old].into_iter().filter(|&step| step != 0) {
            let everywhere: Change = code
                .all(Kind::Name)
                .filter(|other| other.text() == name.text())
                .map(|other| code.shift(other, step))
                .collect();
            let shown =
                Wrap::replace(body.start()..body.start() + macro_text(body).len(), (old + step).to_string());
            proposals.push(everywhere.shown_as([shown]).about(body).variant(step));
        }
    }
    proposals
}

fn other_operator(code: &Survey, link: Binary) -> Vec<Proposal> {
    let Binary { left, right, .. } = link;
    let is_count = |node| shape::cell(node).is_some() || shape::call(node).is_some();
    let others: &[&str] = match link.operator {
        "=" | "+=" if shape::binary(right.unbracketed()).is_some_and(|bit| bit.operator == "<<") => &["|="],
        "=" if shape::cell(left).is_none()
            && code.is_number(left)
            && !code.is_input(left)
            && shape::number(right).is_none_or(|step| step == 1) =>
        {
            &["+="]
        }
        _ if shape::number(right).is_some() || left.is(Kind::List) => &[],
        "+" if code.is_number(left) || shape::cell(right).is_some() => &["-"],
        "-" if code.is_number(left) || shape::cell(right).is_some() => &["+"],
        "*" | "|" | "||" if is_count(left) && is_count(right) => &["+"],
        "+=" | "|=" => &["="],
        "*=" | "-=" => &["+="],
        _ => &[],
    };
    let change = |&new: &&str| {
        let shown = Wrap::replace(link.operator_range.clone(), new);
        // A switch on the sign alone lets other edits to the same sum work.
        let signed = Wrap::around(right.range(), Layer::Neighbour, format!("((1-2*{ON})*("), "))");
        if link.is(&["+", "-"]) { Change::new(shown, signed) } else { Change::within(link.node, [shown]) }
            .about(link.node)
            .variant(new)
    };
    others.iter().map(change).collect()
}

/// The mistake of a wrong number or comparison in the head of a loop.
pub fn out_of_step(code: &Survey, node: Node, goes_further: bool) -> Option<Mistake> {
    let repeated = shape::statement(node).filter(|&statement| shape::is_loop(statement))?;
    Some(if goes_further && code.fills_table(repeated) {
        Mistake::LoopStopsShort
    } else {
        Mistake::WrongBound
    })
}

/// What a number is for.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Slot {
    First,
    Limit,
    Size,
    Index,
    Other,
}

impl Slot {
    /// `None` if it is only part of a number that has its own edits, or if changing it could be no repair.
    pub fn of(code: &Survey, node: Node) -> Option<Self> {
        let (parent, counted) = (node.parent()?, node.ancestors().take(4).find_map(Loop::of));
        let test = shape::binaries(parent).into_iter().find(|outer| outer.right == node);
        let is_argument = parent.is(Kind::Arguments)
            && parent
                .parent()
                .and_then(shape::call)
                .is_some_and(|call| call.name == "range" || code.takes_values(call.name));
        let is_plain = shape::number(node).is_some() || shape::offset(node).1 != 0;
        let is_status = parent.is(Kind::Return)
            && code.enclosing_function(node).is_some_and(|own| own.is_entry(code.language));
        Some(match parent.kind() {
            _ if counted.as_ref().is_some_and(|counted| counted.first == Some(node)) => Self::First,
            _ if counted.is_some_and(|counted| counted.limit == Some(node)) => Self::Limit,
            _ if super::sizes::is_size(node) => Self::Size,
            Kind::Indices | Kind::Subscript => Self::Index,
            // In `1 <= i`, it is the 1 that may be wrong.
            _ if test
                .as_ref()
                .is_some_and(|test| test.is(&shape::COMPARISONS) && shape::number(test.left).is_some()) =>
            {
                return None;
            }
            _ if test.as_ref().is_some_and(|test| test.is(&["<", "<=", ">", ">="])) => Self::Limit,
            Kind::Brackets | Kind::Unary => return None,
            _ if shape::offset(parent).1 != 0
                || shape::parity(parent).is_some_and(|turn| turn.right == node)
                || is_status =>
            {
                return None;
            }
            _ => (is_plain || is_argument || test.is_some_and(|test| test.is(&["==", "!="])))
                .then_some(Self::Other)?,
        })
    }
}
