//! One input of a judge: a board, and the modulus of its answer.

use std::cmp::Ordering;
use std::fmt;

use guohezu::{Board, Map};
use serde::{Serialize, Serializer};

use super::walls::Walls;
use super::{Format, Point};

/// The bound of 过河卒 as it was first set.
pub const CLASSIC_SIDE: i32 = 20;
/// Up to this side, a board costs no more than starting a process, yet its paths outgrow 64 bits.
pub const MODEST_SIDE: i32 = 40;
/// A longer input is named by its first line.
const LONGEST_LABEL: usize = 48;

/// Cases sort from the smallest board up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// The target is (n,m), from 0.
    pub n: i32,
    pub m: i32,
    pub modulus: Option<u64>,
    obstacles: Obstacles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Obstacles {
    Horse(Point),
    Walls(Walls),
}

impl Case {
    pub const fn new(n: i32, m: i32, x: i32, y: i32) -> Self {
        Self { n, m, modulus: None, obstacles: Obstacles::Horse((x, y)) }
    }

    /// The walls must be on the board.
    pub(super) fn walled((n, m): Point, format: Format, walls: Vec<Point>) -> Self {
        Self { n, m, modulus: None, obstacles: Obstacles::Walls(Walls::new(format, walls)) }
    }

    pub fn modulo(self, modulus: Option<u64>) -> Self {
        Self { modulus, ..self }
    }

    /// The same obstacles. Walls may then lie off the board, so this is for counting, and is no input.
    pub fn up_to(self, (n, m): Point) -> Self {
        Self { n, m, ..self }
    }

    pub fn format(self) -> Format {
        if let Obstacles::Walls(walls) = self.obstacles { walls.format() } else { Format::Horse }
    }

    pub fn horse(self) -> Option<Point> {
        if let Obstacles::Horse(horse) = self.obstacles { Some(horse) } else { None }
    }

    /// Whether it has a horse, and `holds` of that horse's x and y.
    pub fn horse_is(self, holds: impl FnOnce(i32, i32) -> bool) -> bool {
        self.horse().is_some_and(|(x, y)| holds(x, y))
    }

    /// With its horse moved, if it has one.
    pub fn moving_horse(self, moved: impl FnOnce(i32, i32) -> Point) -> Self {
        self.horse().map_or(self, |(x, y)| Self { obstacles: Obstacles::Horse(moved(x, y)), ..self })
    }

    /// As the input lists them.
    pub fn walls(self) -> &'static [Point] {
        if let Obstacles::Walls(walls) = self.obstacles { walls.listed() } else { &[] }
    }

    pub fn repeats_a_wall(self) -> bool {
        matches!(self.obstacles, Obstacles::Walls(walls) if walls.repeat())
    }

    pub fn closes(self, x: i32, y: i32) -> bool {
        match self.obstacles {
            Obstacles::Horse(horse) => {
                (x, y) == horse || guohezu::LEAPS.contains(&(x - horse.0, y - horse.1))
            }
            Obstacles::Walls(walls) => walls.have((x, y)),
        }
    }

    pub fn has_closed_start(self) -> bool {
        self.closes(0, 0)
    }

    pub fn has_closed_target(self) -> bool {
        self.closes(self.n, self.m)
    }

    /// As the input gives it.
    pub fn longer_side(self) -> i32 {
        self.n.max(self.m) + self.format().origin()
    }

    /// Whether it is beyond [`MODEST_SIDE`], and so is run only a few times.
    pub fn is_vast(self) -> bool {
        self.longer_side() > MODEST_SIDE
    }

    pub fn board(self) -> Board {
        const SMALL: &str = "a judge's board is within range";
        if let Format::Map { .. } = self.format() {
            let (mut rows, mut map) =
                (vec![vec![false; self.m as usize + 1]; self.n as usize + 1], Map::new());
            self.walls().iter().for_each(|&(x, y)| rows[x as usize][y as usize] = true);
            rows.iter().try_for_each(|row| map.push_row(row)).expect(SMALL);
            return Board::from_map(map).expect(SMALL);
        }
        let point = |(x, y): Point| guohezu::Point::new(x.unsigned_abs().into(), y.unsigned_abs().into());
        let mut board = Board::new(point((self.n, self.m))).expect(SMALL);
        self.horse().map_or(Ok(()), |horse| board.add_horse(point(horse))).expect(SMALL);
        self.walls().iter().try_for_each(|&wall| board.add_block(point(wall))).expect(SMALL);
        board
    }

    /// Whether it is written whole where a sentence names it.
    pub fn is_brief(self) -> bool {
        self.line_count() <= LONGEST_LABEL && self.input().len() + 2 * self.line_count() <= LONGEST_LABEL
    }
}

impl From<(i32, i32, i32, i32)> for Case {
    fn from((n, m, x, y): (i32, i32, i32, i32)) -> Self {
        Self::new(n, m, x, y)
    }
}

impl Ord for Case {
    fn cmp(&self, other: &Self) -> Ordering {
        let size = |case: &Self| {
            (case.n + case.m, case.n, case.horse().map(|(x, y)| x + y), case.obstacles, case.modulus)
        };
        size(self).cmp(&size(other))
    }
}

impl PartialOrd for Case {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// On one line, for a sentence.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_brief() {
            true => f.write_str(&self.input().replace('\n', " / ")),
            false => write!(f, "{} / ...", self.first_line()),
        }
    }
}

/// Whole.
impl Serialize for Case {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.input())
    }
}
