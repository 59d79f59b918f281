//! Local arrays of C and C++ that are declared with no first value. A copy gives them one, so that its runs repeat.

use crate::syntax::Node;

#[derive(Clone, Debug, PartialEq)]
pub struct BareArray {
    /// Not yet escaped.
    pub name: String,
    pub line: usize,
    pub rank: usize,
}

impl BareArray {
    /// Those that a statement declares.
    pub fn all_in(node: Node) -> Vec<Self> {
        let is_local = node.is(&["declaration"])
            && node.parent().is_some_and(|parent| parent.is(&["compound_statement"]))
            && !node.children().iter().any(|part| part.is(&["storage_class_specifier"]));
        if !is_local || node.has_error() {
            return Vec::new();
        }
        // A later part of the same declaration could set it, before the copy does.
        let is_named_once =
            |array: &Self| node.descendants().filter(|part| part.text() == array.name).count() == 1;
        node.fields("declarator").into_iter().filter_map(Self::of).filter(is_named_once).collect()
    }

    fn of(declarator: Node) -> Option<Self> {
        let layers: Vec<Node> = std::iter::successors(Some(declarator), |layer| {
            layer.field("declarator").filter(|_| layer.is(&["array_declarator"]))
        })
        .collect();
        let (name, sizes) = layers.split_last()?;
        (name.is(&["identifier"]) && !sizes.is_empty()).then(|| Self {
            name: name.text().to_owned(),
            line: name.line(),
            rank: sizes.len(),
        })
    }

    /// A statement that sets each byte to 0, or to 1 if `is_dirty`: that is a value of every type, `bool` included.
    pub fn filling(&self, is_dirty: bool) -> String {
        format!(" GZ_FILL({0},{0}{1},{2});", self.name, "[0]".repeat(self.rank), u8::from(is_dirty))
    }
}
