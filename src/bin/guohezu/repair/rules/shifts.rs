//! A shift of the board must move the target, the horse and the answer alike.

use super::numbers::Slot;
use super::prelude::*;

rules! {
    uneven_shift(program, Any): Obvious OffByOne "t48.cpp" => left_behind();
    unshifted_input(program, Any): Usual OffByOne "q47.cpp" => left_behind();
    unshifted_point(nodes, Any): Usual OffByOne "horse_not_shifted.c" => left_behind();
    unshifted_number(numbers, Any): Rare OffByOne "limit_not_shifted.c" => left_behind();
}

fn left_behind() -> &'static str {
    t!("{} is not shifted as the rest of the board is.", "{} 和棋盘上别的坐标没有对齐。")
}

/// One input is moved by another number than all the others are.
fn uneven_shift(code: &Survey, _: ()) -> Option<Proposal> {
    let shifted = code.shifted_inputs();
    let is_shared = |step: i64| shifted.iter().filter(|(_, other)| *other == step).count() > 1;
    let [(name, step)] = Vec::from_iter(shifted.iter().filter(|(_, step)| !is_shared(*step)))[..] else {
        return None;
    };
    let (_, usual) = shifted.iter().find(|(_, step)| is_shared(*step))?;
    let given = name.ancestors().find_map(shape::assignment)?;
    Some(code.shift(given.right, usual - step).about(*name))
}

/// Brings one or both of a pair up to the shift of the other inputs, or to that of the table.
fn unshifted_input(code: &Survey, _: ()) -> Option<Vec<Proposal>> {
    let shifted = code.shifted_inputs();
    let anchor = shape::statement(shifted.last().map(|&(name, _)| name).or(code.inputs.last().copied())?)?;
    let shift_of = |input: &Node| {
        shifted.iter().filter(|(name, _)| name.text() == input.text()).map(|(_, step)| step).sum::<i64>()
    };
    let shift = |pair: &[Node], names: &[Node], goal: i64| {
        let step = Some(goal - shift_of(&names[0])).filter(|&step| step > 0)?;
        let is_stepped = step == 1 && anchor.text().contains("++");
        let moved = |name: &Node| {
            if is_stepped {
                format!("{}++;", name.text())
            } else {
                code.stated(&format!("{} += {step}", name.text()))
            }
        };
        let text = Vec::from_iter(names.iter().map(moved)).join(if code.is_python() { "; " } else { " " });
        // Where a loop already adds the shift to a name, the fault is in the places that do not.
        let mut limits = code.loops().filter_map(|counted| counted.limit.map(shape::offset));
        if limits.any(|(limit, step)| step > 0 && names.iter().any(|name| name.text() == limit.text())) {
            return None;
        }
        // The input may be read in the condition of a loop.
        let change = shape::body(anchor)
            .first()
            .map_or_else(|| code.after(anchor, &text), |&first| code.before(first, &text));
        // To move one side and not the other only makes up for a bound that is short.
        let is_even = names.len() == 2 || pair.iter().any(|name| shift_of(name) == goal);
        Some(change.about(names[0]).variant(&text).ranked(if is_even { Rank::Usual } else { Rank::Odd }))
    };
    let goals = [code.inputs.iter().map(shift_of).max()?, code.margin];
    let pairs = code
        .inputs
        .rchunks_exact(2)
        .take(2)
        .filter(|pair| code.names.mean_the_same(pair[0], anchor.end() - 1));
    Some(
        pairs
            .flat_map(|pair| [pair, &pair[..1], &pair[1..]].map(|names| (pair, names)))
            .flat_map(|(pair, names)| goals.map(|goal| shift(pair, names, goal)))
            .flatten()
            .collect(),
    )
}

/// Both indices of a cell, or both arguments of a call.
fn unshifted_point(code: &Survey, node: Node) -> Option<[Proposal; 2]> {
    let parts = shape::pair(node)
        .filter(|parts| code.margin > 0 && parts.iter().all(|&part| code.is_number(part)))?;
    let shift = |step: i64| {
        // To move a point that has its shift already only makes room for a stray index.
        let is_second = step > 0
            && parts.iter().all(|&part| {
                shape::offset(part).1 > 0
                    || code.shifted_inputs().iter().any(|(name, _)| code.depends_on(part, name.text()))
            });
        Change::from_iter(parts.map(|part| code.shift(part, step)))
            .about(node)
            .variant(step)
            .ranked(if is_second { Rank::Odd } else { Rank::Usual })
    };
    shape::call(node)
        .is_none_or(|call| code.takes_values(call.name))
        .then(|| [code.margin, -code.margin].map(shift))
}

/// One index or bound. A shift of 1 is tried as any number that is out by one is.
fn unshifted_number(code: &Survey, number: Node) -> Option<[Proposal; 2]> {
    let slot = Slot::of(code, number).filter(|&slot| code.margin > 1 && slot != Slot::Other)?;
    // A limit that has part of the shift needs only the rest.
    let had =
        Some(shape::offset(number).1).filter(|had| slot == Slot::Limit && (1..code.margin).contains(had));
    let steps = [(code.margin - had.unwrap_or(0), Rank::Usual), (-code.margin, Rank::Rare)];
    Some(steps.map(|(step, rank)| code.shift(number, step).about(number).variant(step).ranked(rank)))
}
