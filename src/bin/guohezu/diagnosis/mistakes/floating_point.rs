use super::{Definition, Effect, Goal, Mistake};
use crate::diagnosis::model::{Counter, Model, Variant, Variants, variants};
use crate::diagnosis::observation::{Observation, answers};
use crate::diagnosis::printed::Number;

pub struct FloatingPoint;

impl Definition for FloatingPoint {
    entry! { "floating-point"
        title ("Counts in floating point", "用小数来计数")
        symptom ("It counts in floating point, so the answer is rounded or has a point in it.",
            "程序用浮点数计数，答案被舍入，或者带上了小数点。")
        fix ("Counts are whole numbers: use long long, and print it with cout or %lld.",
            "路径数是整数：请改用 long long，并用 cout 或 %lld 输出。")
        for Python ("Counts are whole numbers: start from 0 and 1, not 0.0 and 1.0, divide with //, and give NumPy dtype=np.int64.",
            "路径数是整数：初值写 0 和 1，不要写 0.0 和 1.0；除法用 //；NumPy 要指定 dtype=np.int64。")
        for Java ("Counts are whole numbers: use long.", "路径数是整数：请改用 long。")
        for Pascal ("Counts are whole numbers: use int64.", "路径数是整数：请改用 int64。")
        example (20, 20, 4, 0) Effect::Other("5.64774e+10"),
        "double f[25][25];" => "long long f[25][25];"
    }

    /// `cout` writes a double with an exponent from a million up.
    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Trigger(|case| case.answer() >= 1_000_000), Goal::Expose(Model::of(Float))]
    }

    fn uncover(&self, observations: &mut [Observation]) {
        let is_float = |seen: &Observation| seen.answer.is_some_and(Number::is_float);
        if answers(observations.iter().filter(|seen| is_float(seen))).len() >= 2 {
            observations
                .iter_mut()
                .filter(|seen| is_float(seen))
                .for_each(|seen| seen.shows(Mistake::FloatingPoint));
        }
    }

    fn rare_variants(&self) -> Variants {
        variants([Float])
    }
}

/// A double holds every count exactly, but a float only those up to 2^24.
#[derive(Debug)]
struct Float;

impl Variant for Float {
    fn mistake(&self) -> Mistake {
        Mistake::FloatingPoint
    }

    fn counter(&self) -> Option<Counter<'_>> {
        Some(Box::new(move |cell| Some(cell.right_count() as f32 as i64)))
    }
}
