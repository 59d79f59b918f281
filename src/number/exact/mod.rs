//! Whole numbers of any size, and their binomials.

mod binomial;
mod natural;
mod product;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use self::binomial::Binomials;
pub(crate) use self::natural::Natural;
pub(super) use self::product::cost as multiplication_cost;
pub(crate) use self::tree::Factors;
