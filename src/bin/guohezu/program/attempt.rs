//! How a stage of a check ended. None ends in silence.

#[derive(Clone, Debug, PartialEq)]
pub enum Attempt<T> {
    Found(T),
    NotFound,
    OutOfTime,
    NotTried(Obstacle),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// The solution passes, does not build, or is no source.
    NotNeeded,
    TurnedOff,
    /// The stage does not know its language, or this compiler cannot do it.
    Unsupported,
    TooLarge,
    /// The board is too large to follow cell by cell.
    LargeBoard,
    /// Solutions of this problem keep no table.
    NoTable,
    /// It repeats nothing yet, so there is nothing to mend.
    Draft,
    /// The parser could not follow the source, or our copy of it did not build.
    NotParsed,
}

impl<T> Attempt<T> {
    pub const NOT_NEEDED: Self = Self::NotTried(Obstacle::NotNeeded);

    pub fn found(&self) -> Option<&T> {
        if let Self::Found(found) = self { Some(found) } else { None }
    }

    /// Whether the stage did all of its work.
    pub fn is_complete(&self) -> bool {
        matches!(self, Self::Found(_) | Self::NotFound)
    }
}

impl<T> From<Option<T>> for Attempt<T> {
    fn from(found: Option<T>) -> Self {
        found.map_or(Self::NotFound, Self::Found)
    }
}
