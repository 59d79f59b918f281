//! How the program itself asks whether a point is closed, so that an edit can ask in the same words.

use crate::reading::{Code, Loop, Store, shape};
use crate::repair::change::{Wrap, respelled};
use crate::syntax::Node;

pub struct ClosedTest<'t> {
    node: Node<'t>,
    /// The places in `node` of the row, and of the column.
    holes: [Vec<Node<'t>>; 2],
    answer: Answer<'t>,
}

/// What the test gives at a closed point.
#[derive(Clone, Copy, PartialEq)]
enum Answer<'t> {
    True,
    False,
    Marker(&'t str),
}

impl<'t> ClosedTest<'t> {
    /// The test that `point` is closed, and that it is open; `None` if its names mean nothing at `place`.
    pub fn at(&self, code: &Code, point: [&str; 2], place: Node) -> Option<[String; 2]> {
        let holes = || self.holes.iter().flatten();
        let mut names =
            shape::identifiers(self.node).filter(|&name| !holes().any(|hole| hole.contains(name)));
        if !names.all(|name| code.names.mean_the_same(name, place.start())) {
            return None;
        }
        let mut wraps = Vec::new();
        for (holes, text) in self.holes.iter().zip(point) {
            for hole in holes {
                let is_operand = hole.parent().is_some_and(|parent| shape::binary(parent).is_some());
                let needs_brackets = is_operand && text.contains(['+', '-']);
                wraps.push(Wrap::replace(
                    hole.range(),
                    if needs_brackets { format!("({text})") } else { text.into() },
                ));
            }
        }
        let test = respelled(self.node, &wraps);
        let contrary = match shape::binary(self.node) {
            Some(binary) if binary.operator == "in" => test.replacen(" in ", " not in ", 1),
            Some(binary) if binary.operator == "not in" => test.replacen(" not in ", " in ", 1),
            Some(binary) if binary.operator == "==" => test.replacen("==", "!=", 1),
            Some(binary) if binary.operator == "!=" => test.replacen("!=", "==", 1),
            _ if shape::negated(self.node).is_some() => {
                test.trim_start_matches('!').trim_start_matches("not ").into()
            }
            _ if shape::is_primary(self.node) => code.not(&test),
            _ => code.not(&format!("({test})")),
        };
        let test = if shape::operands(self.node, "||").len() > 1 { format!("({test})") } else { test };
        Some(match self.answer {
            Answer::True => [test, contrary],
            Answer::False => [contrary, test],
            Answer::Marker(marker) => {
                ["==", "!="].map(|operator| code.spell(&format!("{test} {operator} {marker}")))
            }
        })
    }

    /// The marker, if closed points are marked with one in the array of this name.
    pub fn marker_in(&self, array: &str) -> Option<&'t str> {
        match self.answer {
            Answer::Marker(marker) if shape::cell(self.node)?.base.text() == array => Some(marker),
            _ => None,
        }
    }
}

