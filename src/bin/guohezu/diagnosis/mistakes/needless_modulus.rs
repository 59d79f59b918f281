use super::{Definition, Effect, Example, Mistake};
use crate::diagnosis::model::{Variant, Variants, variants};
use crate::problem::Case;
use crate::program::Language;

pub struct NeedlessModulus;

impl Definition for NeedlessModulus {
    fn id(&self) -> &'static str {
        "needless-modulus"
    }

    fn symptom(&self) -> &'static str {
        t!(
            "It reduces the count by a modulus, which this problem does not ask for.",
            "程序对答案取了模，但这道题不要求取模。"
        )
    }

    fn fix(&self, _: Option<Language>) -> &'static str {
        t!("Remove the modulus. Every answer fits in 64 bits.", "去掉取模。所有答案都在 64 位整数的范围内。")
    }

    fn example(&self) -> Example {
        Example {
            case: Case::new(20, 20, 4, 0),
            effect: Effect::of(Modulus(1_000_000_007)),
            wrong: "f[i][j] = (f[i - 1][j] + f[i][j - 1]) % 1000000007;",
            right: "f[i][j] = f[i - 1][j] + f[i][j - 1];",
        }
    }

    fn rare_variants(&self) -> Variants {
        variants([1_000_000_007, 998_244_353, 1_000_000_009, 100_003, 10_007].map(Modulus))
    }
}

#[derive(Debug)]
struct Modulus(i64);

impl Variant for Modulus {
    fn mistake(&self) -> Mistake {
        Mistake::NeedlessModulus
    }

    fn keep(&self, count: i64) -> i64 {
        count % self.0
    }
}
