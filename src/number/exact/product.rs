//! Products of numbers in base 10^18: as in school if one is short, or else by the transform.
//!
//! With n limbs, the transform takes n log n steps.

use super::natural::{BASE, Limbs, carry_and_limb};
use crate::number::transform::{self, Convolution, PLACES};

/// Up to this many limbs in the shorter factor, the school's way is the quicker.
pub(super) const SCHOOL_LIMBS: usize = 40;
/// A factor more than this many times as long as the other is cut into pieces.
const MAX_RATIO: usize = 7;

/// Nanoseconds to multiply numbers of so many limbs.
pub(crate) fn cost(a: f64, b: f64) -> f64 {
    let (short, long) = (a.min(b), a.max(b));
    if short <= SCHOOL_LIMBS as f64 {
        return 20.0 + 6.0 * (a + b) + 0.6 * a * b;
    }
    let piece = long.min(MAX_RATIO as f64 * short);
    // On average, rounding up to a power of two makes a transform this much longer.
    long / piece * transform::cost(1.4 * (short + piece), BASE)
}

/// The product has as many limbs as both factors together, so its last may be 0.
pub(super) fn multiply(a: &[u64], b: &[u64]) -> Limbs {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let mut product = Limbs::from_elem(0, a.len() + b.len());
    if short.len() <= SCHOOL_LIMBS {
        by_columns(&mut product, short, long);
    } else if long.len() <= MAX_RATIO * short.len() {
        by_transform(&mut product, short, long);
    } else {
        let size = (MAX_RATIO * short.len() / 2).next_power_of_two() - short.len();
        for (index, piece) in long.chunks(size).enumerate() {
            add(&mut product[index * size..], &multiply(short, piece));
        }
    }
    product
}

/// Adds `term` to `sum`, which is at least as long, and says whether a carry is left over.
#[inline]
pub(super) fn add(sum: &mut [u64], term: &[u64]) -> bool {
    // Each limb is raised so that it overflows its word just when it reaches the base.
    let add = |limb: &mut u64, term: u64, carry: bool| {
        let (raised, carry) = (*limb + BASE.wrapping_neg()).carrying_add(term, carry);
        *limb = raised.min(raised.wrapping_add(BASE));
        carry
    };
    let (low, high) = sum.split_at_mut(term.len());
    let carry = low.iter_mut().zip(term).fold(false, |carry, (limb, &term)| add(limb, term, carry));
    carry && high.iter_mut().all(|limb| add(limb, 0, true))
}

fn by_columns(product: &mut [u64], short: &[u64], long: &[u64]) {
    // 128 bits hold 340 products of two limbs.
    const _: () = assert!(SCHOOL_LIMBS < 340);
    let mut carry = 0;
    for (column, limb) in product.iter_mut().enumerate() {
        let (from_short, from_long) = ((column + 1).saturating_sub(long.len()), (column + 1).min(long.len()));
        let pairs = short[from_short..].iter().zip(long[..from_long].iter().rev());
        let sum = pairs.map(|(&a, &b)| u128::from(a) * u128::from(b)).sum::<u128>() + carry;
        let (high, low) = ((sum >> 64) as u64, sum as u64);
        let low_carry;
        (low_carry, *limb) = carry_and_limb(u128::from(high % BASE) << 64 | u128::from(low));
        carry = u128::from(high / BASE) << 64 | u128::from(low_carry);
    }
}

fn by_transform(product: &mut [u64], a: &[u64], b: &[u64]) {
    // The top place value is two limbs long, and its upper limb goes to the next column.
    const TOP_PLACE: [u128; 2] = [PLACES[2] % BASE as u128, PLACES[2] / BASE as u128];
    let (last, rest) = product.split_last_mut().expect("the factors are long");
    let convolution = Convolution::new(a, b, rest.len().next_power_of_two(), BASE);
    let mut carry = 0;
    for (limb, digits) in rest.iter_mut().zip(convolution.terms(0)) {
        let [low, middle, high] = digits.map(u128::from);
        let over;
        (over, *limb) = carry_and_limb(low + middle * PLACES[1] + high * TOP_PLACE[0] + carry);
        carry = u128::from(over) + high * TOP_PLACE[1];
    }
    *last = carry as u64;
}
