//! Whole numbers in base 10^18. Counts are printed more often than anything else is done with them,
//! and in this base printing needs no conversion.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{AddAssign, Mul, MulAssign, SubAssign};

use num_modular::Normalized2by1Divisor;
use smallvec::SmallVec;

use super::product;

/// Decimal digits in a limb.
const DIGITS: usize = 18;
pub(super) const BASE: u64 = 10u64.pow(DIGITS as u32);

pub(super) type Limbs = SmallVec<[u64; 2]>;

#[derive(Default, PartialEq, Eq, Hash)]
pub(crate) struct Natural {
    /// The lowest comes first, and the last is never 0.
    limbs: Limbs,
}

/// The quotient, which must fit a word, and the remainder by `BASE`.
#[inline]
pub(super) fn carry_and_limb(number: u128) -> (u64, u64) {
    const SHIFT: u32 = BASE.leading_zeros();
    const DIVISOR: Normalized2by1Divisor<u64> = Normalized2by1Divisor::<u64>::new(BASE << SHIFT);
    let (carry, limb) = DIVISOR.div_rem_2by1(number << SHIFT);
    (carry, limb >> SHIFT)
}

impl Natural {
    fn from_limbs(limbs: Limbs) -> Self {
        let mut number = Self { limbs };
        number.trim();
        number
    }

    /// `digits` must all be ASCII digits.
    pub fn from_digits(digits: &[u8]) -> Self {
        let limb = |digits: &[u8]| digits.iter().fold(0, |limb, digit| limb * 10 + u64::from(digit - b'0'));
        Self::from_limbs(digits.rchunks(DIGITS).map(limb).collect())
    }

    fn trim(&mut self) {
        while self.limbs.last() == Some(&0) {
            self.limbs.pop();
        }
    }

    pub fn is_zero(&self) -> bool {
        self.limbs.is_empty()
    }

    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        match self.limbs[..] {
            [] => Some(0),
            [low] => Some(low),
            [low, high] => high.checked_mul(BASE)?.checked_add(low),
            _ => None,
        }
    }

    /// This number over `other`. Both may be far beyond the range of a float.
    pub fn ratio(&self, other: &Self) -> f64 {
        // Numbers that fit 128 bits are rounded only once, so that a fifth comes out as 0.2 does.
        let leading = |number: &Self| {
            let (mut top, mut dropped) = (0u128, DIGITS * number.limbs.len());
            let digits =
                |limb: &u64| std::array::from_fn::<_, DIGITS, _>(|at| limb / 10u64.pow(at as u32) % 10);
            for digit in number.limbs.iter().rev().flat_map(|limb| digits(limb).into_iter().rev()) {
                let Some(longer) = top.checked_mul(10).and_then(|top| top.checked_add(digit.into())) else {
                    break;
                };
                (top, dropped) = (longer, dropped - 1);
            }
            (top as f64, dropped as i32)
        };
        let ((above, up), (below, down)) = (leading(self), leading(other));
        above / below * 10f64.powi(up - down)
    }

    /// Divides by `divisor`, and returns the remainder.
    pub fn divide(&mut self, divisor: u64) -> u64 {
        let shift = divisor.leading_zeros();
        let divisor = Normalized2by1Divisor::<u64>::new(divisor << shift);
        let mut remainder = 0;
        for limb in self.limbs.iter_mut().rev() {
            (*limb, remainder) =
                divisor.div_rem_2by1(u128::from(remainder) * u128::from(BASE) + (u128::from(*limb) << shift));
        }
        self.trim();
        remainder >> shift
    }

    /// How many binary digits it has. Takes the square of its length.
    pub fn bits(&self) -> usize {
        let (mut rest, mut bits) = (self.clone(), 0);
        loop {
            if let Some(top) = rest.to_u64() {
                return bits + (u64::BITS - top.leading_zeros()) as usize;
            }
            rest.divide(1 << 60);
            bits += 60;
        }
    }

    /// The number with these bytes, the lowest first. Takes the square of its length.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        bytes.chunks(7).rev().fold(Self::default(), |mut number, chunk| {
            number *= 1 << 56;
            number += &chunk.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)).into();
            number
        })
    }
}

