use crate::number::Natural;
use crate::{Board, Count, Error, Point, Step, Table};

/// A board's paths in dictionary order, numbered from 1.
///
/// Each path is found through the counts, in time that depends on its length alone.
#[derive(Clone, Debug)]
pub struct Paths {
    target: Point,
    /// The table of the reversed board: how many paths lead on from each point.
    onward: Table,
    total: Count,
    /// The binary digits of the total.
    bits: usize,
}

impl Paths {
    /// Builds the table that the other methods read.
    ///
    /// # Errors
    /// [`Error::TooLarge`].
    pub fn new(board: &Board) -> Result<Self, Error> {
        let onward = Table::from_start(&board.reversed(), board.window())?;
        let total = onward.get(board.target()).cloned().unwrap_or_default();
        Ok(Self { target: board.target(), onward, bits: total.0.bits(), total })
    }

    /// How many paths there are.
    pub fn total(&self) -> &Count {
        &self.total
    }

    /// Every path, in order.
    pub fn iter(&self) -> impl Iterator<Item = Vec<Step>> {
        std::iter::successors(self.nth(&Count::from(1)), |path| self.successor(path))
    }

    /// Path number `rank`, or `None` if that is 0 or above the total.
    pub fn nth(&self, rank: &Count) -> Option<Vec<Step>> {
        if rank.is_zero() || *rank > self.total {
            return None;
        }
        let mut path = Vec::new();
        self.complete(&mut path, Point::START, rank.0.clone());
        Some(path)
    }

    /// The number of `path`, or `None` if it is not a path of this board.
    pub fn rank(&self, path: &[Step]) -> Option<Count> {
        let (mut point, mut rank) = (Point::START, Natural::from(1u8));
        for &step in path {
            self.leading_on(point)?;
            if let (Step::Right, Some(earlier)) = (step, self.leading_on(Step::Down.after(point))) {
                rank += earlier;
            }
            point = step.after(point);
        }
        (point == self.target && !self.total.is_zero()).then_some(Count(rank))
    }

    /// A path and its number, exactly uniform if `fill` gives uniform bytes. `None` if there is no path.
    pub fn sample(&self, mut fill: impl FnMut(&mut [u8])) -> Option<(Count, Vec<Step>)> {
        self.leading_on(Point::START)?;
        let mut bytes = vec![0; self.bits.div_ceil(8)];
        // Redrawing, which happens at most half the time, avoids the bias of a remainder.
        loop {
            fill(&mut bytes);
            bytes[(self.bits - 1) / 8] &= u8::MAX >> (self.bits.next_multiple_of(8) - self.bits);
            let mut rank = Count(Natural::from_bytes(&bytes));
            rank.0 += &Natural::from(1u8);
            if let Some(path) = self.nth(&rank) {
                return Some((rank, path));
            }
        }
    }

    /// The number of paths from `point` to the target, unless there is none.
    fn leading_on(&self, point: Point) -> Option<&Natural> {
        let image = point.precedes(self.target).then(|| point.offset_to(self.target))?;
        self.onward.get(image).map(|count| &count.0).filter(|count| !count.is_zero())
    }

    /// Extends `path`, which ends at `point`, by continuation number `rank`.
    fn complete(&self, path: &mut Vec<Step>, mut point: Point, mut rank: Natural) {
        while point != self.target {
            let step = match self.leading_on(Step::Down.after(point)) {
                Some(downward) if rank <= *downward => Step::Down,
                Some(downward) => {
                    rank -= downward;
                    Step::Right
                }
                None => Step::Right,
            };
            path.push(step);
            point = step.after(point);
        }
    }

    /// Turns the last `Down` that could be a `Right`, and takes the first way on from there.
    fn successor(&self, path: &[Step]) -> Option<Vec<Step>> {
        let mut point = self.target;
        for (index, &step) in path.iter().enumerate().rev() {
            match step {
                Step::Down => point.x -= 1,
                Step::Right => point.y -= 1,
            }
            let turned = Step::Right.after(point);
            if step == Step::Down && self.leading_on(turned).is_some() {
                let mut next = path.to_vec();
                next.truncate(index);
                next.push(Step::Right);
                self.complete(&mut next, turned, Natural::from(1u8));
                return Some(next);
            }
        }
        None
    }
}
