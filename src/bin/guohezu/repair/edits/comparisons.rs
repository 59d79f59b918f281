//! The wrong comparison: `<` for `<=`, `=` for `==`, and their kin.

use super::{Edit, OBVIOUS, ODD, RARE, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, shape};
use crate::repair::change::{Change, Layer, ON, Wrap};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    let readers = code.functions.iter().filter(|function| function.reads_digits());
    let in_readers = readers.flat_map(|reader| reader.node.descendants()).flat_map(shape::binaries);
    for test in code.binaries().chain(in_readers).filter(|test| test.is(&shape::COMPARISONS)) {
        let (old, limit) = (test.operator, test.right.text());
        let operator = |new: &str| Wrap::replace(test.operator_range.clone(), new);
        let nearest = [("<", "<=", 1), ("<=", "<", -1), (">", ">=", -1), (">=", ">", 1)]
            .into_iter()
            .find(|(from, ..)| *from == old);
        if let Some((_, new, step)) = nearest {
            let why = tr!(
                "The test is wrong when {} equals {limit}: it needs {new}, not {old}.",
                "{} 正好等于 {limit} 时判断错了：应该是 {new}，不是 {old}。",
                test.left.text()
            );
            let switched = Wrap::round(test.right.range(), Layer::Guard, "((", format!(")+{ON}*({step}))"));
            let mistake = super::out_of_step(code, test.node, old == "<", WrongCondition);
            let key = format!("{old} {new}");
            let like_limits =
                format!("{key} {}", if code.is_input(shape::offset(test.right).0) { "side" } else { limit });
            let edit = mistake.edit(USUAL - 1, Change::new(operator(new), switched), why);
            edits.push(edit.twin(&key).sweep(key).sweep(like_limits));
        }
        let others: &[(&str, u32)] = match old {
            "==" => &[("!=", RARE), (">", ODD), ("<", ODD)],
            "!=" => &[("==", RARE), ("<=", ODD)],
            "<" => &[(">", ODD), ("!=", ODD)],
            "<=" => &[(">=", ODD), ("==", RARE + 2)],
            ">" => &[("<", ODD), ("!=", RARE + 2)],
            _ => &[("<=", ODD), ("==", RARE + 2)],
        };
        if test.is(&["==", "!="]) && shape::number(test.right) == Some(1) && shape::cell(test.left).is_some()
        {
            let new = if old == "==" { "!=" } else { "==" };
            let change =
                Change::within(test.node, vec![operator(new), Wrap::replace(test.right.range(), "0")]);
            let why = t!(
                "The value here need not be 1; what matters is whether it is 0.",
                "这里的值不一定是 1，要判断的是它是不是 0。"
            );
            edits.push(WrongCondition.edit(USUAL + 2, change, why).sweep("not zero"));
        }
        for &(new, cost) in others
            .iter()
            .filter(|(new, _)| new.contains('=') && !new.contains(['<', '>']) || code.is_number(test.left))
        {
            let why = tr!("This test must be {new}, not {old}.", "这里的判断应是 {new}，不是 {old}。");
            edits.push(
                WrongCondition
                    .edit(cost, Change::within(test.node, vec![operator(new)]), why)
                    .twin(format!("{old} {new}")),
            );
        }
        if let Some(statement) =
            test.node.parent().filter(|parent| parent.kind() == "expression_statement" && old == "==")
        {
            let why = t!("== only compares; = assigns.", "== 只是比较，赋值要用 =。");
            edits.push(
                WrongOperator
                    .edit(OBVIOUS, Change::within_statement(statement, vec![operator("=")]), why)
                    .assumed(),
            );
        }
        if let Some(inner) = shape::binary(test.left)
            .filter(|inner| !code.is_python() && inner.is(&["<", "<="]) && test.is(&["<", "<="]))
        {
            let again = code.spell(&format!("_ && {}", inner.right.text()));
            let why =
                t!("C does not chain comparisons: join two with &&.", "C 语言不能连写比较，要用 && 连接。");
            edits.push(
                WrongCondition
                    .edit(
                        OBVIOUS,
                        Change::within(test.node, vec![Wrap::insert(inner.node.end(), &again[1..])]),
                        why,
                    )
                    .assumed(),
            );
        }
    }
    edits.extend(code.nodes.iter().filter_map(|&node| shorthand(code, node)));
    let conditions = code.nodes.iter().filter_map(|&node| shape::condition(node));
    for given in conditions
        .flat_map(|test| test.descendants())
        .filter_map(shape::assignment)
        .filter(|given| given.operator == "=")
    {
        let why = t!("= assigns; a test needs ==.", "= 是赋值，判断相等要用 ==。");
        let change = Change::within(given.node, vec![Wrap::replace(given.operator_range, "==")]);
        edits.push(AssignmentInTest.edit(OBVIOUS, change, why).assumed());
    }
}

/// `d == 0 || 5`, and C's `i == j == 0`.
fn shorthand(code: &Code, node: Node) -> Option<Edit> {
    let outer = shape::binary(node).filter(|outer| code.is_number(outer.right))?;
    let test = shape::binary(outer.left).filter(|test| test.is(&["==", "!="]))?;
    let compared =
        |other: Node| code.spell(&format!("{} {} {}", test.left.text(), test.operator, other.text()));
    let shown = match outer.operator {
        "||" | "&&" => Wrap::replace(outer.right.range(), compared(outer.right)),
        "==" => Wrap::replace(
            test.node.range(),
            code.spell(&format!("{} && {}", compared(outer.right), test.right.text())),
        ),
        _ => return None,
    };
    let why = t!("Each comparison must be written out in full.", "每个比较都要写完整，不能省略。");
    Some(WrongCondition.edit(USUAL - 2, Change::within(node, vec![shown]), why).sweep("shorthand"))
}
