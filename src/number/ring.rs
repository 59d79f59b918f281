//! What the sums of binomials need from the numbers that they count in.

use crate::Point;

/// So many `paths` that stand at `point`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tally<V> {
    pub point: Point,
    pub paths: V,
}

/// Numbers to count in, exact or modular, with their way of finding binomials.
pub(crate) trait Ring: Sync {
    type Value: Clone + Send + Sync + Default + From<u8>;

    fn add(&self, sum: &mut Self::Value, term: &Self::Value);
    fn subtract(&self, difference: &mut Self::Value, term: &Self::Value);
    /// In how many ways the tallied paths go on to `to` on an empty board. Each must precede `to`.
    fn arrivals(&self, tallies: &[Tally<Self::Value>], to: Point) -> Self::Value;
    /// Whether so many binomials, up to `farthest`, outlast handing them to other threads.
    fn is_worth_threads(&self, terms: usize, farthest: Point) -> bool;

    /// C(x+y, x): the paths to `to` on an empty board.
    fn paths_to(&self, to: Point) -> Self::Value {
        self.arrivals(&[Tally { point: Point::START, paths: 1.into() }], to)
    }
}
