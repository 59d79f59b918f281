//! The forms of statement that C, C++ and Python share.

use crate::syntax::{Kind, Node};

/// What an `if`, a loop or a choice tests, without its brackets.
pub fn condition(node: Node) -> Option<Node> {
    match node.kind() {
        Kind::If if node.is_loop_macro() => None,
        Kind::If | Kind::Elif | Kind::While | Kind::For => node.condition(),
        Kind::Choice => node.condition().or_else(|| node.children().get(1).copied()),
        Kind::ComprehensionIf => node.children().first().copied(),
        _ => None,
    }
    .map(Node::unbracketed)
}

/// A condition, or what a function returns, unless that is a sum.
pub fn decision(node: Node) -> Option<Node> {
    let returned = || node.children().pop().filter(|_| node.is(Kind::Return));
    let is_sum = |value: &Node| super::binary(value.unbracketed()).is_some_and(|link| link.operator == "+");
    condition(node).or_else(|| returned().filter(|value| !is_sum(value))).map(Node::unbracketed)
}

/// An `if` that ends the call or the pass.
pub fn leaves(node: Node) -> bool {
    is_branch(node) && body(node).last().is_some_and(|&last| is_jump(last))
}

pub fn is_block(node: Node) -> bool {
    node.is(Kind::Block)
}

pub fn is_statement(node: Node) -> bool {
    use Kind::*;
    let is_declaration = node.is(Declaration) && node.parent().is_some_and(is_block);
    let others = [ExpressionStatement, If, Case, Label, Global, Import, FutureImport, OtherStatement];
    is_declaration || is_loop(node) || is_jump(node) || node.is(others)
}

pub fn is_loop(node: Node) -> bool {
    node.is([Kind::For, Kind::ForRange, Kind::While, Kind::Do]) || node.is_loop_macro()
}

pub fn is_branch(node: Node) -> bool {
    node.is([Kind::If, Kind::Elif]) && !node.is_loop_macro()
}

/// The `else if` or `elif` that follows this `if` or `elif`.
pub fn next_arm(branch: Node) -> Option<Node> {
    let arms = if branch.is(Kind::Elif) { branch.parent()?.alternatives() } else { branch.alternatives() };
    let clause = arms.into_iter().find(|arm| arm.start() > branch.start())?;
    if clause.is(Kind::Elif) {
        Some(clause)
    } else {
        clause.children().pop().filter(|&inner| is_branch(inner))
    }
}

/// Whether `node` holds a label or a `case`, and so cannot be copied.
pub fn has_label(node: Node) -> bool {
    node.descendants().any(|inner| inner.is([Kind::Label, Kind::Case]))
}

pub fn is_jump(node: Node) -> bool {
    node.is([Kind::Continue, Kind::Break, Kind::Return, Kind::Goto])
}

/// The statement that `node` is or is part of.
pub fn statement(node: Node) -> Option<Node> {
    std::iter::once(node).chain(node.ancestors()).find(|&node| is_statement(node))
}

/// The statements that a loop, an `if`, an `else` or a function runs.
pub fn body(node: Node) -> Vec<Node> {
    let only_child = || node.children().first().copied().filter(|_| node.is(Kind::Else));
    match node.body().or(node.consequence()).or_else(only_child) {
        Some(block) if is_block(block) => block.children(),
        other => other.into_iter().collect(),
    }
}

/// The loop, `if`, `else` or function whose body has `statement`.
pub fn owner(statement: Node) -> Option<Node> {
    statement.parent().and_then(|parent| if is_block(parent) { parent.parent() } else { Some(parent) })
}

/// The statements of the same block that follow.
pub fn following(statement: Node) -> Vec<Node> {
    let siblings = statement.parent().filter(|&parent| is_block(parent)).map(Node::children);
    siblings.into_iter().flatten().filter(|sibling| sibling.start() >= statement.end()).collect()
}
