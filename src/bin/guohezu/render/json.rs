//! The JSON of boards. `docs/json.md` lists the keys.

use std::fmt::Display;

use guohezu::{Board, Point, Step, Table, Window};
use serde::{Serialize, Serializer};

use super::addition::sources;
use super::words::spelled;
use super::{Stage, View};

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

fn blocks(board: &Board, window: Window) -> impl Serialize {
    Streamed(move || board.blocks(window).map(pair))
}

pub fn counted(board: &Board, modulus: Option<u64>, count: impl Display) -> impl Serialize {
    counted_listing(board, modulus, count, None)
}

/// As [`counted`], and lists the blocks of `window` if there is one.
pub fn counted_listing(
    board: &Board,
    modulus: Option<u64>,
    count: impl Display,
    window: Option<Window>,
) -> impl Serialize {
    #[derive(Serialize)]
    struct Counted<H, C, B> {
        target: [u64; 2],
        horses: H,
        modulus: Option<Decimal<u64>>,
        count: C,
        #[serde(skip_serializing_if = "Option::is_none")]
        blocks: Option<B>,
    }
    Counted {
        target: pair(board.target()),
        horses: Streamed(|| board.horses().iter().copied().map(pair)),
        modulus: modulus.map(Decimal),
        count: Decimal(count),
        blocks: window.map(|window| blocks(board, window)),
    }
}

/// What `show` was asked for, and its numbers. It needs no `Picture`, so a board of any size can be described.
pub struct Showing<'a> {
    pub board: &'a Board,
    pub modulus: Option<u64>,
    pub total: &'a str,
    pub view: View,
    pub window: Option<Window>,
    pub table: Option<&'a Table>,
    pub stage: &'a Stage,
    pub path: Option<&'a [Step]>,
}

pub fn shown(Showing { board, modulus, total, view, window, table, stage, path }: Showing) -> impl Serialize {
    #[derive(Serialize)]
    struct Shown<C, H, B, G> {
        #[serde(flatten)]
        counted: C,
        controlled: H,
        blocks: B,
        mode: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        window: Option<[u64; 4]>,
        #[serde(skip_serializing_if = "Option::is_none")]
        grid: Option<G>,
        #[serde(skip_serializing_if = "Option::is_none")]
        upto: Option<[u64; 2]>,
        #[serde(skip_serializing_if = "Option::is_none")]
        sources: Option<Vec<[u64; 2]>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        path: Option<String>,
    }
    let part = window.unwrap_or(board.window());
    let (first, last) = (part.first(), part.last());
    let grid = table.map(|table| {
        let cell = move |point| table.get(point).filter(|_| !stage.withholds(point)).map(Decimal);
        let row = move |x| Streamed(move || (first.y..=last.y).map(move |y| cell(Point::new(x, y))));
        Streamed(move || (first.x..=last.x).map(row))
    });
    let upto = if let Stage::UpTo(last) = stage { Some(last.at) } else { None };
    Shown {
        counted: counted(board, modulus, total),
        controlled: Streamed(move || board.controlled(part).map(pair)),
        blocks: blocks(board, part),
        mode: match view {
            View::Question | View::Marks => "board",
            View::FromStart => "grid",
            View::Through => "through",
        },
        window: window.map(|_| [first.x, first.y, last.x, last.y]),
        grid,
        upto: upto.map(pair),
        sources: upto.map(|at| sources(board, at).into_iter().map(pair).collect()),
        path: path.map(spelled),
    }
}
