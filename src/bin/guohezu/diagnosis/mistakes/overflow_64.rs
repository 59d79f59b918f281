use super::{Definition, Effect, Goal, Mistake};
use crate::diagnosis::observation::Observation;
use crate::problem::Case;

pub struct Overflow64;

impl Definition for Overflow64 {
    entry! { "overflow-64" needs [BigNumbers]
        title ("Even long long is too small", "long long 也存不下")
        symptom ("It counts in 64 bits, and these answers are larger.", "程序用 64 位整数计数，而这里的答案更大。")
        fix ("Keep each count as an array of digits, and add them with a carry.", "要用高精度：每个路径数存成一个数组，逐位相加并进位。")
        for Python ("Use plain lists, whose integers cannot overflow.", "改用普通的列表，Python 的整数不会溢出。")
        for Java ("Use BigInteger for the counts.", "路径数改用 BigInteger。")
        example (40, 40, 3, 3) Effect::Other(t!("a smaller or negative number", "小得多的数，或者负数")),
        "long long f[45][45];" => "int f[45][45][30];  // 30 digits each"
    }

    fn goals(&self) -> Vec<Goal> {
        vec![Goal::Trigger(|case| case.answer() == u64::MAX)]
    }

    fn uncover(&self, observations: &mut [Observation]) {
        let is_wrapped = |seen: &&mut Observation| {
            seen.run.expected > i64::MAX as u64
                && !seen.run.passed()
                && seen.value().is_some_and(|value| value as u64 == low_bits(seen.case()))
        };
        observations.iter_mut().filter(is_wrapped).for_each(|seen| seen.is_due_to(Mistake::Overflow64));
    }
}

fn low_bits(case: Case) -> u64 {
    case.exact_answer()
        .bytes()
        .fold(0, |low: u64, digit| low.wrapping_mul(10).wrapping_add((digit - b'0').into()))
}
