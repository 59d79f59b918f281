//! Big numbers, kept a few digits to an element.

use super::{Code, shape};
use crate::syntax::{Kind, Subscript};

impl Code<'_> {
    /// The digits in one element, if the program carries from one element to the next.
    pub fn limb_width(&self) -> Option<usize> {
        let is_in_output = |link: &shape::Binary| {
            shape::statement(link.node).is_some_and(|statement| self.printed(statement).is_some())
        };
        let bases = |operators: &'static [&str]| {
            let divisions = self.binaries().filter(move |link| {
                link.is(operators)
                    && (shape::cell(link.left).is_some() || self.names.value(link.right) > Some(10))
            });
            divisions.filter(|link| !is_in_output(link)).filter_map(|link| self.names.value(link.right))
        };
        let is_next = |cell: &Subscript| {
            matches!(cell.indices[..], [index] if shape::offset(index).1 == 1)
                && cell.node.parent().is_some_and(|parent| parent.is(Kind::Update))
        };
        // A remainder alone may be a modulus. A carry also divides, or adds to the next element.
        let carries = |base| {
            base == 10 || bases(&["/"]).any(|divisor| divisor == base) || self.cells.iter().any(is_next)
        };
        let base = bases(&["%", "%=", "-="]).find(|&base| carries(base))?;
        let width = base.checked_ilog10()?;
        (base == 10_i64.pow(width) && width > 0).then_some(width as usize)
    }
}
