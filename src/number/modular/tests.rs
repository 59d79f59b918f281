//! The fast ways to F against multiplying one number at a time.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::units::LONG_RUN;
use super::*;

fn one_by_one(power: PrimePower, low: u64, high: u64) -> u64 {
    let units = (low + 1..=high).filter(|factor| factor % power.prime != 0);
    units.fold(1, |product, factor| product * u128::from(factor) % u128::from(power.value)) as u64
}

#[test]
fn unit_products_on_both_sides_of_the_lanes_and_of_a_long_run() {
    for (prime, exponent) in
        [(2, 59), (37, 3), (100_003, 2), (1_000_000_007, 1), (999_999_999_999_999_989, 1)]
    {
        let power = PrimePower::new(prime, exponent);
        for low in [0, 999_999_990, (1 << 32) - 40, 1_999_999_999_999_700_000] {
            for length in (0..80).chain([LONG_RUN - 1, LONG_RUN, 4 * LONG_RUN + 777]) {
                let high = low + length;
                assert_eq!(
                    power.unit_product(low, high),
                    one_by_one(power, low, high),
                    "{low}..={high} modulo {prime}"
                );
            }
        }
    }
}

#[test]
fn blocks_by_the_square_root_method() {
    // 257 is the least prime that serves blocks of 128.
    for (prime, exponent) in [(257, 1), (1_000_000_007, 1), (999_999_937, 2), (999_999_999_999_999_989, 1)] {
        let power = PrimePower::new(prime, exponent);
        for (start, size_log) in [(0, 5), (3, 6), (1 << 60, 7)] {
            // Past the first values, and through three more rounds of Lagrange's formula.
            let (size, count) = (1 << size_log, (4 << size_log) + 2);
            let expected =
                (0..count).map(|block| power.run_product(start + block * size, start + (block + 1) * size));
            assert_eq!(runs::blocks(&power, start, size_log, count as usize), expected.collect::<Vec<_>>());
        }
    }
    let power = PrimePower::new(1_000_000_007, 1);
    assert_eq!(runs::blocks_of_parts(&power, 5, 32, 4, 50), runs::blocks(&power, 5, 7, 50));
    assert!(runs::cost(&PrimePower::new(251, 1), 7, 1).is_none());
}

#[test]
fn a_whole_period_obeys_wilsons_theorem() {
    for prime in [1_000_000_007, 10_000_000_019] {
        assert_eq!(PrimePower::new(prime, 1).unit_product(0, prime - 1), prime - 1);
    }
}

#[test]
fn polynomials_agree_with_a_table_of_every_number() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (prime, exponent) in [(2, 2), (2, 3), (2, 19), (3, 2), (3, 12), (5, 8), (31, 4), (37, 3), (1009, 2)] {
        let power = PrimePower::new(prime, exponent);
        let table = Checkpoints::new(power, Shape { span: power.value / 2, spacing_log: 0 });
        for spacing_log in [0, 3] {
            let polynomials = Polynomials::new(power, Shape { span: prime - 1, spacing_log });
            for _ in 0..300 {
                let [steps, long, short] =
                    [(); 3].map(|()| rng.random_range(0..=1 << 61) >> rng.random_range(0..61));
                let (above, below) = polynomials.quotient(steps, long, short);
                assert_eq!(
                    above,
                    power.multiply(table.quotient(steps, long, short), below),
                    "{prime}^{exponent}"
                );
            }
        }
    }
}

#[test]
fn polynomials_of_large_powers_step_as_f_does() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for (prime, exponent, spacing_log) in
        [(2, 59, 0), (3, 37, 0), (5, 25, 1), (997, 6, 3), (99_991, 3, 6), (999_999_937, 2, 13)]
    {
        let power = PrimePower::new(prime, exponent);
        let polynomials = Polynomials::new(power, Shape { span: prime - 1, spacing_log });
        // Crossing a round number changes many digits, and so many polynomials, at once.
        for round in std::iter::successors(Some(prime), |round| round.checked_mul(polynomials::radix(prime)))
        {
            let high = round.saturating_mul(rng.random_range(1..4)).min(2 * power.value) + 40;
            let (above, below) = polynomials.quotient(high, high - 42, 0);
            assert_eq!(
                above,
                power.multiply(below, one_by_one(power, high - 42, high)),
                "{high} modulo {prime}^{exponent}"
            );
        }
    }
}
