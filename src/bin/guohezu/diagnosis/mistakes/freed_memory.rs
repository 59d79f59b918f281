use super::{Definition, Effect, Goal};

pub struct FreedMemory;

impl Definition for FreedMemory {
    entry! { "freed-memory"
        title ("Memory that is no longer its own", "内存释放以后还在用")
        symptom ("It uses or frees memory that it does not hold.", "程序使用或释放了已经不属于它的内存。")
        fix ("Free each block once, after its last use. Keep no pointer to a local, or into a vector that grows.",
            "每块内存只在最后一次使用之后释放一次。不要保留指向局部变量、或者指向还会变长的 vector 的指针。")
        example (6, 6, 3, 3) Effect::Other(t!("a crash or garbage", "崩溃或乱七八糟的数")),
        "free(row);\nprintf(\"%lld\", row[m]);" => "printf(\"%lld\", row[m]);\nfree(row);"
    }

    fn goals(&self) -> Vec<Goal> {
        Vec::new()
    }
}
