use std::fmt;

/// A point of the board. Points sort by row, then column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The row: steps down from the start.
    pub x: u64,
    /// The column: steps right from the start.
    pub y: u64,
}

impl Point {
    /// The largest coordinate that a board accepts.
    pub const MAX_COORDINATE: u64 = 1_000_000_000_000_000_000;
    /// Where the pawn starts.
    pub const START: Self = Self::new(0, 0);

    /// The point in row `x` and column `y`.
    pub const fn new(x: u64, y: u64) -> Self {
        Self { x, y }
    }

    /// Whether a pawn here could walk to `other` on an empty board.
    pub(crate) fn precedes(self, other: Self) -> bool {
        self.x <= other.x && self.y <= other.y
    }

    /// The steps down and right from here to `other`, which this point must precede.
    pub(crate) fn offset_to(self, other: Self) -> Self {
        Self::new(other.x - self.x, other.y - self.y)
    }

    pub(crate) fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

/// One move of the pawn. `Down` sorts first, as `D` does before `R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    /// To the next row.
    Down,
    /// To the next column.
    Right,
}

impl Step {
    /// Where this step leads from `point`.
    pub fn after(self, point: Point) -> Point {
        match self {
            Self::Down => Point::new(point.x + 1, point.y),
            Self::Right => Point::new(point.x, point.y + 1),
        }
    }
}

/// A rectangle of points, corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    first: Point,
    last: Point,
}

impl Window {
    /// The rectangle with these opposite corners.
    pub fn new(a: Point, b: Point) -> Self {
        Self { first: Point::new(a.x.min(b.x), a.y.min(b.y)), last: Point::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    /// The top left corner.
    pub fn first(self) -> Point {
        self.first
    }

    /// The bottom right corner.
    pub fn last(self) -> Point {
        self.last
    }

    /// Whether `point` lies inside or on the edge.
    pub fn contains(self, point: Point) -> bool {
        self.first.precedes(point) && point.precedes(self.last)
    }

    /// How many points it holds. That may be more than any integer type does.
    pub fn area(self) -> f64 {
        let size = self.first.offset_to(self.last);
        (size.x as f64 + 1.0) * (size.y as f64 + 1.0)
    }

    /// Its points, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let Self { first, last } = self;
        (first.x..=last.x).flat_map(move |x| (first.y..=last.y).map(move |y| Point::new(x, y)))
    }

    /// The position of `point` among the [`points`](Self::points), or `None` if it is outside or
    /// too far in for a `usize`.
    #[inline]
    pub fn index(self, point: Point) -> Option<usize> {
        let offset = self.contains(point).then(|| self.first.offset_to(point))?;
        let columns = u128::from(self.last.y - self.first.y) + 1;
        (u128::from(offset.x) * columns + u128::from(offset.y)).try_into().ok()
    }

    pub(crate) fn rows(self) -> u64 {
        self.last.x - self.first.x + 1
    }

    pub(crate) fn columns(self) -> u64 {
        self.last.y - self.first.y + 1
    }

    /// The window between the images of its corners.
    pub(crate) fn mapped(self, image: impl Fn(Point) -> Point) -> Self {
        Self::new(image(self.first), image(self.last))
    }
}
