//! The cases that guide a search, and how near a behaviour is to right.
//!
//! They form a ladder. On a square board a swap of N and M does no harm, and with the horse far away a wrong
//! leap does none, so mending one fault of several already shows on some rung. Where it does not,
//! it may show in the landmarks: counts of the right table that the program meets, in whatever array or order.

use rand::RngExt;

use crate::diagnosis::selection::{self, spread};
use crate::problem::{Bounds, Case, Direction, MODEST_SIDE, Need, Truth};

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

/// What a trial did on one case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Behaviour {
    /// With the number of places at which it went out of bounds.
    Right {
        strays: u64,
    },
    /// Out of steps.
    Slow,
    /// The answer is there, among other output.
    Buried,
    /// `progress` is the percentage of the case's landmarks that it met on the way.
    Wrong {
        printed: Option<i128>,
        progress: u64,
    },
    /// It ended by itself, with an exit code other than 0.
    FailingExit,
    Crashed {
        progress: u64,
    },
}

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
        Self {
            case,
            answer: case.answer(),
            work: case.most_steps().try_into().unwrap_or(u64::MAX),
            landmarks,
        }
    }

    pub fn is_heavy(&self) -> bool {
        self.work > HEAVY
    }

    /// Whether `behaviour` is right, or excused as the running out of a slow search.
    pub fn accepts(&self, behaviour: Behaviour) -> bool {
        behaviour == Behaviour::Right { strays: 0 } || (behaviour == Behaviour::Slow && self.is_heavy())
    }

    /// Whether luck can give the answer.
    pub fn is_guessable(&self) -> bool {
        self.answer <= 2
    }

    /// Whether the answer is unlikely to turn up among other output by chance.
    pub fn is_distinctive(&self) -> bool {
        self.answer > 9
    }

    /// From 0 for a clean right answer to 100, in steps that keep the kinds of failure in their order.
    pub fn penalty(&self, behaviour: Behaviour, must_stay_slow: bool) -> u64 {
        // A wrong run earns up to 35 back for the landmarks that it met, and up to 10 for a near answer.
        let credit = |progress: u64| progress.min(100) * 35 / 100;
        let penalty = match behaviour {
            Behaviour::Right { strays: 0 } => 0,
            Behaviour::Slow if self.is_heavy() && must_stay_slow => 2,
            Behaviour::Right { strays } => 10 + 3 * strays.min(10),
            Behaviour::Buried if self.is_distinctive() => 45,
            Behaviour::Buried => 90,
            Behaviour::Wrong { printed, progress } => {
                let printed = printed.and_then(|printed| u64::try_from(printed).ok()).unwrap_or_default();
                95 - credit(progress)
                    - (10 * u128::from(printed.min(self.answer))
                        / u128::from(printed.max(self.answer).max(1))) as u64
            }
            Behaviour::Slow if self.is_heavy() => 95,
            Behaviour::Crashed { progress } => 100 - credit(progress),
            Behaviour::Slow | Behaviour::FailingExit => 100,
        };
        if self.is_guessable() { penalty / 2 } else { penalty }
    }
}

fn landmarks(case: Case, direction: Direction) -> [u16; LANDMARKS] {
    let truth = Truth::new(case, direction);
    let counts = direction.points(case).map(|point| truth.at(point));
    let chosen = spread(&Vec::from_iter(counts.filter(|&count| count >= LEAST_LANDMARK)), LANDMARKS);
    std::array::from_fn(|index| chosen.get(index).map_or(0, |count| (count % LANDMARK_MODULUS) as u16))
}

/// `cases` without repeats, the quickest first. No trial is run on a vast one.
pub fn samples(cases: impl IntoIterator<Item = Case>) -> Vec<Sample> {
    let mut samples: Vec<Sample> =
        cases.into_iter().filter(|case| !case.is_vast()).map(Sample::new).collect();
    samples.sort_by_key(|sample| (sample.work, sample.case));
    samples.dedup();
    samples
}

/// The ladder, then the horse at each edge and corner of a small board, on the target, and closing it.
pub fn guiding_cases(bounds: Bounds, seed: u64) -> Vec<Case> {
    if bounds.has(Need::Walls) {
        return selection::allowed(bounds, selection::rungs(bounds));
    }
    let (mut rng, last) = (selection::generator(seed), bounds.max.min(MODEST_SIDE));
    let mut cases = LADDER.to_vec();
    cases.extend((!bounds.has(Need::Classic)).then_some([last, last, last - 1, last - 1]));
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
    fn a_nearer_behaviour_is_penalised_less() {
        let sample = Sample::new(Case::new(11, 11, 5, 5));
        let behaviours = [
            Behaviour::Right { strays: 0 },
            Behaviour::Right { strays: 1 },
            Behaviour::Right { strays: 2 },
            Behaviour::Buried,
            Behaviour::Wrong { printed: Some(0), progress: 100 },
            Behaviour::Wrong { printed: Some((sample.answer - 1).into()), progress: 0 },
            Behaviour::Wrong { printed: Some(0), progress: 0 },
            Behaviour::Crashed { progress: 0 },
        ];
        assert!(behaviours.map(|behaviour| sample.penalty(behaviour, false)).is_sorted_by(|a, b| a < b));
    }
}
