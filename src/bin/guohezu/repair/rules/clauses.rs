//! The logic of a condition: a clause too many or too few, `&&` for `||`, a missing `!`.

use super::prelude::*;

rules! {
    one_axis_tested(decisions, Any): Rare WrongCondition "only_row_tested.c" =>
        t!("{} tests one axis, and nothing tests the other.", "{} 只判断了一个方向，漏了另一个。");
    wrong_joiner(chains, Any): Rare WrongCondition "d22.cpp" =>
        t!("Must all of these hold, or is one enough?", "这几个条件是要同时成立，还是有一个就够了？");
    reversed_test(nodes, Any): Rare WrongCondition "reversed_and_four_leaps.c" =>
        t!("The test {} is the wrong way round.", "{} 这个条件写反了。");
    extra_clause(chains, Any): Rare WrongCondition "d10.cpp" =>
        t!("The test {} does not belong here.", "这里不该有 {} 这个条件。");
}

/// A longer chain is a list of leaps.
const MAX_LINKS: usize = 8;

fn one_axis_tested<'t>(code: &Survey<'t>, condition: Node<'t>) -> Vec<Proposal> {
    let tests = shape::clauses(condition);
    let mirrored = |&test: &Node<'t>| {
        // `n < m` is about both axes already.
        let is_one_sided = |link: &Binary| {
            link.is(&shape::COMPARISONS) && !shape::mentions(link.right, &code.axes.mirrored(code, link.left))
        };
        let is_plain = tests.len() < 4
            && test.subscripts().next().is_none()
            && shape::binaries(test).iter().any(is_one_sided);
        let mirror = is_plain.then(|| code.axes.forgotten(code, test, condition))??;
        Some(
            ["&&", "||"]
                .map(|operator| code.join(test, operator, &mirror, false).about(test).variant(operator)),
        )
    };
    tests.iter().filter_map(mirrored).flatten().collect()
}

/// All links of a chain, or one.
fn wrong_joiner(code: &Survey, chain: Binary) -> Vec<Proposal> {
    let (old, new) = (chain.operator, if chain.operator == "&&" { " || " } else { " && " });
    let clauses = shape::operands(chain.node, old);
    let links: Vec<Wrap> = clauses
        .windows(2)
        .map(|pair| Wrap::replace(pair[0].end()..pair[1].start(), code.spell(new)))
        .collect();
    let rejoined = |links: &[Wrap], rank| {
        // A clause that another edit joins to the chain would no longer bind as it was meant to.
        let surroundings = chain.node.start().saturating_sub(1)..chain.node.end() + 1;
        Change { bypassed: vec![surroundings], ..Change::within(chain.node, links) }.variant(old).ranked(rank)
    };
    // A point is off the board if any bound fails, and on it only if all hold. The other way round, a guard is idle.
    let guarded = shape::statement(chain.node).filter(|&branch| {
        shape::is_branch(branch) && clauses.iter().all(|clause| code.guards.contains(&clause.unbracketed()))
    });
    let rank = match guarded {
        Some(branch) if shape::leaves(branch) == (old == "&&") => Rank::Obvious,
        _ if old == "&&" && links.len() > 2 => Rank::Odd,
        _ => Rank::Rare,
    };
    std::iter::once(rejoined(&links, rank))
        .chain(links.chunks(1).take(MAX_LINKS).map(|link| rejoined(link, Rank::Odd)))
        .collect()
}

fn reversed_test(code: &Survey, branch: Node) -> Option<Vec<Proposal>> {
    let reverse = |clause: Node| {
        let shown = match shape::negated(clause) {
            Some(inner) => Wrap::replace(clause.start()..inner.start(), ""),
            None => shape::is_primary(clause)
                .then(|| Wrap::around(clause.range(), Layer::Operand, code.not(""), ""))?,
        };
        Some(
            Change::new(shown, Wrap::around(clause.range(), Layer::Operand, format!("({ON}!=!!("), "))"))
                .about(clause),
        )
    };
    Some(
        shape::clauses(shape::condition(branch).filter(|_| !shape::is_loop(branch))?)
            .into_iter()
            .filter_map(reverse)
            .collect(),
    )
}

fn extra_clause(_: &Survey, chain: Binary) -> Vec<Proposal> {
    let clauses = shape::operands(chain.node, chain.operator);
    let drop = |(index, &clause): (usize, &Node)| {
        let gone = if index == 0 {
            clause.start()..clauses[1].start()
        } else {
            clauses[index - 1].end()..clause.end()
        };
        Change::rewrite(clause, if chain.operator == "&&" { "1" } else { "0" })
            .removing(clause.range(), gone)
            .about(clause)
    };
    clauses.iter().enumerate().map(drop).collect()
}
