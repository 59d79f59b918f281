use std::fmt;
use std::iter::Sum;
use std::str::FromStr;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::decimal;
use crate::Error;

/// A whole number of paths, of any size. It prints and parses in decimal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) UBig);

impl Count {
    /// Whether there is no path.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The value, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// This count as a fraction of `whole`, or 0 if `whole` is 0.
    pub fn share_of(&self, whole: &Self) -> f64 {
        if whole.is_zero() {
            return 0.0;
        }
        // Both may be far beyond the range of a float.
        let excess = whole.0.bit_len().saturating_sub(128);
        (&self.0 >> excess).to_f64().value() / (&whole.0 >> excess).to_f64().value()
    }
}

impl From<u64> for Count {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl FromStr for Count {
    type Err = Error;

    fn from_str(digits: &str) -> Result<Self, Error> {
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Error::NotACount);
        }
        digits.parse().map(Self).map_err(|_| Error::NotACount)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_u64() {
            Some(small) => small.fmt(f),
            None => f.pad_integral(true, "", &decimal::digits(&self.0)),
        }
    }
}

impl<'a> Sum<&'a Self> for Count {
    fn sum<I: Iterator<Item = &'a Self>>(counts: I) -> Self {
        Self(counts.map(|count| &count.0).sum())
    }
}
