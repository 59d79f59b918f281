use super::{Definition, Effect, Mistake};
use crate::diagnosis::observation::Observation;
use crate::diagnosis::printed::{Number, Precision};

pub struct PrintfI64d;

impl Definition for PrintfI64d {
    entry! { "printf-i64d"
        title ("%I64d for %lld", "%lld 写成了 %I64d")
        symptom ("It prints with %I64d, which only Windows understands.",
            "程序用 %I64d 输出，这种写法只在 Windows 上有效。")
        fix ("Print with %lld. Linux takes %I64d for an int in 64 columns.",
            "改用 %lld。Linux 会把 %I64d 当成宽度为 64 的 int。")
        example (6, 6, 3, 3) Effect::Other(t!("63 spaces, then 6", "63 个空格，然后是 6")),
        "printf(\"%I64d\\n\", f[n][m]);" => "printf(\"%lld\\n\", f[n][m]);"
    }

    fn uncover(&self, observations: &mut [Observation]) {
        for seen in observations.iter_mut().filter(|seen| seen.is_finished) {
            // Text before the number may end in a space of its own.
            let Some(number) =
                seen.printed.last_number().filter(|number| (64..=65).contains(&number.field_width))
            else {
                continue;
            };
            let number = Number { precision: Precision::Low32, ..number };
            std::sync::Arc::make_mut(&mut seen.printed).last[0] = Some(number);
            seen.answer = (seen.run.output.len() == 64).then_some(number);
            seen.shows(Mistake::PrintfI64d);
        }
    }
}