impl Clone for Natural {
    fn clone(&self) -> Self {
        // A derived clone would copy limb by limb, into room rounded up to a power of two.
        Self { limbs: Limbs::from_slice(&self.limbs) }
    }
}

impl From<u8> for Natural {
    fn from(value: u8) -> Self {
        u64::from(value).into()
    }
}

impl From<u64> for Natural {
    #[inline]
    fn from(value: u64) -> Self {
        let length = usize::from(value > 0) + usize::from(value >= BASE);
        Self { limbs: Limbs::from_buf_and_len([value % BASE, value / BASE], length) }
    }
}

impl From<u128> for Natural {
    fn from(value: u128) -> Self {
        let base = u128::from(BASE);
        Self::from_limbs(
            [value % base, value / base % base, value / base / base].map(|limb| limb as u64)[..].into(),
        )
    }
}

impl Ord for Natural {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.limbs.len().cmp(&other.limbs.len()))
            .then_with(|| self.limbs.iter().rev().cmp(other.limbs.iter().rev()))
    }
}

impl PartialOrd for Natural {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl AddAssign<&Self> for Natural {
    #[inline]
    fn add_assign(&mut self, term: &Self) {
        if self.limbs.len() < term.limbs.len() {
            self.limbs.resize(term.limbs.len(), 0);
        }
        if product::add(&mut self.limbs, &term.limbs) {
            self.limbs.push(1);
        }
    }
}

impl SubAssign<&Self> for Natural {
    fn sub_assign(&mut self, term: &Self) {
        let (low, high) = self.limbs.split_at_mut(term.limbs.len());
        let take = |limb: &mut u64, taken: u64| {
            let (difference, borrow) = limb.overflowing_sub(taken);
            *limb = difference.min(difference.wrapping_add(BASE));
            borrow
        };
        let borrow = low
            .iter_mut()
            .zip(&term.limbs)
            .fold(false, |borrow, (limb, term)| take(limb, term + u64::from(borrow)));
        assert!(!(borrow && high.iter_mut().all(|limb| take(limb, 1))), "a count is never negative");
        self.trim();
    }
}

impl MulAssign<u64> for Natural {
    fn mul_assign(&mut self, factor: u64) {
        let mut carry = 0;
        for limb in &mut self.limbs {
            (carry, *limb) = carry_and_limb(u128::from(*limb) * u128::from(factor) + u128::from(carry));
        }
        while carry > 0 {
            self.limbs.push(carry % BASE);
            carry /= BASE;
        }
        self.trim();
    }
}

impl Mul for &Natural {
    type Output = Natural;

    fn mul(self, factor: Self) -> Natural {
        Natural::from_limbs(product::multiply(&self.limbs, &factor.limbs))
    }
}

impl Sum for Natural {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        let add = |mut sum: Self, term: Self| {
            sum += &term;
            sum
        };
        terms.reduce(add).unwrap_or_default()
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(small) = self.to_u64() {
            return small.fmt(f);
        }
        let mut text = Vec::with_capacity(DIGITS * self.limbs.len());
        for &limb in self.limbs.iter().rev() {
            for nine in [limb / 1_000_000_000, limb % 1_000_000_000].map(|nine| nine as usize) {
                for three in [nine / 1_000_000, nine / 1000 % 1000, nine % 1000] {
                    text.extend_from_slice(&THREE_DIGITS[three]);
                }
            }
        }
        f.pad_integral(true, "", str::from_utf8(&text).map_err(|_| fmt::Error)?.trim_start_matches('0'))
    }
}

static THREE_DIGITS: [[u8; 3]; 1000] = {
    let mut all = [[0; 3]; 1000];
    let mut number = 0;
    while number < 1000 {
        all[number] =
            [b'0' + (number / 100) as u8, b'0' + (number / 10 % 10) as u8, b'0' + (number % 10) as u8];
        number += 1;
    }
    all
};

impl fmt::Debug for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
