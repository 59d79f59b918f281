//! What the textbook solution would print if it made given mistakes.

use std::fmt::Debug;
use std::sync::Arc;

pub use guohezu::LEAPS;

use smallvec::{SmallVec, smallvec};

use super::Mistake;
use crate::problem::{Case, Point};

/// A sweep of more points takes too long.
const MOST_POINTS: i64 = 1 << 22;
/// The offset of the point that the horse stands on.
pub const OWN_POINT: Offset = (0, 0);

/// Steps down and right.
pub type Offset = (i32, i32);

/// One exact way of making a mistake. Its methods are the steps of a solution, in order, and each does
/// the right thing unless the variant overrides it.
pub trait Variant: Debug + Send + Sync {
    fn mistake(&self) -> Mistake;

    /// A sentence on what sets this variant apart.
    fn detail(&self) -> Option<String> {
        None
    }

    /// How many things it changes. Of models that fit alike, the one that changes least is named.
    fn changes(&self) -> usize {
        1
    }

    /// The input as the solution understands it.
    fn read(&self, case: Case) -> Case {
        case
    }

    /// Changes the offsets from the horse that it tries to mark.
    fn choose_offsets(&self, _case: Case, _offsets: &mut Vec<Offset>) {}

    /// Changes the walls that it tries to mark.
    fn choose_walls(&self, _case: Case, _walls: &mut Vec<Point>) {}

    /// The point that is marked when it stores at `point`.
    fn store(&self, _case: Case, point: (i32, i32)) -> (i32, i32) {
        point
    }

    /// Changes the marks before the counting starts.
    fn adjust_marks(&self, _case: Case, _marks: &mut Marks) {}

    /// By what it reduces each sum, in place of `asked`.
    fn modulus(&self, asked: Option<i64>) -> Option<i64> {
        asked
    }

    /// Few variants have one, so a sweep is spared asking the others at every point.
    fn counter(&self) -> Option<Counter<'_>> {
        None
    }

    /// What its type keeps of a count. Wrapping commutes with addition, so this can wait until the end.
    fn keep(&self, _case: Case, count: i64) -> i64 {
        count
    }

    /// What it prints in place of the target's count.
    fn print(&self, _is_target_marked: bool) -> Option<i128> {
        None
    }
}

pub type Variants = Vec<Arc<dyn Variant>>;

pub fn variants<V: Variant + 'static>(variants: impl IntoIterator<Item = V>) -> Variants {
    variants.into_iter().map(|variant| Arc::new(variant) as _).collect()
}

/// The count that a point gets in place of [`Cell::right_count`].
pub type Counter<'a> = Box<dyn Fn(&Cell) -> Option<i64> + 'a>;

/// A point that is about to be counted.
pub struct Cell<'a> {
    pub case: Case,
    pub marks: &'a Marks,
    pub x: i32,
    pub y: i32,
    pub above: i64,
    pub left: i64,
    /// The last count of the row above.
    pub end_above: i64,
    pub modulus: Option<i64>,
}

impl Cell<'_> {
    pub fn is_marked(&self) -> bool {
        self.marks.has(self.x, self.y)
    }

    pub fn right_count(&self) -> i64 {
        match (self.x, self.y) {
            _ if self.is_marked() => 0,
            (0, 0) => 1,
            _ => self.reduced(self.above.wrapping_add(self.left)),
        }
    }

    pub fn reduced(&self, sum: i64) -> i64 {
        self.modulus.map_or(sum, |modulus| sum % modulus)
    }
}

/// The points that a solution takes for closed, a bit each.
pub struct Marks {
    width: usize,
    /// A classic board needs no heap.
    bits: SmallVec<[u64; 9]>,
}

impl Marks {
    /// Those of `points` that lie on the board.
    fn new(case: Case, points: impl IntoIterator<Item = Point>) -> Self {
        let mut marks =
            Self { width: case.m as usize + 1, bits: smallvec![0; (case.points() as usize).div_ceil(64)] };
        for (x, y) in points {
            if (0..=case.n).contains(&x) && (0..=case.m).contains(&y) {
                let (word, bit) = marks.place(x, y);
                marks.bits[word] |= bit;
            }
        }
        marks
    }

    pub fn has(&self, x: i32, y: i32) -> bool {
        let (word, bit) = self.place(x, y);
        self.bits[word] & bit != 0
    }

    pub fn remove(&mut self, x: i32, y: i32) {
        let (word, bit) = self.place(x, y);
        self.bits[word] &= !bit;
    }

    fn place(&self, x: i32, y: i32) -> (usize, u64) {
        let index = x as usize * self.width + y as usize;
        (index / 64, 1 << (index % 64))
    }
}

/// A solution with these variants and no other fault. The default one is right.
#[derive(Clone, Debug, Default)]
pub struct Model(Variants);

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().all(|variant| other.has(variant))
    }
}

impl Model {
    pub fn of(variant: impl Variant + 'static) -> Self {
        Self(variants([variant]))
    }

    pub fn variants(&self) -> &[Arc<dyn Variant>] {
        &self.0
    }

    fn has(&self, variant: &Arc<dyn Variant>) -> bool {
        self.0.iter().any(|own| Arc::ptr_eq(own, variant))
    }

    /// `variant` takes the place of any other of its mistake, unless that mistake can be made twice.
    pub fn with(&self, variant: &Arc<dyn Variant>) -> Self {
        let mistake = variant.mistake();
        let mut model = self.without(variant);
        model.0.retain(|own| own.mistake() != mistake || mistake.definition().can_repeat());
        let place = model.0.partition_point(|own| own.mistake() <= mistake);
        model.0.insert(place, variant.clone());
        model
    }

