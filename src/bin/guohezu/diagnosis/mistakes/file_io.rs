use super::{Definition, Effect, Mistake};
use crate::diagnosis::observation::Observation;

pub struct FileIo;

impl Definition for FileIo {
    entry! { "file-io"
        title ("It uses files", "用了文件读写")
        symptom ("It uses files, not standard input and output.", "程序读写的是文件，而不是标准输入输出。")
        fix ("For Luogu, remove the freopen lines. To test it with files, give check --file-io NAME, where it reads NAME.in and writes NAME.out.",
            "提交到洛谷前请去掉 freopen。如果就是要用文件，请给 check 加上 --file-io NAME，程序应读 NAME.in、写 NAME.out。")
        with any source ("For Luogu, remove the lines that open files. A judge that uses files gives NAME.in and reads NAME.out, with no folder in either name.",
            "提交到洛谷前请去掉打开文件的语句。使用文件的比赛要求读 NAME.in、写 NAME.out，文件名里不能带路径。")
        elsewhere {
            fix ("Remove the lines that open files. To test it with files, give check --file-io NAME.",
                "请去掉打开文件的语句。如果就是要用文件，请给 check 加上 --file-io NAME。")
        }
        example (6, 6, 3, 3) Effect::Other(t!("nothing; it writes zu.out", "没有输出，写到了 zu.out 里")),
        "freopen(\"zu.in\", \"r\", stdin);\nfreopen(\"zu.out\", \"w\", stdout);"
            => "#ifndef ONLINE_JUDGE\nfreopen(\"zu.in\", \"r\", stdin);\nfreopen(\"zu.out\", \"w\", stdout);\n#endif"
    }

    fn uncover(&self, observations: &mut [Observation]) {
        let uses_a_file = |seen: &Observation| {
            seen.run.made_output_file.is_none() && (!seen.run.files.is_empty() || seen.lacked_a_file())
        };
        if observations.iter().all(|seen| seen.run.output.is_empty()) && observations.iter().any(uses_a_file)
        {
            observations.iter_mut().for_each(|seen| seen.is_due_to(Mistake::FileIo));
        }
    }
}
