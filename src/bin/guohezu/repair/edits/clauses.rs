//! The logic of a condition: a clause too many, `&&` for `||`, a missing `!`, tests in the wrong order.

use super::{Edit, ODD, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::repair::change::{Change, Layer, ON, Wrap};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for chain in code.binaries().filter(|chain| chain.is(&["&&", "||"])) {
        let (old, new) = (chain.operator, if chain.operator == "&&" { "||" } else { "&&" });
        let spelled = |operator: &str| code.spell(&format!("_ {operator} _")).replace(['_', ' '], "");
        let why = tr!(
            "These must be joined by {}, not {}.",
            "这里要用 {} 连接，不是 {}。",
            spelled(new),
            spelled(old)
        );
        let links = |node: Node| {
            node.descendants()
                .filter_map(shape::binary)
                .filter(|link| link.operator == old && shape::operands(node, old).contains(&link.right))
                .map(|link| Wrap::replace(link.operator_range, spelled(new)))
                .collect::<Vec<_>>()
        };
        if chain.node.parent().and_then(shape::binary).is_some_and(|outer| outer.operator == old) {
            continue;
        }
        let (clauses, links) = (shape::operands(chain.node, old), links(chain.node));
        // A clause that another edit joins to the chain would no longer bind as it was meant to.
        let surroundings = chain.node.start().saturating_sub(1)..chain.node.end() + 1;
        let rejoined =
            |links| Change { bypassed: vec![surroundings.clone()], ..Change::within(chain.node, links) };
        if links.len() > 1 {
            // Tests for being on the board that are joined by `||` are always true, which only hides them.
            let cost = if old == "&&" && links.len() > 2 { ODD + 4 } else { RARE };
            edits.push(WrongCondition.edit(cost, rejoined(links.clone()), &why));
        }
        let cost = if links.len() > 1 { ODD } else { RARE };
        edits.extend(
            links
                .into_iter()
                .take(8)
                .map(|link| WrongCondition.edit(cost, rejoined(vec![link]), &why).twin("join")),
        );
        for (index, &clause) in clauses.iter().enumerate() {
            let gone = match index {
                0 => clause.start()..clauses[1].start(),
                _ => clauses[index - 1].end()..clause.end(),
            };
            let neutral = Change::value(clause, if old == "&&" { "1" } else { "0" });
            let why = tr!("The test {} does not belong here.", "这里不该有 {} 这个条件。", clause.text());
            edits.push(
                WrongCondition
                    .edit(RARE + 1, Change { shown: vec![Wrap::replace(gone, "")], ..neutral }, why)
                    .twin("drop"),
            );
        }
        if let [first, rest @ ..] = &clauses[..]
            && first.subscripts().next().is_some()
        {
            let texts: Vec<&str> = rest.iter().chain([first]).map(|clause| clause.text()).collect();
            let why =
                t!("The bounds must be tested before the array is read.", "要先判断是否越界，再访问数组。");
            edits.push(OutOfBounds.edit(
                USUAL - 2,
                Change::value(chain.node, code.spell(&texts.join(&format!(" {old} ")))),
                why,
            ));
        }
    }
    let conditions =
        code.nodes.iter().filter(|node| !shape::is_loop(**node)).filter_map(|&node| shape::condition(node));
    for clause in
        conditions.flat_map(|test| shape::operands(test, "||")).flat_map(|test| shape::operands(test, "&&"))
    {
        let shown = match shape::negated(clause) {
            Some(inner) => Wrap::replace(clause.start()..inner.start(), ""),
            None if shape::is_primary(clause) => {
                Wrap::round(clause.range(), Layer::Operand, code.not(""), "")
            }
            None => continue,
        };
        let switched = Wrap::round(clause.range(), Layer::Operand, format!("({ON}!=!!("), "))");
        edits.push(
            WrongCondition
                .edit(
                    RARE,
                    Change::new(shown, switched),
                    t!("This test was the wrong way round.", "这个条件写反了。"),
                )
                .twin("negate"),
        );
    }
}
