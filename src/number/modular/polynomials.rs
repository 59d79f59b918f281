//! F(m) modulo p^e for e above 1, in log m steps, however large p^e is.
//!
//! The numbers that p does not divide come in blocks of p - 1. Block t multiplies to
//!
//! ```text
//! B(t) = (pt + 1) (pt + 2) ... (pt + p - 1)
//! ```
//!
//! In this polynomial, p^k divides the coefficient of t^k, so only e terms are left modulo p^e. The
//! same holds for r blocks in a row, B(rt) B(rt + 1) ... B(rt + r - 1), for r of those, and so on.
//! F(m) is then one short polynomial for each digit of m/p in base r, and one for the unfinished
//! block. Building them takes pe steps for B, or sqrt(p) log p if e is 2, and e^2 r for each digit.

use super::{PrimePower, Shape};
use crate::Point;
use crate::number::Cost;

/// The largest base r.
const MAX_RADIX: u64 = 32;

/// Coefficients, the lowest first. The last is not 0.
type Polynomial = Vec<u64>;

#[derive(Debug)]
pub(crate) struct Polynomials {
    power: PrimePower,
    shape: Shape,
    /// For each checkpoint c, the e coefficients of (pt + 1) ... (pt + c).
    unfinished: Vec<u64>,
    radix: u64,
    /// For each place and each digit, the product of that many blocks of that place's size.
    places: Vec<Vec<Polynomial>>,
}

impl Polynomials {
    /// The cost of building them. The span of `shape` is p - 1.
    pub fn build_cost(power: &PrimePower, shape: Shape) -> Cost {
        let (terms, checkpoints) = (f64::from(power.exponent), shape.checkpoints() as f64);
        let block = match power.exponent {
            2 => shape.build_cost(power).times(2.0),
            _ => Cost { nanoseconds: 7.0 * terms * shape.span as f64, bytes: 8.0 * terms * checkpoints },
        };
        block + Cost::time(radix(power.prime) as f64 * (2000.0 + 8.0 * terms * terms))
    }

    /// The cost of `terms` binomials on a board up to `target`.
    pub fn use_cost(power: &PrimePower, shape: Shape, target: Point, terms: f64) -> Cost {
        let steps = (target.x + target.y).max(1);
        let places = f64::from(steps.min(power.value).ilog(radix(power.prime)) + 1);
        let factorial =
            15.0 * places + 8.0 * f64::from(power.exponent) + power.run_cost(shape.spacing() / 2, steps);
        Cost::time(terms * 3.0 * power.digits_read(target) * factorial)
    }

    pub fn new(power: PrimePower, shape: Shape) -> Self {
        let (prime, radix) = (power.prime, radix(power.prime));
        let (unfinished, mut block) =
            if power.exponent == 2 { linear(&power, shape) } else { general(&power, shape) };
        let mut places = Vec::new();
        let mut blocks_left = (power.value - 1) / prime;
        while blocks_left > 0 {
            let mut products = vec![vec![1]];
            for digit in 0..radix {
                products.push(multiply(
                    &power,
                    &products[digit as usize],
                    &substitute(&power, &block, radix, digit),
                ));
            }
            block = products.pop().expect("one was just added");
            places.push(products);
            blocks_left /= radix;
        }
        Self { power, shape, unfinished, radix, places }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// F(`steps`), and F(`long`) F(`short`).
    pub fn quotient(&self, steps: u64, long: u64, short: u64) -> (u64, u64) {
        (
            self.unit_factorial(steps),
            self.power.multiply(self.unit_factorial(long), self.unit_factorial(short)),
        )
    }

    fn unit_factorial(&self, m: u64) -> u64 {
        let power = &self.power;
        let (m, negated) = power.first_period(m);
        let (mut blocks, rest) = (m / power.prime, m % power.prime);
        let (terms, checkpoint) = (power.exponent as usize, (rest >> self.shape.spacing_log) as usize);
        let mut product = power.multiply(
            evaluate(power, &self.unfinished[checkpoint * terms..][..terms], blocks),
            power.unit_product(m - rest % self.shape.spacing(), m),
        );
        for products in &self.places {
            let digit = (blocks % self.radix) as usize;
            blocks /= self.radix;
            product = power.multiply(product, evaluate(power, &products[digit], blocks));
            if blocks == 0 {
                break;
            }
        }
        if negated { power.value - product } else { product }
    }
}

/// A power of p where one is small enough, as each place then has fewer terms than the last.
pub(super) fn radix(prime: u64) -> u64 {
    if prime <= MAX_RADIX { prime.pow(MAX_RADIX.ilog(prime)) } else { MAX_RADIX }
}

/// The unfinished blocks and B, one factor at a time.
fn general(power: &PrimePower, shape: Shape) -> (Vec<u64>, Polynomial) {
    let mut product = vec![0; power.exponent as usize];
    product[0] = 1;
    let mut unfinished = product.clone();
    for factor in 1..power.prime {
        let mut lower = 0;
        for term in &mut product {
            let sum = u128::from(*term) * u128::from(factor) + u128::from(lower) * u128::from(power.prime);
            lower = std::mem::replace(term, power.reduce(sum));
        }
        if factor.trailing_zeros() >= shape.spacing_log {
            unfinished.extend(&product);
        }
    }
    (unfinished, product)
}

/// The same if e is 2. Each is then a line, which its values at 0 and 1 settle.
fn linear(power: &PrimePower, shape: Shape) -> (Vec<u64>, Polynomial) {
    let count = shape.span >> shape.spacing_log;
    let values = |start: u64| {
        let mut parts = power.block_products(start, shape.spacing_log, count);
        parts.push(power.unit_product(start + (count << shape.spacing_log), start + shape.span));
        let running = parts.into_iter().scan(1, |product, part| {
            *product = power.multiply(*product, part);
            Some(*product)
        });
        std::iter::once(1).chain(running)
    };
    let line = |(at_0, at_1)| [at_0, power.subtract(at_1, at_0)];
    let mut unfinished: Vec<u64> = values(0).zip(values(power.prime)).flat_map(line).collect();
    let block = unfinished.split_off(unfinished.len() - 2);
    (unfinished, block)
}

fn evaluate(power: &PrimePower, polynomial: &[u64], t: u64) -> u64 {
    let step = |value: u64, term: u64| power.reduce(u128::from(value) * u128::from(t) + u128::from(term));
    polynomial.iter().copied().rev().reduce(step).unwrap_or(0)
}

/// `polynomial` at `scale` t + `offset`.
fn substitute(power: &PrimePower, polynomial: &[u64], scale: u64, offset: u64) -> Polynomial {
    polynomial.iter().rev().fold(Vec::new(), |sum, &term| {
        let mut sum = multiply(power, &sum, &[offset, scale]);
        sum.resize(sum.len().max(1), 0);
        sum[0] = power.add(sum[0], term);
        sum
    })
}

/// The product, without the terms from t^e on, which are 0 in any product of blocks.
fn multiply(power: &PrimePower, a: &[u64], b: &[u64]) -> Polynomial {
    let mut product = vec![0; (a.len() + b.len()).min(power.exponent as usize)];
    for (shift, &factor) in b.iter().enumerate() {
        for (sum, &term) in product.iter_mut().skip(shift).zip(a) {
            *sum = power.add(*sum, power.multiply(term, factor));
        }
    }
    while product.last() == Some(&0) {
        product.pop();
    }
    product
}
