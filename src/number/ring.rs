use crate::Point;

/// `weight` paths that stand at `point`.
#[derive(Clone, Debug)]
pub(crate) struct Source<V> {
    pub point: Point,
    pub weight: V,
}

/// Numbers to count in, exact or modular, with their way of finding binomials.
pub(crate) trait Ring: Sync {
    type Value: Clone + Send + Sync + Default + From<u8>;

    fn add(&self, a: &Self::Value, b: &Self::Value) -> Self::Value;
    fn subtract(&self, a: Self::Value, b: &Self::Value) -> Self::Value;
    /// How many of the sources' paths reach `to` on an empty board. Each source must precede `to`.
    fn arrivals(&self, sources: &[Source<Self::Value>], to: Point) -> Self::Value;
}
