use super::{Definition, Effect, Entry, Example};
use crate::problem::Case;
use crate::program::Language;

pub struct ScanfAddress;

impl Definition for ScanfAddress {
    fn entry(&self, _: Option<Language>) -> Entry {
        Entry {
            id: "scanf-address",
            title: t!("No & in scanf", "scanf 少了 &"),
            symptom: t!("It gives scanf a variable instead of its address.", "scanf 的参数少了取地址符 &。"),
            fix: t!(
                "Put & before each variable: scanf(\"%d%d%d%d\", &n, &m, &x, &y).",
                "每个变量前面都要加 &：scanf(\"%d%d%d%d\", &n, &m, &x, &y)。"
            ),
            example: Example {
                case: Case::new(6, 6, 3, 3),
                effect: Effect::Other(t!("a crash", "崩溃")),
                wrong: "scanf(\"%d%d%d%d\", n, m, x, y);",
                right: "scanf(\"%d%d%d%d\", &n, &m, &x, &y);",
            },
        }
    }
}
