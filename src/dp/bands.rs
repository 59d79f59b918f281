//! The [`recurrence`](super::recurrence) under a modulus, a band of rows at a time.
//!
//! Works on any board, at one addition and one mask a point. The rows of a band advance together,
//! so their additions overlap in the processor. Under a usual modulus the sums are reduced only at
//! the edges of each block of `BAND` x 64 points.

use super::recurrence::{first_row, masks, sweep_cost};
use crate::number::Cost;
use crate::{Board, Point};

const BAND: usize = 6;
/// Numbers below 2P enter a block and grow at most C(64 + BAND, BAND) < 2^27 times, so stay below 2^63.
const MAX_LAZY_MODULUS: u64 = 1 << 35;

/// For each byte of closed bits, the masks that keep the counts of its free points.
static KEEP: [[u64; 8]; 256] = {
    let mut keep = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        keep[index / 8][index % 8] = ((index as u64 / 8) >> (index % 8) & 1).wrapping_sub(1);
        index += 1;
    }
    keep
};

pub(super) fn cost(target: Point, modulus: u64) -> Cost {
    sweep_cost(target, if modulus <= MAX_LAZY_MODULUS { 0.5 } else { 0.9 }, 8.0)
}

pub(super) fn count(board: &Board, modulus: u64) -> u64 {
    let last = if modulus <= MAX_LAZY_MODULUS {
        // Barrett's reduction without its last step leaves a number below 2P.
        let reciprocal = u128::from(u64::MAX / modulus);
        sweep(board, |sum| sum, |count| count - ((u128::from(count) * reciprocal) >> 64) as u64 * modulus)
    } else {
        sweep(board, |sum| sum.min(sum.wrapping_sub(modulus)), |count| count)
    };
    last % modulus
}

/// `at_point` reduces each sum, and `at_edge` each count that leaves a block.
fn sweep(board: &Board, at_point: impl Fn(u64) -> u64, at_edge: impl Fn(u64) -> u64) -> u64 {
    let mut row = first_row::<u64>(board.target());
    let last = row.len() - 1;
    // Columns to the right of the target cannot change it.
    row.resize(row.len().next_multiple_of(8), 0);
    let mut masks = masks(board);
    let mut closed: [Vec<u64>; BAND] = std::array::from_fn(|_| vec![0; row.len().div_ceil(64)]);
    let rows = board.target().x + 1;
    let in_bands = rows - rows % BAND as u64;
    for first in (0..in_bands).step_by(BAND) {
        closed.iter_mut().zip(first..).for_each(|(mask, x)| masks.fill(x, mask));
        advance(&mut row, closed.each_ref(), &at_point, &at_edge);
    }
    for x in in_bands..rows {
        masks.fill(x, &mut closed[0]);
        advance(&mut row, [&closed[0]], &at_point, &at_edge);
    }
    row[last]
}

// Inlined into `sweep`, this loop would run short of registers and keep its sums in memory.
#[inline(never)]
fn advance<const ROWS: usize>(
    row: &mut [u64],
    closed: [&Vec<u64>; ROWS],
    at_point: impl Fn(u64) -> u64,
    at_edge: impl Fn(u64) -> u64,
) {
    let mut lefts = [0; ROWS];
    for (word, block) in row.chunks_mut(64).enumerate() {
        let bytes = closed.map(|mask| mask[word].to_le_bytes());
        for (byte, counts) in block.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let keeps = bytes.each_ref().map(|bytes| &KEEP[usize::from(bytes[byte])]);
            for (bit, count) in counts.iter_mut().enumerate() {
                let mut above = *count;
                for (left, keep) in lefts.iter_mut().zip(keeps) {
                    above = at_point(above + *left) & keep[bit];
                    *left = above;
                }
                *count = at_edge(above);
            }
        }
        lefts = lefts.map(&at_edge);
    }
}
