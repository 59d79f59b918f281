//! One input of the judge.

use std::cmp::Ordering;
use std::fmt;

use guohezu::{Board, Point};

/// The target (n,m) and the horse (x,y). Cases sort from the smallest board up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub n: i32,
    pub m: i32,
    pub x: i32,
    pub y: i32,
}

impl Case {
    pub const SAMPLE: Self = Self::new(6, 6, 3, 3);

    pub const fn new(n: i32, m: i32, x: i32, y: i32) -> Self {
        Self { n, m, x, y }
    }

    pub fn board(self) -> Board {
        let point = |x: i32, y: i32| Point::new(x.unsigned_abs().into(), y.unsigned_abs().into());
        let mut board = Board::new(point(self.n, self.m)).expect("32 bits are within range");
        board.add_horse(point(self.x, self.y)).expect("32 bits are within range");
        board
    }

    pub fn answer(self) -> u64 {
        self.board().count().ok().and_then(|count| count.to_u64()).expect("the judge's counts fit 64 bits")
    }

    pub fn closes(self, x: i32, y: i32) -> bool {
        (x, y) == (self.x, self.y) || guohezu::LEAPS.contains(&(x - self.x, y - self.y))
    }

    pub fn has_closed_start(self) -> bool {
        self.closes(0, 0)
    }
}

impl Ord for Case {
    fn cmp(&self, other: &Self) -> Ordering {
        let size = |case: &Self| (case.n + case.m, case.n, case.x + case.y, case.x);
        size(self).cmp(&size(other))
    }
}

impl PartialOrd for Case {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.n, self.m, self.x, self.y)
    }
}
