//! The ways to get a remainder wrong.

use std::num::IntErrorKind;

use super::{Definition, Effect, Goal, Mistake, USUAL_MODULI};
use crate::diagnosis::model::{Counter, Variant, Variants, variants};
use crate::diagnosis::observation::Observation;
use crate::problem::Case;

/// 100003 with a digit too few, a digit too many, and another last digit.
const MISCOPIED: [i64; 3] = [10_003, 1_000_003, 100_007];

fn under_a_modulus(side: i32) -> Case {
    Case::new(side, side, 4, 0).modulo(Some(1_000_000_007))
}

pub struct NoModulus;

impl Definition for NoModulus {
    entry! { "no-modulus" needs [Modulus]
        title ("No modulus", "没有取模")
        symptom ("It never reduces the count, though the problem asks for a remainder.", "题目要的是余数，程序却没有取模。")
        fix ("Reduce by the problem's modulus after every addition.", "每做一次加法，就对题目给的模数取一次模。")
        example (under_a_modulus(20)) Effect::of(Unreduced { is_int: false, is_reduced_at_last: false }),
        "f[i][j] = f[i - 1][j] + f[i][j - 1];" => "f[i][j] = (f[i - 1][j] + f[i][j - 1]) % MOD;"
    }

    fn variants(&self, _: &[i128]) -> Variants {
        variants([false, true].map(|is_int| Unreduced { is_int, is_reduced_at_last: false }))
    }

    /// The models count in 64 bits, and Python's integers go on growing.
    fn uncover(&self, observations: &mut [Observation]) {
        let is_whole_count = |seen: &&mut Observation| {
            let digits = &seen.run.output;
            let remainder = |modulus: u64| {
                let next = |rest: u128, digit: char| {
                    Some((rest * 10 + u128::from(digit.to_digit(10)?)) % u128::from(modulus))
                };
                digits.chars().try_fold(0, next)
            };
            seen.is_finished
                && digits.parse::<i64>().is_err_and(|error| *error.kind() == IntErrorKind::PosOverflow)
                && seen.case().modulus.and_then(remainder) == Some(seen.run.expected.into())
        };
        observations.iter_mut().filter(is_whole_count).for_each(|seen| seen.is_due_to(Mistake::NoModulus));
    }
}

pub struct LateModulus;

impl Definition for LateModulus {
    entry! { "late-modulus" needs [Modulus]
        title ("The modulus comes too late", "取模取晚了")
        symptom ("A number is left to grow, and may overflow before it is reduced.", "有的数一直没有取模，等到取模时可能已经溢出了。")
        fix ("Reduce after every sum and every product, not only at the end.", "每次加法、乘法之后都要取模，不能只在最后取。")
        example (under_a_modulus(40)) Effect::of(Unreduced { is_int: false, is_reduced_at_last: true }),
        "f[i][j] = f[i - 1][j] + f[i][j - 1];\ncout << f[n][m] % MOD;"
            => "f[i][j] = (f[i - 1][j] + f[i][j - 1]) % MOD;\ncout << f[n][m];"
    }

    fn variants(&self, _: &[i128]) -> Variants {
        variants([false, true].map(|is_int| Unreduced { is_int, is_reduced_at_last: true }))
    }
}

#[derive(Debug)]
struct Unreduced {
    is_int: bool,
    is_reduced_at_last: bool,
}

impl Variant for Unreduced {
    fn mistake(&self) -> Mistake {
        if self.is_reduced_at_last { Mistake::LateModulus } else { Mistake::NoModulus }
    }

    fn modulus(&self, _: Option<i64>) -> Option<i64> {
        None
    }

    fn keep(&self, case: Case, count: i64) -> i64 {
        let count = if self.is_int { (count as i32).into() } else { count };
        case.modulus
            .filter(|_| self.is_reduced_at_last)
            .map_or(count, |modulus| count % modulus.cast_signed())
    }
}

pub struct WrongModulus;

