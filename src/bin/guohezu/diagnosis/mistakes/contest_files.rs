//! The ways to score 0 where a judge asks for files. They belong to no test, so test data has no goal for them.

use super::{Definition, Effect, Goal, Mistake};
use crate::diagnosis::observation::Observation;

fn no_answer() -> Effect {
    Effect::Other(t!("no answer in zu.out", "zu.out 里没有答案"))
}

pub struct FileNotOpened;

impl Definition for FileNotOpened {
    entry! { "file-not-opened"
        title ("The judge's files are not opened", "没有打开题目要求的文件")
        symptom ("It must read NAME.in and write NAME.out.", "题目要求读 NAME.in、写 NAME.out。")
        fix ("Open both files before anything is read, by exactly the names that the problem gives.",
            "在读入之前打开这两个文件，文件名要和题目给的完全一样。")
        for Cpp | C ("Begin main with freopen(\"NAME.in\", \"r\", stdin); and freopen(\"NAME.out\", \"w\", stdout);",
            "在 main 的开头写上 freopen(\"NAME.in\", \"r\", stdin); 和 freopen(\"NAME.out\", \"w\", stdout);")
        for Python ("Import sys, and begin with sys.stdin = open(\"NAME.in\") and sys.stdout = open(\"NAME.out\", \"w\").",
            "先 import sys，再写上 sys.stdin = open(\"NAME.in\") 和 sys.stdout = open(\"NAME.out\", \"w\")。")
        for Pascal ("Begin with assign(input, 'NAME.in'); reset(input); assign(output, 'NAME.out'); rewrite(output);",
            "在开头写上 assign(input, 'NAME.in'); reset(input); assign(output, 'NAME.out'); rewrite(output);")
        example (6, 6, 3, 3) no_answer(),
        "// freopen(\"zu.in\", \"r\", stdin);\n// freopen(\"zu.out\", \"w\", stdout);"
            => "freopen(\"zu.in\", \"r\", stdin);\nfreopen(\"zu.out\", \"w\", stdout);"
    }

    fn goals(&self) -> Vec<Goal> {
        Vec::new()
    }

    /// A program that crashes may only not have come as far as opening them.
    fn uncover(&self, observations: &mut [Observation]) {
        if observations.iter().all(|seen| seen.run.made_output_file == Some(false))
            && observations.iter().any(|seen| seen.is_finished || seen.lacked_a_file())
        {
            observations.iter_mut().for_each(|seen| seen.is_due_to(Mistake::FileNotOpened));
        }
    }
}

pub struct FileName;

impl Definition for FileName {
    entry! { "file-name"
        title ("A wrong file name", "文件名写错了")
        symptom ("A file's name is not the one that the judge uses.", "文件名和题目要求的不一样。")
        fix ("Copy the name from the problem, with no folder. On a judge, capitals matter.",
            "照着题目抄文件名，不要带路径。评测机区分大小写。")
        example (6, 6, 3, 3) Effect::Other(t!("a wrong count or a crash", "错误的路径数，或者崩溃")),
        "freopen(\"Zu.in\", \"r\", stdin);" => "freopen(\"zu.in\", \"r\", stdin);"
    }

    fn goals(&self) -> Vec<Goal> {
        Vec::new()
    }
}

pub struct FileMode;

impl Definition for FileMode {
    entry! { "file-mode"
        title ("A file is opened the wrong way round", "文件的读和写弄反了")
        symptom ("Reading and writing are mixed up where a file is opened.", "打开文件的时候，把读和写弄反了。")
        fix ("The input goes with \"r\" and stdin, and the output with \"w\" and stdout.",
            "输入文件用 \"r\" 和 stdin，输出文件用 \"w\" 和 stdout。")
        for Python ("Open the input with \"r\", and the output with \"w\".", "输入文件用 \"r\" 打开，输出文件用 \"w\" 打开。")
        example (6, 6, 3, 3) no_answer(),
        "freopen(\"zu.out\", \"r\", stdout);" => "freopen(\"zu.out\", \"w\", stdout);"
    }

    fn goals(&self) -> Vec<Goal> {
        Vec::new()
    }
}

pub struct ClosedBeforeFlush;

impl Definition for ClosedBeforeFlush {
    entry! { "closed-before-flush"
        title ("The output is closed too soon", "答案还没写出去就关了文件")
        symptom ("With sync_with_stdio(false), cout still holds the answer at fclose(stdout).",
            "用了 sync_with_stdio(false) 以后，执行 fclose(stdout) 时答案还留在 cout 里。")
        fix ("Remove the fclose, or end the output with endl before it.", "去掉 fclose，或者在它之前用 endl 结束输出。")
        example (6, 6, 3, 3) no_answer(),
        "ios::sync_with_stdio(false);\ncout << f[n][m];\nfclose(stdout);"
            => "ios::sync_with_stdio(false);\ncout << f[n][m] << endl;\nfclose(stdout);"
    }

    fn goals(&self) -> Vec<Goal> {
        Vec::new()
    }
}
