//! Choosing the points that a worksheet leaves blank.

use std::collections::BTreeSet;

use anyhow::Result;
use guohezu::{Board, Point, Window};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::terminal;
use crate::terminal::lang::counted;

/// `wanted` free points of `window`, and the target among them if it is one.
pub fn blanks(board: &Board, window: Window, wanted: u64, seed: u64) -> Result<BTreeSet<Point>> {
    let closed: BTreeSet<Point> = board.controlled(window).chain(board.blocks(window)).collect();
    let mut free: Vec<Point> = window.points().filter(|point| !closed.contains(point)).collect();
    if wanted > free.len() as u64 {
        let free = counted(free.len(), "free point", "个可走的点");
        fail!("--blank: the picture has only {free}", "--blank：图中只有 {free}");
    }
    if board.is_closed(board.target()) {
        terminal::note(t!(
            "the target is closed, so the worksheet shows that its answer is 0",
            "终点不能走，从练习题上可以直接看出答案是 0"
        ));
    }
    let target = free.pop_if(|last| *last == board.target());
    let others = wanted as usize - usize::from(target.is_some());
    Ok(free.sample(&mut ChaCha8Rng::seed_from_u64(seed), others).copied().chain(target).collect())
}
