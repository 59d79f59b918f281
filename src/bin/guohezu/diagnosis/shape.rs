//! The features of a case that set mistakes off.

use crate::problem::{Case, Direction, Truth};

/// More steps than any search of a board that is not vast is said to take.
const COUNTLESS: i128 = 1 << 80;

impl Case {
    pub fn points(self) -> i64 {
        i64::from(self.n + 1) * i64::from(self.m + 1)
    }

    /// The largest index that the board or a leap needs.
    pub fn largest_index(self) -> i32 {
        self.longer_side().max(self.horse().map_or(0, |(x, y)| x.max(y) + 2))
    }

    pub fn leaps_off_top_or_left(self) -> bool {
        self.horse_is(|x, y| x < 2 || y < 2)
    }

    pub fn leaps_off_bottom_or_right(self) -> bool {
        self.horse_is(|x, y| x + 2 > self.n || y + 2 > self.m)
    }

    pub fn has_horse_on_target(self) -> bool {
        self.horse() == Some((self.n, self.m))
    }

    pub fn has_horse_off_board(self) -> bool {
        self.horse_is(|x, y| x > self.n || y > self.m)
    }

    /// Whether all closed points lie on the board.
    pub fn has_inner_horse(self) -> bool {
        !self.leaps_off_top_or_left() && !self.leaps_off_bottom_or_right()
    }

    /// An answer of 0 may be only a remainder.
    pub fn has_path(self) -> bool {
        self.answer() > 0 || (self.modulus.is_some() && !self.is_vast() && self.modulo(None).answer() > 0)
    }

    /// Whether its table fits a short report.
    pub fn is_small(self) -> bool {
        self.n + self.m <= 8
    }

    /// Puts first the cases that are easiest to follow. A small one should also be fair under every statement of
    /// the problem: some exclude a horse on the target, or off the board.
    pub fn plainness(self) -> impl Ord + use<> {
        let is_disputed = self.has_horse_on_target() || self.has_horse_off_board();
        (!self.is_small(), self.is_small().then(|| (is_disputed, self.answer() == 0)), self)
    }

    /// The paths that there would be with nothing closed: more than any slip in marking can give.
    pub fn open_paths(self) -> i128 {
        let (long, short) = (i128::from(self.n.max(self.m)), i128::from(self.n.min(self.m)));
        (1..=short).fold(1, |paths, step| (paths * (long + step) / step).min(COUNTLESS))
    }

    /// The steps that walking every path takes, from the start and from the target. A vast board is not counted.
    pub fn search_steps(self) -> [i128; 2] {
        if self.is_vast() {
            return [COUNTLESS + i128::from(self.points()); 2];
        }
        self.paths_both_ways().map(|truth| truth.counts().map(i128::from).sum())
    }

    /// Those of them that lead nowhere.
    pub fn fruitless_steps(self) -> [i128; 2] {
        if self.is_vast() {
            return [0; 2];
        }
        let [forward, backward] = self.paths_both_ways();
        [[&forward, &backward], [&backward, &forward]].map(|[walked, ahead]| {
            let steps = walked.counts().zip(ahead.counts());
            steps.filter(|&(_, ahead)| ahead == 0).map(|(steps, _)| i128::from(steps)).sum()
        })
    }

    fn paths_both_ways(self) -> [Truth; 2] {
        Direction::BOTH.map(|direction| Truth::new(self.modulo(None), direction))
    }

    /// The longer of the two searches.
    pub fn most_steps(self) -> i128 {
        let [forward, backward] = self.search_steps();
        forward.max(backward)
    }

    pub fn fewest_steps(self) -> i128 {
        let [forward, backward] = self.search_steps();
        forward.min(backward)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Bounds;

    #[test]
    fn the_steps_are_the_calls_of_a_plain_search() {
        fn calls(case: Case, (x, y): (i32, i32), step: i32) -> i128 {
            if !(0..=case.n).contains(&x) || !(0..=case.m).contains(&y) || case.closes(x, y) {
                return 0;
            }
            1 + calls(case, (x + step, y), step) + calls(case, (x, y + step), step)
        }
        for case in (Bounds { max: 5, ..Bounds::CLASSIC }).cases() {
            let both = [calls(case, (0, 0), 1), calls(case, (case.n, case.m), -1)];
            assert_eq!(case.search_steps(), both, "{case}");
        }
    }
}
