//! One name for two things, so that the input is lost.

use super::{Edit, USUAL};
use crate::repair::change::{Change, Wrap};
use crate::repair::code::{Code, Kind, shape};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    if !code.is_python() {
        hidden_globals(code, edits);
    }
    edits.extend(code.binaries().filter_map(|step| accumulated(code, step)));
    let outermost =
        |&node: &Node| shape::is_loop(node) && !code.inputs.iter().any(|&input| node.contains(input));
    edits.extend(code.statements().filter(outermost).filter_map(|statement| overwritten(code, statement)));
}

/// `tx += dx[k]` starts from the last leap, where `tx = x + dx[k]` starts from the horse.
fn accumulated<'t>(code: &Code<'t>, step: shape::Binary<'t>) -> Option<Edit> {
    let origin =
        code.definition(step.left).filter(|&origin| step.operator == "+=" && code.is_number(origin))?;
    let is_leap = shape::number(step.right).is_none() && shape::number(origin).is_none();
    let text = code.spell(&format!("{} = {} + {}", step.left.text(), origin.text(), step.right.text()));
    let why = t!(
        "Each leap starts from the horse, not from the leap before.",
        "每一步都从马的位置跳，不能在上一步的基础上累加。"
    );
    is_leap.then(|| Edit::new(USUAL, Change::value(step.node, text), why).twin("accumulated"))
}

/// A loop that keeps its own values in the variables of the input.
fn overwritten<'t>(code: &Code<'t>, repeated: Node<'t>) -> Option<Edit> {
    let (mut shown, mut renamed) = (Vec::new(), Vec::<&str>::new());
    for name in shape::identifiers(repeated).filter(|&name| code.is_input(name) && shape::is_written(name)) {
        if renamed.contains(&name.text()) {
            continue;
        }
        let writer = name
            .ancestors()
            .find(|outer| outer.is(&["assignment", "assignment_expression", "for_statement"]))?;
        if !code.is_python() && writer.parent()?.kind() != "expression_statement" {
            return None;
        }
        let (fresh, source) = (code.fresh_name(&format!("t{}", name.text())), writer.field("right")?);
        let is_step = shape::assignment(writer).is_some_and(|given| given.operator == "+=");
        let (declared, rest) = if code.is_python() { ("", name.end()) } else { ("int ", source.start()) };
        let from = if is_step { format!("{} + ", name.text()) } else { String::new() };
        let text = if code.is_python() {
            fresh.clone()
        } else {
            code.spell(&format!("{fresh} = {from}\0")).replace('\0', "")
        };
        shown.push(Wrap::replace(name.start()..rest, format!("{declared}{text}")));
        let later = shape::identifiers(repeated).filter(|other| other.start() > source.end());
        shown.extend(
            later
                .filter(|other| other.text() == name.text())
                .map(|other| Wrap::replace(other.range(), &fresh)),
        );
        renamed.push(name.text());
    }
    let name = renamed.first()?;
    let why =
        tr!("The loop overwrote {name}, which holds the input.", "循环改掉了 {name}，而它存的是输入的数。");
    Some(Edit::new(USUAL + 2, Change::within_statement(repeated, shown), why))
}

/// Input read into locals, while another function looks at globals of the same names.
fn hidden_globals(code: &Code, edits: &mut Vec<Edit>) {
    let hides_global = |name: &str| {
        let is_global =
            |node: Node| code.names.variable(node).is_some_and(|variable| variable.kind == Kind::Global);
        code.inputs.iter().any(|input| input.text() == name)
            && code.all(&["identifier"]).any(|node| node.text() == name && is_global(node))
    };
    for declaration in code.all(&["declaration"]) {
        let declarators = declaration.fields("declarator");
        let (hiding, others): (Vec<Node>, Vec<Node>) =
            declarators.iter().partition(|name| hides_global(name.text()));
        let (Some(hidden), Some(first), Some(last)) =
            (hiding.first(), declarators.first(), declarators.last())
        else {
            continue;
        };
        let others: Vec<&str> = others.into_iter().map(Node::text).collect();
        let wrap = match others.is_empty() {
            true => Wrap::replace(declaration.range(), ""),
            false => Wrap::replace(first.start()..last.end(), code.spell(&others.join(", "))),
        };
        let why = tr!(
            "The local {0} hides the global {0}, which stays 0.",
            "局部变量 {0} 遮住了全局的 {0}，全局的一直是 0。",
            hidden.text()
        );
        edits.push(Edit::new(USUAL, Change::fixed(wrap), why).built());
    }
}
