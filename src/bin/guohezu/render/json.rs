//! The JSON of boards. `docs/json.md` lists the keys.

use std::fmt::Display;

use guohezu::{Board, Point, Step, Table, Window};
use serde::{Serialize, Serializer};

use super::words::spelled;

/// A number as a string, since many readers round numbers above 2^53.
pub struct Decimal<T>(pub T);

impl<T: Display> Serialize for Decimal<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A list that is written as it is made, however long.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

pub fn pair(point: Point) -> [u64; 2] {
    [point.x, point.y]
}

pub fn counted(board: &Board, modulus: Option<u64>, count: impl Display) -> impl Serialize {
    #[derive(Serialize)]
    struct Counted<H, C> {
        target: [u64; 2],
        horses: H,
        modulus: Option<Decimal<u64>>,
        count: C,
    }
    Counted {
        target: pair(board.target()),
        horses: Streamed(|| board.horses().iter().copied().map(pair)),
        modulus: modulus.map(Decimal),
        count: Decimal(count),
    }
}

pub fn shown(
    board: &Board,
    total: &str,
    window: Option<Window>,
    table: Option<&Table>,
    path: Option<&[Step]>,
) -> impl Serialize {
    #[derive(Serialize)]
    struct Shown<C, H, B, G> {
        #[serde(flatten)]
        counted: C,
        controlled: H,
        blocks: B,
        #[serde(skip_serializing_if = "Option::is_none")]
        window: Option<[u64; 4]>,
        #[serde(skip_serializing_if = "Option::is_none")]
        grid: Option<G>,
        #[serde(skip_serializing_if = "Option::is_none")]
        path: Option<String>,
    }
    let part = window.unwrap_or(board.window());
    let (first, last) = (part.first(), part.last());
    let grid = table.map(|table| {
        let row = move |x| {
            Streamed(move || (first.y..=last.y).map(move |y| table.get(Point::new(x, y)).map(Decimal)))
        };
        Streamed(move || (first.x..=last.x).map(row))
    });
    Shown {
        counted: counted(board, None, total),
        controlled: Streamed(move || board.controlled(part).map(pair)),
        blocks: Streamed(move || board.blocks(part).map(pair)),
        window: window.map(|_| [first.x, first.y, last.x, last.y]),
        grid,
        path: path.map(spelled),
    }
}
