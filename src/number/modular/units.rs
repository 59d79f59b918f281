//! Products of the numbers in a range that p does not divide: one by one, or by the square-root
//! method of [`runs`] where that is cheaper.

use rayon::prelude::*;

use super::{PrimePower, runs};
use crate::number::cost::{Choice, Cost, WORTH_THREADS};

/// A shorter run is never worth a transform.
pub(super) const LONG_RUN: u64 = 1 << 16;

impl PrimePower {
    /// The product of the numbers in `low + 1 ..= high` that p does not divide.
    pub fn unit_product(&self, mut low: u64, high: u64) -> u64 {
        if high < self.prime {
            return self.between_multiples(low, high);
        }
        let mut product = 1;
        let mut multiple = (low + 1).next_multiple_of(self.prime);
        while multiple <= high {
            product = self.multiply(product, self.between_multiples(low, multiple - 1));
            low = multiple;
            multiple += self.prime;
        }
        self.multiply(product, self.between_multiples(low, high))
    }

    #[inline]
    fn between_multiples(&self, low: u64, high: u64) -> u64 {
        if high - low < LONG_RUN {
            return self.run_product(low, high);
        }
        let (size_log, count) = square(high - low);
        let rest = self.between_multiples(low + (count << size_log), high);
        self.block_products(low, size_log, count)
            .into_iter()
            .fold(rest, |product, block| self.multiply(product, block))
    }

    /// Nanoseconds for the unit product of `length` numbers, up to `highest`.
    pub fn run_cost(&self, length: u64, highest: u64) -> f64 {
        let one_by_one = length as f64 * self.per_factor(highest);
        let run = length.min(self.prime - 1);
        if run < LONG_RUN {
            return one_by_one;
        }
        let (size_log, count) = square(run);
        let by_runs = runs::cost(self, size_log, count).map(|cost| cost.nanoseconds * (length / run) as f64);
        by_runs.map_or(one_by_one, |by_runs| by_runs.min(one_by_one))
    }

    /// The unit products of `count` blocks of 2^`size_log` numbers, which follow `start`.
    pub fn block_products(&self, start: u64, size_log: u32, count: u64) -> Vec<u64> {
        let Choice { option: by_runs, cost } = self.blocks_cost(start, size_log, count);
        let edge = |index: usize| start + ((index as u64) << size_log);
        let block = |index: usize| self.unit_product(edge(index), edge(index + 1));
        if by_runs {
            runs::blocks(self, start, size_log, count as usize)
        } else if cost.nanoseconds < WORTH_THREADS {
            (0..count as usize).map(block).collect()
        } else {
            (0..count as usize).into_par_iter().map(block).collect()
        }
    }

    /// The cost of [`block_products`](Self::block_products), and whether [`runs`] does the work.
    pub fn blocks_cost(&self, start: u64, size_log: u32, count: u64) -> Choice<bool> {
        let length = count << size_log;
        let one_by_one = Cost::time(count as f64 * self.run_cost(1 << size_log, start + length));
        let by_runs = runs::cost(self, size_log, count).filter(|_| start % self.prime + length < self.prime);
        Cost::cheapest(std::iter::once((false, one_by_one)).chain(by_runs.map(|cost| (true, cost))))
    }

    /// Nanoseconds for each number of a product that runs up to `highest`.
    fn per_factor(&self, highest: u64) -> f64 {
        match (self.prime, highest) {
            (..32, _) => 5.0,
            (_, ..=0xffff_ffff) => 1.0,
            _ => 1.8,
        }
    }
}

/// The blocks that cover the most of `length` numbers and are about as long as they are many.
fn square(length: u64) -> (u32, u64) {
    // No more than 2^23 of their products are held.
    let size_log = (length.ilog2() / 2).max(length.ilog2().saturating_sub(22));
    (size_log, length >> size_log)
}
