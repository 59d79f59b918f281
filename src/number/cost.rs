//! Estimates of time and memory. They are fixed formulas, fitted to one core of a 2.6 GHz server,
//! so a board is accepted or refused alike on every machine.

use std::f64::consts::{LN_2, LOG10_2};
use std::iter::Sum;
use std::ops::Add;

use super::exact::multiplication_cost;
use crate::{Error, Point, Resource};

const MAX_SECONDS: f64 = 600.0;
const MAX_BYTES: f64 = 4e9;

/// Nanoseconds to choose a method.
pub(crate) const PLANNING: f64 = 2_000.0;
/// Nanoseconds of work that outlast the start of a thread pool.
pub(crate) const WORTH_THREADS: f64 = 1e6;
/// The peak memory of multiplying out and printing a count, in multiples of the count's size.
pub(crate) const WORKING_COPIES: f64 = 14.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cost {
    pub nanoseconds: f64,
    pub bytes: f64,
}

/// The cheapest of several options.
pub(crate) struct Choice<T> {
    pub option: T,
    pub cost: Cost,
}

impl Cost {
    pub fn time(nanoseconds: f64) -> Self {
        Self { nanoseconds, bytes: 0.0 }
    }

    /// The same work done `repeats` times in turn.
    pub fn times(self, repeats: f64) -> Self {
        Self { nanoseconds: self.nanoseconds * repeats, ..self }
    }

    pub fn is_affordable(self) -> bool {
        self.ensure_affordable().is_ok()
    }

    fn ensure_affordable(self) -> Result<(), Error> {
        Resource::Seconds.ensure(self.nanoseconds / 1e9, MAX_SECONDS)?;
        Resource::Bytes.ensure(self.bytes, MAX_BYTES)
    }

    /// The quickest option that fits in memory, or else the quickest.
    pub fn cheapest<T>(options: impl IntoIterator<Item = (T, Self)>) -> Choice<T> {
        let (option, cost) = (options.into_iter())
            .min_by(|(_, a), (_, b)| {
                let too_big = |cost: &Self| cost.bytes > MAX_BYTES;
                too_big(a).cmp(&too_big(b)).then(a.nanoseconds.total_cmp(&b.nanoseconds))
            })
            .expect("there is always an option");
        Choice { option, cost }
    }
}

impl<T> Choice<T> {
    pub fn if_affordable(self) -> Result<T, Error> {
        self.cost.ensure_affordable()?;
        Ok(self.option)
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { nanoseconds: self.nanoseconds + other.nanoseconds, bytes: self.bytes + other.bytes }
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::default(), Add::add)
    }
}

/// An upper bound on log2 of the paths to `offset` on an empty board: the entropy of its steps.
pub(crate) fn bits(offset: Point) -> f64 {
    if offset.x == 0 || offset.y == 0 {
        return 0.0;
    }
    let (x, y) = (offset.x as f64, offset.y as f64);
    (x * (y / x).ln_1p() + y * (x / y).ln_1p()) / LN_2
}

pub(crate) fn digits(offset: Point) -> f64 {
    bits(offset) * LOG10_2
}

/// The limbs of a [`Natural`](super::Natural) that holds those paths.
pub(crate) fn limbs(offset: Point) -> f64 {
    digits(offset) / 18.0 + 1.0
}

pub(crate) fn bytes_per_count(offset: Point) -> f64 {
    32.0 + 8.0 * limbs(offset)
}

/// Nanoseconds for the exact number of paths to `offset` on an empty board.
pub(crate) fn binomial(offset: Point) -> f64 {
    let (short, steps, limbs) = (offset.x.min(offset.y) as f64, (offset.x + offset.y) as f64, limbs(offset));
    let levels = (limbs / 32.0).max(1.0).log2();
    40.0 + (2.0 * steps).min(40.0 * short) + limbs * (60.0 + levels * (30.0 + levels))
}

/// Nanoseconds to carry an exact count at `from` on to `to`.
pub(crate) fn exact_term(from: Point, to: Point) -> f64 {
    let offset = from.offset_to(to);
    binomial(offset) + multiplication_cost(limbs(from), limbs(offset))
}
