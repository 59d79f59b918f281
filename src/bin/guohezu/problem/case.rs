//! The inputs that a judge may use.

use std::cmp::Ordering;
use std::fmt;

use guohezu::Board;

pub const MAX_SIDE: i32 = 20;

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
        let numbers = [self.n, self.m, self.x, self.y].map(|number| number.unsigned_abs().into());
        crate::input::Case::from(numbers).board()
    }

    pub fn answer(self) -> u64 {
        self.board().count().ok().and_then(|count| count.to_u64()).expect("the judge's counts fit 64 bits")
    }

    pub fn closes(self, x: i32, y: i32) -> bool {
        (x, y) == (self.x, self.y) || ((x - self.x) * (y - self.y)).abs() == 2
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

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub max: i32,
    /// Whether the start may be closed.
    pub strict: bool,
}

impl Bounds {
    pub const WIDEST: Self = Self { max: MAX_SIDE, strict: true };

    pub fn contains(self, case: Case) -> bool {
        [case.n, case.m].iter().all(|side| (1..=self.max).contains(side))
            && [case.x, case.y].iter().all(|coordinate| (0..=self.max).contains(coordinate))
            && (self.strict || !case.has_closed_start())
    }

    /// The case that these numbers make, if it is within the bounds.
    pub fn case<T: TryInto<i32>>(self, numbers: [T; 4]) -> Option<Case> {
        let [n, m, x, y] = numbers.map(|number| number.try_into().ok());
        Some(Case::new(n?, m?, x?, y?)).filter(|&case| self.contains(case))
    }

    /// Every case, in order.
    pub fn cases(self) -> impl Iterator<Item = Case> {
        let max = self.max;
        let pairs = move |low: i32| {
            (2 * low..=2 * max)
                .flat_map(move |sum| (low.max(sum - max)..=max.min(sum - low)).map(move |a| (a, sum - a)))
        };
        (pairs(1).flat_map(move |(n, m)| pairs(0).map(move |(x, y)| Case::new(n, m, x, y))))
            .filter(move |&case| self.contains(case))
    }

    pub fn rule(self) -> String {
        let max = self.max;
        tr!(
            "N and M run from 1 to {max}, X and Y from 0 to {max}",
            "N、M 的范围是 1 到 {max}，X、Y 的范围是 0 到 {max}"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_widest_bounds_list_each_input_once_and_in_order() {
        let cases: Vec<Case> = Bounds::WIDEST.cases().collect();
        assert_eq!(cases.len(), 20 * 20 * 21 * 21);
        assert!(cases.is_sorted_by(|a, b| a < b));
        // Three places of the horse close the start.
        assert_eq!(Bounds { max: 20, strict: false }.cases().count(), 20 * 20 * (21 * 21 - 3));
    }
}
