//! Binomials modulo a prime power q = p^e, of any size (the generalised theorem of Lucas).
//!
//! Let F(m) be the product of the numbers up to m that p does not divide. Then n! is a power of p
//! times F(n) F(n/p) F(n/p^2) ..., and F is invertible, repeats with period q up to its sign, and
//! mirrors about q/2 (Wilson's theorem). So F is needed only up to min(N+M, q/2).
//!
//! That span costs one multiplication a number. F is kept only at checkpoints and finished from the
//! nearest one, which bounds the memory. On a thin board the span is the short side alone, and the
//! rest of each binomial is multiplied out.

use rayon::prelude::*;

use super::PrimePower;
use crate::Point;
use crate::number::Cost;

/// Spans from this length on are multiplied on all cores.
const PARALLEL_SPAN: u64 = 1 << 19;
/// Nanoseconds to make one checkpoint and its inverse.
const CHECKPOINT: f64 = 20.0;

/// How far a table of F reaches, and how far apart its checkpoints are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shape {
    pub span: u64,
    pub spacing_log: u32,
}

impl Shape {
    /// The shape with the best spacing for `terms` binomials, within `max_checkpoints`.
    pub fn for_terms(span: u64, terms: f64, max_checkpoints: u64) -> Self {
        let balanced = (span as f64 * CHECKPOINT / (3.0 * terms)).sqrt() as u64;
        let spacing = balanced.max(span.div_ceil(max_checkpoints).next_power_of_two());
        Self { span, spacing_log: spacing.ilog2() }
    }

    pub fn checkpoints(self) -> u64 {
        self.span.div_ceil(1 << self.spacing_log) + 1
    }

    pub fn build_cost(self, power: &PrimePower) -> Cost {
        let checkpoints = self.checkpoints() as f64;
        Cost {
            nanoseconds: 500.0 + self.span as f64 * per_factor(power, self.span) + checkpoints * CHECKPOINT,
            bytes: 16.0 * checkpoints,
        }
    }

    /// The cost of `terms` binomials on a board up to `target`.
    pub fn use_cost(self, power: &PrimePower, target: Point, terms: f64) -> Cost {
        let steps = target.x + target.y;
        let digits = f64::from(steps.max(1).ilog(power.prime) + 1);
        let mut factors = 1.5 * digits * ((1u64 << self.spacing_log) - 1) as f64;
        if self.span < steps.min(power.value / 2) {
            factors += target.x.min(target.y) as f64;
        }
        let cache_misses = if self.checkpoints() > 1 << 20 { 100.0 } else { 0.0 };
        Cost::time(terms * (digits * 40.0 + cache_misses + factors * per_factor(power, steps)))
    }
}

/// Nanoseconds for each number of a product that runs up to `highest`.
fn per_factor(power: &PrimePower, highest: u64) -> f64 {
    match (power.prime, highest) {
        (..32, _) => 5.0,
        (_, ..=0xffff_ffff) => 1.0,
        _ => 1.8,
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
        let log = shape.spacing_log;
        let between = |index: u64| power.unit_product(index.saturating_sub(1) << log, index << log);
        let checkpoints = 0..shape.checkpoints();
        let mut inverses: Vec<u64> = if shape.span < PARALLEL_SPAN {
            checkpoints.map(between).collect()
        } else {
            (0..checkpoints.end as usize).into_par_iter().map(|index| between(index as u64)).collect()
        };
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
        // The product of all units is -1, except modulo 8, 16, 32 ... (Gauss).
        let period_negates = power.prime > 2 || power.exponent < 3;
        let (periods, mut m) = if m < power.value { (0, m) } else { (m / power.value, m % power.value) };
        let mut negated = period_negates && periods % 2 == 1;
        if m > power.value / 2 {
            // The units above m are the negatives of those up to q-1-m.
            m = power.value - 1 - m;
            inverted = !inverted;
            negated ^= period_negates ^ ((m - m / power.prime) % 2 == 1);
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
