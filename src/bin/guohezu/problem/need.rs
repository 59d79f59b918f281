//! What a mistake, a rule or a stage needs of a problem.

use super::catalogue::Liberty;
use super::{Bounds, CLASSIC_SIDE, Format, MODEST_SIDE, Problem};

/// On a longer side than this, the paths can outgrow 63 bits.
const LONGEST_WITHIN_64_BITS: i32 = 33;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Need {
    Horse,
    /// A map or a list.
    Walls,
    Map,
    List,
    RepeatedWalls,
    /// Rows and columns that may differ in number.
    TwoSides,
    Modulus,
    NoModulus,
    /// Sums of two answers that can outgrow an `int`.
    WideCounts,
    BigNumbers,
    /// Solutions that count at every point.
    Table,
    VastBoards,
    /// That judge, whose compilers have rules of their own.
    Luogu,
    /// 过河卒 with no modulus and no longer sides, whose every input can be listed.
    Classic,
}

impl Bounds {
    pub fn has(self, need: Need) -> bool {
        let (problem, format) = (self.problem, self.problem.format);
        match need {
            Need::Horse => format == Format::Horse,
            Need::Walls => format != Format::Horse,
            Need::Map => matches!(format, Format::Map { .. }),
            Need::List => matches!(format, Format::List { .. }),
            Need::RepeatedWalls => problem.allows.contains(&Liberty::RepeatedWall),
            Need::TwoSides => !format.is_square(),
            Need::Modulus => self.modulus.is_some(),
            Need::NoModulus => self.modulus.is_none(),
            Need::WideCounts => {
                self.modulus.is_none_or(|modulus| modulus > 1 << 30) || !self.has(Need::Table)
            }
            Need::BigNumbers => self.modulus.is_none() && self.max > LONGEST_WITHIN_64_BITS,
            Need::Table => *problem.sides.end() <= Problem::LARGEST_TABLE,
            Need::VastBoards => self.max > MODEST_SIDE,
            Need::Luogu => problem.is_on_luogu,
            Need::Classic => self.meets(&[Need::Horse, Need::NoModulus]) && self.max <= CLASSIC_SIDE,
        }
    }

    pub fn meets(self, needs: &[Need]) -> bool {
        needs.iter().all(|&need| self.has(need))
    }

    /// Chinese messages call a closed point 控制点, which only a horse makes.
    pub fn in_own_terms(self, message: &str) -> String {
        if self.has(Need::Horse) { message.into() } else { message.replace("控制点", "障碍") }
    }
}
