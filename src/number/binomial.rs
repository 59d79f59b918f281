//! Exact binomials, with no big division: cancel k! among small factors, then multiply the factors
//! in a balanced tree.
//!
//! When n is not much above k the factors are prime powers, by Legendre's formula. Otherwise they
//! are n-k+1 ... n, so only primes up to k are needed and n may be 10^18.

use dashu_int::UBig;
use primal::Sieve;
use rayon::prelude::*;

use super::{Ring, Tally, cost};
use crate::Point;

/// Up to this k, multiplying and dividing in turn beats a sieve.
const SHORT: u64 = 24;
/// Primes up to n are sieved while n is at most this many times k.
const SIEVE_RATIO: u64 = 64;
const LEAF_WORDS: usize = 16;
const PARALLEL_WORDS: usize = 2048;

pub(crate) struct Binomials {
    /// Absent if no binomial needs it.
    sieve: Option<Sieve>,
}

impl Binomials {
    /// Serves every offset that precedes `target`.
    pub fn up_to(target: Point) -> Self {
        let short = target.x.min(target.y);
        let limit = (target.x + target.y).min(short.saturating_mul(SIEVE_RATIO));
        Self { sieve: (short > SHORT).then(|| Sieve::new(limit as usize)) }
    }

    /// C(x+y, x): the paths to `offset` on an empty board.
    pub fn paths(&self, offset: Point) -> UBig {
        let (n, k) = (offset.x + offset.y, offset.x.min(offset.y));
        let Some(sieve) = self.sieve.as_ref().filter(|_| k > SHORT) else {
            return (1..=k).fold(UBig::ONE, |binomial, step| binomial * (n - k + step) / step);
        };
        let primes =
            |limit| sieve.primes_from(2).map(|prime| prime as u64).take_while(move |&prime| prime <= limit);
        if n <= k * SIEVE_RATIO {
            product(primes(n).map(|prime| prime.pow(carries(offset, prime))))
        } else {
            let mut factors: Vec<u64> = (n - k + 1..=n).collect();
            primes(k).for_each(|prime| cancel(&mut factors, n - k + 1, prime));
            product(factors.into_iter())
        }
    }
}

impl Ring for Binomials {
    type Value = UBig;

    fn add(&self, sum: &mut UBig, term: &UBig) {
        *sum += term;
    }

    fn subtract(&self, difference: &mut UBig, term: &UBig) {
        *difference -= term;
    }

    fn arrivals(&self, tallies: &[Tally<UBig>], to: Point) -> UBig {
        let term = |Tally { point, paths }: &Tally<UBig>| {
            if paths.is_zero() { UBig::ZERO } else { self.paths(point.offset_to(to)) * paths }
        };
        if tallies.len() > 1 && self.is_worth_threads(tallies.len(), to) {
            tallies.par_iter().map(term).sum()
        } else {
            tallies.iter().map(term).sum()
        }
    }

    fn is_worth_threads(&self, terms: usize, farthest: Point) -> bool {
        terms as f64 * cost::binomial(farthest) > cost::WORTH_THREADS
    }
}

/// The exponent of `prime` in C(x+y, x): the carries in adding x and y in that base (Kummer).
fn carries(Point { mut x, mut y }: Point, prime: u64) -> u32 {
    let (mut carry, mut total) = (0, 0);
    while x + y + carry >= prime {
        carry = u64::from(x % prime + y % prime + carry >= prime);
        total += carry as u32;
        (x, y) = (x / prime, y / prime);
    }
    total
}

/// Divides the power of `prime` in k! out of `factors`, which began as k numbers from `first`.
fn cancel(factors: &mut [u64], first: u64, prime: u64) {
    let quotients = std::iter::successors(Some(factors.len() as u64 / prime), |left| Some(left / prime));
    let mut owed: u64 = quotients.take_while(|&quotient| quotient > 0).sum();
    let first_multiple = (first.next_multiple_of(prime) - first) as usize;
    for factor in factors[first_multiple..].iter_mut().step_by(prime as usize) {
        while owed > 0 && *factor % prime == 0 {
            *factor /= prime;
            owed -= 1;
        }
    }
}

fn product(factors: impl Iterator<Item = u64>) -> UBig {
    let (mut words, mut word) = (Vec::new(), 1u64);
    for factor in factors {
        word = word.checked_mul(factor).unwrap_or_else(|| {
            words.push(word);
            factor
        });
    }
    words.push(word);
    tree(&words)
}

fn tree(words: &[u64]) -> UBig {
    if words.len() <= LEAF_WORDS {
        return words.iter().fold(UBig::ONE, |product, word| product * word);
    }
    let (left, right) = words.split_at(words.len() / 2);
    if words.len() < PARALLEL_WORDS {
        return tree(left) * tree(right);
    }
    let (left, right) = rayon::join(|| tree(left), || tree(right));
    left * right
}
