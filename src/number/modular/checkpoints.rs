//! A table of F(m) modulo q, kept only at checkpoints and finished from the nearest one.
//!
//! F repeats with period q up to its sign, and mirrors about q/2 (Wilson's theorem), so the table
//! need span only min(N+M, q/2). That costs one multiplication a number, or about the square root of
//! that under a large prime. On a thin board the span is the short side alone, and the rest of each
//! binomial is multiplied out.

use super::PrimePower;
use crate::Point;
use crate::number::Cost;

/// Nanoseconds to make one checkpoint and its inverse.
const CHECKPOINT: f64 = 20.0;
/// Up to this span, the blocks between checkpoints are never worth a transform.
const SHORT_SPAN: u64 = 1 << 17;
/// Nor are they if lookups are so many that blocks must be shorter than this.
const SHORT_BLOCK: u64 = 32;

/// How far a table of F reaches, and how far apart its checkpoints are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shape {
    pub span: u64,
    pub spacing_log: u32,
}

impl Shape {
    /// The shape with the best spacing for so many `lookups`, within `max_checkpoints`.
    pub fn for_lookups(power: &PrimePower, span: u64, lookups: f64, max_checkpoints: u64) -> Self {
        let balanced = (span as f64 * CHECKPOINT / lookups).sqrt() as u64;
        let least = span.div_ceil(max_checkpoints).next_power_of_two().ilog2();
        let plain = Self { span, spacing_log: balanced.max(1).ilog2().max(least) };
        if span <= SHORT_SPAN || plain.spacing() < SHORT_BLOCK {
            return plain;
        }
        // Under the transform, the cost of the blocks depends on their width too.
        let narrowest = plain.spacing_log.min(span.ilog2() / 2 - 3).max(least);
        let others = (narrowest..=span.ilog2() * 3 / 4).map(|spacing_log| Self { span, spacing_log });
        let total = |shape: Self| shape.build_cost(power) + Cost::time(lookups * shape.finishing_cost(power));
        Cost::cheapest(std::iter::once(plain).chain(others).map(|shape| (shape, total(shape)))).option
    }

    pub fn spacing(self) -> u64 {
        1 << self.spacing_log
    }

    pub fn checkpoints(self) -> u64 {
        self.span.div_ceil(self.spacing()) + 1
    }

    pub fn build_cost(self, power: &PrimePower) -> Cost {
        let checkpoints = self.checkpoints() as f64;
        power.blocks_cost(0, self.spacing_log, self.checkpoints() - 1).cost
            + Cost { nanoseconds: 500.0 + checkpoints * CHECKPOINT, bytes: 16.0 * checkpoints }
    }

    /// Nanoseconds to go from a checkpoint to the number that was asked for.
    pub fn finishing_cost(self, power: &PrimePower) -> f64 {
        power.run_cost(self.spacing() / 2, self.span)
    }

    /// The cost of `terms` binomials on a board up to `target`.
    pub fn use_cost(self, power: &PrimePower, target: Point, terms: f64) -> Cost {
        let steps = target.x + target.y;
        let cache_misses = if self.checkpoints() > 1 << 20 { 100.0 } else { 0.0 };
        let mut each = cache_misses + power.digits_read(target) * (60.0 + 3.0 * self.finishing_cost(power));
        if self.span < steps.min(power.value / 2) {
            each += power.run_cost(target.x.min(target.y), steps);
        }
        Cost::time(terms * each)
    }
}

#[derive(Debug)]
pub(crate) struct Checkpoints {
    power: PrimePower,
    shape: Shape,
    /// F at each checkpoint.
    products: Vec<u64>,
    inverses: Vec<u64>,
}

impl Checkpoints {
    pub fn new(power: PrimePower, shape: Shape) -> Self {
        let mut inverses = power.block_products(0, shape.spacing_log, shape.checkpoints() - 1);
        inverses.insert(0, 1);
        let mut product = 1;
        let running = |&part: &u64| {
            product = power.multiply(product, part);
            product
        };
        let products = inverses.iter().map(running).collect();
        // One inversion serves all: walk back down, multiplying each part in again.
        let mut inverse = power.invert(product);
        for part in inverses.iter_mut().rev() {
            let below = power.multiply(inverse, *part);
            *part = std::mem::replace(&mut inverse, below);
        }
        Self { power, shape, products, inverses }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// F(`steps`) / (F(`long`) F(`short`)).
    pub fn quotient(&self, steps: u64, long: u64, short: u64) -> u64 {
        let power = &self.power;
        let falling = match self.unit_factorial(steps, false).zip(self.unit_factorial(long, true)) {
            Some((upper, lower)) => power.multiply(upper, lower),
            None => power.unit_product(long, steps),
        };
        power.multiply(falling, self.unit_factorial(short, true).expect("every span covers the short side"))
    }

    /// F(`m`) or its inverse; `None` if the table does not reach it.
    fn unit_factorial(&self, m: u64, mut inverted: bool) -> Option<u64> {
        let power = &self.power;
        let (mut m, mut negated) = power.first_period(m);
        if m > power.value / 2 {
            // The units above m are the negatives of those up to q-1-m.
            m = power.value - 1 - m;
            inverted = !inverted;
            negated ^= power.period_negates() ^ ((m - m / power.prime) % 2 == 1);
        }
        if m > self.shape.span {
            return None;
        }
        let log = self.shape.spacing_log;
        let value = match (log, inverted) {
            (0, false) => self.products[m as usize],
            (0, true) => self.inverses[m as usize],
            (_, false) => {
                power.multiply(self.products[(m >> log) as usize], power.unit_product(m >> log << log, m))
            }
            (_, true) => {
                let above = m.div_ceil(1 << log);
                power.multiply(self.inverses[above as usize], power.unit_product(m, above << log))
            }
        };
        Some(if negated { power.value - value } else { value })
    }
}
