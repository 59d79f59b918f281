//! The right table for a case, counted from either end.

use super::{Case, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    /// A cell counts the paths from A to its point.
    FromStart,
    /// A cell counts the paths from its point to B.
    ToTarget,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::FromStart, Self::ToTarget];

    /// The point that holds 1.
    pub fn source(self, case: Case) -> Point {
        if self == Self::FromStart { (0, 0) } else { (case.n, case.m) }
    }

    /// The point that holds the answer.
    pub fn goal(self, case: Case) -> Point {
        if self == Self::FromStart { (case.n, case.m) } else { (0, 0) }
    }

    /// The one or two points whose counts add up to this one's; none for the source.
    pub fn addends(self, case: Case, (x, y): Point) -> impl Iterator<Item = Point> {
        let step = if self == Self::FromStart { -1 } else { 1 };
        let is_on_board = move |&(x, y): &Point| (0..=case.n).contains(&x) && (0..=case.m).contains(&y);
        [(x + step, y), (x, y + step)].into_iter().filter(is_on_board)
    }

    /// Every point, row by row from the source.
    pub fn points(self, case: Case) -> impl DoubleEndedIterator<Item = Point> {
        let (first_x, first_y) = self.source(case);
        (0..=case.n).flat_map(move |x| (0..=case.m).map(move |y| ((first_x - x).abs(), (first_y - y).abs())))
    }
}

#[derive(Clone, Debug)]
pub struct Truth(Vec<Vec<u64>>);

impl Truth {
    /// Under the case's modulus. Without one, a count stops at `u64::MAX`.
    pub fn new(case: Case, direction: Direction) -> Self {
        let mut truth = Self(vec![vec![0; case.m as usize + 1]; case.n as usize + 1]);
        for (x, y) in direction.points(case).filter(|&(x, y)| !case.closes(x, y)) {
            let addends = direction.addends(case, (x, y)).map(|addend| truth.at(addend));
            let sum = addends.fold(u64::from((x, y) == direction.source(case)), u64::saturating_add);
            truth.0[x as usize][y as usize] = case.modulus.map_or(sum, |modulus| sum % modulus);
        }
        truth
    }

    pub fn at(&self, (x, y): Point) -> u64 {
        self.0[x as usize][y as usize]
    }

    /// Row by row from (0,0).
    pub fn counts(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.0.iter().flatten().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Bounds;

    #[test]
    fn both_directions_end_in_the_librarys_count() {
        for case in Bounds::CLASSIC.cases().step_by(997) {
            for direction in Direction::BOTH {
                assert_eq!(Truth::new(case, direction).at(direction.goal(case)), case.answer(), "{case}");
            }
        }
    }
}
