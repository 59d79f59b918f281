//! Exact convolution of long sequences, by number-theoretic transforms.
//!
//! ```text
//! c(k) = sum of a(i) * b(j) over i + j = k, modulo the length
//! ```
//!
//! It is found modulo two or three primes of 49 bits, in n log n steps each, and put together by
//! Garner's method. The widest vector instructions that the processor has are chosen at run time.

mod butterflies;
mod field;

use pulp::{Arch, Simd, WithSimd};
use rayon::prelude::*;

use self::butterflies::{Butterflies, MAX_LANES};
use self::field::{Field, ORDER_LOG, PRIMES, Prime, whole};

/// The shortest transform.
pub(super) const MIN_LENGTH: usize = 8 * MAX_LANES;
/// Transforms from this length on are shared among the cores.
const PARALLEL_LENGTH: usize = 1 << 15;
/// The place values of the digits that [`Convolution::terms`] gives.
pub(super) const PLACES: [u128; 3] =
    [1, PRIMES[0].value as u128, PRIMES[0].value as u128 * PRIMES[1].value as u128];

/// Nanoseconds for the convolution of numbers up to `largest`.
pub(super) fn cost(length: f64, largest: u64) -> f64 {
    primes_for(length, largest) as f64 * (300.0 + length * (2.0 + 0.04 * length.log2().powi(2)))
}

fn primes_for(length: f64, largest: u64) -> usize {
    if 1.01 * length * (largest as f64).powi(2) < PLACES[2] as f64 { 2 } else { 3 }
}

pub(super) struct Convolution {
    /// For each prime, one digit of every term.
    digits: Vec<Floats>,
}

impl Convolution {
    /// `length` is a power of two that neither sequence exceeds. No number may be above `largest`,
    /// nor that above 10^18.
    pub fn new(a: &[u64], b: &[u64], length: usize, largest: u64) -> Self {
        Self::on(Arch::new(), a, b, length, largest)
    }

    fn on(arch: Arch, a: &[u64], b: &[u64], length: usize, largest: u64) -> Self {
        // Three primes hold a sum of 2^27 products of numbers up to 10^18.
        assert!(length.is_power_of_two() && (MIN_LENGTH..1 << ORDER_LOG).contains(&length));
        let primes = &PRIMES[..primes_for(length as f64, largest)];
        let product = |prime| arch.dispatch(Product { a, b, length, prime });
        let mut digits: Vec<Floats> = if length < PARALLEL_LENGTH {
            primes.iter().map(product).collect()
        } else {
            primes.par_iter().map(product).collect()
        };
        arch.dispatch(Garner(&mut digits));
        Self { digits }
    }

    /// The terms from number `first` on, each as its digits at [`PLACES`].
    #[inline]
    pub fn terms(&self, first: usize) -> impl Iterator<Item = [u64; 3]> {
        let digits = |place: usize| self.digits.get(place).map_or(&[][..], |digits| &digits.get()[first..]);
        let high = digits(2);
        (digits(0).iter().zip(digits(1)).enumerate())
            .map(|(at, (&low, &middle))| [low, middle, high.get(at).copied().unwrap_or(0.0)].map(whole))
    }
}

/// Floats that begin where a cache line does, so that no vector lies across two.
struct Floats {
    storage: Vec<f64>,
    start: usize,
}

impl Floats {
    #[inline(always)]
    fn new(numbers: &[u64], length: usize, prime: &Prime) -> Self {
        let mut storage: Vec<f64> = Vec::with_capacity(length + MAX_LANES);
        let start = storage.as_ptr().align_offset(MAX_LANES * size_of::<f64>()) % MAX_LANES;
        storage.resize(start + length, 0.0);
        for (float, &number) in storage[start..].iter_mut().zip(numbers) {
            *float = prime.fold(number);
        }
        Self { storage, start }
    }

    fn get(&self) -> &[f64] {
        &self.storage[self.start..]
    }

    #[inline(always)]
    fn vectors<S: Simd>(&mut self) -> &mut [S::f64s] {
        S::as_mut_simd_f64s(&mut self.storage[self.start..]).0
    }
}

