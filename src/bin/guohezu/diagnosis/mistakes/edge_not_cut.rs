use super::{Definition, Effect, Goal, Mistake};
use crate::diagnosis::model::{Counter, Variant, Variants, variants};

pub struct EdgeNotCut;

impl Definition for EdgeNotCut {
    entry! { "edge-not-cut" needs [Table]
        title ("The edge goes on past the horse", "边上被挡住后还在算")
        symptom ("It counts 1 along the first row or column even behind a closed point.",
            "第一行或第一列被控制点挡住以后，程序仍然把后面的点算成 1。")
        fix ("From a closed point on, an edge is 0. Give only the start its 1, and let the recurrence fill the edges; they have closed points too.",
            "边上从控制点开始都应该是 0。只把起点设成 1，边上的点也交给递推去算；边上也要标记、判断控制点。")
        elsewhere {
            title ("The edge goes on past a closed point", "边上被挡住后还在算")
        }
        example (20, 20, 4, 0) Effect::of(Edges::both(false)),
        "for (int i = 0; i <= n; i++)\n    if (!closed[i][0]) f[i][0] = 1;"
            => "for (int i = 0; i <= n && !closed[i][0]; i++)\n    f[i][0] = 1;"
    }

    fn goals(&self) -> Vec<Goal> {
        Goal::exposing([false, true].map(Edges::both))
    }

    fn variants(&self, _: &[i128]) -> Variants {
        let mut all = Vec::new();
        for (row, column) in [(true, true), (true, false), (false, true)] {
            for checks_start in [false, true] {
                all.extend([false, true].map(|closed_too| Edges { row, column, closed_too, checks_start }));
            }
        }
        variants(all)
    }
}

#[derive(Debug)]
struct Edges {
    row: bool,
    column: bool,
    /// Whether the closed points of the edge are 1 as well.
    closed_too: bool,
    /// Whether a closed start is answered with 0 beforehand.
    checks_start: bool,
}

impl Edges {
    fn both(closed_too: bool) -> Self {
        Self { row: true, column: true, closed_too, checks_start: false }
    }
}

impl Variant for Edges {
    fn mistake(&self) -> Mistake {
        Mistake::EdgeNotCut
    }

    fn counter(&self) -> Option<Counter<'_>> {
        Some(Box::new(move |cell| {
            let is_on_edge = (cell.x == 0 && self.row) || (cell.y == 0 && self.column);
            (is_on_edge
                && (self.closed_too || !cell.is_marked())
                && !(self.checks_start && cell.marks.has(0, 0)))
            .then_some(1)
        }))
    }
}