impl<'t> Code<'t> {
    pub fn closed_tests(&self) -> Vec<ClosedTest<'t>> {
        let mut tests: Vec<ClosedTest> = self.marks().filter_map(|store| self.test_of_mark(store)).collect();
        let branches = || self.nodes.iter().filter_map(|&node| Some((node, shape::condition(node)?)));
        for (branch, condition) in branches() {
            let atoms = shape::operands(condition, "||").into_iter();
            let atoms = atoms.flat_map(|clause| shape::operands(clause.unbracketed(), "&&"));
            tests.extend(atoms.filter_map(|atom| {
                self.test_of_call(atom, branch).or_else(|| self.test_of_read(atom, branch))
            }));
        }
        if tests.is_empty() {
            tests.extend(branches().filter_map(|(branch, condition)| self.test_in_line(condition, branch)));
        }
        let mut seen = Vec::new();
        tests.retain(|test| {
            let key = (
                shape::identifiers(test.node)
                    .find(|&name| !test.holes.iter().flatten().any(|hole| hole.contains(name)))
                    .map(Node::text),
                test.answer,
            );
            let is_new = !seen.contains(&key);
            seen.push(key);
            is_new
        });
        tests.truncate(3);
        tests
    }

    fn test_of_mark(&self, store: &Store<'t>) -> Option<ClosedTest<'t>> {
        let point = store.assignment.left.descendants().find_map(shape::pair)?;
        let is_plain = !self.is_table(store.array());
        let answer = match shape::constant(store.value()) {
            Some(1) if is_plain => Answer::True,
            _ => Answer::Marker(store.value().text()),
        };
        Some(ClosedTest { node: store.assignment.left, holes: point.map(|hole| vec![hole]), answer })
    }

    /// From a look at an array whose marks are made in some way that is not recognised.
    fn test_of_read(&self, atom: Node<'t>, branch: Node<'t>) -> Option<ClosedTest<'t>> {
        let node = atom.unbracketed();
        let read = shape::negated(node).or(shape::binary(node).map(|test| test.left)).unwrap_or(node);
        let cell = shape::cell(read)?;
        let is_known = self.marks().any(|mark| mark.array() == cell.base.text());
        let holes = <[Node; 2]>::try_from(cell.indices)
            .ok()
            .filter(|_| !is_known && !self.is_table(cell.base.text()))?;
        let answer = if skips(branch) { Answer::True } else { Answer::False };
        Some(ClosedTest { node, holes: holes.map(|hole| vec![hole]), answer })
    }

    /// From `is_horse(i, j)`, `(i, j) in horse` or `horse.count({i, j})`.
    fn test_of_call(&self, atom: Node<'t>, branch: Node<'t>) -> Option<ClosedTest<'t>> {
        let atom = atom.unbracketed();
        let (mut node, mut is_negated) =
            shape::negated(atom).map_or((atom, false), |inner| (inner.unbracketed(), true));
        if let Some(test) = shape::binary(node).filter(|test| test.is(&["==", "!="])) {
            is_negated ^= (shape::constant(test.right)? == 0) == (test.operator == "==");
            node = test.left;
        }
        let (point, is_closed) = match (shape::binary(node), shape::call(node)) {
            (Some(test), _) if test.operator.ends_with("in") => {
                (shape::pair(test.left)?, test.operator == "in")
            }
            (_, Some(call)) if call.name == "count" => (shape::pair(*call.arguments.first()?)?, true),
            (_, Some(call)) if self.functions.iter().any(|function| function.name == call.name) => {
                let mut moving = call.arguments;
                moving.retain(|&argument| !self.is_input(argument));
                if moving.len() > 2 {
                    moving.retain(|&argument| self.is_counter(shape::offset(argument).0));
                }
                (moving.try_into().ok()?, skips(branch) != is_negated)
            }
            _ => return None,
        };
        let answer = if is_closed { Answer::True } else { Answer::False };
        Some(ClosedTest { node, holes: point.map(|hole| vec![hole]), answer })
    }

    /// From a condition on the distance between the horse and the counters of two loops.
    fn test_in_line(&self, condition: Node<'t>, branch: Node<'t>) -> Option<ClosedTest<'t>> {
        let horse = self.input_pair(2, condition)?;
        let loops = Loop::round(branch);
        let point = match (&loops[..], self.function_round(branch)) {
            ([.., rows, columns], _) => [rows.counter, columns.counter],
            (_, function) => function?.position()?,
        };
        let holes = point
            .map(|name| shape::identifiers(condition).filter(|hole| hole.text() == name.text()).collect());
        let answer = if skips(branch) { Answer::True } else { Answer::False };
        let is_about_horse = horse.iter().all(|name| shape::mentions(condition, name));
        is_about_horse.then_some(ClosedTest { node: condition, holes, answer })
    }
}

/// Whether `branch` gives up on a point when its condition holds.
fn skips(branch: Node) -> bool {
    let is_zero = |node: Node| shape::constant(node) == Some(0);
    if branch.kind() == "conditional_expression" {
        return branch.field("consequence").or(branch.children().first().copied()).is_some_and(is_zero);
    }
    !shape::is_loop(branch)
        && shape::body(branch).first().is_some_and(|&first| match first.children().first() {
            Some(&inner) => is_zero(shape::assignment(inner).map_or(inner, |store| store.right)),
            None => shape::is_jump(first),
        })
}
