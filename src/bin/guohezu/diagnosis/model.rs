//! What the textbook solution would print if it made given mistakes.

use std::fmt::Debug;
use std::sync::Arc;

pub use guohezu::LEAPS;

use super::Mistake;
use crate::problem::{Case, MAX_SIDE};

/// A variant may move the target two steps out.
const SIDE: usize = MAX_SIDE as usize + 3;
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

    /// The point that is marked when it stores at `point`.
    fn store(&self, _case: Case, point: (i32, i32)) -> (i32, i32) {
        point
    }

    /// Changes the marks before the counting starts.
    fn adjust_marks(&self, _case: Case, _marks: &mut Marks) {}

    /// The count that it gives a point in place of [`Cell::right_count`].
    fn count(&self, _cell: &Cell) -> Option<i64> {
        None
    }

    /// What its type keeps of a count. Wrapping commutes with addition, so this can wait until the end.
    fn keep(&self, count: i64) -> i64 {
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
}

impl Cell<'_> {
    pub fn is_marked(&self) -> bool {
        self.marks.has(self.x, self.y)
    }

    pub fn right_count(&self) -> i64 {
        match (self.x, self.y) {
            _ if self.is_marked() => 0,
            (0, 0) => 1,
            _ => self.above.wrapping_add(self.left),
        }
    }
}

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

    pub fn has(&self, x: i32, y: i32) -> bool {
        self.0[x as usize] >> y & 1 == 1
    }

    pub fn remove(&mut self, x: i32, y: i32) {
        self.0[x as usize] &= !(1 << y);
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

    fn read(&self, case: Case) -> Case {
        self.0.iter().fold(case, |case, variant| variant.read(case))
    }

    /// The points that it tries to mark, on the board or off it.
    pub fn points_to_mark(&self, case: Case) -> Vec<(i32, i32)> {
        let case = self.read(case);
        let mut offsets = [&LEAPS[..], &[OWN_POINT]].concat();
        self.0.iter().for_each(|variant| variant.choose_offsets(case, &mut offsets));
        offsets.into_iter().map(|(down, right)| (case.x + down, case.y + right)).collect()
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

    pub fn is_wrong_on(&self, case: Case) -> bool {
        self.answer(case) != Self::default().answer(case)
    }

    pub fn answer_given(&self, case: Case, marks: Marks) -> i128 {
        let case = self.read(case);
        let printed = self.0.iter().find_map(|variant| variant.print(marks.has(case.n, case.m)));
        printed.unwrap_or_else(|| self.kept(self.sweep(case, marks, |_| {})))
    }

    /// Its rows, for the board that it takes `case` to be.
    pub fn table(&self, case: Case) -> Vec<Vec<i128>> {
        let mut table = Vec::new();
        self.sweep(self.read(case), self.marks(case), |row| {
            table.push(row.iter().map(|&count| self.kept(count)).collect())
        });
        table
    }

    fn kept(&self, count: i64) -> i128 {
        self.0.iter().fold(count, |count, variant| variant.keep(count)).into()
    }

    fn sweep(&self, case: Case, mut marks: Marks, mut on_row: impl FnMut(&[i64])) -> i64 {
        self.0.iter().for_each(|variant| variant.adjust_marks(case, &mut marks));
        let (mut row, last) = ([0; SIDE], case.m as usize);
        for x in 0..=case.n {
            let mut cell = Cell { case, marks: &marks, x, y: 0, above: 0, left: 0, end_above: row[last] };
            for count in &mut row[..=last] {
                cell.above = *count;
                *count = self.0.iter().find_map(|variant| variant.count(&cell)).unwrap_or(cell.right_count());
                (cell.left, cell.y) = (*count, cell.y + 1);
            }
            on_row(&row[..=last]);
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
        for case in Bounds::WIDEST.cases() {
            assert_eq!(Model::default().answer(case), case.answer().into(), "{case}");
        }
    }
}
