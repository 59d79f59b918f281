//! The numbers that paths are counted in, and their binomials.

mod binomial;
pub(crate) mod cost;
mod count;
mod decimal;
pub(crate) mod modular;
mod modulus;
mod ring;

pub(crate) use self::binomial::Binomials;
pub(crate) use self::cost::Cost;
pub use self::count::Count;
pub use self::modulus::Modulus;
pub(crate) use self::ring::{Ring, Tally};
