//! By what a program reduces its counts.

use super::{Code, shape};
use crate::syntax::Node;

/// A smaller divisor picks a row or a digit.
const LEAST_MODULUS: i64 = 101;

impl<'t> Code<'t> {
    /// Each `% MOD`, `%= MOD` and `-= MOD`.
    pub fn reductions(&self) -> impl Iterator<Item = shape::Binary<'t>> {
        self.binaries().filter(|link| {
            let written = self.fixed_definition(link.right).unwrap_or(link.right).text();
            let is_named = || {
                link.is(&["%", "%="])
                    && (link.right.text().to_lowercase().contains("mod") || written.contains('^'))
            };
            link.is(&["%", "%=", "-="])
                && self.fixed_value(link.right).map_or_else(is_named, |value| value >= LEAST_MODULUS)
        })
    }

    /// What `name` stands for, if it is a constant or a variable that never changes.
    pub fn fixed_definition(&self, name: Node) -> Option<Node<'t>> {
        let unchanged = || self.names.variable(name).filter(|own| self.writes_to(own).is_empty())?.value;
        self.names.constant_definition(name).or_else(unchanged)
    }

    pub fn fixed_value(&self, node: Node) -> Option<i64> {
        self.names.value(node).or_else(|| self.names.value(self.fixed_definition(node)?))
    }
}
