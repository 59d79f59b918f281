//! What a place in the source is for, where that is plain.

use super::{Code, Reading, Store, shape};
use crate::program::{Token, tokens};
use crate::syntax::Node;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// It marks a closed point.
    Mark,
    /// It tests whether a point to be marked is on the board.
    Guard,
    /// It puts the first 1 into the table.
    Seed,
    /// It adds counts up.
    Sum,
    /// It is the cell that is printed.
    Answer,
}

impl Reading<'_> {
    /// `Mark` or `Sum`, if the arrays of this line are used for just one of them.
    pub fn purpose_of_line(&self, line: usize) -> Option<Purpose> {
        let (marks, sums) = match &self.code {
            Ok(code) => (
                code.marks().any(|mark| mark.cell.node.line() == line),
                code.sums().iter().any(|sum| sum.subscripts().any(|cell| cell.node.line() == line)),
            ),
            Err(_) => marks_and_sums(&tokens(self.source.line(line), self.source.language)),
        };
        (marks != sums).then_some(if marks { Purpose::Mark } else { Purpose::Sum })
    }
}

/// What follows a cell's indices, such as `.ways`.
fn member<'t>(store: &Store<'t>) -> Option<&'t str> {
    store.assignment.left.text().rsplit(']').next()
}

/// Whether a line stores a flag in a cell, and whether it adds one cell to another.
fn marks_and_sums(line: &[Token]) -> (bool, bool) {
    use Token::{Symbol, Word};
    let tails = || (0..line.len()).map(|start| &line[start..]);
    let marks = tails().any(|tail| match tail {
        [Symbol(']'), Symbol('='), value @ ..] | [Symbol(']'), Symbol(':'), Symbol('='), value @ ..] => {
            matches!(value, [Word("true" | "false" | "True" | "False" | "1") | Symbol('-'), ..])
        }
        _ => false,
    });
    (marks, tails().any(|tail| matches!(tail, [Symbol(']'), Symbol('+'), ..])))
}

impl<'t> Code<'t> {
    /// `Guard`, `Seed` or `Answer`, for the byte at `place`.
    pub fn purpose_at(&self, place: usize) -> Option<Purpose> {
        let holds = |node: Node| node.range().contains(&place);

        if self.answers().into_iter().any(|answer| holds(answer) && shape::cell(answer).is_some()) {
            Some(Purpose::Answer)
        } else if self.seeds().any(|seed| holds(seed.assignment.node)) {
            Some(Purpose::Seed)
        } else {
            self.guards().into_iter().any(holds).then_some(Purpose::Guard)
        }
    }

    pub fn seeds(&self) -> impl Iterator<Item = &Store<'t>> {
        self.stores.iter().filter(|store| {
            let is_once = !store.statement.ancestors().any(shape::is_loop);
            // One array of structs may hold both the counts and the marks.
            let is_count = self
                .stores
                .iter()
                .any(|sum| sum.counts() && sum.array() == store.array() && member(sum) == member(store));
            is_once && is_count && shape::constant(store.value()) == Some(1)
        })
    }

    /// The comparisons that keep marks on the board, in the function that they call if they are not spelled out.
    pub fn guards(&self) -> Vec<Node<'t>> {
        let protects_a_mark = |branch: &Node<'t>| {
            let protected =
                if shape::leaves(*branch) { shape::following(*branch) } else { shape::body(*branch) };
            self.marks().any(|mark| protected.iter().any(|statement| statement.contains(mark.statement)))
        };
        let branches = self.statements().filter(|&node| shape::is_branch(node)).filter(protects_a_mark);
        let mut tests: Vec<Node> = branches.filter_map(shape::condition).collect();
        let called = self
            .functions
            .iter()
            .filter(|function| tests.iter().any(|&test| shape::mentions(test, function.name)));
        let decisions: Vec<Node> =
            called.flat_map(|function| function.node.descendants()).filter_map(shape::decision).collect();
        tests.extend(decisions);
        let is_bound = |clause: &Node| {
            let is_distance = clause.text().contains('*') || clause.text().contains("abs");
            !is_distance && shape::binaries(*clause).iter().any(|test| test.is(&["<", "<=", ">", ">="]))
        };
        tests.into_iter().flat_map(shape::clauses).filter(is_bound).collect()
    }

    /// Whether the loop `repeated` works out counts.
    pub fn fills_table(&self, repeated: Node) -> bool {
        self.stores.iter().any(|store| store.counts() && repeated.contains(store.statement))
    }
}
