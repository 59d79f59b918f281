//! The recurrence on a thin board, striding over the rows that hold no closed point:
//!
//! ```text
//! f(x+g, j) = sum of f(x, i) * C(g-1 + j-i, j-i) over i <= j
//! ```
//!
//! Works on any board. With rows of w points, each stride costs w^2/2 binomials, however long it is.

use std::ops::Range;

use super::recurrence;
use crate::Point;
use crate::number::{Ring, Tally, cost};

pub(super) fn count<R: Ring>(ring: &R, closed: &[Point], target: Point) -> R::Value {
    // `row` holds the counts just above row `next`.
    let mut row = recurrence::first_row(target);
    let mut next = 0;
    for in_row in closed.chunk_by(|a, b| a.x == b.x) {
        let x = in_row[0].x;
        row = stride(ring, row, next..x);
        let is_closed = |y| in_row.binary_search(&Point::new(x, y as u64)).is_ok();
        recurrence::advance(&mut row, |sum, term| ring.add(sum, term), is_closed, |_, _| {});
        next = x + 1;
    }
    stride(ring, row, next..target.x + 1).pop().expect("a row has a point")
}

/// The counts in the last of `free_rows`, given those just above the first.
fn stride<R: Ring>(ring: &R, above: Vec<R::Value>, free_rows: Range<u64>) -> Vec<R::Value> {
    if free_rows.is_empty() {
        return above;
    }
    let tallies: Vec<_> = (above.into_iter().zip(0..))
        .map(|(paths, y)| Tally { point: Point::new(free_rows.start, y), paths })
        .collect();
    (0..tallies.len())
        .map(|y| ring.arrivals(&tallies[..=y], Point::new(free_rows.end - 1, y as u64)))
        .collect()
}

/// How many binomials it takes. A row with closed points is charged an eighth of one a point.
pub(super) fn terms(closed: &[Point], target: Point) -> f64 {
    let width = (target.y + 1) as f64;
    let gaps = || closed.windows(2).map(|pair| pair[1].x - pair[0].x);
    let (rows, strides) =
        (gaps().filter(|&gap| gap > 0).count() + 1, gaps().filter(|&gap| gap > 1).count() + 2);
    strides as f64 * width * (width + 1.0) / 2.0 + rows as f64 * width / 8.0
}

/// Nanoseconds for one exact term, whose binomial spans a third of a row on average.
pub(super) fn mean_term(target: Point) -> f64 {
    cost::exact_term(Point::new(target.x / 2, target.y - target.y / 3), target)
}
