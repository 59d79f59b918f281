//! A mistake's table, laid over the right one.

use guohezu::{Board, Point};

use crate::diagnosis::Mistake;
use crate::problem::{Bounds, CLASSIC_SIDE, Case};
use crate::render::Picture;
use crate::terminal::Role;

/// The sample's, which fits any screen.
const EXAMPLE_SIDE: i32 = 6;

pub struct Overlay {
    mistake: Mistake,
    /// Absent if the board is not one of the judge's.
    table: Option<Vec<Vec<i128>>>,
}

/// The mistakes that have a table, in the order that the key goes through them.
pub fn mistakes() -> Vec<Mistake> {
    let mut mistakes: Vec<Mistake> =
        Mistake::within(Bounds::CLASSIC).filter(|mistake| mistake.has_table()).collect();
    // Overflow needs a board too large to take in, so it makes a poor start.
    mistakes.sort_by_key(|&mistake| mistake == Mistake::Overflow32);
    mistakes
}

/// A small board on which `mistake` gives a wrong answer, or else the catalogue's own.
pub fn example(mistake: Mistake) -> Case {
    let side = EXAMPLE_SIDE;
    let shows = |case: &Case| {
        let answer = mistake.table(*case).map(|table| table[side as usize][side as usize]);
        case.answer() > 0 && answer.is_some_and(|answer| answer != case.answer().into())
    };
    let mut small = (0..=side).flat_map(|x| (0..=side).map(move |y| Case::new(side, side, x, y)));
    small.find(shows).unwrap_or(mistake.example().case)
}

impl Overlay {
    pub fn new(mistake: Mistake, board: &Board) -> Self {
        Self { mistake, table: judge_case(board).and_then(|case| mistake.table(case)) }
    }

    /// What the mistake has at `point`, if that is wrong.
    pub fn wrong_value(&self, picture: &Picture, point: Point) -> Option<String> {
        let value = self.table.as_ref()?[point.x as usize][point.y as usize];
        let is_right = match picture.count(point) {
            Some(count) => count.to_u64().map(i128::from) == Some(value),
            // A marker at a closed point does no harm until it is added or printed.
            None => value == 0 || value < 0 && point != picture.board.target(),
        };
        (!is_right).then(|| value.to_string())
    }

    pub fn first_wrong(&self, picture: &Picture) -> Option<Point> {
        picture.points().find(|&point| self.wrong_value(picture, point).is_some())
    }

    pub fn sentences(&self, picture: &Picture, cursor: Point) -> Vec<(Role, String)> {
        let target = picture.board.target();
        let right = |point| picture.count(point).cloned().unwrap_or_default();
        let finding = match (self.first_wrong(picture), self.wrong_value(picture, target)) {
            _ if self.table.is_none() => tr!(
                "It needs one horse, no blocks and sides from 1 to {CLASSIC_SIDE}. Press e for an example.",
                "棋盘上要恰好有一匹马、没有障碍，边长在 1 到 {CLASSIC_SIDE} 之间。按 e 看一个例子。"
            ),
            (None, _) => tr!(
                "This board hides it. Move the horse, or press e for an example.",
                "在这个棋盘上看不出这个错误。可以移动马，或按 e 看一个例子。"
            ),
            (Some(first), _) if picture.stage.withholds(first) => {
                tr!("Nothing is wrong yet.", "到这里还没有出错。")
            }
            (Some(first), _) if picture.stage.withholds(target) => match self.wrong_value(picture, cursor) {
                Some(value) => tr!(
                    "It has {value} here, and first goes wrong at {first}.",
                    "它在这里算出 {value}，最早在 {first} 出错。"
                ),
                None => tr!("It first goes wrong at {first}.", "它最早在 {first} 出错。"),
            },
            (Some(first), Some(answer)) => tr!(
                "It first goes wrong at {first}, and ends with {answer} instead of {}.",
                "它最早在 {first} 出错，最后得到 {answer}，而不是 {}。",
                right(target)
            ),
            (Some(first), None) => tr!(
                "It first goes wrong at {first}, but the target's count is right by luck.",
                "它最早在 {first} 出错，但终点的答案碰巧是对的。"
            ),
        };
        let (title, symptom) = (self.mistake.title(), self.mistake.listed(None).symptom);
        vec![(Role::Bad, tr!("{title}: {symptom}", "{title}：{symptom}")), (Role::Plain, finding)]
    }
}

fn judge_case(board: &Board) -> Option<Case> {
    let (target, &[horse]) = (board.target(), board.horses()) else { return None };
    let numbers = [target.x, target.y, horse.x, horse.y];
    let fits = target.x.min(target.y) > 0 && numbers.iter().all(|&number| number <= CLASSIC_SIDE as u64);
    let [n, m, x, y] = numbers.map(|number| number as i32);
    (fits && board.blocks(board.window()).next().is_none()).then_some(Case::new(n, m, x, y))
}
