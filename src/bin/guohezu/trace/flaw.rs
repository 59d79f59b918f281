//! What a traced table shows. Cells are spelled as in the source, and are not yet escaped.

use crate::diagnosis::Mistake;
use crate::problem::Point;

#[derive(Clone, Debug)]
pub enum Flaw {
    Wrong(Difference),
    /// The answer's cell is right, so the fault lies between it and the output.
    Printing(Printing),
}

/// The first wrong cell whose error reaches the answer.
#[derive(Clone, Debug)]
pub struct Difference {
    pub point: Point,
    /// Such as `dp[2][4]` or `dfs(0,2)`.
    pub cell: String,
    /// For a rolling row, the turn in which the cell stands for this point.
    pub turn: Option<Turn>,
    pub expected: u64,
    pub actual: Option<i128>,
    pub origin: Origin,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug)]
pub enum Turn {
    Row(i32),
    Column(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Written {
        line: usize,
    },
    Returned {
        line: usize,
    },
    NeverWritten,
    NeverCalled,
    /// It was set by something that is not traced, such as `memcpy` or a comprehension.
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// The last store named another cell, which lies at the same address.
    SharedMemory {
        other: String,
    },
    /// The same, because two rows of the array are one: `[[0] * m] * n`.
    SharedRows {
        rows: [String; 2],
    },
    /// The rows of a flat array are too short, so that its cell stands for this point too.
    Overlap {
        other: Point,
    },
    /// The point is closed. `mark` is its cell in the program's own map of closed points.
    Closed {
        mark: Option<Mark>,
    },
    /// The point is closed, and a rolling row still has an earlier count there.
    Stale,
    /// The point is open, but each way to it is cut.
    CutOff,
    TreatedAsClosed {
        mark: Option<Mark>,
    },
    /// It held the right count until a later store.
    Overwritten {
        line: usize,
        /// Whether the recurrence did it, and not a store that is meant for closed points.
        is_by_sum: bool,
    },
    /// It held this before anything was added to it.
    NotZeroed {
        initial: i128,
    },
    /// It changes with the first contents of a local array, which this line declares without any.
    Garbage {
        array: String,
        line: usize,
    },
    AddsMarker {
        point: Point,
        marker: i128,
    },
    AddsOutside {
        cell: String,
        value: i128,
    },
    Overflow {
        bits: u32,
    },
    Reduced {
        modulus: i64,
    },
    /// It has the right remainder, but is not below the modulus.
    Unreduced,
    Rounded,
    /// It is not written on a board with nothing closed either.
    NotReached {
        /// Whether on every board the filling ends just one row or column early.
        stops_short: bool,
    },
    /// The point where the counting starts.
    Source,
    /// Nothing more is known than what it should be the sum of.
    Sum,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub cell: String,
    /// The line that marked it closed; `None` if it is not marked.
    pub line: Option<usize>,
    /// The cell that this line named, if that was another.
    pub through: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Printing {
    pub cell: String,
    /// Whether some counts are wrong too, though not in a way that reaches this answer.
    pub has_other_errors: bool,
    /// What the cell holds in place of 0, if its point is closed and marked.
    pub marker: Option<i128>,
    /// The cell that was read last, if that was another, and the line.
    pub other_read: Option<(String, usize)>,
}

impl Origin {
    pub fn line(self) -> Option<usize> {
        match self {
            Self::Written { line } | Self::Returned { line } => Some(line),
            Self::NeverWritten | Self::NeverCalled | Self::Unknown => None,
        }
    }
}

impl Reason {
    /// The mistake that it points to, and whether it is that mistake caught in the act.
    pub(super) fn mistake(&self, is_at_the_start: bool) -> (Mistake, bool) {
        match self {
            Self::SharedRows { .. } => (Mistake::SharedRows, true),
            Self::Overlap { .. } => (Mistake::PointsCollide, true),
            Self::Garbage { .. } => (Mistake::NotZeroed, true),
            Self::AddsMarker { .. } => (Mistake::MarkerSummed, true),
            Self::Overflow { .. } => (Mistake::Overflow32, true),
            Self::Reduced { .. } => (Mistake::NeedlessModulus, true),
            Self::Overwritten { is_by_sum: true, .. } if is_at_the_start => (Mistake::StartOverwritten, true),
            Self::Overwritten { .. } => (Mistake::StrayStatement, false),
            Self::SharedMemory { .. }
            | Self::TreatedAsClosed { mark: Some(Mark { through: Some(_), .. }) } => {
                (Mistake::OutOfBounds, false)
            }
            Self::AddsOutside { .. } => (Mistake::IndexMinusOne, false),
            Self::Closed { mark: Some(Mark { line: None, .. }) } => (Mistake::MissingLeap, false),
            Self::Closed { .. } => (Mistake::ClosedCounted, false),
            Self::Stale => (Mistake::StaleCount, false),
            Self::CutOff => (Mistake::EdgeNotCut, false),
            Self::TreatedAsClosed { .. } => (Mistake::WrongLeap, false),
            Self::NotZeroed { .. } => (Mistake::NotZeroed, false),
            Self::Unreduced => (Mistake::NoModulus, false),
            Self::Rounded => (Mistake::FloatingPoint, false),
            Self::NotReached { stops_short } => (Mistake::LoopStopsShort, *stops_short),
            Self::Source => (Mistake::WrongStart, false),
            Self::Sum => (Mistake::WrongRecurrence, false),
        }
    }

    pub fn id(&self) -> &'static str {
        match self {
            Self::SharedMemory { .. } => "shared-memory",
            Self::SharedRows { .. } => "shared-rows",
            Self::Overlap { .. } => "overlap",
            Self::Closed { .. } => "closed",
            Self::Stale => "not-cleared",
            Self::CutOff => "cut-off",
            Self::TreatedAsClosed { .. } => "treated-as-closed",
            Self::Overwritten { .. } => "overwritten",
            Self::NotZeroed { .. } => "not-zeroed",
            Self::Garbage { .. } => "garbage",
            Self::AddsMarker { .. } => "adds-marker",
            Self::AddsOutside { .. } => "adds-outside",
            Self::Overflow { .. } => "overflow",
            Self::Reduced { .. } => "modulus",
            Self::Unreduced => "unreduced",
            Self::Rounded => "rounded",
            Self::NotReached { .. } => "not-reached",
            Self::Source => "start",
            Self::Sum => "sum",
        }
    }
}
