use num_modular::{ModularCoreOps, ModularUnaryOps};

use super::{FactorialCache, PrimePower};
use crate::{Error, Point};

/// A modulus from 1 to 10^18, prime or not.
///
/// It keeps the factorials that counting builds, so use one value for many boards.
#[derive(Debug)]
pub struct Modulus {
    value: u64,
    parts: Vec<FactorialCache>,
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
        let factors = num_prime::nt_funcs::factorize64(value);
        let sharers = factors.len();
        let parts = (factors.into_iter())
            .filter(|&(prime, _)| prime > 1)
            .map(|(prime, exponent)| FactorialCache::new(PrimePower::new(prime, exponent as u32), sharers))
            .collect();
        Ok(Self { value, parts })
    }

    /// The number itself.
    pub fn value(&self) -> u64 {
        self.value
    }

    /// One entry for each prime power that divides the modulus.
    pub(crate) fn parts(&self) -> &[FactorialCache] {
        &self.parts
    }

    /// The number with the given residue in each part, by the Chinese remainder theorem.
    pub(crate) fn combine(&self, mut residue: impl FnMut(&FactorialCache) -> u64) -> u64 {
        self.parts.iter().fold(0, |sum, part| {
            let own = part.power().value;
            let others = self.value / own;
            let inverse = (others % own).invm(&own).expect("the parts are coprime");
            sum.addm(residue(part).mulm(inverse, &own) * others, &self.value)
        })
    }
}
