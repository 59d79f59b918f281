use crate::dp::{first_closed, recurrence};
use crate::number::{Binomials, Cost, Ring, Tally, cost};
use crate::{Board, Count, Error, Modulus, Point, Resource};

/// Every number of a breakdown is about as long as the count, and there may be thousands.
const MAX_DIGITS: f64 = 1e5;

/// The count at a point, seen as the paths of an empty board less those lost at closed points.
#[derive(Clone, Debug)]
pub struct Breakdown {
    unblocked: Count,
    lost: Vec<(Point, Count)>,
}

impl Breakdown {
    /// The breakdown of the paths from the start to `at`.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::TooLarge`].
    pub fn new(board: &Board, at: Point) -> Result<Self, Error> {
        let way = Way::new(board, at)?;
        Resource::Digits.ensure(cost::digits(at), MAX_DIGITS)?;
        let (closed, end) = (&way.closed, way.upright.target());
        let losses = Cost {
            nanoseconds: closed.len() as f64 * cost::exact_term(Point::START, end),
            bytes: closed.len() as f64 * cost::bytes_per_count(end),
        };
        let pairs = first_closed::terms(closed) * first_closed::mean_term(closed, end, cost::exact_term);
        let options = [(true, recurrence::cost(end) + losses), (false, Cost::time(pairs) + losses)];
        let swept = Cost::cheapest(options).if_affordable()?.then(|| way.swept(recurrence::add));
        Ok(way.breakdown(way.onward(&Binomials::up_to(end), swept).into_iter().map(Count)))
    }

    /// The same numbers modulo `modulus`. The board may be far larger.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::TooLarge`].
    pub fn modulo(board: &Board, at: Point, modulus: &Modulus) -> Result<Self, Error> {
        let way = Way::new(board, at)?;
        let end = way.upright.target();
        let (few, many) = (way.closed.len() as f64 + 1.0, first_closed::terms(&way.closed));
        let (by_sweep, terms) = Cost::cheapest([
            ((true, few), recurrence::modular_cost(end) + modulus.cost(end, few)),
            ((false, many), modulus.cost(end, many)),
        ])
        .if_affordable()?;
        let swept = by_sweep.then(|| way.swept(|sum, term| modulus.add(sum, *term)));
        let by_part: Vec<Vec<u64>> = (modulus.rings(end, terms))
            .map(|ring| {
                let reduced = |tally: &Tally<u64>| Tally { paths: ring.reduce(tally.paths), ..*tally };
                way.onward(&ring, swept.as_ref().map(|swept| swept.iter().map(reduced).collect()))
            })
            .collect();
        let combined = |index: usize| modulus.combine(by_part.iter().map(|part| part[index])).into();
        Ok(way.breakdown((0..=way.closed.len()).map(combined)))
    }

    /// The paths there would be if no point were closed: C(x+y, x).
    pub fn unblocked(&self) -> &Count {
        &self.unblocked
    }

    /// Each closed point on the way, in order, with the paths whose first closed point it is.
    pub fn lost(&self) -> &[(Point, Count)] {
        &self.lost
    }
}

/// The part of a board that lies on the way to a point.
struct Way {
    given: Board,
    upright: Board,
    /// The closed points of `upright`, in order.
    closed: Vec<Point>,
}

impl Way {
    fn new(board: &Board, at: Point) -> Result<Self, Error> {
        if !at.precedes(board.target()) {
            return Err(Error::OffBoard);
        }
        let given = board.up_to(at);
        let upright = given.upright();
        let closed: Vec<Point> =
            upright.closed(upright.window()).take(first_closed::MAX_POINTS + 1).collect();
        Resource::Points.ensure(closed.len() as f64, first_closed::MAX_POINTS as f64)?;
        Ok(Self { given, upright, closed })
    }

    /// The paths that end at each closed point, by the recurrence.
    fn swept<T: Clone + Default + From<u8>>(&self, add: impl Fn(&mut T, &T)) -> Vec<Tally<T>> {
        let mut tallies = Vec::with_capacity(self.closed.len());
        recurrence::sweep(&self.upright, add, |_, _| {}, |point, paths| tallies.push(Tally { point, paths }));
        tallies
    }

    /// The paths of the empty board, then those lost at each closed point.
    fn onward<R: Ring>(&self, ring: &R, swept: Option<Vec<Tally<R::Value>>>) -> Vec<R::Value> {
        let mut tallies = swept.unwrap_or_else(|| first_closed::first_arrivals(ring, &self.closed));
        tallies.sort_by_key(|tally| tally.point);
        let end = self.upright.target();
        let lost = tallies.into_iter().map(|tally| ring.arrivals(&[tally], end));
        std::iter::once(ring.paths_to(end)).chain(lost).collect()
    }

    /// Gives the numbers of [`onward`](Self::onward) their points on the board as it was given.
    fn breakdown(&self, mut counts: impl Iterator<Item = Count>) -> Breakdown {
        let unblocked = counts.next().expect("the empty board comes first");
        let mut lost: Vec<_> = self.closed.iter().map(|&point| self.given.turn(point)).zip(counts).collect();
        lost.sort_by_key(|(point, _)| *point);
        Breakdown { unblocked, lost }
    }
}
