//! The exact count when all closed points lie in a small box, as around one horse.
//!
//! With `near` and `far` the box's corners, the paths from A to any point of the box are a small
//! rational multiple of P(A, near), and the paths on to B a small multiple of P(far, B). The sum of
//! [`first_closed`] is therefore done on the multiples alone:
//!
//! ```text
//! count = P(A,B) - P(A,near) * P(far,B) * numerator / denominator
//! ```
//!
//! Costs at most two big products, in place of one for each closed point and each end. What the two
//! have in common is multiplied once; for a box near either end, that is nearly all.

use super::first_closed;
use crate::number::{Binomials, Cost, Factors, Natural, Tally, cost};
use crate::{Point, Window};

/// The largest box, as rows plus columns. The multiples grow by a word with each.
const MAX_SPAN: u64 = 200;

/// The cost, or `None` if the closed points are not one small cluster.
pub(super) fn cost(closed: &[Point], target: Point) -> Option<Cost> {
    let bounds = bounds(closed)?;
    let span = Some(bounds.rows() + bounds.columns()).filter(|&span| span <= MAX_SPAN)? as f64;
    let points = closed.len() as f64;
    let multiples = points * span * span * 4.0 + points * points * (100.0 + 10.0 * span);
    Some(Cost {
        nanoseconds: 2.0 * cost::binomial(target) + multiples + 4.0 * span * cost::limbs(target),
        bytes: cost::WORKING_COPIES * cost::bytes_per_count(target),
    })
}

pub(super) fn count(closed: &[Point], target: Point) -> Natural {
    let bounds = bounds(closed).expect("a cluster has a point");
    let (near, far) = (bounds.first(), bounds.last());
    let inward = Multiples { base: near, limit: far };
    let onward = Multiples { base: far.offset_to(target), limit: near.offset_to(target) };
    let binomials = Binomials::up_to(target);

    let mut tallies: Vec<_> =
        closed.iter().map(|&point| Tally { point, paths: inward.numerator(point) }).collect();
    first_closed::settle(&binomials, &mut tallies);
    let numerator: Natural =
        tallies.iter().map(|tally| &tally.paths * &onward.numerator(tally.point.offset_to(target))).sum();

    let [common, mut count, lost] = binomials.with_common_factor(target, [inward.base, onward.base]);
    let mut denominator = Factors::default();
    inward
        .factors(inward.base)
        .chain(onward.factors(onward.base))
        .for_each(|factor| denominator.push(factor, 1));
    let denominator = denominator.into_words();
    denominator.iter().for_each(|&word| count *= word);
    count -= &(&lost * &numerator);
    count = &count * &common;
    for word in denominator {
        count.divide(word);
    }
    count
}

fn bounds(closed: &[Point]) -> Option<Window> {
    let columns = || closed.iter().map(|point| point.y);
    Some(Window::new(
        Point::new(closed.first()?.x, columns().min()?),
        Point::new(closed.last()?.x, columns().max()?),
    ))
}

/// The paths to offsets from `base` to `limit`, as multiples of those to `base` over one denominator.
struct Multiples {
    base: Point,
    limit: Point,
}

impl Multiples {
    /// The factors of the multiple's numerator. Those at `base` make the denominator.
    fn factors(&self, offset: Point) -> impl Iterator<Item = u64> {
        let rising = |low: u64, high: u64| low + 1..high + 1;
        (rising(self.base.x + self.base.y, offset.x + offset.y))
            .chain(rising(offset.x, self.limit.x))
            .chain(rising(offset.y, self.limit.y))
    }

    fn numerator(&self, offset: Point) -> Natural {
        let mut factors = Factors::default();
        self.factors(offset).for_each(|factor| factors.push(factor, 1));
        factors.product()
    }
}
