//! A board labelled by meaning, from which every format draws.

use std::borrow::Cow;
use std::collections::HashMap;

use guohezu::{Board, Count, Error, Modulus, Point, Step, Table, Window};

use super::stage::{Emphasis, Stage};

/// How many shades `--through` has.
pub const SHADES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Marks,
    FromStart,
    Through,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Free,
    Start,
    Target,
    Horse,
    Control,
    Block,
}

impl Mark {
    pub fn is_closed(self) -> bool {
        matches!(self, Self::Horse | Self::Control | Self::Block)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Free => t!("free", "可走"),
            Self::Start => t!("start", "起点"),
            Self::Target => t!("target", "终点"),
            Self::Horse => t!("horse", "马"),
            Self::Control => t!("control point", "控制点"),
            Self::Block => t!("block", "障碍"),
        }
    }
}

pub struct Picture<'a> {
    pub board: &'a Board,
    pub window: Window,
    pub view: View,
    pub modulus: Option<&'a Modulus>,
    pub stage: Stage,
    marks: Vec<Mark>,
    table: Option<Table>,
    /// Present if the view needed it or came by it.
    total: Option<Count>,
    /// The step that the drawn path takes from each of its points.
    path: HashMap<Point, Step>,
}

impl<'a> Picture<'a> {
    /// The caller keeps `window` on the board and small enough for a byte a point.
    pub fn new(board: &'a Board, window: Window, view: View, path: &[Step]) -> Result<Self, Error> {
        Self::modulo(board, window, view, path, None)
    }

    /// As [`new`](Self::new), with residues for counts if there is a `modulus`.
    pub fn modulo(
        board: &'a Board,
        window: Window,
        view: View,
        path: &[Step],
        modulus: Option<&'a Modulus>,
    ) -> Result<Self, Error> {
        let table = view.table(board, window, modulus)?;
        let total = match table.as_ref().and_then(|table| table.get(board.target())) {
            Some(total) => Some(total.clone()),
            None if view == View::Through && modulus.is_none() => Some(board.count()?),
            None => None,
        };
        let points =
            path.iter().scan(Point::START, |point, step| Some(std::mem::replace(point, step.after(*point))));
        let path = points.zip(path.iter().copied()).collect();
        let marks = vec![Mark::Free; window.area() as usize];
        let mut picture =
            Self { board, window, view, modulus, stage: Stage::Complete, marks, table, total, path };
        // Later marks cover earlier ones.
        picture.place(Mark::Target, [board.target()]);
        picture.place(Mark::Start, [Point::START]);
        picture.place(Mark::Control, board.controlled(window));
        picture.place(Mark::Block, board.blocks(window));
        picture.place(Mark::Horse, board.horses().iter().copied());
        Ok(picture)
    }

    fn place(&mut self, mark: Mark, points: impl IntoIterator<Item = Point>) {
        for point in points {
            if let Some(index) = self.window.index(point) {
                self.marks[index] = mark;
            }
        }
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        self.window.points()
    }

    pub fn mark(&self, point: Point) -> Mark {
        self.marks[self.window.index(point).expect("only the window is drawn")]
    }

    /// The marks that a legend must explain.
    pub fn marks_in_view(&self) -> impl Iterator<Item = Mark> {
        [Mark::Start, Mark::Target, Mark::Horse, Mark::Control, Mark::Block]
            .into_iter()
            .filter(|mark| self.marks.contains(mark))
    }

    /// The number of an open point, in the views that have numbers, even if it is withheld.
    pub fn count(&self, point: Point) -> Option<&Count> {
        self.table.as_ref()?.get(point).filter(|_| !self.mark(point).is_closed())
    }

    /// What is written for that number.
    pub fn digits(&self, point: Point) -> Option<String> {
        self.count(point)
            .map(|count| if self.stage.withholds(point) { "?".into() } else { count.to_string() })
    }

    pub fn emphasis(&self, point: Point) -> Option<Emphasis> {
        self.stage.emphasis(self.board, point)
    }

    /// Residues say nothing about shares.
    pub fn has_shades(&self) -> bool {
        self.view == View::Through && self.modulus.is_none()
    }

    /// Under `--through`, the shade of a point that some path visits.
    pub fn shade(&self, point: Point) -> Option<usize> {
        let count = self.count(point).filter(|count| self.has_shades() && !count.is_zero())?;
        Some(((count.share_of(self.total.as_ref()?) * SHADES as f64) as usize).min(SHADES - 1))
    }

    /// Under `--through`, whether every path visits `point`, other than by starting or ending there.
    pub fn is_bottleneck(&self, point: Point) -> bool {
        self.shade(point).is_some()
            && self.mark(point) == Mark::Free
            && self.count(point) == self.total.as_ref()
    }

    pub fn step_from(&self, point: Point) -> Option<Step> {
        self.path.get(&point).copied()
    }

    pub fn has_path(&self) -> bool {
        !self.path.is_empty()
    }

    /// The whole board's count, which may be long work.
    pub fn total(&self) -> Result<Cow<'_, Count>, Error> {
        self.total
            .as_ref()
            .map_or_else(|| count(self.board, self.modulus).map(Cow::Owned), |total| Ok(Cow::Borrowed(total)))
    }
}

impl View {
    pub fn table(
        self,
        board: &Board,
        window: Window,
        modulus: Option<&Modulus>,
    ) -> Result<Option<Table>, Error> {
        match (self, modulus) {
            (Self::Marks, _) => return Ok(None),
            (Self::FromStart, None) => Table::from_start(board, window),
            (Self::FromStart, Some(modulus)) => Table::from_start_modulo(board, window, modulus),
            (Self::Through, None) => Table::through(board, window),
            (Self::Through, Some(modulus)) => Table::through_modulo(board, window, modulus),
        }
        .map(Some)
    }
}

/// The board's count, or its residue.
pub fn count(board: &Board, modulus: Option<&Modulus>) -> Result<Count, Error> {
    modulus.map_or_else(|| board.count(), |modulus| board.count_modulo(modulus).map(Count::from))
}

/// The share of all paths that a shade stands for.
pub fn shade_name(shade: usize) -> String {
    format!("{}-{}%", shade * 100 / SHADES, (shade + 1) * 100 / SHADES)
}
