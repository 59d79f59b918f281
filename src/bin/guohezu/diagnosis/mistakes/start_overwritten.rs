use super::{Definition, Effect, Goal};

pub struct StartOverwritten;

impl Definition for StartOverwritten {
    entry! { "start-overwritten" needs [Table]
        title ("The start's 1 is overwritten", "起点的 1 被覆盖了")
        symptom ("The loop overwrites the start's 1, so every count is 0.",
            "递推时起点的 1 被覆盖了，所有路径数都成了 0。")
        fix ("Skip the start in the loop, or add to each count instead of assigning it.",
            "递推时跳过起点，或者用累加代替赋值。")
        example (6, 6, 3, 3) Effect::Other("0"),
        "f[i][j] = f[i - 1][j] + f[i][j - 1];" => "f[i][j] += f[i - 1][j] + f[i][j - 1];"
    }

    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Trigger(|case| case.answer() > 0)]
    }
}
