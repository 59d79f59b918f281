use super::{Definition, Effect, Goal, Mistake};
use crate::diagnosis::model::{Variant, Variants, variants};
use crate::diagnosis::observation::{Observation, answers};
use crate::diagnosis::printed::Precision;
use crate::problem::{Bounds, Case, Need};

/// No sum of markers such as -1 comes so low.
const BELOW_ANY_MARKERS: i128 = -(1 << 24);

pub struct Overflow32;

impl Definition for Overflow32 {
    entry! { "overflow-32" needs [WideCounts]
        title ("No long long", "没开 long long")
        for Java ("int where long is needed", "没开 long")
        for Pascal | Python ("No int64", "没开 int64")
        symptom ("It counts or prints in 32 bits or fewer, so large answers overflow.",
            "程序计数或输出时用的整数最多只有 32 位，答案大了就溢出。")
        fix ("Use long long for the table, the answer and any function that returns a count, and print with cout or %lld.",
            "递推数组、答案和返回路径数的函数都改用 long long，并用 cout 或 %lld 输出。")
        for C ("Use long long for the table, the answer and any function that returns a count, and print with %lld.",
            "递推数组、答案和返回路径数的函数都改用 long long，并用 %lld 输出。")
        for Python ("Use plain lists, whose integers cannot overflow, or give NumPy dtype=np.int64.",
            "改用普通的列表，Python 的整数不会溢出；用 NumPy 的话要指定 dtype=np.int64。")
        for Java ("Use long for the table, the answer and any method that returns a count.",
            "递推数组、答案和返回路径数的方法都改用 long。")
        for Pascal ("Use int64 for the table, the answer and any function that returns a count.",
            "递推数组、答案和返回路径数的函数都改用 int64。")
        elsewhere {
            symptom ("It calculates or prints in 32 bits or fewer, so large numbers overflow.",
                "程序计算或输出时用的整数最多只有 32 位，数大了就溢出。")
        }
        example (20, 20, 4, 0) Effect::of(Type::Int),
        "int f[25][25];" => "long long f[25][25];"
    }

    fn goals(&self) -> Vec<Goal> {
        Goal::exposing([Type::Int, Type::Unsigned])
    }

    /// Without a table, it is the products that overflow.
    fn goals_within(&self, bounds: Bounds) -> Vec<Goal> {
        if bounds.has(Need::Table) { self.goals() } else { vec![Goal::Trigger(can_overflow)] }
    }

    fn variants(&self, _: &[i128]) -> Variants {
        variants([Type::Int, Type::Unsigned])
    }

    fn rare_variants(&self) -> Variants {
        variants([Type::Short])
    }

    /// Whatever else is wrong, a sum of counts turns negative only by wrapping.
    fn is_proved_by(&self, observations: &[Observation]) -> Option<fn(&Observation) -> bool> {
        let is_wrapped = |seen: &Observation| {
            seen.answer.is_some_and(|answer| {
                answer.precision == Precision::Exact && answer.value < BELOW_ANY_MARKERS
            })
        };
        let fits_an_int = |seen: &Observation| seen.value().is_none_or(|value| i32::try_from(value).is_ok());
        let wrapped = || observations.iter().filter(|seen| is_wrapped(seen));
        let is_proved = answers(wrapped().filter(|seen| seen.is_unexplained())).len() >= 3
            && wrapped().all(|seen| can_overflow(seen.case()) && seen.case().modulus.is_none())
            && observations.iter().all(fits_an_int);
        is_proved.then_some(is_wrapped)
    }
}

fn can_overflow(case: Case) -> bool {
    case.open_paths() > i32::MAX.into()
}

#[derive(Debug)]
enum Type {
    Int,
    Unsigned,
    /// Pascal's `integer`.
    Short,
}

impl Variant for Type {
    fn mistake(&self) -> Mistake {
        Mistake::Overflow32
    }

    fn keep(&self, _: Case, count: i64) -> i64 {
        match self {
            Self::Int => (count as i32).into(),
            Self::Unsigned => (count as u32).into(),
            Self::Short => (count as i16).into(),
        }
    }
}
