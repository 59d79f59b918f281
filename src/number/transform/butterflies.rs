//! The product of two polynomials modulo x^n - 1 and one prime.
//!
//! Block b of a level holds a polynomial modulo x^2m - w(b)^2. It splits into blocks 2b and 2b+1 of
//! the next level, modulo x^m - w(b) and x^m + w(b). Here two levels are taken at once. Splitting
//! stops when a block is one vector, and those are multiplied out, so no lane is ever shuffled and
//! the same code serves every width.
//!
//! Residues stay within 3p of 0 on the way down, and within 1.7p on the way up.

use pulp::bytemuck::{cast_slice, cast_slice_mut};
use pulp::{Simd, WithSimd};
use rayon::prelude::*;

use super::PARALLEL_LENGTH;
use super::field::{Field, Prime};

/// Blocks up to this many floats are finished level by level, in the fastest cache.
const CACHED: usize = 2048;
/// The widest vector, in floats.
pub(super) const MAX_LANES: usize = 8;
/// How many of the last products are prepared together, so that none waits for its own stores.
const BATCH: usize = 8;

pub(super) struct Butterflies<S: Simd> {
    field: Field<S>,
    /// w(b) for each block b.
    roots: Vec<f64>,
    /// Each level doubles the product on its way up; this undoes that.
    scale: f64,
}

impl<S: Simd> Butterflies<S> {
    /// For polynomials of `length` terms: a power of two, and at least `BATCH` vectors.
    #[inline(always)]
    pub fn new(simd: S, prime: &Prime, length: usize) -> Self {
        let (field, vectors) = (Field::new(simd, prime), length / S::F64_LANES);
        let mut roots = vec![1.0; vectors / 2];
        for log in 0..roots.len().ilog2() as usize {
            let (known, next) = roots.split_at_mut(1 << log);
            let step = field.splat(prime.balanced(prime.roots[log + 2]));
            if known.len() < S::F64_LANES {
                let turned = field.reduce(field.multiply(simd.partial_load_f64s(known), step));
                simd.partial_store_f64s(&mut next[..known.len()], turned);
            } else {
                for (next, known) in S::as_mut_simd_f64s(next).0.iter_mut().zip(S::as_simd_f64s(known).0) {
                    *next = field.reduce(field.multiply(*known, step));
                }
            }
        }
        Self { field, roots, scale: -((prime.value / vectors as u64) as f64) }
    }

    /// Leaves the product in `a`, within 3.4p of 0, and spoils `b`. Both must be within 1.5p.
    #[inline(always)]
    pub fn multiply(&self, a: &mut [S::f64s], b: &mut [S::f64s]) {
        if a.len().ilog2().is_multiple_of(2) {
            return self.multiply_block(a, b, 0);
        }
        self.halve(a);
        self.halve(b);
        self.multiply_parts(a, b, 2, 0);
        self.halve(a);
    }

    /// One level at block 0, where w is 1. But for a factor of two, it is its own inverse.
    #[inline(always)]
    fn halve(&self, block: &mut [S::f64s]) {
        let (low, high) = block.split_at_mut(block.len() / 2);
        for (low, high) in low.iter_mut().zip(high) {
            (*low, *high) = (self.field.add(*low, *high), self.field.subtract(*low, *high));
        }
    }

    fn multiply_parts(&self, a: &mut [S::f64s], b: &mut [S::f64s], parts: usize, first: usize) {
        let size = a.len() / parts;
        let multiply = |(part, (a, b))| self.multiply_block(a, b, first + part);
        if a.len() * S::F64_LANES >= PARALLEL_LENGTH {
            a.par_chunks_mut(size).zip(b.par_chunks_mut(size)).enumerate().for_each(multiply);
        } else {
            a.chunks_mut(size).zip(b.chunks_mut(size)).enumerate().for_each(multiply);
        }
    }

    /// The blocks are a power of four vectors long.
    fn multiply_block(&self, a: &mut [S::f64s], b: &mut [S::f64s], index: usize) {
        self.field.simd.vectorize(Block { butterflies: self, a, b, index });
    }

    /// Takes the blocks of `size` vectors, numbered from `first`, two levels down.
    #[inline(always)]
    fn split(&self, blocks: &mut [S::f64s], size: usize, first: usize) {
        let field = self.field;
        for (block, index) in blocks.chunks_exact_mut(size).zip(first..) {
            let root = field.splat(self.roots[index]);
            let (low_root, high_root) =
                (field.splat(self.roots[2 * index]), field.splat(self.roots[2 * index + 1]));
            for ((a, b), (c, d)) in quarters(block) {
                let (first, third, fourth) =
                    (field.reduce(*a), field.multiply(*c, root), field.multiply(*d, root));
                let (low, high) = (field.add(first, third), field.subtract(first, third));
                let low_turn = field.multiply(field.add(*b, fourth), low_root);
                let high_turn = field.multiply(field.subtract(*b, fourth), high_root);
                (*a, *b) = (field.add(low, low_turn), field.subtract(low, low_turn));
                (*c, *d) = (field.add(high, high_turn), field.subtract(high, high_turn));
            }
        }
    }

