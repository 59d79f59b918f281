//! The line between two neighbours.

use crate::render::grid::Cell;
use crate::terminal::Role;

#[derive(Clone, Copy)]
pub enum Link {
    Open,
    /// No path from A runs along it.
    Unused,
    Arrow,
}

impl Link {
    pub fn across(self, length: usize) -> Cell {
        match self {
            Self::Open => Cell::new("-".repeat(length), Role::Plain),
            Self::Unused => Cell::new(&" -".repeat(length)[..length], Role::Faint),
            Self::Arrow => Cell::new("=".repeat(length - 1) + ">", Role::Path),
        }
    }

    pub fn upright(self, is_end: bool) -> Cell {
        match self {
            Self::Open => Cell::new('|', Role::Plain),
            Self::Unused => Cell::new(':', Role::Faint),
            Self::Arrow => Cell::new(if is_end { 'V' } else { '|' }, Role::Path),
        }
    }
}
