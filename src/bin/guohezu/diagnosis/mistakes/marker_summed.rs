use super::{Definition, Effect, Mistake};
use crate::diagnosis::model::{Counter, Variant, Variants, variants};

pub struct MarkerSummed;

impl Definition for MarkerSummed {
    entry! { "marker-summed" needs [Table]
        title ("A marker is added up", "把标记当成路径数加了")
        symptom ("It leaves a marker in the table at closed points, and adds it as a count.",
            "控制点的标记值留在递推数组里，被当成路径数加了进去。")
        fix ("A closed point must add 0. Keep the closed points in an array of their own, or set each to 0 when the loop reaches it.",
            "控制点的贡献必须是 0。另开一个数组标记控制点，或者递推到它时先把它清零。")
        example (6, 6, 3, 3) Effect::of(Left { marker: -1, cuts_edges: false, tests_target: false }),
        "if (f[i][j] == -1) continue;" => "if (f[i][j] == -1) { f[i][j] = 0; continue; }"
    }

    fn rare_variants(&self) -> Variants {
        let mut all = Vec::new();
        for marker in [-1, 1] {
            for cuts_edges in [false, true] {
                all.extend([false, true].map(|tests_target| Left { marker, cuts_edges, tests_target }));
            }
        }
        variants(all)
    }
}

#[derive(Debug)]
struct Left {
    marker: i64,
    /// Whether the first row and column are filled beforehand, as far as their first closed point.
    cuts_edges: bool,
    /// Whether a closed target is answered with 0.
    tests_target: bool,
}

impl Variant for Left {
    fn mistake(&self) -> Mistake {
        Mistake::MarkerSummed
    }

    fn counter(&self) -> Option<Counter<'_>> {
        Some(Box::new(move |cell| {
            let follows_a_mark = match (cell.x, cell.y) {
                (0, y @ 1..) => cell.marks.has(0, y - 1),
                (x @ 1.., 0) => cell.marks.has(x - 1, 0),
                _ => false,
            };
            if cell.is_marked() {
                Some(self.marker)
            } else {
                (self.cuts_edges && follows_a_mark).then_some(0)
            }
        }))
    }

    fn print(&self, is_target_marked: bool) -> Option<i128> {
        (self.tests_target && is_target_marked).then_some(0)
    }
}
