//! The cases on which a solution is most likely to leave its arrays or its integers.

use std::collections::HashSet;

use crate::problem::{Bounds, Case};

/// The quickest for a search come first. Thin boards reach the end of an array in few steps.
pub fn cases(bounds: Bounds, failures: impl Iterator<Item = Case>) -> Vec<Case> {
    let (max, small) = (bounds.max, bounds.max.min(4));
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
    let case = |(n, m, x, y)| Case::new(n, m, x, y);
    let quick = tiny.into_iter().chain(roomy).chain(thin).map(case);
    let (early, late): (Vec<_>, Vec<_>) = failures.partition(|failure| failure.n + failure.m <= 20);
    let mut seen = HashSet::new();
    let all = early.into_iter().chain(quick).chain(late).chain(largest.map(case));
    all.filter(|&case| bounds.contains(case) && seen.insert(case)).collect()
}
