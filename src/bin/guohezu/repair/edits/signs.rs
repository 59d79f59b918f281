//! An unsigned type for a coordinate, which goes below 0 at the edge of the board.

use super::{Edit, USUAL};
use crate::repair::change::{Change, Wrap};
use crate::repair::code::{Code, Variable, shape};

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    let is_unsigned = |variable: &&Variable| {
        variable.has_integer_type() && (variable.type_name.starts_with('u') || variable.type_name == "size_t")
    };
    let may_be_negative = |variable: &&Variable| {
        code.binaries().any(|binary| {
            let is_about_sign =
                binary.operator == "-" || (binary.is(&[">=", "<"]) && shape::number(binary.right) == Some(0));
            let mut names = shape::identifiers(binary.left).chain(shape::identifiers(binary.right));
            is_about_sign
                && names.any(|name| code.names.variable(name).is_some_and(|own| own.node == variable.node))
        })
    };
    let coordinates = code.names.variables.iter().filter(|variable| code.is_integer(variable));
    for variable in coordinates.filter(is_unsigned).filter(may_be_negative) {
        let Some(written) = variable.declaration.field("type") else { continue };
        let is_wide = ["long", "64", "size_t"].iter().any(|word| variable.type_name.contains(word));
        let change = Change::fixed(Wrap::replace(written.range(), if is_wide { "long long" } else { "int" }));
        let why = tr!(
            "{} is unsigned, so below 0 it becomes a huge number.",
            "{} 是无符号数，减到 0 以下会变成很大的数。",
            variable.name()
        );
        edits.push(Edit::new(USUAL, change, why).built());
    }
}
