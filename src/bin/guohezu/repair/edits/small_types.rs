//! A type that cannot hold what is no count: a coordinate below 0, or a row of the board as bits.

use super::{Edit, USUAL};
use crate::diagnosis::Mistake::*;
use crate::reading::{Code, Store, Variable, shape};
use crate::repair::change::{Change, Wrap};

pub fn propose(code: &Code, edits: &mut Vec<Edit>) {
    coordinates(code, edits);
    edits.extend(code.stores.iter().filter_map(|store| mask(code, store)));
}

fn mask(code: &Code, store: &Store) -> Option<Edit> {
    store.value().descendants().filter_map(shape::binary).find(|shift| shift.operator == "<<")?;
    let array = code.names.variable(store.cell.base)?;
    let is_short = ["short", "char", "bool", "16", "8"].iter().any(|word| array.type_name.contains(word));
    let written = array.declaration.field("type").filter(|_| is_short && array.containers() == 0)?;
    let why =
        tr!("{} has too few bits for a row of 21 points.", "{} 的位数不够存一行 21 个点。", array.name());
    Some(WrongType.edit(USUAL, Change::fixed(Wrap::replace(written.range(), "int")), why).built())
}

fn coordinates(code: &Code, edits: &mut Vec<Edit>) {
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
        edits.push(WrongType.edit(USUAL, change, why).built());
    }
}
