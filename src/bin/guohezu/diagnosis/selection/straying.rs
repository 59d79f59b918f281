//! The cases on which a solution is most likely to leave its arrays or its integers.

use std::collections::HashSet;

use super::{allowed, generator, horses, walled};
use crate::problem::{Bounds, Case, MODEST_SIDE, Need};

/// The quickest for a search come first. Only failures may be vast.
pub fn cases(bounds: Bounds, failures: impl Iterator<Item = Case>) -> Vec<Case> {
    let (quick, slow) = match bounds.has(Need::Horse) {
        true => of_horses(bounds.max.min(MODEST_SIDE)),
        false => walled::rungs(bounds).into_iter().partition(|case| case.n.min(case.m) < 6),
    };
    let (early, late): (Vec<_>, Vec<_>) = failures.partition(|failure| failure.n + failure.m <= 20);
    let mut seen = HashSet::new();
    let all = [early, quick, late, slow].into_iter().flatten().map(|case| case.modulo(bounds.modulus));
    all.filter(|&case| bounds.contains(case) && seen.insert(case)).collect()
}

/// Those that reach the ends of its arrays, where the boards are vast.
pub fn at_full_size(bounds: Bounds, seed: u64) -> Vec<Case> {
    match bounds.has(Need::Horse) {
        _ if !bounds.has(Need::VastBoards) => Vec::new(),
        true => allowed(bounds, horses::at_the_ends(bounds.max)),
        false => allowed(bounds, walled::at_the_ends(bounds, &mut generator(seed))),
    }
}

/// Thin boards reach the end of an array in few steps.
fn of_horses(max: i32) -> (Vec<Case>, Vec<Case>) {
    let small = max.min(4);
    let tiny = [
        (1, 1, 0, 1),
        (1, 1, 1, 0),
        (1, 1, 1, 1),
        (2, 2, 2, 2),
        (1, 1, max, max),
        (2, 3, 0, 3),
        (3, 2, 3, 0),
    ];
    let roomy = [(2, 2), (0, 3), (3, 0), (1, 3), (3, 1), (small, 3), (3, small), (max, 2), (2, max)]
        .map(|(x, y)| (small, small, x, y));
    let thin = [(max, 2, max, 0), (max, 2, max - 1, 2), (max, 3, max, 3), (max, 1, 4, 1), (max, 2, 3, max)];
    let thin = thin.into_iter().flat_map(|(n, m, x, y)| [(n, m, x, y), (m, n, y, x)]);
    let largest =
        [(max, 0), (0, max), (max / 2, max / 2), (max, max), (max - 1, max), (max, max - 1), (1, 1)]
            .map(|(x, y)| (max, max, x, y));
    (tiny.into_iter().chain(roomy).chain(thin).map(Case::from).collect(), largest.map(Case::from).into())
}
