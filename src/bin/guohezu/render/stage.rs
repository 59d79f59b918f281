//! How much of a table is filled in.

use std::collections::BTreeSet;

use guohezu::{Board, Point};

use super::addition::{Addition, sources};

#[derive(Default)]
pub enum Stage {
    #[default]
    Complete,
    /// Complete, with the addition at this point picked out.
    PointingAt(Point),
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
            Self::Complete | Self::PointingAt(_) => false,
            // Points sort row by row.
            Self::UpTo(last) => point > last.at,
            Self::Blanks(blanks) => blanks.contains(&point),
        }
    }

    /// The point whose addition is picked out.
    pub fn focus(&self) -> Option<Point> {
        match self {
            Self::PointingAt(point) => Some(*point),
            Self::UpTo(last) => Some(last.at),
            Self::Complete | Self::Blanks(_) => None,
        }
    }

    pub fn emphasis(&self, board: &Board, point: Point) -> Option<Emphasis> {
        let at = self.focus()?;
        match point.x.abs_diff(at.x) + point.y.abs_diff(at.y) {
            0 => Some(Emphasis::Sum),
            1 if sources(board, at).contains(&point) => Some(Emphasis::Source),
            _ => None,
        }
    }
}

impl Emphasis {
    pub fn name(self, stage: &Stage) -> &'static str {
        match (self, stage) {
            (Self::Sum, Stage::UpTo(_)) => t!("just filled", "刚填好的点"),
            (Self::Sum, _) => t!("this point", "当前的点"),
            (Self::Source, _) => t!("its sources", "它的来源"),
        }
    }
}