/// The convolution modulo one prime.
struct Product<'a> {
    a: &'a [u64],
    b: &'a [u64],
    length: usize,
    prime: &'a Prime,
}

impl WithSimd for Product<'_> {
    type Output = Floats;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Floats {
        let Self { a, b, length, prime } = self;
        let (mut a, mut b) = (Floats::new(a, length, prime), Floats::new(b, length, prime));
        Butterflies::new(simd, prime, length).multiply(a.vectors::<S>(), b.vectors::<S>());
        a
    }
}

/// Turns the residues modulo each prime into digits.
struct Garner<'a>(&'a mut [Floats]);

impl WithSimd for Garner<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        const fn inverse(of: usize, modulo: usize) -> f64 {
            PRIMES[modulo].balanced(PRIMES[modulo].invert(PRIMES[of].value))
        }
        const INVERSES: [[f64; 2]; 3] = [[0.0; 2], [inverse(0, 1), 0.0], [inverse(0, 2), inverse(1, 2)]];
        for place in 0..self.0.len() {
            let field = Field::new(simd, &PRIMES[place]);
            let (lower, rest) = self.0.split_at_mut(place);
            let residues = rest[0].vectors::<S>();
            for (lower, inverse) in lower.iter_mut().zip(INVERSES[place]) {
                for (residue, digit) in residues.iter_mut().zip(lower.vectors::<S>()) {
                    *residue = field.multiply(field.subtract(*residue, *digit), field.splat(inverse));
                }
            }
            for residue in residues {
                *residue = field.positive(field.reduce(*residue));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use dashu_int::UBig;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    const LARGEST: u64 = 1_000_000_000_000_000_000;

    /// The portable path, and every other that this processor can run.
    fn paths() -> Vec<Arch> {
        let mut paths = vec![Arch::Scalar, Arch::new()];
        #[cfg(target_arch = "x86_64")]
        paths.extend(pulp::x86::V3::try_new().map(Arch::V3));
        paths
    }

    fn assert_terms(a: &[u64], b: &[u64], largest: u64, checked: impl Iterator<Item = usize>) {
        let length = b.len();
        let product = |i: usize, k: usize| UBig::from(a[i]) * b[(k + length - i) % length];
        let expected: Vec<(usize, UBig)> =
            checked.map(|k| (k, (0..a.len()).map(|i| product(i, k)).sum())).collect();
        for arch in paths() {
            let terms: Vec<_> = Convolution::on(arch, a, b, length, largest).terms(0).collect();
            for (k, expected) in &expected {
                let found: UBig =
                    terms[*k].iter().zip(PLACES).map(|(&digit, place)| UBig::from(place) * digit).sum();
                assert_eq!(&found, expected, "term {k} of {length} on {arch:?}");
            }
        }
    }

    #[test]
    fn every_path_agrees_with_the_plain_sum_at_every_length() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for length in (MIN_LENGTH.ilog2()..=PARALLEL_LENGTH.ilog2() + 1).map(|log| 1usize << log) {
            for largest in [1_000_000_006, LARGEST] {
                let mut numbers =
                    |count| (0..count).map(|_| rng.random_range(0..=largest)).collect::<Vec<_>>();
                let checked = (0..length).step_by((length * length / 200_000) | 1).chain([length - 1]);
                assert_terms(&numbers(length / 2 + 1), &numbers(length), largest, checked);
            }
        }
    }

    #[test]
    fn the_largest_terms_fit_on_both_sides_of_the_third_prime() {
        let length = 4096;
        let most = (PLACES[2] as f64 / 1.01 / length as f64).sqrt() as u64;
        for (largest, primes) in [(most - 1, 2), (most + 1, 3), (LARGEST, 3)] {
            assert_eq!(primes_for(length as f64, largest), primes);
            assert_terms(
                &vec![largest; length],
                &vec![largest; length],
                largest,
                [0, 1, length - 1].into_iter(),
            );
        }
    }
}
