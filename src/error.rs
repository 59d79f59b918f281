/// Why a board could not be built or counted.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A coordinate is above [`Point::MAX_COORDINATE`](crate::Point::MAX_COORDINATE).
    #[error("a coordinate is above 10^18")]
    CoordinateTooLarge,
    /// A modulus is 0 or above 10^18.
    #[error("a modulus must be from 1 to 10^18")]
    ModulusOutOfRange,
    /// A map has no cells, or its rows differ in length.
    #[error("a map must be a rectangle of at least one cell")]
    NotARectangle,
    /// A point or window reaches beyond the target.
    #[error("the point lies beyond the target")]
    OffBoard,
    /// Text given as a count is not a string of decimal digits.
    #[error("a count is a string of decimal digits")]
    NotACount,
    /// The work was refused before it began.
    #[error("this needs about {needed:.1e} {resource:?}; the limit is {limit:.1e}")]
    #[non_exhaustive]
    TooLarge {
        /// What would run out.
        resource: Resource,
        /// An estimate of how much of it the work needs.
        needed: f64,
        /// How much of it is allowed.
        limit: f64,
    },
}

/// The unit of a limit in [`Error::TooLarge`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Resource {
    /// Running time on one core.
    Seconds,
    /// Memory.
    Bytes,
    /// Decimal digits in the answer.
    Digits,
    /// Points in a table.
    Points,
}

impl Resource {
    pub(crate) fn ensure(self, needed: f64, limit: f64) -> Result<(), Error> {
        if needed <= limit {
            return Ok(());
        }
        Err(Error::TooLarge { resource: self, needed, limit })
    }
}
