//! A node that knows its own text. Kinds and field names are those of tree-sitter's grammars.

use std::fmt;
use std::ops::Range;

use super::Tree;

#[derive(Clone, Copy)]
pub struct Node<'t> {
    tree: &'t Tree,
    raw: tree_sitter::Node<'t>,
}

/// A whole chain of subscripts: `f[i][j]`, or Python's `d[i, j]`.
#[derive(Clone, Debug)]
pub struct Subscript<'t> {
    pub node: Node<'t>,
    pub base: Node<'t>,
    pub indices: Vec<Node<'t>>,
}

impl<'t> Node<'t> {
    pub(super) fn new(tree: &'t Tree, raw: tree_sitter::Node<'t>) -> Self {
        Self { tree, raw }
    }

    fn at(self, raw: tree_sitter::Node<'t>) -> Self {
        Self::new(self.tree, raw)
    }

    pub fn kind(self) -> &'t str {
        self.raw.kind()
    }

    pub fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    /// In bytes.
    pub fn range(self) -> Range<usize> {
        self.raw.byte_range()
    }

    pub fn start(self) -> usize {
        self.raw.start_byte()
    }

    pub fn end(self) -> usize {
        self.raw.end_byte()
    }

    pub fn text(self) -> &'t str {
        self.tree.text.get(self.range()).unwrap_or_default()
    }

    /// Counted from 1.
    pub fn line(self) -> usize {
        self.raw.start_position().row + 1
    }

    /// Whether the parser lost its way somewhere inside.
    pub fn has_error(self) -> bool {
        self.raw.has_error()
    }

    /// Whether this is a loop such as `rep(i, 0, n) ...`, which is parsed as an `if_statement`.
    pub fn is_loop_macro(self) -> bool {
        self.kind() == "if_statement" && !self.text().starts_with("if")
    }

    /// The counter of a loop macro, if the parser was shown it.
    pub fn macro_counter(self) -> Option<Self> {
        let first = self.field("condition")?.descendants().find(|node| node.kind() == "identifier")?;
        self.tree.text[..first.start()].trim_end().ends_with('(').then_some(first)
    }

    pub fn contains(self, other: Self) -> bool {
        self.start() <= other.start() && other.end() <= self.end()
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.raw.child_by_field_name(name).map(|raw| self.at(raw))
    }

    pub fn fields(self, name: &str) -> Vec<Self> {
        self.raw.children_by_field_name(name, &mut self.raw.walk()).map(|raw| self.at(raw)).collect()
    }

    /// Without punctuation, keywords and comments.
    pub fn children(self) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let children = self.raw.named_children(&mut cursor).map(|raw| self.at(raw));
        children.filter(|child| !child.is(&["comment", "line_continuation"])).collect()
    }

    pub fn parent(self) -> Option<Self> {
        self.raw.parent().map(|raw| self.at(raw))
    }

    /// From the parent outward.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// This node and all below it, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let node = pending.pop()?;
            pending.extend(node.children().into_iter().rev());
            Some(node)
        })
    }

    /// The expression within any brackets round it, those of `if (...)` included.
    pub fn unbracketed(self) -> Self {
        match self.children()[..] {
            [inner] if self.is(&["parenthesized_expression", "condition_clause"]) => inner.unbracketed(),
            _ => self,
        }
    }

    /// The chain of subscripts that ends with this node.
    pub fn subscript(self) -> Option<Subscript<'t>> {
        let (base, last) = match self.kind() {
            "subscript_expression" => (self.field("argument")?, self.field("indices")?.children()),
            "subscript" => match &self.fields("subscript")[..] {
                [pair] if pair.kind() == "tuple" => (self.field("value")?, pair.children()),
                indices => (self.field("value")?, indices.to_vec()),
            },
            _ => return None,
        };
        let (base, mut indices) = base.subscript().map_or((base, Vec::new()), |row| (row.base, row.indices));
        indices.extend(last);
        Some(Subscript { node: self, base, indices })
    }

    /// Every whole chain at or below this node: `f[i][j]`, but not its `f[i]`.
    pub fn subscripts(self) -> impl Iterator<Item = Subscript<'t>> {
        self.descendants().filter_map(Self::subscript).filter(|chain| {
            let outer =
                chain.node.parent().filter(|parent| parent.is(&["subscript_expression", "subscript"]));
            outer.is_none_or(|outer| outer.start() != chain.node.start())
        })
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.kind(), self.text())
    }
}
