//! Why a count is what it is: the numbers of the lesson, and their JSON.

mod subtraction;
mod text;
mod types;

use guohezu::{Board, Breakdown, Count, Error, Modulus, Point};
use serde::Serialize;

use super::Addition;
use super::json::{Decimal, pair};

/// Enough for one horse.
const LISTED_POINTS: usize = 9;

pub struct Lesson<'a> {
    board: &'a Board,
    modulus: Option<&'a Modulus>,
    addition: Addition,
    breakdown: Breakdown,
}

impl<'a> Lesson<'a> {
    pub fn new(board: &'a Board, at: Point, modulus: Option<&'a Modulus>) -> Result<Self, Error> {
        let breakdown = match modulus {
            Some(modulus) => Breakdown::modulo(board, at, modulus)?,
            None => Breakdown::new(board, at)?,
        };
        Ok(Self { board, modulus, addition: Addition::new(board, at, modulus)?, breakdown })
    }

    pub fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Explained<'a> {
            at: [u64; 2],
            closed: bool,
            #[serde(skip_serializing_if = "Option::is_none")]
            modulus: Option<Decimal<u64>>,
            count: Decimal<&'a Count>,
            from_above: Decimal<&'a Count>,
            from_left: Decimal<&'a Count>,
            unblocked: Decimal<&'a Count>,
            lost: Vec<Lost<'a>>,
        }
        #[derive(Serialize)]
        struct Lost<'a> {
            point: [u64; 2],
            paths: Decimal<&'a Count>,
        }
        let lost = self.breakdown.lost().iter();
        Explained {
            at: pair(self.addition.at),
            closed: self.board.is_closed(self.addition.at),
            modulus: self.addition.modulus.map(Decimal),
            count: Decimal(&self.addition.count),
            from_above: Decimal(&self.addition.from_above),
            from_left: Decimal(&self.addition.from_left),
            unblocked: Decimal(self.breakdown.unblocked()),
            lost: lost.map(|(point, paths)| Lost { point: pair(*point), paths: Decimal(paths) }).collect(),
        }
    }
}
