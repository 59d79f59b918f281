//! The numbers that paths are counted in, and their binomials.

mod binomial;
pub(crate) mod cost;
mod count;
mod decimal;
mod dense;
mod factorial_cache;
pub(crate) mod factorials;
mod modulus;
mod prime_power;
mod ring;

pub(crate) use self::binomial::Binomials;
pub(crate) use self::cost::Cost;
pub use self::count::Count;
pub(crate) use self::dense::Dense;
pub(crate) use self::factorial_cache::FactorialCache;
pub(crate) use self::factorials::Shape;
pub use self::modulus::Modulus;
pub(crate) use self::prime_power::PrimePower;
pub(crate) use self::ring::{Ring, Source};
