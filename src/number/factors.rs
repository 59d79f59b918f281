//! The prime factors of a modulus, by Pollard's rho.

use std::collections::BTreeMap;

use num_modular::ModularCoreOps;

/// Each prime that divides `number`, with its exponent. `number` is not 0.
pub fn prime_factors(number: u64) -> BTreeMap<u64, u32> {
    let (mut exponents, mut unsplit) = (BTreeMap::new(), vec![number]);
    while let Some(part) = unsplit.pop() {
        if primal::is_prime(part) {
            *exponents.entry(part).or_default() += 1;
        } else if part > 1 {
            let divisor = proper_divisor(part);
            unsplit.extend([divisor, part / divisor]);
        }
    }
    exponents
}

fn proper_divisor(composite: u64) -> u64 {
    // Rho's walk is too short to split the likes of 4 and 25.
    let small = (2..100).find(|&divisor| composite.is_multiple_of(divisor));
    small.or_else(|| (1..).find_map(|shift| rho(composite, shift))).expect("some walk splits it")
}

/// Walks x -> x^2 + `shift` at two speeds. `None` if they meet modulo every factor at once.
fn rho(composite: u64, shift: u64) -> Option<u64> {
    let step = |x: u64| x.mulm(x, &composite).addm(shift, &composite);
    // A gcd costs many steps, so a batch shares one. That can pass over a small factor, so only the first walk does it.
    let batch = if shift == 1 { 32 } else { 1 };
    let (mut slow, mut fast) = (2, 2);
    loop {
        let mut product = 1;
        for _ in 0..batch {
            (slow, fast) = (step(slow), step(step(fast)));
            product = slow.abs_diff(fast).mulm(product, &composite);
        }
        match gcd(product, composite) {
            1 => {}
            divisor => return (divisor < composite).then_some(divisor),
        }
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trial_division() {
        for number in 1..40_000 {
            let (mut expected, mut rest) = (BTreeMap::new(), number);
            for prime in 2..200 {
                while rest % prime == 0 {
                    *expected.entry(prime).or_default() += 1;
                    rest /= prime;
                }
            }
            expected.extend((rest > 1).then_some((rest, 1)));
            assert_eq!(prime_factors(number), expected, "{number}");
        }
    }

    #[test]
    fn splits_large_primes_their_powers_and_a_strong_pseudoprime() {
        for factors in [
            &[(998_244_353, 1), (1_000_000_007, 1)][..],
            &[(999_999_937, 2)],
            &[(999_983, 3)],
            &[(101, 8)],
            &[(2, 18), (5, 18)],
            &[(10_670_053, 1), (32_010_157, 1)],
            &[(999_999_999_999_999_989, 1)],
        ] {
            let number = factors.iter().map(|&(prime, exponent): &(u64, u32)| prime.pow(exponent)).product();
            assert_eq!(Vec::from_iter(prime_factors(number)), factors);
        }
    }
}
