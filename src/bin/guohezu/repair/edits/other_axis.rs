//! What was written for one axis and forgotten for the other: a test, a term or a statement.

use super::{Edit, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::repair::change::{Change, Layer, ON, Wrap};
use crate::repair::writing::Axes;
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    let axes = Axes::of(code);
    // The mirror of `node`, unless `scope` has it already.
    let forgotten = |node: Node, scope: Node| {
        let mirror = axes.mirrored(code, node);
        let is_there = shape::squeezed(scope.text()).contains(&shape::squeezed(&mirror));
        (!is_there).then_some(mirror)
    };
    for condition in code.nodes.iter().filter_map(|&node| shape::decision(node)) {
        let tests: Vec<Node> = shape::clauses(condition);
        for &test in tests.iter().filter(|test| tests.len() < 4 && test.subscripts().next().is_none()) {
            // `n < m` is about both axes already.
            let is_one_sided = |test: &shape::Binary| axes.mirrored(code, test.left) != test.right.text();
            let is_comparison =
                shape::binaries(test).iter().any(|test| test.is(&shape::COMPARISONS) && is_one_sided(test));
            let Some(mirror) = forgotten(test, condition).filter(|_| is_comparison) else { continue };
            let why = tr!("The other axis needs the same test: {mirror}.", "另一个方向也要判断：{mirror}。");
            for operator in ["&&", "||"] {
                edits.push(WrongCondition.edit(USUAL + 2, code.join(test, operator, &mirror, false), &why));
            }
        }
    }
    for term in code.sums().into_iter().filter(|sum| shape::pair(sum.unbracketed()).is_some()) {
        let scope =
            term.ancestors().find(|&outer| shape::is_loop(outer) || outer.kind() == "function_definition");
        let Some(mirror) = scope.and_then(|scope| forgotten(term, scope)) else { continue };
        let why =
            t!("Paths come both from above and from the left.", "路径从上边和左边两个方向来，少加了一个。");
        let shown =
            Wrap::round(term.range(), Layer::Neighbour, "", &code.spell(&format!("_ + {mirror}"))[1..]);
        let switched = Wrap::round(term.range(), Layer::Neighbour, "(", format!("+({ON}?{mirror}:0))"));
        edits.push(WrongRecurrence.edit(RARE, Change::new(shown, switched), why));
    }
    for statement in code.statements().filter(|&statement| is_one_step(code, statement)) {
        let Some(block) = statement.parent().filter(|&parent| shape::is_block(parent)) else { continue };
        let Some(mirror) = forgotten(statement, block) else { continue };
        let why = t!("The same must be done along the other axis.", "另一个方向也要做同样的处理。");
        edits.push(MissingStatement.edit(RARE + 2, code.after(statement, &mirror), why));
    }
}

/// Whether `statement` does one thing to a count or a recursion, perhaps under a test or along one edge.
fn is_one_step<'t>(code: &Code<'t>, statement: Node<'t>) -> bool {
    let inner: Vec<Node> = statement.descendants().filter(|&node| shape::is_statement(node)).collect();
    let stores = code.stores.iter().filter(|store| statement.contains(store.statement));
    let is_recursion = code
        .function_round(statement)
        .is_some_and(|function| function.calls_of_itself().iter().any(|call| statement.contains(call.node)));
    let loops = inner.iter().filter(|&&node| shape::is_loop(node)).count();
    let is_about_counts = is_recursion || stores.into_iter().any(|store| code.is_table(store.array()));
    is_about_counts
        && loops <= usize::from(!statement.ancestors().any(shape::is_loop))
        && inner.len() <= 4
        && !statement.is(&["return_statement", "declaration"])
        && !shape::has_label(statement)
}
