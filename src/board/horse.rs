//! The points that a horse closes.

use super::Point;

/// A horse's eight leaps, as steps down and steps right, in the order that points sort.
pub const LEAPS: [(i32, i32); 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// The leaps, with the horse's own point at its place among them.
pub(crate) const REACH: [(i32, i32); 9] = {
    let [a, b, c, d, e, f, g, h] = LEAPS;
    [a, b, c, d, (0, 0), e, f, g, h]
};

/// The points that `horse` closes on the board up to `target`, in order.
pub(crate) fn reach(horse: Point, target: Point) -> impl Iterator<Item = Point> {
    REACH.iter().map(move |&leap| landing(horse, leap)).filter(move |point| point.precedes(target))
}

/// A leap over the top or left edge wraps round, to far beyond any target.
#[inline]
pub(crate) fn landing(horse: Point, (down, right): (i32, i32)) -> Point {
    Point::new(horse.x.wrapping_add_signed(down.into()), horse.y.wrapping_add_signed(right.into()))
}
