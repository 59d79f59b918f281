//! The solution as a textbook gives it. Read this first: every other method is tested against it.
//!
//! The pawn enters a point from above or from the left, so the paths to a point are the paths to
//! those two neighbours, added. No path enters a closed point.

/// A whole number of any size. On the judge's boards, 64 bits would do.
type Number = dashu_int::UBig;

/// The number of paths from (0,0) to (n,m).
pub(super) fn count(n: usize, m: usize, is_closed: impl Fn(usize, usize) -> bool) -> Number {
    let mut paths = vec![vec![Number::ZERO; m + 1]; n + 1];
    for x in 0..=n {
        for y in 0..=m {
            if is_closed(x, y) {
                continue;
            }
            if x == 0 && y == 0 {
                paths[x][y] = Number::ONE;
                continue;
            }
            let from_above = if x > 0 { &paths[x - 1][y] } else { &Number::ZERO };
            let from_left = if y > 0 { &paths[x][y - 1] } else { &Number::ZERO };
            paths[x][y] = from_above + from_left;
        }
    }
    paths[n][m].clone()
}
