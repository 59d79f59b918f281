//! The forms of statement that C, C++ and Python share.

use crate::syntax::Node;

/// What an `if`, a loop or a choice tests, without its brackets.
pub fn condition(node: Node) -> Option<Node> {
    match node.kind() {
        "if_statement" if node.is_loop_macro() => None,
        "if_statement" | "elif_clause" | "while_statement" | "for_statement" => node.field("condition"),
        "conditional_expression" => node.field("condition").or_else(|| node.children().get(1).copied()),
        "if_clause" => node.children().first().copied(),
        _ => None,
    }
    .map(Node::unbracketed)
}

/// A condition, or what a function returns, which may be one.
pub fn decision(node: Node) -> Option<Node> {
    let returned = || node.children().pop().filter(|_| node.kind() == "return_statement");
    condition(node).or_else(returned).map(Node::unbracketed)
}

pub fn is_block(node: Node) -> bool {
    node.is(&["compound_statement", "block", "module"])
}

pub fn is_statement(node: Node) -> bool {
    let is_declaration = node.kind() == "declaration" && node.parent().is_some_and(is_block);
    is_declaration
        || node.kind() == "for_range_loop"
        || (node.kind().ends_with("_statement") && !is_block(node))
}

pub fn is_loop(node: Node) -> bool {
    node.is(&["for_statement", "for_range_loop", "while_statement", "do_statement"]) || node.is_loop_macro()
}

pub fn is_branch(node: Node) -> bool {
    node.is(&["if_statement", "elif_clause"]) && !node.is_loop_macro()
}

/// Whether `node` holds a label or a `case`, and so cannot be copied.
pub fn has_label(node: Node) -> bool {
    node.descendants().any(|inner| inner.is(&["labeled_statement", "case_statement"]))
}

pub fn is_jump(node: Node) -> bool {
    node.is(&["continue_statement", "break_statement", "return_statement", "goto_statement"])
}

/// The statement that `node` is or is part of.
pub fn statement(node: Node) -> Option<Node> {
    std::iter::once(node).chain(node.ancestors()).find(|&node| is_statement(node))
}

/// The statements that a loop, an `if`, an `else` or a function runs.
pub fn body(node: Node) -> Vec<Node> {
    let only_child = || node.children().first().copied().filter(|_| node.kind() == "else_clause");
    match node.field("body").or(node.field("consequence")).or_else(only_child) {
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