    /// Undoes [`split`](Self::split), but for a factor of four.
    #[inline(always)]
    fn join(&self, blocks: &mut [S::f64s], size: usize, first: usize) {
        let field = self.field;
        for (block, index) in blocks.chunks_exact_mut(size).zip(first..) {
            let root = self.inverse_root(index);
            let (low_root, high_root) = (self.inverse_root(2 * index), self.inverse_root(2 * index + 1));
            for ((a, b), (c, d)) in quarters(block) {
                let (low, high) = (field.add(*a, *b), field.add(*c, *d));
                let low_turn = field.multiply(field.subtract(*a, *b), low_root);
                let high_turn = field.multiply(field.subtract(*c, *d), high_root);
                (*a, *b) = (field.reduce(field.add(low, high)), field.add(low_turn, high_turn));
                *c = field.multiply(field.subtract(low, high), root);
                *d = field.multiply(field.subtract(low_turn, high_turn), root);
            }
        }
    }

    /// 1/w(b) is -w(c), where c mirrors b between the powers of two on either side.
    #[inline(always)]
    fn inverse_root(&self, index: usize) -> S::f64s {
        self.field.splat(index.checked_ilog2().map_or(1.0, |log| -self.roots[index ^ ((1 << log) - 1)]))
    }

    /// Multiplies blocks of one vector, numbered from `first`, term by term as in school.
    #[inline(always)]
    fn multiply_vectors(&self, a: &mut [S::f64s], b: &[S::f64s], first: usize) {
        let (field, lanes, scale) = (self.field, S::F64_LANES, self.field.splat(self.scale));
        // x^lanes is a root here, so b times a power of x is a slice of (root * b, b).
        let mut wrapped = [[scale; 2]; BATCH];
        for ((a, b), first) in a.chunks_mut(BATCH).zip(b.chunks(BATCH)).zip((first..).step_by(BATCH)) {
            for ((wrapped, b), index) in wrapped.iter_mut().zip(b).zip(first..) {
                let root = if index % 2 == 0 { self.roots[index / 2] } else { -self.roots[index / 2] };
                let b = field.multiply(*b, scale);
                *wrapped = [field.multiply(b, field.splat(root)), b];
            }
            for (a, wrapped) in cast_slice_mut::<_, f64>(a).chunks_exact_mut(lanes).zip(&wrapped) {
                let mut sum = field.multiply(field.splat(a[0]), wrapped[1]);
                for (power, term) in a.iter().enumerate().skip(1) {
                    let shifted = S::as_simd_f64s(&cast_slice(wrapped)[lanes - power..]).0[0];
                    sum = field.add(sum, field.multiply(field.splat(*term), shifted));
                }
                S::as_mut_simd_f64s(a).0[0] = field.reduce(sum);
            }
        }
    }
}

/// One product of blocks. A closure would be compiled without the vector instructions.
struct Block<'a, S: Simd> {
    butterflies: &'a Butterflies<S>,
    a: &'a mut [S::f64s],
    b: &'a mut [S::f64s],
    index: usize,
}

impl<S: Simd> WithSimd for Block<'_, S> {
    type Output = ();

    #[inline(always)]
    fn with_simd<T: Simd>(self, _: T) {
        let Self { butterflies, a, b, index } = self;
        let length = a.len();
        if length * S::F64_LANES > CACHED {
            butterflies.split(a, length, index);
            butterflies.split(b, length, index);
            butterflies.multiply_parts(a, b, 4, 4 * index);
            return butterflies.join(a, length, index);
        }
        let levels = (0..length.ilog2() / 2).map(|pair| 2 * pair);
        for level in levels.clone() {
            butterflies.split(a, length >> level, index << level);
            butterflies.split(b, length >> level, index << level);
        }
        butterflies.multiply_vectors(a, b, index * length);
        for level in levels.rev() {
            butterflies.join(a, length >> level, index << level);
        }
    }
}

type Pair<'a, T> = (&'a mut T, &'a mut T);

#[inline(always)]
fn quarters<T>(block: &mut [T]) -> impl Iterator<Item = (Pair<'_, T>, Pair<'_, T>)> {
    let quarter = block.len() / 4;
    let (low, high) = block.split_at_mut(2 * quarter);
    let ((a, b), (c, d)) = (low.split_at_mut(quarter), high.split_at_mut(quarter));
    a.iter_mut().zip(b).zip(c.iter_mut().zip(d))
}
