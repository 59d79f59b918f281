//! The C++ integer type that a count needs.

use crate::render::Addition;
use crate::render::addition::short;

const INT: u64 = i32::MAX as u64;
const LONG_LONG: u64 = i64::MAX as u64;

pub fn advice(addition: &Addition) -> String {
    if let Some(modulus) = addition.modulus {
        return for_remainders(modulus);
    }
    let count = short(&addition.count);
    match addition.count.to_u64() {
        Some(..=INT) => tr!(
            "{count} fits an int (up to {INT}) and a long long. The judge's 20 x 20 board needs long long.",
            "{count} 用 int（最大 {INT}）和 long long 都存得下。但题目最大的 20 x 20 棋盘必须用 long long。"
        ),
        Some(..=LONG_LONG) => tr!(
            "{count} does not fit an int (up to {INT}). It fits a long long (up to {LONG_LONG}).",
            "{count} 超出了 int（最大 {INT}），要用 long long（最大 {LONG_LONG}）。"
        ),
        _ => tr!(
            "{count} fits neither an int nor a long long (up to {LONG_LONG}). It takes big integers, or a modulus.",
            "{count} 用 int 和 long long（最大 {LONG_LONG}）都存不下，需要高精度或者取模。"
        ),
    }
}

fn for_remainders(modulus: u64) -> String {
    let most = 2 * (modulus - 1);
    let fits = match most {
        ..=INT => tr!("fits an int (up to {INT})", "用 int（最大 {INT}）就存得下"),
        _ => tr!("needs a long long", "要用 long long"),
    };
    tr!(
        "Take % {modulus} after every addition, not just at the end. Two remainders add up to at most {most}, which {fits}. After a subtraction, add {modulus} before the %, since in C++ the remainder of a negative number is negative.",
        "每加一次就要 % {modulus}，不能等到最后。两个余数之和最大是 {most}，{fits}。做完减法要先加上 {modulus} 再取模，因为 C++ 里负数的余数是负的。"
    )
}
