//! The recurrence on a thin board, striding over the rows that hold no closed point:
//!
//! ```text
//! f(x+g, j) = sum of f(x, i) * C(g-1 + j-i, j-i) over i <= j
//! ```
//!
//! Works on any board. With k closed points and a short side of w it costs k w^2/2 binomials,
//! whatever the long side.

use crate::Point;
use crate::number::{Ring, Source};

pub(super) fn count<R: Ring>(ring: &R, closed: &[Point], target: Point) -> R::Value {
    let upright = |point: Point| if target.y > target.x { point.transposed() } else { point };
    let mut closed: Vec<Point> = closed.iter().copied().map(upright).collect();
    closed.sort_unstable();
    let target = upright(target);

    // `row` holds the counts just above row `next`.
    let mut row = vec![R::Value::default(); target.y as usize + 1];
    row[0] = 1.into();
    let mut next = 0;
    for in_row in closed.chunk_by(|a, b| a.x == b.x) {
        let x = in_row[0].x;
        row = stride(ring, row, next..x);
        for y in 0..row.len() {
            if in_row.binary_search(&Point::new(x, y as u64)).is_ok() {
                row[y] = R::Value::default();
            } else if y > 0 {
                row[y] = ring.add(&row[y], &row[y - 1]);
            }
        }
        next = x + 1;
    }
    stride(ring, row, next..target.x + 1).pop().expect("a row has a point")
}

/// The counts in the last of `free_rows`, given those just above the first.
fn stride<R: Ring>(ring: &R, above: Vec<R::Value>, free_rows: std::ops::Range<u64>) -> Vec<R::Value> {
    if free_rows.is_empty() {
        return above;
    }
    let sources: Vec<_> = (above.into_iter().zip(0..))
        .map(|(weight, y)| Source { point: Point::new(free_rows.start, y), weight })
        .collect();
    (0..sources.len())
        .map(|y| ring.arrivals(&sources[..=y], Point::new(free_rows.end - 1, y as u64)))
        .collect()
}

/// An upper bound on the total of `term` over the ends of every binomial.
pub(super) fn sum_over_terms(closed: &[Point], target: Point, term: impl Fn(Point, Point) -> f64) -> f64 {
    let width = (target.x.min(target.y) + 1) as f64;
    (closed.len() + 1) as f64 * width * (width + 1.0) / 2.0 * term(Point::START, target)
}
