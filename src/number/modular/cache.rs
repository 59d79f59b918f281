//! Chooses how to find one prime power's factorials, and keeps them from board to board, so that a
//! file of cases pays for them once.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Checkpoints, Dense, Factorials, Polynomials, PrimePower, Residues, Shape};
use crate::Point;
use crate::number::cost::{Choice, Cost, PLANNING};

/// The most checkpoints for one board (512 MB), shared among a modulus's prime powers.
const MAX_CHECKPOINTS: u64 = 1 << 25;
/// The most checkpoints to build for the sake of boards still to come (4 MB), shared likewise.
const SPARE_CHECKPOINTS: u64 = 1 << 18;
/// A longer span is not overshot in the hope that later boards need it.
const MAX_SPARE_SPAN: u64 = 1 << 40;

#[derive(Debug)]
pub(crate) struct FactorialCache {
    power: PrimePower,
    /// How many prime powers share the memory.
    sharers: u64,
    kept: Mutex<Kept>,
}

#[derive(Debug, Default)]
struct Kept {
    checkpoints: Option<Arc<Checkpoints>>,
    polynomials: Option<Arc<Polynomials>>,
    /// The binomials asked for so far: the best guess at how many are still to come.
    terms: f64,
}

/// Which [`Factorials`] to use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Recipe {
    Dense,
    Checkpoints(Shape),
    Polynomials(Shape),
}

impl FactorialCache {
    pub fn new(power: PrimePower, sharers: usize) -> Self {
        Self { power, sharers: sharers as u64, kept: Mutex::default() }
    }

    #[cfg(test)]
    pub fn power(&self) -> PrimePower {
        self.power
    }

    /// The cheapest way to `terms` binomials on a board up to `target`.
    pub fn choose(&self, target: Point, terms: f64) -> Choice<Recipe> {
        let (checkpoints, polynomials, past_terms) = {
            let kept = self.lock();
            let checkpoints = kept.checkpoints.as_ref().map(|checkpoints| checkpoints.shape());
            (checkpoints, kept.polynomials.as_ref().map(|polynomials| polynomials.shape()), kept.terms)
        };
        let covering = checkpoints.filter(|shape| shape.span >= target.x + target.y);
        let reused = covering.map(|shape| (shape, shape.use_cost(&self.power, target, terms)));
        if let Some((shape, cost)) = reused.filter(|(_, cost)| cost.nanoseconds < 2.0 * PLANNING) {
            return Choice { option: Recipe::Checkpoints(shape), cost };
        }
        let demand = Demand { power: &self.power, sharers: self.sharers, target, terms, past_terms };
        let dense = Dense::cost(self.power, target, terms).map(|cost| (Recipe::Dense, cost));
        Cost::cheapest(demand.checkpoints(checkpoints).chain(demand.polynomials(polynomials)).chain(dense))
    }

    pub fn ring(&self, target: Point, terms: f64) -> Residues {
        let (power, recipe) = (self.power, self.choose(target, terms).option);
        self.lock().terms += terms;
        // Tables are built outside the lock: a thread that waits in rayon may be handed another board.
        let factorials = match recipe {
            Recipe::Dense => Factorials::Dense(Dense::new(power, target)),
            Recipe::Checkpoints(shape) => {
                let kept = self.lock().checkpoints.clone();
                let reaches_further = kept.as_ref().is_none_or(|kept| shape.span >= kept.shape().span);
                Factorials::Checkpoints(kept.filter(|kept| kept.shape() == shape).unwrap_or_else(|| {
                    let built = Arc::new(Checkpoints::new(power, shape));
                    if reaches_further {
                        self.lock().checkpoints = Some(Arc::clone(&built));
                    }
                    built
                }))
            }
            Recipe::Polynomials(shape) => {
                let kept = self.lock().polynomials.clone();
                Factorials::Polynomials(kept.filter(|kept| kept.shape() == shape).unwrap_or_else(|| {
                    let built = Arc::new(Polynomials::new(power, shape));
                    self.lock().polynomials = Some(Arc::clone(&built));
                    built
                }))
            }
        };
        Residues { power, factorials }
    }

    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What one board asks of the factorials.
#[derive(Clone, Copy)]
struct Demand<'a> {
    power: &'a PrimePower,
    sharers: u64,
    target: Point,
    terms: f64,
    past_terms: f64,
}

impl Demand<'_> {
    fn checkpoints(self, kept: Option<Shape>) -> impl Iterator<Item = (Recipe, Cost)> {
        let Self { power, target, terms, .. } = self;
        let [whole, short] =
            [target.x + target.y, target.x.min(target.y)].map(|span| span.min(power.value / 2));
        let fresh = [whole, short].map(|span| {
            let shape = self.shape_for_this_board(span);
            (shape, shape.build_cost(power))
        });
        let reused = kept.filter(|shape| shape.span >= short).map(|shape| (shape, Cost::default()));
        let shared = kept.filter(|_| whole <= MAX_SPARE_SPAN).map(|kept| {
            let span = if whole > kept.span { (whole + whole / 4).min(power.value / 2) } else { kept.span };
            let shape = self.shape_for_later_boards(span);
            (shape, self.share_of(shape.build_cost(power)))
        });
        (fresh.into_iter().chain(reused).chain(shared)).map(move |(shape, build)| {
            (Recipe::Checkpoints(shape), build + shape.use_cost(power, target, terms))
        })
    }

    fn polynomials(self, kept: Option<Shape>) -> impl Iterator<Item = (Recipe, Cost)> {
        let Self { power, target, terms, .. } = self;
        let options = (power.exponent > 1).then(|| {
            let [fresh, shared] = [Self::shape_for_this_board, Self::shape_for_later_boards]
                .map(|shape| shape(self, power.prime - 1));
            let build = |shape| Polynomials::build_cost(power, shape);
            [(fresh, build(fresh)), (shared, self.share_of(build(shared)))]
        });
        (options.into_iter().flatten().chain(kept.map(|shape| (shape, Cost::default())))).map(
            move |(shape, build)| {
                (Recipe::Polynomials(shape), build + Polynomials::use_cost(power, shape, target, terms))
            },
        )
    }

    fn shape_for_this_board(self, span: u64) -> Shape {
        Shape::for_lookups(self.power, span, self.lookups(self.terms), MAX_CHECKPOINTS / self.sharers)
    }

    /// After some boards a finer table is built, in the hope of several times as many more.
    fn shape_for_later_boards(self, span: u64) -> Shape {
        let lookups = self.lookups(4.0 * (self.past_terms + self.terms));
        Shape::for_lookups(self.power, span, lookups, SPARE_CHECKPOINTS / self.sharers)
    }

    /// This board's part of a cost that is spread over as many binomials as there have been.
    fn share_of(self, cost: Cost) -> Cost {
        cost.times(self.terms / (self.past_terms + self.terms))
    }

    fn lookups(self, terms: f64) -> f64 {
        3.0 * terms * self.power.digits_read(self.target)
    }
}