impl Definition for WrongModulus {
    entry! { "wrong-modulus" needs [Modulus]
        title ("The wrong modulus", "模数写错了")
        symptom ("It reduces by another number than the problem gives.", "程序用的模数和题目给的不一样。")
        fix ("Copy the modulus from the problem, and count its zeros.", "照着题目抄模数，数一数有几个 0。")
        example (under_a_modulus(20)) Effect::of(Other(100_000_007)),
        "const int MOD = 100000007;" => "const int MOD = 1000000007;"
    }

    fn rare_variants(&self) -> Variants {
        variants(USUAL_MODULI.into_iter().chain(MISCOPIED).map(Other))
    }
}

#[derive(Debug)]
struct Other(i64);

impl Variant for Other {
    fn mistake(&self) -> Mistake {
        Mistake::WrongModulus
    }

    fn detail(&self) -> Option<String> {
        Some(tr!("It uses {}.", "它用的是 {}。", self.0))
    }

    fn modulus(&self, _: Option<i64>) -> Option<i64> {
        Some(self.0)
    }
}

pub struct PartialModulus;

impl Definition for PartialModulus {
    entry! { "partial-modulus" needs [Modulus, Table]
        title ("The modulus misses part of the sum", "只对一部分取了模")
        symptom ("It reduces a term, and not the whole sum: % binds more tightly than +.",
            "取模只作用在加数上，没有作用在整个和上：% 比 + 先算。")
        fix ("Put the whole sum in brackets, and reduce that.", "把整个和用括号括起来，再取模。")
        example (under_a_modulus(20)) Effect::of(Terms { above: false, left: true }),
        "f[i][j] = f[i - 1][j] + f[i][j - 1] % MOD;" => "f[i][j] = (f[i - 1][j] + f[i][j - 1]) % MOD;"
    }

    fn variants(&self, _: &[i128]) -> Variants {
        variants([(false, true), (true, false), (true, true)].map(|(above, left)| Terms { above, left }))
    }
}

/// Those that are reduced.
#[derive(Debug)]
struct Terms {
    above: bool,
    left: bool,
}

impl Variant for Terms {
    fn mistake(&self) -> Mistake {
        Mistake::PartialModulus
    }

    fn counter(&self) -> Option<Counter<'_>> {
        Some(Box::new(move |cell| {
            let term = |count, is_reduced| if is_reduced { cell.reduced(count) } else { count };
            let sum = term(cell.above, self.above).wrapping_add(term(cell.left, self.left));
            (!cell.is_marked() && (cell.x, cell.y) != (0, 0)).then_some(sum)
        }))
    }
}

pub struct NegativeRemainder;

impl Definition for NegativeRemainder {
    entry! { "negative-remainder" needs [Modulus]
        title ("A negative remainder", "余数成了负数")
        symptom ("Its answer is the right one less the modulus: % keeps the sign of a difference.",
            "程序的答案正好比正确答案少一个模数：负数取模，结果还是负数。")
        fix ("After a subtraction, add the modulus and reduce again.", "做完减法以后，先加上模数，再取一次模。")
        example (under_a_modulus(20)) Effect::Other(t!("a negative number", "一个负数")),
        "f[i] = (f[i] - lost) % MOD;" => "f[i] = (f[i] - lost + MOD) % MOD;"
    }

    fn goals(&self) -> Vec<Goal> {
        Vec::new()
    }

    fn uncover(&self, observations: &mut [Observation]) {
        let is_short_by_it = |seen: &Observation| {
            let shortfall = seen.value().map(|value| i128::from(seen.run.expected).saturating_sub(value));
            shortfall == seen.case().modulus.map(Into::into)
        };
        // Under a small modulus, some wrong number is so by chance.
        if observations
            .iter()
            .any(|seen| seen.value() < Some(0) && seen.answer.is_some() && !is_short_by_it(seen))
        {
            return;
        }
        observations
            .iter_mut()
            .filter(|seen| is_short_by_it(seen))
            .for_each(|seen| seen.is_due_to(Mistake::NegativeRemainder));
    }
}
