use num_modular::{ModularCoreOps, ModularUnaryOps};

use super::Cost;
use super::factors::prime_factors;
use super::modular::{FactorialCache, PrimePower, Residues};
use crate::{Error, Point};

/// A modulus from 1 to 10^18, prime or not.
///
/// It keeps the factorials that counting builds, so use one value for many boards.
#[derive(Debug)]
pub struct Modulus {
    value: u64,
    /// One for each prime power that divides the modulus.
    parts: Vec<Part>,
}

#[derive(Debug)]
struct Part {
    factorials: FactorialCache,
    /// The number that is 1 modulo this prime power and 0 modulo the others.
    unit: u64,
}

impl Modulus {
    /// Checks and factorises `value`.
    ///
    /// # Errors
    /// [`Error::ModulusOutOfRange`].
    pub fn new(value: u64) -> Result<Self, Error> {
        if !(1..=Point::MAX_COORDINATE).contains(&value) {
            return Err(Error::ModulusOutOfRange);
        }
        let factors = prime_factors(value);
        let sharers = factors.len();
        let part = |(prime, exponent): (u64, u32)| {
            let power = PrimePower::new(prime, exponent);
            let others = value / power.value;
            let inverse = (others % power.value).invm(&power.value).expect("the parts are coprime");
            Part { factorials: FactorialCache::new(power, sharers), unit: inverse * others }
        };
        Ok(Self { value, parts: factors.into_iter().map(part).collect() })
    }

    /// The number itself.
    pub fn value(&self) -> u64 {
        self.value
    }

    pub(crate) fn add(&self, sum: &mut u64, term: u64) {
        *sum = (*sum + term).min((*sum + term).wrapping_sub(self.value));
    }

    /// The cost of `terms` binomials on a board up to `target`.
    pub(crate) fn cost(&self, target: Point, terms: f64) -> Cost {
        self.parts.iter().map(|part| part.factorials.choose(target, terms).cost).sum()
    }

    /// The numbers to find those binomials in: one ring for each prime power, built when it is asked for.
    pub(crate) fn rings(&self, target: Point, terms: f64) -> impl Iterator<Item = Residues> {
        self.parts.iter().map(move |part| part.factorials.ring(target, terms))
    }

    /// The number with the given residue in each ring, by the Chinese remainder theorem.
    pub(crate) fn combine(&self, residues: impl Iterator<Item = u64>) -> u64 {
        (self.parts.iter().zip(residues))
            .fold(0, |sum, (part, residue)| sum.addm(residue.mulm(part.unit, &self.value), &self.value))
    }

    #[cfg(test)]
    pub(crate) fn powers(&self) -> impl Iterator<Item = PrimePower> {
        self.parts.iter().map(|part| part.factorials.power())
    }
}
