//! How the program itself asks whether a point is closed, so that an edit can ask in the same words.

use super::change::{Wrap, respelled};
use crate::reading::{Code, Loop, Store, shape};
use crate::syntax::{Kind, Node};

/// More than these only repeat one another.
const MAX_TESTS: usize = 3;
/// A test may name a distance, which names a difference.
const MAX_DEFINITIONS: usize = 3;

pub struct ClosedTest<'t> {
    node: Node<'t>,
    /// How the row and the column are spelt in `node`.
    holes: [&'t str; 2],
    at_closed: Gives<'t>,
}

#[derive(Clone, Copy, PartialEq)]
enum Gives<'t> {
    Truth(bool),
    Marker(&'t str),
}

/// A test of one point, and its contrary.
pub struct Phrasing {
    pub closed: String,
    pub open: String,
}

impl<'t> ClosedTest<'t> {
    pub fn all_in(code: &Code<'t>) -> Vec<Self> {
        let marks = code.marks().filter_map(|mark| Self::of_mark(code, mark));
        let branches = code.nodes.iter().flat_map(|&branch| Self::of_branch(code, branch));
        let mut tests: Vec<Self> = Vec::new();
        for test in marks.chain(branches) {
            if tests.iter().all(|known| known.subject() != test.subject()) && tests.len() < MAX_TESTS {
                tests.push(test);
            }
        }
        tests
    }

