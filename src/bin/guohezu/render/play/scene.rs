//! What is on the board and how it is being looked at. It knows no terminal.

use std::collections::BTreeSet;

use guohezu::{Board, Modulus, Point};

use super::keys::{Action, Direction};
use super::overlay::{self, Overlay};
use crate::diagnosis::Mistake;
use crate::render::{Addition, Picture, Stage, View};

/// The longest count of such a board, 59 digits, still fits a line.
pub const MAX_SIDE: u64 = 100;
/// A horse further beyond the target than this closes nothing.
const LEAP: u64 = 2;
const SMALL: &str = "a scene's board is small";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Table,
    /// The table is filled as far as the cursor, and may be playing.
    Filling(Option<Direction>),
    Through,
}

pub struct Scene {
    target: Point,
    /// The arrows move the first.
    horses: Vec<Point>,
    blocks: BTreeSet<Point>,
    /// The mistakes are of exact counts, so there are none to show under one.
    pub modulus: Option<Modulus>,
    pub cursor: Point,
    /// What moved last, which scrolling keeps in view.
    pub focus: Point,
    pub mode: Mode,
    /// The one whose table lies over the right one.
    pub mistake: Option<Mistake>,
}

impl Scene {
    /// `None` if the board is too large.
    pub fn new(board: &Board) -> Option<Self> {
        let target = board.target();
        (target.x.max(target.y) <= MAX_SIDE).then(|| Self {
            target,
            horses: board.horses().to_vec(),
            blocks: board.blocks(board.window()).collect(),
            modulus: None,
            cursor: target,
            focus: Point::START,
            mode: Mode::Table,
            mistake: None,
        })
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.target).expect(SMALL);
        self.horses.iter().try_for_each(|&horse| board.add_horse(horse)).expect("a board held these horses");
        self.blocks.iter().try_for_each(|&block| board.add_block(block)).expect(SMALL);
        board
    }

    /// `board` is this scene's.
    pub fn picture<'a>(&'a self, board: &'a Board) -> Picture<'a> {
        let view = if self.mode == Mode::Through { View::Through } else { View::FromStart };
        let mut picture =
            Picture::modulo(board, board.window(), view, &[], self.modulus.as_ref()).expect(SMALL);
        picture.stage = match self.mode {
            Mode::Filling(_) => Stage::UpTo(self.addition(board)),
            Mode::Table | Mode::Through => Stage::PointingAt(self.cursor),
        };
        if let Some(overlay) = self.overlay(board) {
            let wrong = |point| Some((point, overlay.wrong_value(&picture, point)?));
            picture.wrong = picture.points().filter_map(wrong).collect();
        }
        picture
    }

    pub fn addition(&self, board: &Board) -> Addition {
        Addition::new(board, self.cursor, self.modulus.as_ref()).expect(SMALL)
    }

    pub fn overlay(&self, board: &Board) -> Option<Overlay> {
        self.mistake.map(|mistake| Overlay::new(mistake, board))
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.mode, Mode::Filling(Some(_)))
    }

    pub fn apply(&mut self, action: Action) {
        match (action, self.mode) {
            (Action::MoveHorse(down, right), _) => self.move_horse(down, right),
            (Action::NextHorse, _) if !self.horses.is_empty() => {
                self.horses.rotate_left(1);
                self.focus = self.horses[0];
            }
            (Action::MoveCursor(down, right), _) => {
                self.place_cursor(moved(self.cursor, down, right, self.target))
            }
            (Action::ToggleBlock, _) => {
                self.blocks = &self.blocks ^ &BTreeSet::from([self.cursor]);
                self.focus = self.cursor;
            }
            (Action::ToggleHorse, _) => self.toggle_horse(),
            (Action::MoveTarget(down, right), _) => self.move_target(down, right),
            (Action::ToggleThrough, Mode::Through) | (Action::Play(_), Mode::Filling(Some(_))) => self.stop(),
            (Action::ToggleThrough, _) => (self.mode, self.mistake) = (Mode::Through, None),
            (Action::Step(direction), _) => self.step(direction, false),
            (Action::Play(direction), Mode::Filling(None)) if self.next(direction).is_none() => {
                self.start(direction, true)
            }
            (Action::Play(direction), _) | (Action::Tick, Mode::Filling(Some(direction))) => {
                self.step(direction, true)
            }
            (Action::Complete, Mode::Table) => self.mistake = None,
            (Action::Complete, _) => self.mode = Mode::Table,
            (Action::Mistake(direction), _) if self.modulus.is_none() => self.change_mistake(direction),
            (Action::Example, _) => self.load_example(),
            (Action::NextHorse | Action::Mistake(_) | Action::Tick | Action::Quit, _) => {}
        }
    }

    fn place_cursor(&mut self, point: Point) {
        (self.cursor, self.focus) = (point, point);
    }

    fn move_horse(&mut self, down: i64, right: i64) {
        let farthest = Point::new(self.target.x + LEAP + 1, self.target.y + LEAP + 1);
        match self.horses.first_mut() {
            Some(horse) => *horse = moved(*horse, down, right, farthest),
            None => self.horses.push(Point::new(self.target.x / 2, self.target.y / 2)),
        }
        self.focus = self.horses[0];
    }

    fn toggle_horse(&mut self) {
        match self.horses.contains(&self.cursor) {
            true => self.horses.retain(|&horse| horse != self.cursor),
            false => self.horses.insert(0, self.cursor),
        }
        self.focus = self.cursor;
    }

    fn move_target(&mut self, down: i64, right: i64) {
        let follows = self.cursor == self.target;
        self.target = moved(self.target, down, right, Point::new(MAX_SIDE, MAX_SIDE));
        self.cursor = if follows { self.target } else { moved(self.cursor, 0, 0, self.target) };
        self.focus = self.target;
    }

    fn stop(&mut self) {
        self.mode = if self.is_playing() { Mode::Filling(None) } else { Mode::Table };
    }

    fn start(&mut self, direction: Direction, plays: bool) {
        self.place_cursor(if direction == Direction::Forward { Point::START } else { self.target });
        self.mode = Mode::Filling(plays.then_some(direction));
    }

    fn step(&mut self, direction: Direction, plays: bool) {
        if !matches!(self.mode, Mode::Filling(_)) {
            return self.start(direction, plays);
        }
        self.place_cursor(self.next(direction).unwrap_or(self.cursor));
        self.mode = Mode::Filling(Some(direction).filter(|_| plays && self.next(direction).is_some()));
    }

    /// The point that is filled after the cursor, or before it.
    fn next(&self, direction: Direction) -> Option<Point> {
        let columns = self.target.y + 1;
        let index = self.cursor.x * columns + self.cursor.y;
        let index = if direction == Direction::Forward { index + 1 } else { index.checked_sub(1)? };
        Some(Point::new(index / columns, index % columns)).filter(|point| point.x <= self.target.x)
    }

    /// Goes through the mistakes and then back to none, with the cursor where each first goes wrong.
    fn change_mistake(&mut self, direction: Direction) {
        let mut mistakes = overlay::mistakes();
        if direction == Direction::Back {
            mistakes.reverse();
        }
        let passed =
            mistakes.iter().position(|&mistake| Some(mistake) == self.mistake).map_or(0, |index| index + 1);
        self.mistake = mistakes.get(passed).copied();
        self.point_at_mistake();
    }

    fn load_example(&mut self) {
        let Some(mistake) = self.mistake else { return };
        *self =
            Self { mistake: Some(mistake), ..Self::new(&overlay::example(mistake).board()).expect(SMALL) };
        self.point_at_mistake();
    }

    fn point_at_mistake(&mut self) {
        self.mode = Mode::Table;
        let board = self.board();
        if let Some(point) =
            self.overlay(&board).and_then(|overlay| overlay.first_wrong(&self.picture(&board)))
        {
            self.place_cursor(point);
        }
    }

    /// The command that prints this board as it is now shown.
    pub fn show_command(&self) -> String {
        let board = self.board();
        let flag = |name: &str, point: Point| format!(" --{name} {},{}", point.x, point.y);
        let mut command = format!("guohezu show {} {}", self.target.x, self.target.y);
        command.extend(self.horses.first().map(|horse| format!(" {} {}", horse.x, horse.y)));
        command.extend(self.horses.iter().skip(1).map(|&horse| flag("horse", horse)));
        command.extend(board.blocks(board.window()).map(|block| flag("block", block)));
        command.extend(self.modulus.iter().map(|modulus| format!(" --mod {}", modulus.value())));
        match self.mode {
            Mode::Table => command + " --grid",
            Mode::Filling(_) => command + " --grid" + &flag("upto", self.cursor),
            Mode::Through => command + " --through",
        }
    }
}

fn moved(point: Point, down: i64, right: i64, farthest: Point) -> Point {
    Point::new(
        point.x.saturating_add_signed(down).min(farthest.x),
        point.y.saturating_add_signed(right).min(farthest.y),
    )
}
