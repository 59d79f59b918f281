//! Keeps one prime power's factorials from board to board, so a file of cases pays for them once.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Checkpoints, Dense, Factorials, PrimePower, Residues, Shape};
use crate::Point;
use crate::number::cost::{Choice, Cost};

/// The most checkpoints for one board (512 MB), shared among a modulus's prime powers.
const MAX_CHECKPOINTS: u64 = 1 << 25;
/// The most checkpoints to build for the sake of boards still to come (4 MB), shared likewise.
const SPARE_CHECKPOINTS: u64 = 1 << 18;
/// A longer span is not overshot in the hope that later boards need it.
const MAX_SPARE_SPAN: u64 = 1 << 32;

#[derive(Debug)]
pub(crate) struct FactorialCache {
    power: PrimePower,
    /// How many prime powers share the memory.
    sharers: u64,
    kept: Mutex<Kept>,
}

#[derive(Debug, Default)]
struct Kept {
    factorials: Option<Arc<Checkpoints>>,
    /// The binomials asked for so far: the best guess at how many are still to come.
    terms: f64,
}

impl FactorialCache {
    pub fn new(power: PrimePower, sharers: usize) -> Self {
        Self { power, sharers: sharers as u64, kept: Mutex::default() }
    }

    #[cfg(test)]
    pub fn power(&self) -> PrimePower {
        self.power
    }

    /// Picks the tables for `terms` binomials: sparse ones of some shape, or else dense ones.
    pub fn choose(&self, target: Point, terms: f64) -> Choice<Option<Shape>> {
        let sparse = self.options(target, terms).map(|(shape, cost)| (Some(shape), cost));
        Cost::cheapest(sparse.chain(Dense::cost(self.power, target, terms).map(|cost| (None, cost))))
    }

    pub fn ring(&self, target: Point, terms: f64) -> Residues {
        let factorials = match self.choose(target, terms).option {
            Some(shape) => Factorials::Checkpoints(self.get(shape, terms)),
            None => Factorials::Dense(Dense::new(self.power, target)),
        };
        Residues { power: self.power, factorials }
    }

    /// The shapes that would serve `terms` binomials up to `target`, with their costs.
    fn options(&self, target: Point, terms: f64) -> impl Iterator<Item = (Shape, Cost)> + use<> {
        let (power, half) = (self.power, self.power.value / 2);
        let (kept_shape, past_terms) = {
            let kept = self.lock();
            (kept.factorials.as_ref().map(|factorials| factorials.shape()), kept.terms)
        };
        let spans = [(target.x + target.y).min(half), target.x.min(target.y).min(half)];
        let fresh = spans.map(|span| {
            let shape = Shape::for_terms(span, terms, MAX_CHECKPOINTS / self.sharers);
            (shape, shape.build_cost(&power))
        });
        let reused = kept_shape.filter(|shape| shape.span >= spans[1]).map(|shape| (shape, Cost::default()));
        // After some boards, a longer and finer table is built, its cost spread over as many again.
        let shared = kept_shape.filter(|_| spans[0] <= MAX_SPARE_SPAN).map(|kept| {
            let span = if spans[0] > kept.span { (spans[0] + spans[0] / 4).min(half) } else { kept.span };
            let shape = Shape::for_terms(span, 4.0 * (past_terms + terms), SPARE_CHECKPOINTS / self.sharers);
            (shape, shape.build_cost(&power).times(terms / (past_terms + terms)))
        });
        (fresh.into_iter().chain(reused).chain(shared))
            .map(move |(shape, build)| (shape, build + shape.use_cost(&power, target, terms)))
    }

    fn get(&self, shape: Shape, terms: f64) -> Arc<Checkpoints> {
        let kept = {
            let mut kept = self.lock();
            kept.terms += terms;
            kept.factorials.clone()
        };
        let kept_span = kept.as_ref().map_or(0, |factorials| factorials.shape().span);
        kept.filter(|factorials| factorials.shape() == shape).unwrap_or_else(|| {
            // Built outside the lock: a thread that waits in rayon may be handed another board.
            let factorials = Arc::new(Checkpoints::new(self.power, shape));
            if shape.span >= kept_span {
                self.lock().factorials = Some(Arc::clone(&factorials));
            }
            factorials
        })
    }

    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
