//! A solution by binomials, which takes away the paths through each closed point in turn.

use super::{Edit, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::repair::change::Change;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    let why = t!(
        "Multiply first: a division of whole numbers drops its remainder.",
        "要先乘后除：整数除法会丢掉余数。"
    );
    let is_quotient = |part: &shape::Binary| part.is(&["/", "//"]);
    for outer in code.binaries() {
        let (left, right) = (outer.left.text(), outer.right.text());
        let text = match (outer.operator, shape::binary(outer.left), shape::binary(outer.right)) {
            ("*", Some(quotient), _) if is_quotient(&quotient) => {
                format!("{} * {right} {} {}", quotient.left.text(), quotient.operator, quotient.right.text())
            }
            ("*=", _, Some(quotient)) if is_quotient(&quotient) => format!("{left} = {left} * {right}"),
            _ => continue,
        };
        edits
            .push(WrongOperator.edit(USUAL - 1, Change::value(outer.node, code.spell(&text)), why).assumed());
    }
    if !code.binaries().any(|binary| binary.operator == "-=")
        || code.calls().any(|call| call.name.starts_with("sort"))
    {
        return;
    }
    let why = t!(
        "Each point must come after all that a path can pass before it.",
        "要先排序，保证路径先经过的点排在前面。"
    );
    for added in code.calls().filter(|call| ["push_back", "emplace_back", "append"].contains(&call.name)) {
        let Some(list) = shape::identifiers(added.node).next().map(|list| list.text()) else { continue };
        let Some(filling) = added.node.ancestors().filter(|&outer| shape::is_loop(outer)).last() else {
            continue;
        };
        let sorting = match code.is_python() {
            true => format!("{list}.sort()"),
            false if code.includes(&["algorithm"]) => {
                code.sentence(&format!("sort({list}.begin(), {list}.end())"))
            }
            false => continue,
        };
        edits.push(MissingStatement.edit(USUAL, code.after(filling, &sorting), why));
    }
}
