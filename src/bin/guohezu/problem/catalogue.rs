//! What each judge says of its problem. The samples are the judges' own.

use std::ops::RangeInclusive;

use super::Format;

#[derive(Debug)]
pub struct Problem {
    /// For `--problem`.
    pub id: &'static str,
    pub title: &'static str,
    pub is_on_luogu: bool,
    /// The usual name of its files.
    pub task: &'static str,
    pub format: Format,
    /// As the input gives them.
    pub sides: RangeInclusive<i32>,
    /// How many a list may have.
    pub walls: RangeInclusive<usize>,
    pub allows: &'static [Liberty],
    pub modulus: Option<u64>,
    pub seconds: u64,
    pub megabytes: u64,
    pub samples: &'static [&'static str],
}

/// What an input may do, unless the problem promises otherwise.
#[derive(Debug, PartialEq)]
pub enum Liberty {
    ClosedStart,
    ClosedTarget,
    RepeatedWall,
}

const PRIME: Option<u64> = Some(1_000_000_007);
const ANY_NUMBER: RangeInclusive<usize> = 0..=usize::MAX;

/// The first is the default.
pub const PROBLEMS: &[Problem] = &[
    Problem {
        id: "p1002",
        title: "过河卒",
        is_on_luogu: true,
        task: "zu",
        format: Format::Horse,
        sides: 1..=20,
        walls: 0..=0,
        allows: &[Liberty::ClosedTarget],
        modulus: None,
        seconds: 1,
        megabytes: 128,
        samples: &["6 6 3 3", "6 6 3 2", "8 6 0 4", "4 8 2 4", "20 20 4 0"],
    },
    Problem {
        id: "p1176",
        title: "路径计数2",
        is_on_luogu: true,
        task: "path",
        format: Format::List { is_square: true },
        sides: 1..=1000,
        walls: 0..=100_000,
        allows: &[Liberty::ClosedTarget, Liberty::RepeatedWall],
        modulus: Some(100_003),
        seconds: 1,
        megabytes: 128,
        samples: &["3 1\n3 1"],
    },
    Problem {
        id: "dp-h",
        title: "Grid 1",
        is_on_luogu: false,
        task: "grid",
        format: Format::Map { wall: '#', is_square: false },
        sides: 2..=1000,
        walls: ANY_NUMBER,
        allows: &[],
        modulus: PRIME,
        seconds: 2,
        megabytes: 1024,
        samples: &[
            "3 4\n...#\n.#..\n....",
            "5 2\n..\n#.\n..\n.#\n..",
            "5 5\n..#..\n.....\n#...#\n.....\n..#..",
        ],
    },
    Problem {
        id: "cses-1638",
        title: "Grid Paths",
        is_on_luogu: false,
        task: "grid",
        format: Format::Map { wall: '*', is_square: true },
        sides: 1..=1000,
        walls: ANY_NUMBER,
        allows: &[Liberty::ClosedStart, Liberty::ClosedTarget],
        modulus: PRIME,
        seconds: 1,
        megabytes: 512,
        samples: &["4\n....\n.*..\n...*\n*..."],
    },
    Problem {
        id: "dp-y",
        title: "Grid 2",
        is_on_luogu: false,
        task: "grid",
        format: Format::List { is_square: false },
        sides: 2..=100_000,
        walls: 1..=3000,
        allows: &[],
        modulus: PRIME,
        seconds: 2,
        megabytes: 1024,
        samples: &[
            "3 4 2\n2 2\n1 4",
            "5 2 2\n2 1\n4 2",
            "5 5 4\n3 1\n3 5\n1 3\n5 3",
            "100000 100000 1\n50000 50000",
        ],
    },
    Problem {
        id: "cf-559c",
        title: "Gerald and Giant Chess",
        is_on_luogu: false,
        task: "chess",
        format: Format::List { is_square: false },
        sides: 1..=100_000,
        walls: 1..=2000,
        allows: &[],
        modulus: PRIME,
        seconds: 2,
        megabytes: 256,
        samples: &["3 4 2\n2 2\n2 3", "100 100 3\n15 16\n16 15\n99 88"],
    },
];

impl Problem {
    pub const DEFAULT: &Self = &PROBLEMS[0];
    /// No table with a longer side fits a judge's memory.
    pub(super) const LARGEST_TABLE: i32 = 2000;

    pub fn named(id: &str) -> Option<&'static Self> {
        PROBLEMS.iter().find(|problem| problem.id == id)
    }

    /// The first that has `format`.
    pub fn with(format: Format) -> &'static Self {
        PROBLEMS.iter().find(|problem| problem.format == format).unwrap_or(Self::DEFAULT)
    }

    /// The most that `--max` may be.
    pub fn largest_max(&self) -> i32 {
        Self::LARGEST_TABLE.max(*self.sides.end())
    }
}
