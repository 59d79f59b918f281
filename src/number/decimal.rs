//! Decimal digits of a huge number, on all cores.
//!
//! n = high * 10^k + low, and the halves are converted in parallel. As 10^k = 5^k * 2^k, a shift
//! and a division by 5^k do the split, with a divisor 30% shorter than 10^k.

use dashu_int::UBig;
use dashu_int::fast_div::ConstDivisor;
use dashu_int::ops::{BitTest, DivRem};

/// Numbers up to this long are left to the big-integer crate.
const LEAF_DIGITS: usize = 4_000;
/// Below this, starting threads costs more than it saves.
const PARALLEL_DIGITS: usize = 30_000;

/// One level of halving.
struct Split {
    low_digits: usize,
    power_of_five: ConstDivisor,
}

pub(crate) fn digits(number: &UBig) -> String {
    let bound = (number.bit_len() as f64 * std::f64::consts::LOG10_2) as usize + 2;
    if bound <= PARALLEL_DIGITS {
        return number.to_string();
    }
    let levels = bound.div_ceil(LEAF_DIGITS).next_power_of_two().ilog2() as usize;
    let leaf = bound.div_ceil(1 << levels);
    let mut powers = vec![UBig::from(5u8).pow(leaf)];
    while powers.len() < levels {
        powers.push(powers[powers.len() - 1].sqr());
    }
    let top_power = powers.pop().expect("there is at least one level");
    let low_digits = leaf << (levels - 1);

    // One thread makes the first split while another prepares the divisors that are used again.
    let ((high, low), splits) = rayon::join(
        || split(number.clone(), low_digits, move |shifted| shifted.div_rem(top_power)),
        || {
            (powers.into_iter().enumerate())
                .map(|(level, power)| Split {
                    low_digits: leaf << level,
                    power_of_five: ConstDivisor::new_with_reciprocal(power),
                })
                .collect::<Vec<_>>()
        },
    );
    let mut text = vec![b'0'; 2 * low_digits];
    let (left, right) = text.split_at_mut(low_digits);
    rayon::join(|| fill(left, high, &splits), || fill(right, low, &splits));
    let zeros = text.iter().take_while(|&&digit| digit == b'0').count();
    text.drain(..zeros);
    String::from_utf8(text).expect("digits are ASCII")
}

/// The quotient and remainder by 10^`digits`, given a division by 5^`digits`.
fn split(number: UBig, digits: usize, divide: impl FnOnce(UBig) -> (UBig, UBig)) -> (UBig, UBig) {
    let (low_bits, shifted) = number.split_bits(digits);
    let (high, remainder) = divide(shifted);
    (high, remainder << digits | low_bits)
}

/// Writes `number` at the right end of `text`, which holds zeros.
fn fill(text: &mut [u8], number: UBig, splits: &[Split]) {
    let Some((Split { low_digits, power_of_five }, smaller)) = splits.split_last() else {
        let digits = number.to_string();
        let start = text.len() - digits.len();
        return text[start..].copy_from_slice(digits.as_bytes());
    };
    let (high, low) = split(number, *low_digits, |shifted| shifted.div_rem(power_of_five));
    let (left, right) = text.split_at_mut(*low_digits);
    rayon::join(|| fill(left, high, smaller), || fill(right, low, smaller));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powers_of_ten_and_their_neighbours_keep_every_zero_and_nine() {
        for length in (PARALLEL_DIGITS - 3..PARALLEL_DIGITS + 2).chain([31_998, 32_000, 64_001, 150_000]) {
            let power = UBig::from(10u8).pow(length);
            assert_eq!(digits(&power), format!("1{}", "0".repeat(length)));
            assert_eq!(digits(&(&power - 1u8)), "9".repeat(length));
            assert_eq!(digits(&(&power + 7u8)), format!("1{}7", "0".repeat(length - 1)));
        }
    }

    #[test]
    fn agrees_with_the_serial_conversion() {
        for exponent in [62_000, 63_000, 300_000] {
            let number = UBig::from(3u8).pow(exponent);
            assert_eq!(digits(&number), number.to_string());
        }
    }
}