    pub fn without(&self, variant: &Arc<dyn Variant>) -> Self {
        Self(self.0.iter().filter(|own| !Arc::ptr_eq(own, variant)).cloned().collect())
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes: Vec<Mistake> = self.0.iter().map(|variant| variant.mistake()).collect();
        mistakes.dedup();
        mistakes
    }

    /// What its variants of `mistake` add to that mistake's symptom.
    pub fn detail(&self, mistake: Mistake) -> Option<String> {
        let own = self.0.iter().filter(|variant| variant.mistake() == mistake);
        own.filter_map(|variant| variant.detail())
            .reduce(|first, next| tr!("{first} {next}", "{first}另外，{next}"))
    }

    /// The board that it takes `case` to be.
    pub fn read(&self, case: Case) -> Case {
        self.0.iter().fold(case, |case, variant| variant.read(case))
    }

    /// The points that it tries to mark, on the board or off it.
    pub fn points_to_mark(&self, case: Case) -> Vec<(i32, i32)> {
        let case = self.read(case);
        let Some((x, y)) = case.horse() else {
            let mut walls = case.walls().to_vec();
            self.0.iter().for_each(|variant| variant.choose_walls(case, &mut walls));
            return walls;
        };
        let mut offsets = [&LEAPS[..], &[OWN_POINT]].concat();
        self.0.iter().for_each(|variant| variant.choose_offsets(case, &mut offsets));
        offsets.into_iter().map(|(down, right)| (x + down, y + right)).collect()
    }

    /// The set of leaps that it fails to mark even in the middle of a board.
    pub fn missing_leaps(&self) -> u8 {
        let points = self.points_to_mark(Case::new(10, 10, 5, 5));
        let is_missing = |leap: &usize| !points.contains(&(5 + LEAPS[*leap].0, 5 + LEAPS[*leap].1));
        (0..LEAPS.len()).filter(is_missing).map(|leap| 1 << leap).sum()
    }

    pub fn marks(&self, case: Case) -> Marks {
        let read = self.read(case);
        let stored = |point| self.0.iter().fold(point, |point, variant| variant.store(read, point));
        Marks::new(read, self.points_to_mark(case).into_iter().map(stored))
    }

    pub fn answer(&self, case: Case) -> i128 {
        self.answer_given(case, self.marks(case))
    }

    /// Whether the default model gives the answer, and soon enough. No other case may be asked of any.
    pub fn covers(case: Case) -> bool {
        case.points() <= MOST_POINTS && (case.modulus.is_some() || case.open_paths() <= i64::MAX.into())
    }

    pub fn is_wrong_on(&self, case: Case) -> bool {
        Self::covers(case) && self.answer(case) != case.answer().into()
    }

    /// With these points of the board as it reads it closed, in place of its own.
    pub fn answer_closing(&self, case: Case, points: impl IntoIterator<Item = Point>) -> i128 {
        self.answer_given(case, Marks::new(self.read(case), points))
    }

    fn answer_given(&self, case: Case, marks: Marks) -> i128 {
        let case = self.read(case);
        let printed = self.0.iter().find_map(|variant| variant.print(marks.has(case.n, case.m)));
        printed.unwrap_or_else(|| self.kept(case, self.sweep(case, marks, |_| {})))
    }

    /// Its rows, for the board that it takes `case` to be.
    pub fn table(&self, case: Case) -> Vec<Vec<i128>> {
        let mut table = Vec::new();
        self.sweep(self.read(case), self.marks(case), |row| {
            table.push(row.iter().map(|&count| self.kept(case, count)).collect())
        });
        table
    }

    fn kept(&self, case: Case, count: i64) -> i128 {
        self.0.iter().fold(count, |count, variant| variant.keep(case, count)).into()
    }

    fn sweep(&self, case: Case, mut marks: Marks, mut on_row: impl FnMut(&[i64])) -> i64 {
        self.0.iter().for_each(|variant| variant.adjust_marks(case, &mut marks));
        let last = case.m as usize;
        let mut row: SmallVec<[i64; 32]> = smallvec![0; last + 1];
        let asked = case.modulus.map(u64::cast_signed);
        let modulus = self.0.iter().fold(asked, |modulus, variant| variant.modulus(modulus));
        let counters = Vec::from_iter(self.0.iter().filter_map(|variant| variant.counter()));
        for x in 0..=case.n {
            let mut cell =
                Cell { case, marks: &marks, x, y: 0, above: 0, left: 0, end_above: row[last], modulus };
            for count in &mut row[..] {
                cell.above = *count;
                *count =
                    counters.iter().find_map(|counter| counter(&cell)).unwrap_or_else(|| cell.right_count());
                (cell.left, cell.y) = (*count, cell.y + 1);
            }
            on_row(&row);
        }
        row[last]
    }
}

/// Such as `(X+1,Y-2)`.
pub fn offset_name((down, right): Offset) -> String {
    let name = |axis, steps: i32| if steps == 0 { format!("{axis}") } else { format!("{axis}{steps:+}") };
    format!("({},{})", name('X', down), name('Y', right))
}

/// Bit `i` of a set of leaps stands for `LEAPS[i]`.
pub fn leaps_in(set: u8) -> impl Iterator<Item = Offset> {
    (0..LEAPS.len()).filter(move |leap| set >> leap & 1 == 1).map(|leap| LEAPS[leap])
}

pub fn leap_names(set: u8) -> impl Iterator<Item = String> {
    leaps_in(set).map(offset_name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Bounds;

    #[test]
    fn the_default_model_agrees_with_the_library_on_every_input() {
        for case in Bounds::CLASSIC.cases() {
            assert_eq!(Model::default().answer(case), case.answer().into(), "{case}");
        }
    }
}
