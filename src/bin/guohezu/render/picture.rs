//! A board labelled by meaning, from which every format draws.

use std::borrow::Cow;
use std::collections::HashMap;

use guohezu::{Board, Count, Error, Point, Step, Table, Window};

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
        let table = view.table(board, window)?;
        let total = match table.as_ref().and_then(|table| table.get(board.target())) {
            Some(total) => Some(total.clone()),
            None if view == View::Through => Some(board.count()?),
            None => None,
        };
        let points =
            path.iter().scan(Point::START, |point, step| Some(std::mem::replace(point, step.after(*point))));
        let path = points.zip(path.iter().copied()).collect();
        let marks = vec![Mark::Free; area(window) as usize];
        let mut picture = Self { board, window, view, marks, table, total, path };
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
            if self.window.contains(point) {
                let index = self.index(point);
                self.marks[index] = mark;
            }
        }
    }

    fn index(&self, point: Point) -> usize {
        let (first, last) = (self.window.first(), self.window.last());
        ((point.x - first.x) * (last.y - first.y + 1) + point.y - first.y) as usize
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let (first, last) = (self.window.first(), self.window.last());
        (first.x..=last.x).flat_map(move |x| (first.y..=last.y).map(move |y| Point::new(x, y)))
    }

    pub fn mark(&self, point: Point) -> Mark {
        self.marks[self.index(point)]
    }

    /// The marks that a legend must explain.
    pub fn marks_in_view(&self) -> impl Iterator<Item = Mark> {
        [Mark::Start, Mark::Target, Mark::Horse, Mark::Control, Mark::Block]
            .into_iter()
            .filter(|mark| self.marks.contains(mark))
    }

    /// The number to show at an open point, in the views that have numbers.
    pub fn count(&self, point: Point) -> Option<&Count> {
        self.table.as_ref()?.get(point).filter(|_| !self.mark(point).is_closed())
    }

    /// Under `--through`, the shade of a point that some path visits.
    pub fn shade(&self, point: Point) -> Option<usize> {
        let count = self.count(point).filter(|count| self.view == View::Through && !count.is_zero())?;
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
            .map_or_else(|| self.board.count().map(Cow::Owned), |total| Ok(Cow::Borrowed(total)))
    }
}

impl View {
    pub fn table(self, board: &Board, window: Window) -> Result<Option<Table>, Error> {
        match self {
            Self::Marks => Ok(None),
            Self::FromStart => Table::from_start(board, window).map(Some),
            Self::Through => Table::through(board, window).map(Some),
        }
    }
}

pub fn area(window: Window) -> f64 {
    let (first, last) = (window.first(), window.last());
    (last.x - first.x + 1) as f64 * (last.y - first.y + 1) as f64
}

/// The share of all paths that a shade stands for.
pub fn shade_name(shade: usize) -> String {
    format!("{}-{}%", shade * 100 / SHADES, (shade + 1) * 100 / SHADES)
}
