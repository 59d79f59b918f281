//! Exact binomials, with no big division: cancel k! among small factors, then multiply the factors
//! in a tree. With d digits in the result, that takes d log^2 d steps.
//!
//! When n is not much above k the factors are prime powers, by Kummer's theorem. Otherwise they
//! are n-k+1 ... n, so only primes up to k are needed and n may be 10^18.

use primal::Sieve;
use rayon::prelude::*;

use super::Natural;
use super::tree::Factors;
use crate::Point;
use crate::number::{Ring, Tally, cost};

/// Up to this k, multiplying and dividing in turn beats a sieve.
const SHORT: u64 = 24;
/// Primes up to n are sieved while n is at most this many times k.
const SIEVE_RATIO: u64 = 64;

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
    fn paths(&self, offset: Point) -> Natural {
        let (n, k) = (offset.x + offset.y, offset.x.min(offset.y));
        let Some(sieve) = self.sieve.as_ref().filter(|_| k > SHORT) else {
            return by_steps(n, k);
        };
        let mut factors = Factors::default();
        if n <= k * SIEVE_RATIO {
            primes(sieve, n).for_each(|prime| factors.push(prime, carries(offset, prime)));
        } else {
            let mut top: Vec<u64> = (n - k + 1..=n).collect();
            primes(sieve, k).for_each(|prime| cancel(&mut top, n - k + 1, prime));
            top.into_iter().for_each(|factor| factors.push(factor, 1));
        }
        factors.product()
    }

    /// The paths to `whole`, and the product of those to its two `parts`, as a common factor and what
    /// is left of each. The longer that factor is, the less there is to multiply.
    pub fn with_common_factor(&self, whole: Point, parts: [Point; 2]) -> [Natural; 3] {
        let n = whole.x + whole.y;
        let sieve = self.sieve.as_ref().filter(|_| n <= SIEVE_RATIO.saturating_mul(whole.x.min(whole.y)));
        let is_long = self.is_worth_threads(1, whole);
        let Some(sieve) = sieve else {
            let [a, b, c] = map([whole, parts[0], parts[1]], is_long, |offset| self.paths(offset));
            return [1u8.into(), a, &b * &c];
        };
        let mut factors: [Factors; 3] = Default::default();
        for prime in primes(sieve, n) {
            let (in_whole, in_parts) =
                (carries(whole, prime), carries(parts[0], prime) + carries(parts[1], prime));
            let common = in_whole.min(in_parts);
            for (factors, exponent) in factors.iter_mut().zip([common, in_whole - common, in_parts - common])
            {
                factors.push(prime, exponent);
            }
        }
        map(factors, is_long, Factors::product)
    }
}

impl Ring for Binomials {
    type Value = Natural;

    fn add(&self, sum: &mut Natural, term: &Natural) {
        *sum += term;
    }

    fn subtract(&self, difference: &mut Natural, term: &Natural) {
        *difference -= term;
    }

    fn arrivals(&self, tallies: &[Tally<Natural>], to: Point) -> Natural {
        let term = |Tally { point, paths }: &Tally<Natural>| {
            if paths.is_zero() { Natural::default() } else { &self.paths(point.offset_to(to)) * paths }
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

    fn paths_to(&self, to: Point) -> Natural {
        self.paths(to)
    }
}

fn map<T: Send>([a, b, c]: [T; 3], in_parallel: bool, work: impl Fn(T) -> Natural + Sync) -> [Natural; 3] {
    if !in_parallel {
        return [a, b, c].map(work);
    }
    let (a, (b, c)) = rayon::join(|| work(a), || rayon::join(|| work(b), || work(c)));
    [a, b, c]
}

/// C(n, k) from C(n-k, 0), one step along the diagonal at a time.
fn by_steps(n: u64, k: u64) -> Natural {
    let (mut word, mut step) = (1u64, 1);
    while let Some(product) = word.checked_mul(n - k + step).filter(|_| step <= k) {
        (word, step) = (product / step, step + 1);
    }
    (step..=k).fold(word.into(), |mut binomial: Natural, step| {
        binomial *= n - k + step;
        binomial.divide(step);
        binomial
    })
}

fn primes(sieve: &Sieve, limit: u64) -> impl Iterator<Item = u64> {
    sieve.primes_from(2).map(|prime| prime as u64).take_while(move |&prime| prime <= limit)
}

/// The exponent of `prime` in C(x+y, x): the carries in adding x and y in that base (Kummer).
#[inline]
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
