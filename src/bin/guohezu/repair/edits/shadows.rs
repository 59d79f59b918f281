//! One name for two things, so that a value is lost.

use super::{Edit, OBVIOUS, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Kind, Variable, shape};
use crate::repair::change::{Change, Wrap};
use crate::syntax::Node;

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    if !code.is_python() {
        hidden_globals(code, edits);
    }
    edits.extend(code.binaries().filter_map(|step| accumulated(code, step)));
    for idle in
        code.binaries().filter(|given| given.operator == "=" && given.left.text() == given.right.text())
    {
        let why = t!("The parameter hides the member of the same name.", "参数和成员同名，成员没有被赋值。");
        let member = Wrap::insert(idle.left.start(), if code.is_python() { "self." } else { "this->" });
        edits.push(HiddenVariable.edit(OBVIOUS, Change::within(idle.node, vec![member]), why).assumed());
    }
    let outermost = |&node: &Node| shape::is_loop(node) && !code.reads_input(node);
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
    is_leap.then(|| WrongLeap.edit(USUAL, Change::value(step.node, text), why).twin("accumulated"))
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
    Some(WrongVariable.edit(USUAL + 2, Change::within_statement(repeated, shown), why))
}

/// Locals that get the values, while another function looks at globals of the same names.
fn hidden_globals(code: &Code, edits: &mut Vec<Edit>) {
    let hides_global = |local: &&Variable| {
        let is_global = |node: &Node| {
            node.text() == local.name()
                && code
                    .names
                    .variable(*node)
                    .is_some_and(|own| own.kind == Kind::Global && own.value.is_none())
        };
        let mut uses = code.all(&["identifier"]).filter(is_global).peekable();
        uses.peek().is_some()
            && !uses.any(|name| shape::is_written(shape::with_indices(name)) || code.is_handed_on(name))
    };
    for declaration in code.all(&["declaration"]).filter(|&declaration| shape::is_statement(declaration)) {
        let declared = code.names.variables.iter().filter(|variable| variable.declaration == declaration);
        let (hiding, others): (Vec<&Variable>, Vec<&Variable>) = declared.partition(hides_global);
        let (Some(hidden), Some(written)) = (hiding.first(), declaration.field("type")) else { continue };
        let given = hiding
            .iter()
            .filter(|local| local.sizes.is_empty() && local.value.is_some() && local.has_plain_type());
        let mut statements: Vec<String> =
            given.map(|local| format!("{};", local.declarator.text())).collect();
        if !others.is_empty() {
            let others: Vec<&str> = others.iter().map(|other| other.declarator.text()).collect();
            statements.push(format!(
                "{} {};",
                written.text(),
                others.join(&code.spell("_, _").replace('_', ""))
            ));
        }
        let why = tr!(
            "The local {0} hides the global {0}, which stays 0.",
            "局部变量 {0} 遮住了全局的 {0}，全局的一直是 0。",
            hidden.name()
        );
        let change = Change::fixed(Wrap::replace(declaration.range(), statements.join(" ")));
        // Cheaper than a wider type for the local, with which it clashes.
        edits.push(HiddenVariable.edit(OBVIOUS - 1, change, why).built());
    }
}
