//! Names that never change, and their values.

use super::names::MAX_EXPANSIONS;
use super::{Names, macro_text, shape};
use crate::syntax::{Kind, Node};

impl<'t> Names<'t> {
    /// Whether `node` is the name of something that never changes.
    pub fn is_named_constant(&self, node: Node) -> bool {
        let last = node.text().rsplit([':', '.']).next().unwrap_or_default();
        node.is([Kind::Name, Kind::QualifiedName, Kind::Attribute, Kind::None])
            && (self.enumerator(last).is_some()
                || node.is(Kind::None)
                || self.macros.contains_key(last)
                || self.variable(node).is_some_and(|variable| variable.is_constant))
    }

    /// What the constant or macro `name` is defined as.
    pub fn constant_definition(&self, name: Node) -> Option<Node<'t>> {
        let constant = self.variable(name).filter(|variable| variable.is_constant);
        let enumerated = || self.enumerator(name.text())?.value();
        self.macros
            .get(name.text())
            .copied()
            .or(constant.and_then(|constant| constant.value))
            .or_else(enumerated)
    }

    fn enumerator(&self, name: &str) -> Option<Node<'t>> {
        self.enumerators.iter().copied().find(|own| own.name().is_some_and(|own| own.text() == name))
    }

    /// The value of a constant expression.
    pub fn value(&self, node: Node) -> Option<i64> {
        self.value_within(node, MAX_EXPANSIONS)
    }

    fn value_within(&self, node: Node, expansions: usize) -> Option<i64> {
        let node = node.unbracketed();
        if let Some(binary) = shape::binary(node) {
            let [left, right] = [binary.left, binary.right].map(|side| self.value_within(side, expansions));
            return match binary.operator {
                "+" => left?.checked_add(right?),
                "-" => left?.checked_sub(right?),
                "*" => left?.checked_mul(right?),
                "**" => left?.checked_pow(right?.try_into().ok()?),
                _ => None,
            };
        }
        let written = |text: &str| {
            text.trim().parse::<f64>().ok().filter(|size| size.abs() < 1e15).map(|size| size as i64)
        };
        match (node.kind(), self.macros.get(node.text())) {
            (Kind::Name, Some(body)) => {
                macro_text(*body).trim_matches(['(', ')']).split('+').take(9).map(written).sum()
            }
            (Kind::Name | Kind::Type, _) => {
                self.value_within(self.constant_definition(node)?, expansions.checked_sub(1)?)
            }
            (Kind::MacroBody, _) => written(macro_text(node)),
            (Kind::Number, _) => shape::number(node).or(written(node.text())),
            _ => shape::number(node),
        }
    }
}
