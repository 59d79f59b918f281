use super::{Definition, Effect, Example, Weight};
use crate::diagnosis::code::{Code, closing};
use crate::diagnosis::observation::Observation;
use crate::problem::{Bounds, Case};
use crate::program::Language;

pub struct NotZeroed;

impl Definition for NotZeroed {
    fn id(&self) -> &'static str {
        "not-zeroed"
    }

    fn symptom(&self) -> &'static str {
        t!(
            "An array inside a function is never set to 0, so it starts with garbage.",
            "函数里的局部数组没有清零，里面是随机的值。"
        )
    }

    fn fix(&self, _: Option<Language>) -> &'static str {
        t!(
            "Declare it outside every function, or end its declaration with = {0}.",
            "把数组定义成全局变量，或者在定义时写上 = {0}。"
        )
    }

    fn example(&self) -> Example {
        Example {
            case: Case::new(6, 6, 3, 3),
            effect: Effect::Other(t!("a crash or garbage", "崩溃或乱七八糟的数")),
            wrong: "int main() {\n    long long f[25][25];",
            right: "long long f[25][25];\nint main() {",
        }
    }

    fn is_undefined(&self) -> bool {
        true
    }

    fn weigh(&self, code: &Code, observations: &[Observation], _: Bounds) -> Weight {
        if !code.language.is_c_family() {
            return Weight::None;
        }
        let unexplained =
            || observations.iter().filter(|seen| seen.is_unexplained() && seen.case().has_inner_horse());
        let is_garbage = |seen: &&Observation| {
            seen.value()
                .is_some_and(|value| value.unsigned_abs() > 1000 * seen.case().open_paths().unsigned_abs())
        };
        let prints_garbage = code.strays.is_empty() && unexplained().any(|seen| is_garbage(&seen));
        let is_read_unset = |name: &&str| {
            let stored = stored_in(&code.words, name);
            let is_cleared = stored.iter().any(|value| ["0", "false", "("].contains(value));
            // Marks are stored at nine points and read at all. Counts may be stored before each is read.
            let holds_marks = stored.iter().all(|value| ["1", "true"].contains(value));
            !stored.is_empty()
                && !is_cleared
                && !is_passed_on(&code.words, name)
                && (holds_marks || prints_garbage)
        };
        match unexplained().next().is_some() && bare_local_arrays(&code.words).iter().any(is_read_unset) {
            true => Weight::Present(Box::new(|_| true)),
            false => Weight::None,
        }
    }
}

/// The two-index arrays that functions declare with no initialiser.
fn bare_local_arrays<'a>(words: &[&'a str]) -> Vec<&'a str> {
    const TYPES: [&str; 8] = ["int", "long", "bool", "char", "double", "unsigned", "ll", "LL"];
    let (mut names, mut depth, mut is_in_function, mut statement) = (Vec::new(), 0, false, 0);
    for (at, word) in words.iter().enumerate().skip(1) {
        match *word {
            "{" | "}" | ";" => {
                is_in_function = if depth == 0 { words[at - 1] == ")" } else { is_in_function };
                depth += i32::from(*word == "{") - i32::from(*word == "}");
                statement = at + 1;
            }
            "[" if depth > 0 && is_in_function && at > statement + 1 && TYPES.contains(&words[statement]) => {
                let is_declared = words[at - 2] == "," || TYPES.contains(&words[at - 2]);
                if is_declared && matches!(after_two_subscripts(&words[at..]), Some([";" | ",", ..])) {
                    names.push(words[at - 1]);
                }
            }
            _ => {}
        }
    }
    names
}

fn after_two_subscripts<'a, 'b>(words: &'a [&'b str]) -> Option<&'a [&'b str]> {
    let after = |words: &'a [&'b str]| {
        words.first().filter(|first| **first == "[").and(closing(words)).map(|end| &words[end + 1..])
    };
    after(after(words)?)
}

/// The first word of each value that is stored in the array, or added to it.
fn stored_in<'a>(words: &[&'a str], name: &str) -> Vec<&'a str> {
    let uses = (0..words.len()).filter(|&at| words[at] == name);
    uses.filter_map(|at| match after_two_subscripts(&words[at + 1..])? {
        ["=", value, ..] | ["+", "=", value, ..] if *value != "=" => Some(*value),
        _ => None,
    })
    .collect()
}

/// Whether `memset` or anything else gets the array, or a row of it, and so may clear it.
fn is_passed_on(words: &[&str], name: &str) -> bool {
    (1..words.len()).any(|at| {
        words[at] == name
            && (words[at - 1] == "&" && words[at - 2] != "&"
                || after_two_subscripts(&words[at + 1..]).is_none())
    })
}
