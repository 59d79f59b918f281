//! What a solution with given flaws would print.

use super::Mistake;
use super::stray::Layout;
use crate::problem::{Case, MAX_SIDE};

const SIDE: usize = MAX_SIDE as usize + 1;
/// Bit `i` of a set of leaps stands for `LEAPS[i]`.
pub const LEAPS: [(i32, i32); 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// One exact way of making a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Overflow {
        signed: bool,
    },
    EdgeNotCut(Edges),
    HorsePointOpen,
    MissingLeaps(u8),
    AxesSwapped,
    FarHorseIgnored,
    TargetOpen,
    MarkerPrinted(i128),
    StartOpen,
    /// Leaps off the top or left edge are written where the layout puts them.
    NegativeIndex(Layout),
    IndexPastEnd(Layout),
    /// The answer is this number of the output: from 0 at the start, or from -1 at the end.
    ExtraOutput(isize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edges {
    pub row: bool,
    pub column: bool,
    /// Whether the closed points of the edge are 1 as well.
    pub closed_too: bool,
    /// Whether a closed start is answered with 0 beforehand.
    pub checks_start: bool,
}

impl Flaw {
    pub fn mistake(self) -> Mistake {
        match self {
            Self::Overflow { .. } => Mistake::Overflow32,
            Self::EdgeNotCut(_) => Mistake::EdgeNotCut,
            Self::HorsePointOpen => Mistake::HorsePointOpen,
            Self::MissingLeaps(_) => Mistake::MissingLeap,
            Self::AxesSwapped => Mistake::AxesSwapped,
            Self::FarHorseIgnored => Mistake::FarHorseIgnored,
            Self::TargetOpen => Mistake::TargetOpen,
            Self::MarkerPrinted(_) => Mistake::MarkerPrinted,
            Self::StartOpen => Mistake::StartOpen,
            Self::NegativeIndex(_) => Mistake::NegativeIndex,
            Self::IndexPastEnd(_) => Mistake::IndexPastEnd,
            Self::ExtraOutput(_) => Mistake::ExtraOutput,
        }
    }
}

/// A solution with these flaws and no others.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Model(pub Vec<Flaw>);

/// The points that a solution takes for closed, a bit each.
#[derive(Clone, Copy, Default)]
pub struct Marks([u32; SIDE]);

impl Marks {
    /// Those of `points` that lie on the board.
    pub fn new(case: Case, points: impl IntoIterator<Item = (i32, i32)>) -> Self {
        let mut marks = Self::default();
        for (x, y) in points {
            if (0..=case.n).contains(&x) && (0..=case.m).contains(&y) {
                marks.0[x as usize] |= 1 << y;
            }
        }
        marks
    }

    pub fn has(&self, x: usize, y: usize) -> bool {
        self.0[x] >> y & 1 == 1
    }
}

impl Model {
    fn has(&self, flaw: Flaw) -> bool {
        self.0.contains(&flaw)
    }

    fn find<T>(&self, detail: impl Fn(Flaw) -> Option<T>) -> Option<T> {
        self.0.iter().copied().find_map(detail)
    }

    pub fn with(&self, flaw: Flaw) -> Self {
        Self([&self.0[..], &[flaw]].concat())
    }

    pub fn missing_leaps(&self) -> u8 {
        self.find(|flaw| if let Flaw::MissingLeaps(leaps) = flaw { Some(leaps) } else { None }).unwrap_or(0)
    }

    pub fn answer_position(&self) -> Option<isize> {
        self.find(|flaw| if let Flaw::ExtraOutput(position) = flaw { Some(position) } else { None })
    }

    /// The points that it tries to mark, on the board or off it.
    pub fn aims(&self, case: Case) -> impl Iterator<Item = (i32, i32)> + Clone + use<> {
        let (x, y) = if self.has(Flaw::AxesSwapped) { (case.y, case.x) } else { (case.x, case.y) };
        let ignored = self.has(Flaw::FarHorseIgnored) && (x > case.n || y > case.m);
        let missing = self.missing_leaps();
        let leaps = (0..LEAPS.len()).filter(move |leap| missing >> leap & 1 == 0).map(|leap| LEAPS[leap]);
        let own = (!self.has(Flaw::HorsePointOpen)).then_some((0, 0));
        leaps.chain(own).filter(move |_| !ignored).map(move |(down, right)| (x + down, y + right))
    }

    pub fn marks(&self, case: Case) -> Marks {
        let land = |(x, y): (i32, i32)| {
            let layout = self.find(|flaw| match flaw {
                Flaw::NegativeIndex(layout) if x.min(y) < 0 => Some(layout),
                Flaw::IndexPastEnd(layout) if x.min(y) >= 0 => Some(layout),
                _ => None,
            });
            layout.map_or((x, y), |layout| layout.landing(case, x, y))
        };
        Marks::new(case, self.aims(case).map(land))
    }

    pub fn answer(&self, case: Case) -> i128 {
        self.answer_given(case, self.marks(case))
    }

    pub fn is_wrong_on(&self, case: Case) -> bool {
        self.answer(case) != case.answer().into()
    }

    pub fn answer_given(&self, case: Case, marks: Marks) -> i128 {
        let marker =
            self.find(|flaw| if let Flaw::MarkerPrinted(marker) = flaw { Some(marker) } else { None });
        match marker {
            Some(marker) if marks.has(case.n as usize, case.m as usize) => marker,
            _ => self.narrowed(self.sweep(case, marks, |_| {})),
        }
    }

    pub fn table(&self, case: Case) -> Vec<Vec<i128>> {
        let mut table = Vec::new();
        self.sweep(case, self.marks(case), |row| {
            table.push(row.iter().map(|&count| self.narrowed(count)).collect())
        });
        table
    }

    /// Wrapping commutes with addition, so it can wait until the end.
    fn narrowed(&self, count: u64) -> i128 {
        match self.find(|flaw| if let Flaw::Overflow { signed } = flaw { Some(signed) } else { None }) {
            Some(true) => (count as i32).into(),
            Some(false) => (count as u32).into(),
            None => count.into(),
        }
    }

    fn sweep(&self, case: Case, mut marks: Marks, mut on_row: impl FnMut(&[u64])) -> u64 {
        let (n, m) = (case.n as usize, case.m as usize);
        if self.has(Flaw::StartOpen) {
            marks.0[0] &= !1;
        }
        if self.has(Flaw::TargetOpen) {
            marks.0[n] &= !(1 << m);
        }
        let edges = (self.find(|flaw| if let Flaw::EdgeNotCut(edges) = flaw { Some(edges) } else { None }))
            .filter(|edges| !(edges.checks_start && marks.has(0, 0)));
        let mut row = [0; SIDE];
        for x in 0..=n {
            let mut left = u64::from(x == 0);
            for (y, count) in row[..=m].iter_mut().enumerate() {
                left = match edges {
                    Some(edges) if (x == 0 && edges.row) || (y == 0 && edges.column) => {
                        u64::from(edges.closed_too || !marks.has(x, y))
                    }
                    _ if marks.has(x, y) => 0,
                    _ => left + *count,
                };
                *count = left;
            }
            on_row(&row[..=m]);
        }
        row[m]
    }
}

/// The steps that walking every path takes, from the start and from the target.
pub fn walks(case: Case) -> [u64; 2] {
    let right = Model::default();
    let reversed = Case::new(case.n, case.m, case.n - case.x, case.m - case.y);
    [case, reversed].map(|case| {
        let mut steps = 0;
        right.sweep(case, right.marks(case), |row| steps += row.iter().sum::<u64>());
        steps
    })
}

/// The longer of the two [`walks`].
pub fn work(case: Case) -> u64 {
    walks(case).into_iter().fold(0, u64::max)
}

pub fn leap_names(leaps: u8) -> impl Iterator<Item = String> {
    (LEAPS.iter().enumerate())
        .filter(move |(leap, _)| leaps >> leap & 1 == 1)
        .map(|(_, (down, right))| format!("(X{down:+},Y{right:+})"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Bounds;

    #[test]
    fn with_no_flaw_the_table_agrees_with_the_library_on_every_input() {
        for case in Bounds::WIDEST.cases() {
            assert_eq!(Model::default().answer(case), case.answer().into(), "{case}");
        }
    }

    #[test]
    fn walks_count_the_calls_of_a_plain_search() {
        fn calls(case: Case, (x, y): (i32, i32), step: i32) -> u64 {
            if !(0..=case.n).contains(&x) || !(0..=case.m).contains(&y) || case.closes(x, y) {
                return 0;
            }
            1 + calls(case, (x + step, y), step) + calls(case, (x, y + step), step)
        }
        for case in (Bounds { max: 5, ..Bounds::WIDEST }).cases() {
            assert_eq!(walks(case), [calls(case, (0, 0), 1), calls(case, (case.n, case.m), -1)], "{case}");
        }
    }
}
