use super::{Definition, Effect, Example, Weight};
use crate::diagnosis::code::{Code, closing, is_name};
use crate::diagnosis::observation::Observation;
use crate::problem::{Bounds, Case};
use crate::program::Language;

pub struct ScanfAddress;

impl Definition for ScanfAddress {
    fn id(&self) -> &'static str {
        "scanf-address"
    }

    fn symptom(&self) -> &'static str {
        t!("It gives scanf a variable instead of its address.", "scanf 的参数少了取地址符 &。")
    }

    fn fix(&self, _: Option<Language>) -> &'static str {
        t!(
            "Put & before each variable: scanf(\"%d%d%d%d\", &n, &m, &x, &y).",
            "每个变量前面都要加 &：scanf(\"%d%d%d%d\", &n, &m, &x, &y)。"
        )
    }

    fn example(&self) -> Example {
        Example {
            case: Case::new(6, 6, 3, 3),
            effect: Effect::Other(t!("a crash", "崩溃")),
            wrong: "scanf(\"%d%d%d%d\", n, m, x, y);",
            right: "scanf(\"%d%d%d%d\", &n, &m, &x, &y);",
        }
    }

    fn weigh(&self, code: &Code, observations: &[Observation], _: Bounds) -> Weight {
        let is_pointer = |name: &str| {
            code.tails().any(|words| matches!(words, [_, "*", other, "," | ")" | ";" | "=", ..] if *other == name && ["int", "long", ","].contains(&words[0])) || words.starts_with(&[name, "["]))
        };
        let lacks_address = |words: &[&str]| {
            let ["scanf", call @ ..] = words else { return false };
            let arguments = &call[..closing(call).unwrap_or(0)];
            arguments.split(|word| *word == ",").skip(1).any(|argument| match argument {
                [name] | [_, ".", name] | [_, "-", ">", name] => is_name(name) && !is_pointer(name),
                _ => false,
            })
        };
        match observations.iter().all(Observation::crashed) && code.tails().any(lacks_address) {
            true => Weight::Cause(Box::new(Observation::crashed)),
            false => Weight::None,
        }
    }
}
