//! Binomials modulo a prime power q = p^e, of any size (the generalised theorem of Lucas).
//!
//! Let F(m) be the product of the numbers up to m that p does not divide. Then n! is a power of p
//! times F(n) F(n/p) F(n/p^2) ..., and F is invertible. The files here are ways to find F.

mod cache;
mod checkpoints;
mod dense;
mod polynomials;
mod prime_power;
mod runs;
#[cfg(test)]
mod tests;
mod units;

use std::sync::Arc;

pub(crate) use self::cache::FactorialCache;
pub(crate) use self::checkpoints::{Checkpoints, Shape};
pub(crate) use self::dense::Dense;
pub(crate) use self::polynomials::Polynomials;
pub(crate) use self::prime_power::PrimePower;
use super::{Ring, Tally};
use crate::Point;

/// The numbers modulo one prime power.
pub(crate) struct Residues {
    pub power: PrimePower,
    pub factorials: Factorials,
}

pub(crate) enum Factorials {
    Dense(Dense),
    Checkpoints(Arc<Checkpoints>),
    Polynomials(Arc<Polynomials>),
}

impl Residues {
    pub fn reduce(&self, number: u64) -> u64 {
        number % self.power.value
    }

    /// `quotient` gives F(steps) / (F(long) F(short)) as a numerator and a denominator.
    #[inline]
    fn sum(&self, tallies: &[Tally<u64>], to: Point, quotient: impl Fn(u64, u64, u64) -> (u64, u64)) -> u64 {
        let power = &self.power;
        // The sum is kept as a fraction, so that it takes one inversion.
        let (mut sum, mut divisor) = (0, 1);
        for tally in tallies.iter().filter(|tally| tally.paths != 0) {
            let (above, below) = self.binomial(tally.point.offset_to(to), &quotient);
            let term = power.multiply(above, tally.paths);
            if below == 1 && divisor == 1 {
                sum = power.add(sum, term);
            } else {
                sum = power.add(power.multiply(sum, below), power.multiply(term, divisor));
                divisor = power.multiply(divisor, below);
            }
        }
        if divisor == 1 { sum } else { power.multiply(sum, power.invert(divisor)) }
    }

    /// C(x+y, x), as a numerator and a denominator.
    #[inline]
    fn binomial(&self, offset: Point, quotient: impl Fn(u64, u64, u64) -> (u64, u64)) -> (u64, u64) {
        let power = &self.power;
        let (mut steps, mut long, mut short) =
            (offset.x + offset.y, offset.x.max(offset.y), offset.x.min(offset.y));
        let (mut above, mut below, mut exponent) = (1, 1, 0);
        while steps > long {
            let (numerator, denominator) = quotient(steps, long, short);
            above = power.multiply(above, numerator);
            if denominator != 1 {
                below = power.multiply(below, denominator);
            }
            if steps < power.prime {
                break;
            }
            (steps, long, short) = (steps / power.prime, long / power.prime, short / power.prime);
            exponent += (steps - long - short) as u32;
            if exponent >= power.exponent {
                return (0, 1);
            }
        }
        (if exponent == 0 { above } else { power.multiply(above, power.prime.pow(exponent)) }, below)
    }
}

impl Ring for Residues {
    type Value = u64;

    fn add(&self, sum: &mut u64, term: &u64) {
        *sum = self.power.add(*sum, *term);
    }

    fn subtract(&self, difference: &mut u64, term: &u64) {
        *difference = self.power.subtract(*difference, *term);
    }

    fn arrivals(&self, tallies: &[Tally<u64>], to: Point) -> u64 {
        match &self.factorials {
            Factorials::Dense(dense) => dense.arrivals(tallies, to),
            Factorials::Checkpoints(table) => {
                self.sum(tallies, to, |steps, long, short| (table.quotient(steps, long, short), 1))
            }
            Factorials::Polynomials(polynomials) => {
                self.sum(tallies, to, |steps, long, short| polynomials.quotient(steps, long, short))
            }
        }
    }

    fn is_worth_threads(&self, terms: usize, _: Point) -> bool {
        terms > if matches!(self.factorials, Factorials::Dense(_)) { 50_000 } else { 2_000 }
    }
}
