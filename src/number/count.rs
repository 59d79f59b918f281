use std::fmt;
use std::iter::Sum;
use std::str::FromStr;

use super::Natural;
use crate::Error;

/// A whole number of paths, of any size. It prints and parses in decimal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) Natural);

impl Count {
    /// Whether there is no path.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The value, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        self.0.to_u64()
    }

    /// This count as a fraction of `whole`, or 0 if `whole` is 0.
    pub fn share_of(&self, whole: &Self) -> f64 {
        if whole.is_zero() { 0.0 } else { self.0.ratio(&whole.0) }
    }
}

impl From<u64> for Count {
    #[inline]
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl FromStr for Count {
    type Err = Error;

    fn from_str(digits: &str) -> Result<Self, Error> {
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Error::NotACount);
        }
        Ok(Self(Natural::from_digits(digits.as_bytes())))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'a> Sum<&'a Self> for Count {
    fn sum<I: Iterator<Item = &'a Self>>(counts: I) -> Self {
        let mut sum = Natural::default();
        counts.for_each(|count| sum += &count.0);
        Self(sum)
    }
}
