use super::{Definition, Effect};

pub struct NotZeroed;

impl Definition for NotZeroed {
    entry! { "not-zeroed"
        title ("An array is not zeroed", "数组没有清零")
        symptom ("An array inside a function is never set to 0, so it starts with garbage.",
            "函数里的局部数组没有清零，里面是随机的值。")
        fix ("Declare it outside every function, or end its declaration with = {0}.",
            "把数组定义成全局变量，或者在定义时写上 = {0}。")
        example (6, 6, 3, 3) Effect::Other(t!("a crash or garbage", "崩溃或乱七八糟的数")),
        "int main() {\n    long long f[25][25];" => "long long f[25][25];\nint main() {"
    }

    fn is_undefined(&self) -> bool {
        true
    }
}
