use super::{Definition, Effect, Goal};

pub struct LoopStopsShort;

impl Definition for LoopStopsShort {
    entry! { "loop-stops-short" needs [Table]
        title ("A loop stops too soon", "循环结束得太早")
        symptom ("A loop stops before the last row or column, so the target stays 0.",
            "循环少了最后一行或最后一列，终点的路径数一直是 0。")
        fix ("The board has N+1 rows and M+1 columns: loop while i <= N and j <= M.",
            "棋盘有 N+1 行、M+1 列：循环条件是 i <= N 和 j <= M。")
        for Python ("The board has N+1 rows and M+1 columns: use range(N + 1) and range(M + 1).",
            "棋盘有 N+1 行、M+1 列：要写 range(N + 1) 和 range(M + 1)。")
        elsewhere {
            fix ("The loops must reach the last row and the last column.", "循环要一直算到最后一行、最后一列。")
        }
        example (6, 6, 3, 3) Effect::Other("0"),
        "for (int i = 0; i < n; i++)" => "for (int i = 0; i <= n; i++)"
    }

    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Trigger(|case| case.answer() > 0)]
    }
}
