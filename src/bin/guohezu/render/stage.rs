//! How much of a table is filled in.

use std::collections::BTreeSet;

use guohezu::{Board, Point};

use super::addition::{Addition, sources};

#[derive(Default)]
pub enum Stage {
    #[default]
    Complete,
    /// Filled row by row, with this addition the last.
    UpTo(Addition),
    /// A worksheet, with these points left to fill in.
    Blanks(BTreeSet<Point>),
}

/// A point's part in the last addition.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Emphasis {
    Sum,
    Source,
}

impl Stage {
    pub fn withholds(&self, point: Point) -> bool {
        match self {
            Self::Complete => false,
            // Points sort row by row.
            Self::UpTo(last) => point > last.at,
            Self::Blanks(blanks) => blanks.contains(&point),
        }
    }

    pub fn emphasis(&self, board: &Board, point: Point) -> Option<Emphasis> {
        let Self::UpTo(last) = self else { return None };
        Emphasis::around(board, last.at, point)
    }
}

impl Emphasis {
    /// The part of `point` in the addition at `at`.
    pub fn around(board: &Board, at: Point, point: Point) -> Option<Self> {
        match point.x.abs_diff(at.x) + point.y.abs_diff(at.y) {
            0 => Some(Self::Sum),
            1 if sources(board, at).contains(&point) => Some(Self::Source),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Sum => t!("just filled", "刚填好的点"),
            Self::Source => t!("its sources", "它的来源"),
        }
    }
}
