//! A board labelled by meaning, from which every format draws.

use std::borrow::Cow;
use std::collections::HashMap;

use guohezu::{Board, Count, Error, Modulus, Point, Step, Table, Window};

use super::addition::{above, left};
use super::shading::{SizeScale, share_shade};
use super::stage::{Emphasis, Stage};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    /// As a problem states it, without the control points.
    Question,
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
    /// What a mistake has, where that is not the right count.
    pub wrong: HashMap<Point, String>,
    marks: Vec<Mark>,
    unreachable: Vec<bool>,
    table: Option<Table>,
    /// The table's largest count, as digits and as the top of a scale.
    most_digits: usize,
    scale: SizeScale,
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
        let largest = window.points().filter_map(|point| table.as_ref()?.get(point)).max();
        let largest = largest.map_or_else(|| "0".into(), Count::to_string);
        let mut picture = Self {
            board,
            window,
            view,
            modulus,
            stage: Stage::Complete,
            wrong: HashMap::new(),
            marks: vec![Mark::Free; window.area() as usize],
            unreachable: Vec::new(),
            table,
            most_digits: largest.len(),
            scale: SizeScale::up_to(&largest),
            total,
            path,
        };
        // Later marks cover earlier ones.
        picture.place(Mark::Target, [board.target()]);
        picture.place(Mark::Start, [Point::START]);
        picture.place(Mark::Control, board.controlled(window).filter(|_| view != View::Question));
        picture.place(Mark::Block, board.blocks(window));
        picture.place(Mark::Horse, board.horses().iter().copied());
        picture.find_unreachable();
        Ok(picture)
    }

    /// By a sweep, since a residue or a share of 0 does not show it. Beyond the window, only an exact count can.
    fn find_unreachable(&mut self) {
        let is_exact = self.view == View::FromStart && self.modulus.is_none();
        for point in self.points() {
            let is_shut = |source| {
                self.window.index(source).is_some_and(|at| self.marks[at].is_closed() || self.unreachable[at])
            };
            let is_unreachable = match self.view {
                View::Question => false,
                _ if self.mark(point).is_closed() || point == Point::START => false,
                _ if is_exact => self.count(point).is_some_and(Count::is_zero),
                _ => [above(point), left(point)].into_iter().flatten().all(is_shut),
            };
            self.unreachable.push(is_unreachable);
        }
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
        self.marks[self.index(point)]
    }

    fn index(&self, point: Point) -> usize {
        self.window.index(point).expect("only the window is drawn")
    }

    /// Whether `point` is open, and is shown to have no path from A.
    pub fn is_unreachable(&self, point: Point) -> bool {
        self.unreachable[self.index(point)] && !self.stage.withholds(point)
    }

    /// Whether none of the paths that the view counts comes to `point`.
    pub fn is_dead(&self, point: Point) -> bool {
        let is_on_no_path = self.has_share_shades() && self.count(point).is_some_and(Count::is_zero);
        self.view != View::Question
            && (self.mark(point).is_closed() || self.is_unreachable(point) || is_on_no_path)
    }

    pub fn wrong_value(&self, point: Point) -> Option<&str> {
        self.wrong.get(&point).filter(|_| !self.stage.withholds(point)).map(String::as_str)
    }

    pub fn most_digits(&self) -> usize {
        self.most_digits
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
        // Counts of paths through a point are no sums of their neighbours'.
        self.stage
            .emphasis(self.board, point)
            .filter(|&part| part == Emphasis::Sum || self.view != View::Through)
    }

    /// Residues say nothing about sizes.
    pub fn has_size_shades(&self) -> bool {
        self.view == View::FromStart && self.modulus.is_none()
    }

    pub fn size_shade(&self, point: Point) -> Option<usize> {
        self.count(point).filter(|_| self.has_size_shades()).map(|count| self.scale.shade(count))
    }

    /// Nor about shares.
    pub fn has_share_shades(&self) -> bool {
        self.view == View::Through && self.modulus.is_none()
    }

    /// Under `--through`, the shade of a point that some path visits.
    pub fn share_shade(&self, point: Point) -> Option<usize> {
        let count = self.count(point).filter(|count| self.has_share_shades() && !count.is_zero())?;
        Some(share_shade(count, self.total.as_ref()?))
    }

    /// Under `--through`, whether every path visits `point`, other than by starting or ending there.
    pub fn is_bottleneck(&self, point: Point) -> bool {
        self.share_shade(point).is_some()
            && self.mark(point) == Mark::Free
            && self.count(point) == self.total.as_ref()
    }

    pub fn step_from(&self, point: Point) -> Option<Step> {
        self.path.get(&point).copied()
    }

    pub fn is_on_path(&self, point: Point) -> bool {
        self.has_path() && (self.path.contains_key(&point) || point == self.board.target())
    }

    /// Whether the path takes `step` from `point`, or a source flows that way into its sum.
    pub fn flows(&self, point: Point, step: Step) -> bool {
        let parts = [point, step.after(point)].map(|point| self.emphasis(point));
        self.step_from(point) == Some(step) || parts == [Some(Emphasis::Source), Some(Emphasis::Sum)]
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
    pub fn has_counts(self) -> bool {
        matches!(self, Self::FromStart | Self::Through)
    }

    pub fn table(
        self,
        board: &Board,
        window: Window,
        modulus: Option<&Modulus>,
    ) -> Result<Option<Table>, Error> {
        match (self, modulus) {
            (Self::Question | Self::Marks, _) => return Ok(None),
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
