use super::{Definition, Effect, Mistake};
use crate::diagnosis::model::{Variant, Variants, variants};
use crate::problem::Case;

/// Those that other problems ask for, and pupils bring along.
pub const USUAL_MODULI: [i64; 10] = [
    1_000_000_007,
    998_244_353,
    1_000_000_009,
    1_000_000_000,
    100_000_007,
    100_000_000,
    1_000_007,
    1_000_000,
    100_003,
    10_007,
];

pub struct NeedlessModulus;

impl Definition for NeedlessModulus {
    entry! { "needless-modulus" needs [NoModulus]
        title ("A needless modulus", "不该取模")
        symptom ("It reduces the count by a modulus, which this problem does not ask for.",
            "程序对答案取了模，但这道题不要求取模。")
        fix ("Remove the modulus. Every answer fits in 64 bits.",
            "去掉取模。所有答案都在 64 位整数的范围内。")
        elsewhere {
            fix ("Remove the modulus, and keep the whole count.", "去掉取模，保留完整的路径数。")
        }
        example (20, 20, 4, 0) Effect::of(Modulus(1_000_000_007)),
        "f[i][j] = (f[i - 1][j] + f[i][j - 1]) % 1000000007;" => "f[i][j] = f[i - 1][j] + f[i][j - 1];"
    }

    fn rare_variants(&self) -> Variants {
        variants(USUAL_MODULI.map(Modulus))
    }
}

#[derive(Debug)]
struct Modulus(i64);

impl Variant for Modulus {
    fn mistake(&self) -> Mistake {
        Mistake::NeedlessModulus
    }

    fn detail(&self) -> Option<String> {
        Some(tr!("The modulus is {}.", "模数是 {}。", self.0))
    }

    fn keep(&self, _: Case, count: i64) -> i64 {
        count % self.0
    }
}
