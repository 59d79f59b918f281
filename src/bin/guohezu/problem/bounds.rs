//! The inputs that a judge may use: a problem, as the flags vary it.

use std::collections::HashSet;

use super::catalogue::Liberty;
use super::{CLASSIC_SIDE, Case, Direction, Need, Point, Problem};

/// Every way to wall a board is listed, up to so many cells.
const MOST_LISTED_CELLS: i32 = 12;

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub problem: &'static Problem,
    /// The longest side, as an input gives it.
    pub max: i32,
    /// Whether the start may be closed.
    pub strict: bool,
    pub promises: Promises,
    pub modulus: Option<u64>,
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
        !case.horse_is(|x, y| {
            (self.on_board && (x > case.n || y > case.m)) || (self.not_target && (x, y) == (case.n, case.m))
        })
    }
}

impl Bounds {
    /// Every input of 过河卒, a closed start too.
    pub const CLASSIC: Self = Self {
        problem: Problem::DEFAULT,
        max: CLASSIC_SIDE,
        strict: true,
        promises: Promises::NONE,
        modulus: None,
    };

    pub fn of(problem: &'static Problem) -> Self {
        let (max, strict) = (*problem.sides.end(), problem.allows.contains(&Liberty::ClosedStart));
        Self { problem, max, strict, promises: Promises::NONE, modulus: problem.modulus }
    }

    /// All that these or the problem's own bounds allow, and a closed start.
    pub fn widest(self) -> Self {
        Self { max: self.max.max(*self.problem.sides.end()), strict: true, promises: Promises::NONE, ..self }
    }

    pub fn up_to(self, side: i32) -> Self {
        Self { max: self.max.min(side), ..self }
    }

    /// The largest index of a row, from 0.
    pub fn last(self) -> i32 {
        self.max - self.problem.format.origin()
    }

    pub fn contains(self, case: Case) -> bool {
        let (problem, format) = (self.problem, self.problem.format);
        let is_side = |index: i32| (*problem.sides.start()..=self.max).contains(&(index + format.origin()));
        case.format() == format
            && is_side(case.n)
            && is_side(case.m)
            && (case.n == case.m || !format.is_square())
            && !case.horse_is(|x, y| x.min(y) < 0 || x.max(y) > self.max)
            && problem.walls.contains(&case.walls().len())
            && (!case.repeats_a_wall() || self.has(Need::RepeatedWalls))
            && (self.strict || !case.has_closed_start())
            && (problem.allows.contains(&Liberty::ClosedTarget) || !case.has_closed_target())
            && self.promises.are_kept_by(case)
    }

    /// The case of a horse that these numbers make, if it is within the bounds.
    pub fn case<T: TryInto<i32>>(self, numbers: [T; 4]) -> Option<Case> {
        let [n, m, x, y] = numbers.map(|number| number.try_into().ok());
        Some(Case::new(n?, m?, x?, y?).modulo(self.modulus)).filter(|&case| self.contains(case))
    }

    /// The nearest thing to this board that a problem with walls allows, whatever its size.
    pub fn walled(self, (n, m): Point, walls: impl IntoIterator<Item = Point>) -> Case {
        let (problem, mut met) = (self.problem, HashSet::new());
        let target = (n, if problem.format.is_square() { n } else { m });
        let is_allowed = |&(x, y): &Point| {
            (0..=target.0).contains(&x)
                && (0..=target.1).contains(&y)
                && (self.strict || (x, y) != (0, 0))
                && (problem.allows.contains(&Liberty::ClosedTarget) || (x, y) != target)
                && (!self.has(Need::List) || self.has(Need::RepeatedWalls) || met.insert((x, y)))
        };
        let mut walls = Vec::from_iter(walls.into_iter().filter(is_allowed).take(*problem.walls.end()));
        // Of all cells, a far corner stops the fewest paths.
        walls.extend((walls.len() < *problem.walls.start()).then_some((n, 0)));
        Case::walled(target, problem.format, walls).modulo(self.modulus)
    }

    /// The case of this problem that is most like one with a horse, whatever its size.
    pub fn like(self, case: Case) -> Case {
        if self.has(Need::Horse) {
            return case.modulo(self.modulus);
        }
        let reach = case.up_to((case.longer_side(), case.longer_side()));
        self.walled((case.n, case.m), Direction::FromStart.points(reach).filter(|&(x, y)| case.closes(x, y)))
    }