    /// The array, set or function that it asks.
    fn subject(&self) -> Option<&'t str> {
        shape::identifiers(self.node)
            .map(Node::text)
            .find(|name| !self.holes.iter().any(|hole| hole.contains(name)))
    }

    pub fn is_asked_in(&self, scope: Node) -> bool {
        let mut conditions = scope.descendants().filter_map(shape::condition);
        conditions.any(|condition| self.subject().is_some_and(|name| shape::mentions(condition, name)))
    }

    fn of_mark(code: &Code<'t>, mark: &Store<'t>) -> Option<Self> {
        let node = mark.assignment.left;
        let at_closed = match shape::constant(mark.value()) {
            Some(1) if !code.is_table(mark.array()) => Gives::Truth(true),
            _ => Gives::Marker(mark.value().text()),
        };
        let holes = node.descendants().find_map(shape::pair)?.map(Node::text);
        (holes[0] != holes[1]).then_some(Self { node, holes, at_closed })
    }

    /// A condition, or a clause of one, that asks about both coordinates, and not only whether they are on the board.
    fn of_branch(code: &Code<'t>, branch: Node<'t>) -> Vec<Self> {
        let Some(condition) = shape::condition(branch) else { return Vec::new() };
        let position = match &Loop::enclosing(branch)[..] {
            [.., rows, columns] => Some([rows.counter, columns.counter]),
            _ => code.enclosing_function(branch).and_then(|function| function.position()),
        };
        let is_about_horse = |node: Node<'t>| {
            code.horse().is_some_and(|horse| horse.iter().any(|name| code.depends_on(node, name)))
        };
        let clauses = shape::clauses(condition);
        let is_distance = clauses.iter().all(|&clause| is_about_horse(clause));
        let tests = (if is_distance { vec![condition] } else { clauses }).into_iter().filter_map(|node| {
            let own_point = node.descendants().find_map(shape::pair).filter(|_| !is_about_horse(node));
            let drawn =
                shape::binary(node).and_then(|test| Some((shape::character(test.right)?, test.operator)));
            // A map that is read from 0 may lie a step behind the table.
            let is_behind = drawn.is_some() && code.margin() > 0;
            let own =
                |index| if is_behind && shape::offset(index).1 < 0 { shape::offset(index).0 } else { index };
            let holes = own_point.or(position)?.map(|index| own(index).text());
            let is_lookup = node.descendants().any(|part| part.is([Kind::Call, Kind::Subscript]))
                || shape::binary(node).is_some_and(|test| test.operator.ends_with("in"));
            let asks_both = own_point.is_some() || holes.iter().all(|hole| code.depends_on(node, hole));
            let is_count = node.subscripts().any(|cell| code.is_table(cell.base.text()));
            let at_closed = Gives::Truth(
                drawn.map_or(gives_up(branch), |(cell, operator)| (cell == '.') != (operator == "==")),
            );
            // A test of one corner does not show which index is the row.
            let is_general = asks_both && holes[0] != holes[1];
            (is_general && (is_lookup || is_about_horse(node)) && !is_count).then_some(Self {
                node,
                holes,
                at_closed,
            })
        });
        tests.collect()
    }

    /// `None` if its names mean nothing at `place`.
    pub fn at(&self, code: &Code<'t>, point: [&str; 2], place: Node) -> Option<Phrasing> {
        let wraps = self.fillings(code, self.node, point, place, 0)?;
        let test = respelled(self.node, &wraps);
        let flipped = shape::binary(self.node)
            .and_then(|link| Some(Wrap::replace(link.operator_range, shape::contrary(link.operator)?)));
        let unnegated =
            shape::negated(self.node).map(|inner| Wrap::replace(self.node.start()..inner.start(), ""));
        let contrary = match flipped.or(unnegated) {
            Some(wrap) => respelled(self.node, &[wraps, vec![wrap]].concat()),
            None if shape::is_primary(self.node) => code.not(&test),
            None => code.not(&format!("({test})")),
        };
        let test = if shape::operands(self.node, "||").len() > 1 { format!("({test})") } else { test };
        let [closed, open] = match self.at_closed {
            Gives::Truth(true) => [test, contrary],
            Gives::Truth(false) => [contrary, test],
            Gives::Marker(marker) => {
                ["==", "!="].map(|operator| code.spell(&format!("{test} {operator} {marker}")))
            }
        };
        Some(Phrasing { closed, open })
    }

    /// Puts `point` into the holes of `node`, and its definition for each name that stands for part of the test.
    fn fillings(
        &self,
        code: &Code<'t>,
        node: Node<'t>,
        point: [&str; 2],
        place: Node,
        depth: usize,
    ) -> Option<Vec<Wrap>> {
        let filled = |text: &str| {
            let is_operand =
                node.parent().and_then(shape::binary).is_some() && text.contains(['+', '-', '*']);
            Some(vec![Wrap::replace(
                node.range(),
                if is_operand { format!("({text})") } else { text.into() },
            )])
        };
        if let Some(axis) = self.holes.iter().position(|&hole| hole == node.text()) {
            return filled(point[axis]);
        }
        let is_derived = |value: &Node<'t>| self.holes.iter().any(|hole| code.depends_on(*value, hole));
        match code
            .definition(node)
            .filter(|value| code.is_number(node) && depth < MAX_DEFINITIONS && is_derived(value))
        {
            Some(value) => filled(&respelled(value, &self.fillings(code, value, point, place, depth + 1)?)),
            None if node.is(Kind::Name) => code.names.mean_the_same(node, place.start()).then(Vec::new),
            None => {
                let parts =
                    node.children().into_iter().map(|child| self.fillings(code, child, point, place, depth));
                Some(parts.collect::<Option<Vec<_>>>()?.concat())
            }
        }
    }

    /// The marker, if closed points are marked with one other than 0 in the array of this name.
    pub fn marker_in(&self, array: &str) -> Option<&'t str> {
        match self.at_closed {
            Gives::Marker(marker) if marker != "0" && shape::cell(self.node)?.base.text() == array => {
                Some(marker)
            }
            _ => None,
        }
    }
}

/// Whether `branch` gives up on a point when its condition holds.
fn gives_up(branch: Node) -> bool {
    let is_no_count = |node: Node| shape::constant(node).is_some_and(|value| value <= 0);
    if branch.is(Kind::Choice) {
        return branch.consequence().or(branch.children().first().copied()).is_some_and(is_no_count);
    }
    !shape::is_loop(branch)
        && shape::body(branch).first().is_some_and(|&first| match first.children().first() {
            Some(&inner) => is_no_count(shape::assignment(inner).map_or(inner, |store| store.right)),
            None => true,
        })
}
