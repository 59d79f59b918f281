//! The numbers that paths are counted in, and their binomials.

pub(crate) mod cost;
mod count;
mod exact;
mod factors;
pub(crate) mod modular;
mod modulus;
mod ring;
mod transform;

pub(crate) use self::cost::Cost;
pub use self::count::Count;
pub(crate) use self::exact::{Binomials, Factors, Natural};
pub use self::modulus::Modulus;
pub(crate) use self::ring::{Ring, Tally};