    /// In order, all that can be listed: those with a horse up to [`CLASSIC_SIDE`], or those with a dozen cells.
    pub fn cases(self) -> Box<dyn Iterator<Item = Case>> {
        let max = self.max.min(CLASSIC_SIDE);
        let pairs = move |low: i32| {
            (2 * low..=2 * max)
                .flat_map(move |sum| (low.max(sum - max)..=max.min(sum - low)).map(move |a| (a, sum - a)))
        };
        if self.has(Need::Horse) {
            let horses = move |(n, m)| pairs(0).map(move |(x, y)| Case::new(n, m, x, y).modulo(self.modulus));
            return Box::new(pairs(1).flat_map(horses).filter(move |&case| self.contains(case)));
        }
        let is_listed = move |&(n, m): &Point| {
            (n + 1) * (m + 1) <= MOST_LISTED_CELLS
                && n.max(m) < MOST_LISTED_CELLS / 2
                && (n == m || self.has(Need::TwoSides))
        };
        Box::new(pairs(0).filter(is_listed).flat_map(move |(n, m)| {
            let cells = 0..(n + 1) * (m + 1);
            let walls = |set: u32| cells.clone().filter(move |cell| set >> cell & 1 == 1);
            let sets = (0..1 << cells.end).map(|set| walls(set).map(|cell| (cell / (m + 1), cell % (m + 1))));
            let cases = sets.map(|walls| self.walled((n, m), walls)).filter(|&case| self.contains(case));
            std::collections::BTreeSet::from_iter(cases)
        }))
    }

    pub fn rule(self) -> String {
        let (problem, max) = (self.problem, self.max);
        let ([n, m], least) = (problem.format.side_names(), problem.sides.start());
        let (fewest, most) = (problem.walls.start(), problem.walls.end());
        let sides = match self.has(Need::TwoSides) {
            _ if self.has(Need::Horse) => tr!(
                "N and M run from 1 to {max}, X and Y from 0 to {max}",
                "N、M 的范围是 1 到 {max}，X、Y 的范围是 0 到 {max}"
            ),
            true => tr!("{n} and {m} run from {least} to {max}", "{n}、{m} 的范围是 {least} 到 {max}"),
            false => tr!("{n} runs from {least} to {max}", "{n} 的范围是 {least} 到 {max}"),
        };
        let clauses = [
            (true, sides),
            (self.has(Need::List), tr!("K from {fewest} to {most}", "K 的范围是 {fewest} 到 {most}")),
            (
                self.has(Need::List) && !self.has(Need::RepeatedWalls),
                tr!("no cell is repeated", "障碍不重复"),
            ),
            (self.has(Need::Walls) && !self.strict, tr!("the start is free", "起点不是障碍")),
            (!problem.allows.contains(&Liberty::ClosedTarget), tr!("the target is free", "终点不是障碍")),
            (self.promises.on_board, tr!("the horse is on the board", "马在棋盘内")),
            (self.promises.not_target, tr!("the horse is not on the target", "马不在终点上")),
        ];
        Vec::from_iter(clauses.into_iter().filter(|(holds, _)| *holds).map(|(_, words)| words))
            .join(t!("; ", "；"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classic_bounds_list_each_input_once_and_in_order() {
        let cases: Vec<Case> = Bounds::CLASSIC.cases().collect();
        assert_eq!(cases.len(), 20 * 20 * 21 * 21);
        assert!(cases.is_sorted_by(|a, b| a < b));
        // Three places of the horse close the start.
        assert_eq!(Bounds { strict: false, ..Bounds::CLASSIC }.cases().count(), 20 * 20 * (21 * 21 - 3));
    }

    #[test]
    fn promises_leave_out_the_horses_that_break_them() {
        let count = |on_board, not_target| {
            Bounds { promises: Promises { on_board, not_target }, ..Bounds::CLASSIC }.cases().count()
        };
        // The sides of 1 to 20 have 2 + 3 + ... + 21 = 230 places for a coordinate.
        assert_eq!(
            [count(true, false), count(true, true), count(false, true)],
            [230 * 230, 230 * 230 - 400, 176_400 - 400]
        );
    }

    #[test]
    fn small_walled_boards_are_listed_as_each_problem_allows() {
        let count = |id| {
            let cases = Vec::from_iter(Bounds::of(Problem::named(id).unwrap()).up_to(3).cases());
            assert!(cases.is_sorted_by(|a, b| a < b));
            cases.len()
        };
        // Each cell that no promise keeps free doubles the boards of a size.
        assert_eq!(count("cses-1638"), 2 + 16 + 512);
        assert_eq!(count("p1176"), 1 + 8 + 256);
        assert_eq!(count("dp-h"), 4 + 16 + 16 + 128);
        assert_eq!(count("dp-y"), 3 + 15 + 15 + 127);
    }
}
