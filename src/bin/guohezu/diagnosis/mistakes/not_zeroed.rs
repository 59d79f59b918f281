use super::{Definition, Effect, Entry, Example};
use crate::problem::Case;
use crate::program::Language;

pub struct NotZeroed;

impl Definition for NotZeroed {
    fn entry(&self, _: Option<Language>) -> Entry {
        Entry {
            id: "not-zeroed",
            title: t!("An array is not zeroed", "数组没有清零"),
            symptom: t!(
                "An array inside a function is never set to 0, so it starts with garbage.",
                "函数里的局部数组没有清零，里面是随机的值。"
            ),
            fix: t!(
                "Declare it outside every function, or end its declaration with = {0}.",
                "把数组定义成全局变量，或者在定义时写上 = {0}。"
            ),
            example: Example {
                case: Case::new(6, 6, 3, 3),
                effect: Effect::Other(t!("a crash or garbage", "崩溃或乱七八糟的数")),
                wrong: "int main() {\n    long long f[25][25];",
                right: "long long f[25][25];\nint main() {",
            },
        }
    }

    fn is_undefined(&self) -> bool {
        true
    }
}
