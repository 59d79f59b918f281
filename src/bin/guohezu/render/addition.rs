//! One step of the recurrence: a point's count, and the two that it comes from.

use guohezu::{Board, Count, Error, Modulus, Point, Window};

use super::{View, words};

/// Longer numbers are abridged.
const DIGITS: usize = 24;

pub struct Addition {
    pub at: Point,
    pub count: Count,
    /// 0 off the board, like `from_left`.
    pub from_above: Count,
    pub from_left: Count,
    pub modulus: Option<u64>,
}

impl Addition {
    pub fn new(board: &Board, at: Point, modulus: Option<&Modulus>) -> Result<Self, Error> {
        let corner = Point::new(at.x.saturating_sub(1), at.y.saturating_sub(1));
        let table = View::FromStart.table(board, Window::new(corner, at), modulus)?;
        let count = |point: Option<Point>| Some(table.as_ref()?.get(point?)?.clone());
        let [count, from_above, from_left] =
            [Some(at), above(at), left(at)].map(|point| count(point).unwrap_or_default());
        Ok(Self { at, count, from_above, from_left, modulus: modulus.map(Modulus::value) })
    }

    /// `3 + 3 = 6`, or `(3 + 3) mod 5 = 1`.
    pub fn sum(&self) -> String {
        let (above, left, count) = (short(&self.from_above), short(&self.from_left), short(&self.count));
        match self.modulus {
            Some(modulus) => format!("({above} + {left}) mod {modulus} = {count}"),
            None => format!("{above} + {left} = {count}"),
        }
    }

    /// How the point gets its count.
    pub fn sentence(&self, board: &Board) -> String {
        let (at, count) = (self.at, short(&self.count));
        if board.is_closed(at) {
            return tr!("f{at} = 0, since {}", "f{at} = 0，因为{}", words::why_closed(board, at));
        }
        match (above(at), left(at)) {
            (Some(above), Some(left)) if self.modulus.is_none() => {
                format!("f{at} = f{above} + f{left} = {}", self.sum())
            }
            (Some(_), Some(_)) => format!("f{at} = {}", self.sum()),
            (Some(above), None) => tr!(
                "f{at} = f{above} = {count}, since nothing lies to its left",
                "f{at} = f{above} = {count}，因为它左边没有点"
            ),
            (None, Some(left)) => tr!(
                "f{at} = f{left} = {count}, since nothing lies above it",
                "f{at} = f{left} = {count}，因为它上面没有点"
            ),
            (None, None) => {
                tr!("f{at} = {count}, since the pawn starts here", "f{at} = {count}，因为卒从这里出发")
            }
        }
    }
}

pub fn above(point: Point) -> Option<Point> {
    Some(Point::new(point.x.checked_sub(1)?, point.y))
}

pub fn left(point: Point) -> Option<Point> {
    Some(Point::new(point.x, point.y.checked_sub(1)?))
}

/// The points whose counts are added at `at`. A closed point adds nothing.
pub fn sources(board: &Board, at: Point) -> Vec<Point> {
    [above(at), left(at)].into_iter().flatten().filter(|_| !board.is_closed(at)).collect()
}

pub fn short(count: &Count) -> String {
    words::abridged(count, DIGITS)
}
