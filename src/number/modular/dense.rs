//! Binomials from full tables of n! and 1/n!, for the usual contest modulus: a prime that is above
//! N + M and below 2^32.
//!
//! A term is then a product of four 32-bit numbers, which fits 128 bits. So terms are added up
//! unreduced, at three multiplications each and one remainder a sum.

use super::PrimePower;
use crate::Point;
use crate::number::{Cost, Tally};

/// With fewer terms than this, a file of such boards is better served by the tables that are kept.
const MIN_TERMS: f64 = 1_000.0;

pub(crate) struct Dense {
    power: PrimePower,
    factorials: Vec<u32>,
    inverses: Vec<u32>,
}

impl Dense {
    /// The cost of `terms` binomials, or `None` if this modulus or board is not served.
    pub fn cost(power: PrimePower, target: Point, terms: f64) -> Option<Cost> {
        let steps = target.x + target.y;
        let per_term = if steps > 1 << 22 { 15.0 } else { 2.5 };
        (terms >= MIN_TERMS && steps < power.prime && power.value <= u32::MAX.into()).then_some(Cost {
            nanoseconds: 12.0 * steps as f64 + per_term * terms,
            bytes: 8.0 * steps as f64,
        })
    }

    pub fn new(power: PrimePower, target: Point) -> Self {
        let mut factorials = vec![1; (target.x + target.y) as usize + 1];
        for n in 1..factorials.len() {
            factorials[n] = power.multiply(factorials[n - 1].into(), n as u64) as u32;
        }
        let long = target.x.max(target.y) as usize;
        let mut inverses = vec![power.invert(factorials[long].into()) as u32; long + 1];
        for n in (0..long).rev() {
            inverses[n] = power.multiply(inverses[n + 1].into(), n as u64 + 1) as u32;
        }
        Self { power, factorials, inverses }
    }

    pub fn arrivals(&self, tallies: &[Tally<u64>], to: Point) -> u64 {
        let (mut sum, mut carries) = (0u128, 0u64);
        for tally in tallies {
            let Point { x, y } = tally.point.offset_to(to);
            let above = tally.paths * u64::from(self.factorials[(x + y) as usize]);
            let below = u64::from(self.inverses[x as usize]) * u64::from(self.inverses[y as usize]);
            let carried;
            (sum, carried) = sum.overflowing_add(u128::from(above) * u128::from(below));
            carries += u64::from(carried);
        }
        let modulus = u128::from(self.power.value);
        let high = (u128::from(carries) << 64 | sum >> 64) % modulus;
        ((high << 64 | u128::from(sum as u64)) % modulus) as u64
    }
}
