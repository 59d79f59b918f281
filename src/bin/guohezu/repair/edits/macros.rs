//! The body of a macro with parameters, which the parser sees only as text.

use super::{Edit, OBVIOUS, RARE, USUAL};
use crate::diagnosis::Mistake::{self, *};
use crate::reading::{Code, macro_text, shape};
use crate::repair::change::{Change, Layer, ON, Wrap, splices};
use crate::repair::writing::Axes;
use crate::syntax::{Grammar, Node, Tree, splice};

/// With this before it, a body that is an expression can be parsed.
const HEAD: &str = "int _=";

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    for &definition in &code.macros {
        let Some(body) = definition.field("value") else { continue };
        edits.extend(bracket_macro(definition));
        let old = macro_text(body);
        let Some(tree) = Tree::parse(&format!("{HEAD}{old};"), Grammar::Cpp) else { continue };
        let is_expression = !tree.root().has_error() && tree.root().children().len() == 1;
        let is_cell =
            tree.root().descendants().find_map(|node| node.field("value")).and_then(shape::cell).is_some();
        let range = body.start()..body.start() + old.len();
        for (mistake, cost, wraps) in variants(code, tree.root()).into_iter().filter(|_| is_expression) {
            let Some(new) = splice(tree.text(), &splices(&wraps)) else { continue };
            let new = &new[HEAD.len()..new.len() - ";".len()];
            let switched = match is_cell {
                // In C, a choice between two cells cannot be assigned to.
                true => Wrap::round(range.clone(), Layer::Value, format!("(*({ON}?&({new}):&("), ")))"),
                false => Wrap::round(range.clone(), Layer::Value, format!("({ON}?({new}):("), "))"),
            };
            let why = tr!("The macro must be {new}.", "这个宏应是 {new}。");
            edits.push(mistake.edit(cost, Change::new(Wrap::replace(range.clone(), new), switched), why));
        }
    }
}

/// Comparisons that are out by one, singly and all alike; a side for its twin, or for one more.
fn variants(code: &Code, root: Node) -> Vec<(Mistake, u32, Vec<Wrap>)> {
    let mut variants = Vec::new();
    let tests: Vec<shape::Binary> = root.descendants().filter_map(shape::binary).collect();
    let nearest = |olds: &[&str]| -> Vec<Wrap> {
        let new = |old: &str| old.strip_suffix('=').map_or(format!("{old}="), str::to_owned);
        let chosen = tests.iter().filter(|test| test.is(olds));
        chosen.map(|test| Wrap::replace(test.operator_range.clone(), new(test.operator))).collect()
    };
    variants
        .extend(nearest(&["<", "<=", ">", ">="]).into_iter().map(|wrap| (WrongCondition, USUAL, vec![wrap])));
    variants
        .extend([&["<"][..], &[">"], &["<="], &["<", ">"]].map(|olds| (WrongCondition, RARE, nearest(olds))));
    let strides = root
        .descendants()
        .filter(|&node| shape::number(node).is_some_and(|stride| (10..25).contains(&stride)));
    variants
        .extend(strides.map(|stride| (PointsCollide, USUAL + 1, vec![Wrap::replace(stride.range(), "25")])));
    let axes = Axes::of(code);
    for name in
        shape::identifiers(root).filter(|name| code.inputs.iter().any(|input| input.text() == name.text()))
    {
        for new in [name.text()].into_iter().chain(axes.twins(name.text()).take(1)) {
            variants.push((WrongVariable, USUAL, vec![Wrap::replace(name.range(), new)]));
            variants.push((
                WrongValue,
                USUAL + 2,
                vec![Wrap::replace(name.range(), format!("({})", code.plus(new, 1)))],
            ));
        }
    }
    variants
}

/// Brackets for a macro such as `#define SQ(a) a*a`.
fn bracket_macro(definition: Node) -> Option<Edit> {
    let (body, parameters) = (definition.field("value")?, definition.field("parameters")?.children());
    let old = macro_text(body);
    if old.contains([';', '\\', '#', '{']) || !old.contains(['*', '-', '?', '|']) {
        return None;
    }
    let is_word = |character: char| character.is_alphanumeric() || character == '_';
    let mut new = String::new();
    for piece in old.split_inclusive(|character| !is_word(character)) {
        let word = piece.trim_end_matches(|character| !is_word(character));
        let is_bracketed = new.ends_with(['(', '[']) && piece.ends_with([')', ']']);
        match parameters.iter().any(|parameter| parameter.text() == word) && !is_bracketed {
            true => new += &format!("({word}){}", &piece[word.len()..]),
            false => new += piece,
        }
    }
    let why =
        t!("A macro pastes text, so its arguments need brackets.", "宏只是替换文字，参数和整体都要加括号。");
    let is_bracketed = old.starts_with('(') && old.find(')') == Some(old.len() - 1);
    let whole = if is_bracketed { new.clone() } else { format!("({new})") };
    let change = Change::fixed(Wrap::replace(body.start()..body.start() + old.len(), whole));
    (new != old).then(|| MissingBrackets.edit(OBVIOUS, change, why).built())
}
