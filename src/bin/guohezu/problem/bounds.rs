//! The inputs that a judge may use.

use super::Case;

pub const MAX_SIDE: i32 = 20;

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub max: i32,
    /// Whether the start may be closed.
    pub strict: bool,
    pub promises: Promises,
}

/// What some judges promise of the horse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Promises {
    pub on_board: bool,
    /// It does not stand on the target, though it may control it.
    pub not_target: bool,
}

impl Promises {
    pub const NONE: Self = Self { on_board: false, not_target: false };

    fn are_kept_by(self, case: Case) -> bool {
        !(self.on_board && (case.x > case.n || case.y > case.m))
            && !(self.not_target && (case.x, case.y) == (case.n, case.m))
    }
}

impl Bounds {
    pub const WIDEST: Self = Self { max: MAX_SIDE, strict: true, promises: Promises::NONE };

    pub fn contains(self, case: Case) -> bool {
        [case.n, case.m].iter().all(|side| (1..=self.max).contains(side))
            && [case.x, case.y].iter().all(|coordinate| (0..=self.max).contains(coordinate))
            && (self.strict || !case.has_closed_start())
            && self.promises.are_kept_by(case)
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
        let mut rule = tr!(
            "N and M run from 1 to {max}, X and Y from 0 to {max}",
            "N、M 的范围是 1 到 {max}，X、Y 的范围是 0 到 {max}"
        );
        if self.promises.on_board {
            rule += t!("; the horse is on the board", "；马在棋盘内");
        }
        if self.promises.not_target {
            rule += t!("; the horse is not on the target", "；马不在终点上");
        }
        rule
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
        assert_eq!(Bounds { strict: false, ..Bounds::WIDEST }.cases().count(), 20 * 20 * (21 * 21 - 3));
    }

    #[test]
    fn promises_leave_out_the_horses_that_break_them() {
        let count = |on_board, not_target| {
            Bounds { promises: Promises { on_board, not_target }, ..Bounds::WIDEST }.cases().count()
        };
        // The sides of 1 to 20 have 2 + 3 + ... + 21 = 230 places for a coordinate.
        assert_eq!(
            [count(true, false), count(true, true), count(false, true)],
            [230 * 230, 230 * 230 - 400, 176_400 - 400]
        );
    }
}
