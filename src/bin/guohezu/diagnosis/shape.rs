//! The features of a case that set mistakes off.

use super::model::{Marks, Model};
use crate::problem::{Case, Direction, Truth};

impl Case {
    pub fn longer_side(self) -> i32 {
        self.n.max(self.m)
    }

    /// The largest index that the board or a leap needs.
    pub fn largest_index(self) -> i32 {
        self.longer_side().max(self.x.max(self.y) + 2)
    }

    pub fn leaps_off_top_or_left(self) -> bool {
        self.x < 2 || self.y < 2
    }

    pub fn leaps_off_bottom_or_right(self) -> bool {
        self.x + 2 > self.n || self.y + 2 > self.m
    }

    /// Whether all nine closed points lie on the board.
    pub fn has_inner_horse(self) -> bool {
        !self.leaps_off_top_or_left() && !self.leaps_off_bottom_or_right()
    }

    /// Whether its table fits a short report.
    pub fn is_small(self) -> bool {
        self.n + self.m <= 8
    }

    /// Puts first the cases that are easiest to follow. A small one should also be fair under every statement of
    /// the problem: some exclude a horse on the target, or off the board.
    pub fn plainness(self) -> impl Ord + use<> {
        let is_disputed = (self.x, self.y) == (self.n, self.m) || self.x > self.n || self.y > self.m;
        (!self.is_small(), self.is_small().then(|| (is_disputed, self.answer() == 0)), self)
    }

    pub fn has_closed_target(self) -> bool {
        self.closes(self.n, self.m)
    }

    /// The paths that there would be with no horse: more than any slip in marking can give.
    pub fn open_paths(self) -> i128 {
        Model::default().answer_given(self, Marks::default())
    }

    /// The steps that walking every path takes, from the start and from the target.
    pub fn search_steps(self) -> [i128; 2] {
        Direction::BOTH.map(|direction| Truth::new(self, direction).counts().map(i128::from).sum())
    }

    /// Those of them that lead nowhere.
    pub fn fruitless_steps(self) -> [i128; 2] {
        let [forward, backward] = Direction::BOTH.map(|direction| Truth::new(self, direction));
        [[&forward, &backward], [&backward, &forward]].map(|[walked, ahead]| {
            let steps = walked.counts().zip(ahead.counts());
            steps.filter(|&(_, ahead)| ahead == 0).map(|(steps, _)| i128::from(steps)).sum()
        })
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
        for case in (Bounds { max: 5, ..Bounds::WIDEST }).cases() {
            let both = [calls(case, (0, 0), 1), calls(case, (case.n, case.m), -1)];
            assert_eq!(case.search_steps(), both, "{case}");
        }
    }
}
