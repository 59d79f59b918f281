//! A source as a syntax tree, and changes to its text.

mod kind;
mod macros;
mod node;
mod splice;

pub use self::kind::Kind;
pub use self::node::{Node, Subscript};
pub use self::splice::{Splice, splice};

/// Pupils' programs nest a few dozen levels. The limit lets users of a tree recurse over it.
const MAX_DEPTH: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grammar {
    /// Serves C too.
    Cpp,
    Python,
}

pub struct Tree {
    text: String,
    parsed: tree_sitter::Tree,
}

impl Tree {
    /// What the parser cannot follow becomes `ERROR` nodes. `None` for a text that nests too deeply.
    pub fn parse(text: &str, grammar: Grammar) -> Option<Self> {
        match grammar {
            Grammar::Cpp => Self::parse_as(text, &macros::masked(text), grammar, MAX_DEPTH),
            Grammar::Python => Self::parse_as(text, text, grammar, MAX_DEPTH),
        }
    }

    /// A C or C++ source in which we have put brackets round every part, several times over.
    pub fn parse_wrapped(text: &str) -> Option<Self> {
        Self::parse_as(text, &macros::masked(text), Grammar::Cpp, 5 * MAX_DEPTH)
    }

    /// `text` with the structure of `masked`, which is as long.
    fn parse_as(text: &str, masked: &str, grammar: Grammar, most_levels: usize) -> Option<Self> {
        let language = match grammar {
            Grammar::Cpp => tree_sitter_cpp::LANGUAGE,
            Grammar::Python => tree_sitter_python::LANGUAGE,
        };
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&language.into()).ok()?;
        let tree = Self { text: text.to_owned(), parsed: parser.parse(masked, None)? };
        let levels = std::iter::successors(Some(vec![tree.root()]), |level| {
            Some(level.iter().flat_map(|node| node.children()).collect())
                .filter(|next: &Vec<_>| !next.is_empty())
        });
        (levels.take(most_levels).count() < most_levels).then_some(tree)
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self, self.parsed.root_node())
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn subscripts(text: &str, grammar: Grammar) -> Vec<(usize, String)> {
        let tree = Tree::parse(text, grammar).unwrap();
        let spell = |cell: Subscript| {
            let indices: Vec<&str> = cell.indices.iter().map(|index| index.text()).collect();
            (cell.node.line(), format!("{} at {}", cell.base.text(), indices.join(" and ")))
        };
        tree.root().subscripts().map(spell).collect()
    }

    #[test]
    fn a_chain_of_subscripts_is_one_access() {
        let expected = [(2, "f at i-1 and d[k]".to_owned()), (2, "d at k".to_owned())];
        assert_eq!(subscripts("int main() {\r\n f[i-1][d[k]] = 1; }", Grammar::Cpp), expected);
        assert_eq!(subscripts("# 马\nf[i-1][d[k]] = 1", Grammar::Python), expected);
        assert_eq!(subscripts("d[i, j] = 1", Grammar::Python), [(1, "d at i and j".to_owned())]);
    }

    #[test]
    fn a_loop_macro_holds_its_body() {
        let text = "#define rep(i,n) for(int i=0;i<n;i++)\nint main() { rep(i,3) rep (j,4) { f[i][j]=1; } }";
        let tree = Tree::parse(text, Grammar::Cpp).unwrap();
        let cell = tree.root().subscripts().next().unwrap().node;
        assert!(!tree.root().has_error());
        assert_eq!(cell.ancestors().filter(|node| node.is_loop_macro()).count(), 2);
    }

    #[test]
    fn short_macros_for_a_loop_and_for_return_are_followed() {
        let text = "#define F(i,n) for(int i=0;i<n;i++)\n#define re return\nint main() {\nF(i,3)F(j,4)f[i][j]=1;\nre f[2][3];}\n//F\u{3000}(马,1)";
        let tree = Tree::parse(text, Grammar::Cpp).unwrap();
        let loops = |cell: Subscript| cell.node.ancestors().filter(|node| node.is_loop_macro()).count();
        assert!(!tree.root().has_error());
        assert_eq!(tree.root().subscripts().map(loops).collect::<Vec<_>>(), [2, 0]);
    }

    #[test]
    fn a_text_that_nests_too_deeply_is_not_parsed() {
        let nested = |depth: usize| format!("x = {}1{}", "(".repeat(depth), ")".repeat(depth));
        assert!(Tree::parse(&nested(50), Grammar::Python).is_some());
        assert!(Tree::parse(&nested(50_000), Grammar::Python).is_none());
    }
}
