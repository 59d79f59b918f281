//! The decimal numbers against dashu-int, which is binary.

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::product::SCHOOL_LIMBS;
use super::{Binomials, Natural};
use crate::Point;
use crate::number::Ring;

fn natural(number: &UBig) -> Natural {
    Natural::from_digits(number.to_string().as_bytes())
}

/// Numbers of so many digits that carry everywhere, nowhere, and at random.
fn numbers(rng: &mut ChaCha8Rng, digits: usize) -> [UBig; 3] {
    let random: String = (0..digits).map(|_| rng.random_range('1'..='9')).collect();
    let ten = UBig::from(10u8);
    [ten.pow(digits) - 1u8, ten.pow(digits - 1), random.parse().unwrap()]
}

#[test]
fn arithmetic_agrees_on_both_sides_of_each_threshold() {
    let (mut rng, school) = (ChaCha8Rng::seed_from_u64(1), 18 * SCHOOL_LIMBS);
    let lengths =
        [1, 18, 19, 20, 36, 37, school, school + 1, 18 * 128, 18 * 129, 7 * school + 126, 7 * school + 127];
    let all: Vec<UBig> =
        lengths.iter().flat_map(|&digits| numbers(&mut rng, digits)).chain([UBig::ZERO]).collect();
    let all: Vec<(Natural, UBig)> = all.into_iter().map(|number| (natural(&number), number)).collect();
    for (a, big_a) in &all {
        for (b, big_b) in &all {
            assert_eq!((a * b, a.cmp(b)), (natural(&(big_a * big_b)), big_a.cmp(big_b)));
            let mut sum = a.clone();
            sum += b;
            assert_eq!(sum, natural(&(big_a + big_b)));
            sum -= a;
            assert_eq!(&sum, b);
        }
        assert_eq!((a.to_string(), a.to_u64()), (big_a.to_string(), u64::try_from(big_a).ok()));
        assert_eq!((a.bits(), &Natural::from_bytes(&big_a.to_le_bytes())), (big_a.bit_len(), a));
        for word in [1, 7, 10u64.pow(18), u64::MAX] {
            let (mut product, mut quotient) = (a.clone(), a.clone());
            product *= word;
            assert_eq!(quotient.divide(word), big_a % word);
            assert_eq!((product, quotient), (natural(&(big_a * word)), natural(&(big_a / word))));
        }
    }
}

#[test]
fn words_and_ratios() {
    for value in [0, 1, 10u128.pow(18) - 1, 10u128.pow(18), u64::MAX.into(), 1 << 64, u128::MAX] {
        assert_eq!(format!("{:>41}", Natural::from(value)), format!("{value:>41}"));
        assert_eq!(u64::try_from(value).ok(), Natural::from(value).to_u64());
        assert!(u64::try_from(value).into_iter().all(|word| Natural::from(word) == Natural::from(value)));
    }
    for exponent in [0, 30, 37, 38, 80, 5000] {
        let part = UBig::from(3u8).pow(exponent);
        let ratio = natural(&part).ratio(&natural(&(&part * 5u8)));
        assert!((ratio - 0.2).abs() < 1e-15, "{ratio}");
    }
}

#[test]
fn long_binomials_are_quotients_of_factorials() {
    fn rising(low: u64, high: u64) -> UBig {
        let middle = low.midpoint(high);
        if high - low == 1 { high.into() } else { rising(low, middle) * rising(middle, high) }
    }
    for (x, y) in [(960, 960), (961, 965), (70_000, 65_000), (10u64.pow(18), 3000)] {
        let (target, expected) = (Point::new(x, y), rising(x, x + y) / rising(0, y));
        assert_eq!(Binomials::up_to(target).paths_to(target), natural(&expected), "{target}");
    }
}
