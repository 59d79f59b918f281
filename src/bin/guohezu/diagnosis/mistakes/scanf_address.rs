use super::{Definition, Effect};

pub struct ScanfAddress;

impl Definition for ScanfAddress {
    entry! { "scanf-address"
        title ("No & in scanf", "scanf 少了 &")
        symptom ("It gives scanf a variable instead of its address.", "scanf 的参数少了取地址符 &。")
        fix ("Put & before each variable: scanf(\"%d%d%d%d\", &n, &m, &x, &y).",
            "每个变量前面都要加 &：scanf(\"%d%d%d%d\", &n, &m, &x, &y)。")
        elsewhere {
            fix ("Put & before each variable that scanf reads.", "scanf 读入的每个变量前面都要加 &。")
        }
        example (6, 6, 3, 3) Effect::Other(t!("a crash", "崩溃")),
        "scanf(\"%d%d%d%d\", n, m, x, y);" => "scanf(\"%d%d%d%d\", &n, &m, &x, &y);"
    }
}
