use super::{Definition, Effect, Goal};

pub struct SharedRows;

impl Definition for SharedRows {
    entry! { "shared-rows" needs [Table]
        title ("The rows are one list", "各行是同一个列表")
        symptom ("[[0] * m] * n repeats one row, so a store changes every row.",
            "[[0] * m] * n 的每一行都是同一个列表，改一行就改了所有行。")
        fix ("Make each row anew: [[0] * (m + 1) for _ in range(n + 1)].",
            "每一行都要新建：[[0] * (m + 1) for _ in range(n + 1)]。")
        example (6, 6, 3, 3) Effect::Other(t!("a wrong count, often 0", "错误的路径数，常常是 0")),
        "closed = [[False] * (m + 1)] * (n + 1)" => "closed = [[False] * (m + 1) for _ in range(n + 1)]"
    }

    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Trigger(|case| case.answer() > 0)]
    }
}
