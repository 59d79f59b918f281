//! A node that knows its own text and its parts.

use std::fmt;
use std::ops::Range;

use super::{Kind, Tree};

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

/// A method for each of the grammars' fields.
macro_rules! parts {
    ($($method:ident $(= $field:literal)?)*) => {$(
        pub fn $method(self) -> Option<Self> {
            self.raw.child_by_field_name([$($field,)? stringify!($method)][0]).map(|raw| self.at(raw))
        }
    )*};
}

impl<'t> Node<'t> {
    pub(super) fn new(tree: &'t Tree, raw: tree_sitter::Node<'t>) -> Self {
        Self { tree, raw }
    }

    fn at(self, raw: tree_sitter::Node<'t>) -> Self {
        Self::new(self.tree, raw)
    }

    pub fn kind(self) -> Kind {
        Kind::named(self.raw.kind())
    }

    pub fn is(self, kinds: impl AsRef<[Kind]>) -> bool {
        kinds.as_ref().contains(&self.kind())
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
        self.is(Kind::If) && !self.text().starts_with("if")
    }

    /// The counter of a loop macro, if the parser was shown it.
    pub fn macro_counter(self) -> Option<Self> {
        let first = self.condition()?.descendants().find(|node| node.is(Kind::Name))?;
        self.tree.text[..first.start()].trim_end().ends_with('(').then_some(first)
    }

    pub fn contains(self, other: Self) -> bool {
        self.start() <= other.start() && other.end() <= self.end()
    }

    parts! {
        alternative argument arguments attribute body condition consequence declarator default_value expression
        function indices initializer left name object operator parameters path right size update value
        member = "field" written_type = "type"
    }

    /// Each name that a declaration declares, with its sizes and first value.
    pub fn declarators(self) -> Vec<Self> {
        self.all_parts("declarator")
    }

    /// Each `elif` and the `else`.
    pub fn alternatives(self) -> Vec<Self> {
        self.all_parts("alternative")
    }

    fn all_parts(self, name: &str) -> Vec<Self> {
        self.raw.children_by_field_name(name, &mut self.raw.walk()).map(|raw| self.at(raw)).collect()
    }

    /// Without punctuation, keywords and comments.
    pub fn children(self) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        let children = self.raw.named_children(&mut cursor).map(|raw| self.at(raw));
        children.filter(|child| !child.is(Kind::Comment)).collect()
    }

    pub fn comments(self) -> Vec<Self> {
        let mut cursor = self.raw.walk();
        self.raw
            .children(&mut cursor)
            .map(|raw| self.at(raw))
            .filter(|child| child.is(Kind::Comment))
            .collect()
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
            [inner] if self.is([Kind::Brackets, Kind::ConditionBrackets]) => inner.unbracketed(),
            _ => self,
        }
    }

    /// The chain of subscripts that ends with this node.
    pub fn subscript(self) -> Option<Subscript<'t>> {
        let base = self.is(Kind::Subscript).then(|| self.argument().or(self.value()))??;
        let last = match (self.indices(), &self.all_parts("subscript")[..]) {
            (Some(list), _) => list.children(),
            (_, [pair]) if pair.is(Kind::Tuple) => pair.children(),
            (_, keys) => keys.to_vec(),
        };
        let (base, mut indices) = base.subscript().map_or((base, Vec::new()), |row| (row.base, row.indices));
        indices.extend(last);
        Some(Subscript { node: self, base, indices })
    }

    /// Every whole chain at or below this node: `f[i][j]`, but not its `f[i]`.
    pub fn subscripts(self) -> impl Iterator<Item = Subscript<'t>> {
        self.descendants().filter_map(Self::subscript).filter(|chain| {
            let outer = chain.node.parent().filter(|parent| parent.is(Kind::Subscript));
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
        write!(f, "{:?} {:?}", self.kind(), self.text())
    }
}
