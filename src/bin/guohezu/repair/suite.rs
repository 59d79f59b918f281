//! The cases that guide a search, and how near an outcome is to right.
//!
//! They form a ladder. On a square board a swap of N and M does no harm, and with the horse far away a wrong
//! leap does none, so mending one fault of several already shows on some rung. Where it does not,
//! it may show in the landmarks: counts of the right table that the program meets, in whatever array or order.

use rand::RngExt;

use super::trial::Outcome;
use crate::diagnosis::selection;
use crate::problem::{Bounds, Case, Direction, Truth};

/// Walking every path takes more steps than this on a heavy case.
const HEAVY: u64 = 400;

/// The harnesses have these two numbers too.
const LANDMARKS: usize = 12;
const LANDMARK_MODULUS: u64 = 65521;
/// Smaller counts turn up by chance.
const LEAST_LANDMARK: u64 = 3;

const LADDER: [[i32; 4]; 24] = [
    [3, 3, 9, 9],
    [4, 4, 7, 8],
    [3, 5, 8, 8],
    [5, 2, 9, 7],
    [1, 1, 5, 5],
    [6, 6, 3, 3],
    [7, 7, 4, 4],
    [7, 7, 3, 4],
    [8, 8, 5, 3],
    [6, 9, 4, 4],
    [9, 6, 3, 3],
    [5, 8, 2, 5],
    [8, 5, 5, 2],
    [11, 11, 5, 5],
    [12, 10, 4, 6],
    [20, 20, 10, 10],
    [20, 20, 20, 0],
    [20, 19, 4, 0],
    [19, 20, 20, 20],
    [20, 1, 9, 5],
    [1, 20, 5, 19],
    [2, 3, 20, 20],
    [3, 2, 0, 20],
    [4, 3, 19, 1],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub case: Case,
    pub answer: u64,
    /// The steps of a walk along every path, from whichever end takes more.
    pub work: u64,
    /// Remainders of some counts in the right table, as filled from the start and from the target; then zeros.
    pub landmarks: [[u16; LANDMARKS]; 2],
}

impl Sample {
    pub fn new(case: Case) -> Self {
        let landmarks = Direction::BOTH.map(|direction| landmarks(case, direction));
        Self { case, answer: case.answer(), work: case.most_steps() as u64, landmarks }
    }

    pub fn is_heavy(&self) -> bool {
        self.work > HEAVY
    }

    /// Whether `outcome` is right, or excused as the running out of a slow search.
    pub fn accepts(&self, outcome: Outcome) -> bool {
        outcome == Outcome::Right { strays: 0 } || (outcome == Outcome::Slow && self.is_heavy())
    }

    /// From 0 for a clean right answer, to 100. A small answer counts for less, since luck can give it.
    pub fn penalty(&self, outcome: Outcome, must_stay_slow: bool) -> u64 {
        let penalty = match outcome {
            Outcome::Right { strays: 0 } => 0,
            Outcome::Right { strays } => 10 + 3 * strays.min(10),
            Outcome::Slow if self.is_heavy() && must_stay_slow => 2,
            Outcome::Slow if self.is_heavy() => 95,
            Outcome::Buried if self.answer > 9 => 45,
            Outcome::Buried => 90,
            Outcome::Wrong { printed, progress } => {
                let printed = printed.and_then(|printed| u64::try_from(printed).ok()).unwrap_or_default();
                let nearness = 10 * printed.min(self.answer) / printed.max(self.answer).max(1);
                95 - nearness - progress.min(100) * 35 / 100
            }
            Outcome::Crashed { progress } => 100 - progress.min(100) * 35 / 100,
            Outcome::Slow => 100,
        };
        if self.answer <= 2 { penalty / 2 } else { penalty }
    }
}

fn landmarks(case: Case, direction: Direction) -> [u16; LANDMARKS] {
    let truth = Truth::new(case, direction);
    let counts = direction.points(case).map(|point| truth.at(point));
    let chosen = spread(&Vec::from_iter(counts.filter(|&count| count >= LEAST_LANDMARK)), LANDMARKS);
    std::array::from_fn(|index| chosen.get(index).map_or(0, |count| (count % LANDMARK_MODULUS) as u16))
}

/// At most `most` of `items`, evenly spaced from the first.
pub fn spread<T: Clone>(items: &[T], most: usize) -> Vec<T> {
    let count = most.min(items.len());
    (0..count).map(|index| items[index * items.len() / count].clone()).collect()
}

/// `cases` without repeats, the quickest first.
pub fn samples(cases: impl IntoIterator<Item = Case>) -> Vec<Sample> {
    let mut samples: Vec<Sample> = cases.into_iter().map(Sample::new).collect();
    samples.sort_by_key(|sample| (sample.work, sample.case));
    samples.dedup();
    samples
}

/// The ladder, then the horse at each edge and corner of a small board, on the target, and closing it.
pub fn guiding_cases(bounds: Bounds, seed: u64) -> Vec<Case> {
    let mut rng = selection::generator(seed);
    let mut cases = LADDER.to_vec();
    for place in 0..7 {
        let (long, short) = (rng.random_range(6..=8), rng.random_range(4..=5));
        let near = |side: i32| [0, 1, 2, side - 1, side, side + 1, side + 2][place];
        cases.extend([
            [short, long, near(short), 4],
            [long, short, 4, near(short)],
            [5, 5, near(5), near(5).min(3)],
        ]);
    }
    cases.extend([
        [4, 4, 4, 4],
        [5, 4, 3, 3],
        [3, 5, 4, 3],
        [4, 3, 6, 4],
        [4, 4, 0, 3],
        [4, 4, 3, 0],
        [4, 5, 1, 2],
        [5, 4, 0, 0],
    ]);
    let fitted = cases.into_iter().map(|numbers| numbers.map(|number| number.min(bounds.max)));
    fitted.filter_map(|numbers| bounds.case(numbers)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nearer_outcome_is_penalised_less() {
        let sample = Sample::new(Case::new(11, 11, 5, 5));
        let outcomes = [
            Outcome::Right { strays: 0 },
            Outcome::Right { strays: 1 },
            Outcome::Right { strays: 2 },
            Outcome::Buried,
            Outcome::Wrong { printed: Some(0), progress: 100 },
            Outcome::Wrong { printed: Some((sample.answer - 1).into()), progress: 0 },
            Outcome::Wrong { printed: Some(0), progress: 0 },
            Outcome::Crashed { progress: 0 },
        ];
        assert!(outcomes.map(|outcome| sample.penalty(outcome, false)).is_sorted_by(|a, b| a < b));
    }
}
