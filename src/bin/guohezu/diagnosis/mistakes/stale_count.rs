use super::{Definition, Effect, Mistake};
use crate::diagnosis::model::{Counter, Variant, Variants, variants};

pub struct StaleCount;

impl Definition for StaleCount {
    entry! { "stale-count" needs [Table]
        title ("An old count is left behind", "控制点留着旧的数")
        symptom ("A closed point keeps the count of the point before it.",
            "控制点保留了上一行或上一列的路径数。")
        fix ("When one row is used again and again, skipping a closed point leaves the old count there. Set it to 0.",
            "使用滚动数组时，直接跳过控制点会留下旧的值，要把它清零。")
        example (6, 6, 3, 3) Effect::of(Kept::Above),
        "if (closed[i][j]) continue;\nf[j] += f[j - 1];"
            => "if (closed[i][j]) f[j] = 0;\nelse f[j] += f[j - 1];"
    }

    fn rare_variants(&self) -> Variants {
        variants([Kept::Above, Kept::Left])
    }
}

#[derive(Debug)]
enum Kept {
    Above,
    Left,
}

impl Variant for Kept {
    fn mistake(&self) -> Mistake {
        Mistake::StaleCount
    }

    fn counter(&self) -> Option<Counter<'_>> {
        Some(Box::new(move |cell| {
            cell.is_marked().then_some(match self {
                Self::Above => cell.above,
                Self::Left => cell.left,
            })
        }))
    }
}
