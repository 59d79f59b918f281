//! Arithmetic modulo a prime p below 2^49, on vectors of whole numbers held in floats.
//!
//! A fused multiply-add gives the part of a product that rounding lost, so every result is exact.
//! Residues have either sign and are not fully reduced; each function says how large they may be.

use pulp::Simd;

/// Adding this to a float below 2^51 rounds it to a whole number, which is then its low bits.
const ROUNDER: f64 = (3u64 << 51) as f64;
/// The bits of a prime.
const BITS: u32 = 49;
/// Each prime has a root of unity of order 2 to this power.
pub(super) const ORDER_LOG: usize = 28;

#[derive(Debug)]
pub(super) struct Prime {
    pub value: u64,
    /// Entry k is a root of unity of order 2^k.
    pub roots: [u64; ORDER_LOG + 1],
}

/// The three largest primes below 2^49 that are 1 modulo 2^28, each with a number that is no square.
pub(super) const PRIMES: [Prime; 3] = [
    Prime::new(562_948_879_679_489, 3),
    Prime::new(562_941_363_486_721, 11),
    Prime::new(562_940_558_180_353, 5),
];

impl Prime {
    const fn new(value: u64, non_square: u64) -> Self {
        let mut prime = Self { value, roots: [1; ORDER_LOG + 1] };
        let (mut root, mut log) = (prime.power(non_square, value >> ORDER_LOG), ORDER_LOG);
        while log > 0 {
            prime.roots[log] = root;
            (root, log) = (prime.multiply(root, root), log - 1);
        }
        prime
    }

    pub const fn multiply(&self, a: u64, b: u64) -> u64 {
        (a as u128 * b as u128 % self.value as u128) as u64
    }

    pub const fn invert(&self, unit: u64) -> u64 {
        self.power(unit, self.value - 2)
    }

    const fn power(&self, mut base: u64, mut exponent: u64) -> u64 {
        let mut power = 1;
        while exponent > 0 {
            if exponent % 2 == 1 {
                power = self.multiply(power, base);
            }
            (base, exponent) = (self.multiply(base, base), exponent / 2);
        }
        power
    }

    /// `residue` as a float from -p/2 to p/2.
    pub const fn balanced(&self, residue: u64) -> f64 {
        (residue as i64 - if residue > self.value / 2 { self.value as i64 } else { 0 }) as f64
    }

    /// A float below 1.1p that is congruent to `number`, which must be below 2^60.
    #[inline(always)]
    pub fn fold(&self, number: u64) -> f64 {
        let (high, low) = (number >> BITS, number % (1 << BITS));
        float(high) * ((1 << BITS) - self.value) as f64 + float(low)
    }
}

// Unlike `as`, these two conversions are vector instructions on every processor.
#[inline(always)]
fn float(small: u64) -> f64 {
    f64::from_bits(ROUNDER.to_bits() + small) - ROUNDER
}

#[inline(always)]
pub(super) fn whole(small: f64) -> u64 {
    (small + ROUNDER).to_bits() - ROUNDER.to_bits()
}

/// One prime, spread over the lanes of one kind of vector.
#[derive(Clone, Copy)]
pub(super) struct Field<S: Simd> {
    pub simd: S,
    prime: S::f64s,
    reciprocal: S::f64s,
    rounder: S::f64s,
}

impl<S: Simd> Field<S> {
    #[inline(always)]
    pub fn new(simd: S, prime: &Prime) -> Self {
        let value = prime.value as f64;
        Self {
            simd,
            prime: simd.splat_f64s(value),
            reciprocal: simd.splat_f64s(1.0 / value),
            rounder: simd.splat_f64s(ROUNDER),
        }
    }

    #[inline(always)]
    pub fn splat(self, residue: f64) -> S::f64s {
        self.simd.splat_f64s(residue)
    }

    #[inline(always)]
    pub fn add(self, a: S::f64s, b: S::f64s) -> S::f64s {
        self.simd.add_f64s(a, b)
    }

    #[inline(always)]
    pub fn subtract(self, a: S::f64s, b: S::f64s) -> S::f64s {
        self.simd.sub_f64s(a, b)
    }

    /// If the product is x p^2, x must be below 4, and the result is within (1/2 + 3x/16) p of 0.
    #[inline(always)]
    pub fn multiply(self, a: S::f64s, b: S::f64s) -> S::f64s {
        let simd = self.simd;
        let rounded = simd.mul_f64s(a, b);
        let quotient = self.quotient(rounded);
        if S::IS_SCALAR {
            // Without a fused multiply-add in hardware, integers that wrap round give the same.
            let [a, b, quotient, prime] =
                [a, b, quotient, self.prime].map(|lane| simd.reduce_sum_f64s(lane) as i64);
            return self.splat(a.wrapping_mul(b).wrapping_sub(quotient.wrapping_mul(prime)) as f64);
        }
        let excess = simd.negate_mul_add_f64s(a, b, rounded);
        self.subtract(simd.negate_mul_add_f64s(quotient, self.prime, rounded), excess)
    }

    /// From within 15p of 0 to within p/2, give or take 2.
    #[inline(always)]
    pub fn reduce(self, a: S::f64s) -> S::f64s {
        self.simd.negate_mul_add_e_f64s(self.quotient(a), self.prime, a)
    }

    /// From within p of 0 to the residue from 0 to p - 1.
    #[inline(always)]
    pub fn positive(self, a: S::f64s) -> S::f64s {
        self.simd.select_f64s(self.simd.less_than_f64s(a, self.splat(0.0)), self.add(a, self.prime), a)
    }

    #[inline(always)]
    fn quotient(self, a: S::f64s) -> S::f64s {
        self.subtract(self.simd.mul_add_e_f64s(a, self.reciprocal, self.rounder), self.rounder)
    }
}
