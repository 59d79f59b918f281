//! What the parser needs help with in C and C++: it does not expand macros.

use std::ops::Range;

use crate::syntax::{Grammar, Node, Tree};

const DEFINITIONS: [&str; 2] = ["preproc_def", "preproc_function_def"];
const OPENING: &str = "void f(){";

/// A macro's replacement, parsed as the statements of a function.
pub struct Body {
    pub tree: Tree,
    /// Where it stands in the source.
    range: Range<usize>,
}

impl Body {
    pub fn of(definition: Node) -> Option<Self> {
        let value = definition.field("value")?;
        let tree = Tree::parse(&format!("{OPENING}{}\n;}}", value.text()), Grammar::Cpp)?;
        Some(Self { tree, range: value.range() })
    }

    pub fn offset_in_source(&self, offset: usize) -> usize {
        (self.range.start + offset.saturating_sub(OPENING.len())).min(self.range.end)
    }

    /// Whether it ends in a loop's head, as `rep(i,a,b)` does.
    fn opens_loop(&self) -> bool {
        let end = OPENING.len() + self.range.len();
        let mut loops = self.tree.root().descendants().filter(|node| is_loop(*node));
        loops.any(|node| node.field("body").is_some_and(|body| body.start() >= end))
    }

    fn is_specifier(&self) -> bool {
        let text = self.tree.text().get(OPENING.len()..OPENING.len() + self.range.len()).unwrap_or_default();
        ["register", "inline", "static"].contains(&text.trim())
    }
}

pub fn is_loop(node: Node) -> bool {
    node.is(&["for_statement", "for_range_loop", "while_statement"])
}

pub fn definitions(tree: &Tree) -> impl Iterator<Item = Node<'_>> {
    tree.root().descendants().filter(|node| node.is(&DEFINITIONS))
}

/// The text with spaces for each use of a macro that would lead the parser astray. All else stays in its place.
pub fn blanked(tree: &Tree) -> String {
    let mut text = tree.text().as_bytes().to_vec();
    for definition in definitions(tree) {
        let Some(name) = definition.field("name") else { continue };
        if !Body::of(definition).is_some_and(|body| body.opens_loop() || body.is_specifier()) {
            continue;
        }
        let is_use = |node: &Node| node.kind().ends_with("identifier") && node.text() == name.text();
        for used in tree.root().descendants().filter(is_use).filter(|node| node.start() >= definition.end()) {
            let arguments = match definition.field("parameters") {
                Some(_) => bracketed_length(&tree.text()[used.end()..]),
                None => Some(0),
            };
            let Some(length) = arguments else { continue };
            let bytes = text[used.start()..used.end() + length].iter_mut();
            bytes.filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        }
    }
    String::from_utf8_lossy(&text).into_owned()
}

/// Up to the end of the brackets that `text` opens with.
fn bracketed_length(text: &str) -> Option<usize> {
    text.trim_start().starts_with('(').then_some(())?;
    let mut depth = 0;
    let last = text.bytes().position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        byte == b')' && depth == 0
    });
    last.map(|last| last + 1)
}
