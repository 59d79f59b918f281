//! A copy of a source that logs what it does with its arrays.

mod c;
mod python;
mod recursion;

use crate::reading::Code;
use crate::syntax::{Kind, Node};

/// A copy stops logging after so many events. A table of 21 by 21 takes about 4,000.
const MAX_EVENTS: usize = 60_000;

pub struct Instrumented {
    pub text: String,
    pub taps: Taps,
}

/// The places in a source that log, and the arrays that they use. The log knows each by its position here.
#[derive(Default)]
pub struct Taps {
    pub arrays: Vec<Array>,
    pub taps: Vec<Tap>,
    pub bare_arrays: Vec<BareArray>,
}

/// A local array with no first value.
#[derive(Clone, Debug, PartialEq)]
pub struct BareArray {
    /// Not yet escaped.
    pub name: String,
    pub line: usize,
}

/// An array, or a recursive function of a point.
#[derive(Clone, Debug, PartialEq)]
pub struct Array {
    pub name: String,
    /// How the source would write a cell, with `{0}` and `{1}` for the indices.
    pub spelling: String,
    pub kind: Holder,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holder {
    Row,
    Grid,
    /// `cached` by a decorator; else it is a table only if it keeps a memo.
    Function {
        cached: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Tap {
    pub array: usize,
    pub line: usize,
    pub usage: Usage,
    /// Whether it is in a recursive function with a result, which fills only the cells that are asked for.
    pub is_on_demand: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    Read,
    Store,
    /// A store of something worked out, or a use through which one may follow.
    Sum,
}

/// `None` if the source has nothing that could be a table. Its unset locals start as zeros, but for `dirty`.
pub fn instrument(code: &Code, dirty: Option<&BareArray>) -> Option<Instrumented> {
    let copy = if code.is_python() { python::instrument(code) } else { c::instrument(code, dirty) }?;
    let is_cached = |array: &Array| array.kind == Holder::Function { cached: true };
    let is_filled = copy.taps.taps.iter().any(|tap| tap.usage == Usage::Sum);
    (is_filled || copy.taps.arrays.iter().any(is_cached)).then_some(copy)
}

impl Array {
    pub fn cell(&self, [i, j]: [i64; 2]) -> String {
        self.spelling.replace("{0}", &i.to_string()).replace("{1}", &j.to_string())
    }
}

impl Taps {
    /// The number of the new tap.
    fn add(&mut self, array: Array, node: Node, line: usize, usage: Usage) -> usize {
        let known = self.arrays.iter().position(|known| *known == array);
        let array = known.unwrap_or_else(|| {
            self.arrays.push(array);
            self.arrays.len() - 1
        });
        self.taps.push(Tap { array, line, usage, is_on_demand: recursion::is_on_demand(node) });
        self.taps.len() - 1
    }

    pub fn is_memo(&self, array: usize) -> bool {
        self.taps.iter().any(|tap| tap.array == array && tap.usage == Usage::Sum && tap.is_on_demand)
    }

    /// Whether `line` stores nothing in `array` but what it works out.
    pub fn only_sums(&self, array: usize, line: usize) -> bool {
        !self.taps.iter().any(|tap| (tap.array, tap.line, tap.usage) == (array, line, Usage::Store))
    }

    pub fn is_summed(&self, array: usize) -> bool {
        self.taps.iter().any(|tap| tap.array == array && tap.usage == Usage::Sum)
    }
}

/// A name, or a path of members such as `this->dp`, which can be evaluated twice.
fn is_plain_name(node: Node) -> bool {
    const PARTS: &[Kind] = &[
        Kind::Name,
        Kind::FieldName,
        Kind::Field,
        Kind::Attribute,
        Kind::This,
        Kind::QualifiedName,
        Kind::Brackets,
        Kind::Pointer,
    ];
    node.descendants().all(|part| part.is(PARTS))
}

/// Whether a value is worked out, unlike a mark such as `1`, `-1` or `true`.
fn is_computed(value: Node) -> bool {
    match value.right().filter(|_| value.is(Kind::Assignment)) {
        Some(chained) => is_computed(chained),
        None => value.descendants().any(|part| part.is(Kind::Name)),
    }
}
