//! Products of long runs of consecutive numbers, in about the square root of their length.
//!
//! With g(x) = (s + dx + 1) (s + dx + 2) ... (s + dx + d), the values g(0), g(1), ... are the products
//! of the blocks of d numbers that follow s. As g has degree d, any d + 1 values in a row give the
//! next ones by Lagrange's formula, which is one convolution:
//!
//! ```text
//! g(m) = m! / (m-d-1)! * sum of g(i) * (-1)^(d-i) / (i! (d-i)!) / (m-i) over i <= d
//! ```
//!
//! Two blocks of d make one of 2d, so d doubles from 1. In all, b blocks of d take (b + d) log d steps
//! (Bostan, Gaudry and Schost).

use super::PrimePower;
use crate::number::Cost;
use crate::number::transform::{self, Convolution, MIN_LENGTH, PLACES};

/// Doubling starts from blocks of this many numbers, which are multiplied out.
const FIRST_SIZE: usize = MIN_LENGTH / 4;
/// Longer blocks are put together from blocks this long, which bounds the memory.
const MAX_SIZE_LOG: u32 = 22;
/// Nanoseconds for the products that go with each term of a convolution.
const PER_TERM: f64 = 40.0;

/// The cost of [`blocks`], or `None` if the prime is too small for it.
pub(super) fn cost(power: &PrimePower, size_log: u32, count: u64) -> Option<Cost> {
    let size = 1u64 << size_log.min(MAX_SIZE_LOG);
    if size <= FIRST_SIZE as u64 || 2 * size >= power.prime {
        return None;
    }
    let (length, values) = (2.0 * size as f64, (count << size_log) as f64 / size as f64);
    let convolution = transform::cost(length, power.value) + PER_TERM * length;
    Some(Cost {
        nanoseconds: 5000.0 + convolution * (2.0 + (values / size as f64 - 1.0).max(0.0)),
        bytes: 80.0 * length,
    })
}

/// The products of `count` blocks of 2^`size_log` numbers, which follow `start`.
pub(super) fn blocks(power: &PrimePower, start: u64, size_log: u32, count: usize) -> Vec<u64> {
    let part_log = size_log.min(MAX_SIZE_LOG);
    blocks_of_parts(power, start, 1 << part_log, 1 << (size_log - part_log), count)
}

/// Each block is so many `parts` of `size` numbers.
pub(super) fn blocks_of_parts(
    power: &PrimePower,
    start: u64,
    size: usize,
    parts: u64,
    count: usize,
) -> Vec<u64> {
    let lagrange = Lagrange::new(power, 2 * size);
    let multiplied_out = |block: u64, size: usize| {
        power.run_product(start + block * size as u64, start + (block + 1) * size as u64)
    };
    let mut values: Vec<u64> =
        (0..=FIRST_SIZE as u64).map(|block| multiplied_out(block, FIRST_SIZE)).collect();
    while values.len() <= size {
        let degree = values.len() - 1;
        values.extend(lagrange.extend(&values, 4 * degree));
        values.push(multiplied_out(values.len() as u64, degree));
        values = values.chunks(2).map(|pair| power.multiply(pair[0], pair[1])).collect();
    }
    let mut unread = 0;
    let mut next_value = || {
        if unread == values.len() {
            // The last value is kept, to make up the degree + 1 that the next round needs.
            let next = lagrange.extend(&values, 2 * size);
            values.drain(..size);
            values.extend(next);
            unread = 1;
        }
        unread += 1;
        values[unread - 1]
    };
    (0..count).map(|_| (0..parts).fold(1, |product, _| power.multiply(product, next_value()))).collect()
}

/// The small factorials that Lagrange's formula takes.
struct Lagrange<'a> {
    power: &'a PrimePower,
    factorials: Vec<u64>,
    inverse_factorials: Vec<u64>,
    /// 1/1, 1/2, 1/3 ...
    reciprocals: Vec<u64>,
}

impl<'a> Lagrange<'a> {
    fn new(power: &'a PrimePower, last: usize) -> Self {
        let mut factorials = vec![1; last + 1];
        for n in 1..=last {
            factorials[n] = power.multiply(factorials[n - 1], n as u64);
        }
        let mut inverse_factorials = vec![power.invert(factorials[last]); last + 1];
        for n in (0..last).rev() {
            inverse_factorials[n] = power.multiply(inverse_factorials[n + 1], n as u64 + 1);
        }
        let reciprocals =
            (0..last).map(|n| power.multiply(factorials[n], inverse_factorials[n + 1])).collect();
        Self { power, factorials, inverse_factorials, reciprocals }
    }

    /// From a polynomial's values at 0 to its degree, those from there up to `last`, a power of two.
    fn extend(&self, values: &[u64], last: usize) -> Vec<u64> {
        let (power, degree) = (self.power, values.len() - 1);
        let weighted = |(i, &value): (usize, &u64)| {
            let weight = power.multiply(self.inverse_factorials[i], self.inverse_factorials[degree - i]);
            let term = power.multiply(weight, value);
            if (degree - i) % 2 == 0 { term } else { power.subtract(0, term) }
        };
        let weighted: Vec<u64> = values.iter().enumerate().map(weighted).collect();
        // What wraps round falls on the terms below `degree`, which are not read.
        let sums = Convolution::new(&weighted, &self.reciprocals[..last], last, power.value);
        let places = PLACES.map(|place| place % u128::from(power.value));
        (sums.terms(degree).zip(degree + 1..))
            .map(|(digits, m)| {
                let sum = digits.iter().zip(places).map(|(&digit, place)| u128::from(digit) * place).sum();
                let falling = power.multiply(self.factorials[m], self.inverse_factorials[m - degree - 1]);
                power.multiply(falling, power.reduce(sum))
            })
            .collect()
    }
}
