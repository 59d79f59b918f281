//! A solution's command line: checked, started without a shell, and quoted for one.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use os_display::Quotable;

use crate::problem::Case;
use crate::terminal::{cause, path_name};

pub struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    /// The stem of the files that it reads and writes, if it does not use its standard streams.
    pub file_io: Option<String>,
}

impl Program {
    pub fn new(mut words: Vec<OsString>, file_io: Option<String>) -> Result<Self> {
        if file_io.is_some() {
            // It will run in another folder. A bare program name is still looked up on the PATH.
            for (index, word) in words.iter_mut().enumerate() {
                let path = Path::new(word);
                let is_path = match index {
                    0 => path.components().count() > 1 || (cfg!(windows) && path.is_file()),
                    _ => path.exists(),
                };
                if let Some(absolute) = std::path::absolute(path).ok().filter(|_| is_path) {
                    *word = absolute.into();
                }
            }
        }
        let program = Self { name: words.remove(0), arguments: words, file_io };
        // A script may be executable; source code never is, whatever its permissions say.
        if let Some(remedy) = program.compile_first() {
            let name = path_name(&program.name);
            fail!(
                "{name} is source code, not a program\n{remedy}",
                "{name} 是源代码，不是可执行程序\n{remedy}"
            );
        }
        Ok(program)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments);
        command
    }

    fn extension(&self) -> Option<String> {
        Some(Path::new(&self.name).extension()?.to_str()?.to_ascii_lowercase())
    }

    fn compile_first(&self) -> Option<String> {
        let source = quoted_path(&self.name);
        let built = if cfg!(windows) { r".\sol.exe" } else { "./sol" };
        let (build, run) = match self.extension()?.as_str() {
            "cpp" | "cc" | "cxx" => (format!("g++ -O2 -o sol {source}"), built),
            "c" => (format!("gcc -O2 -o sol {source}"), built),
            "rs" => (format!("rustc -O -o {built} {source}"), built),
            "go" => (format!("go build -o {built} {source}"), built),
            "pas" => (format!("fpc -O2 -o{built} {source}"), built),
            "java" => (format!("javac -d . {source}"), "java Main"),
            _ => return None,
        };
        Some(tr!(
            "Compile it first:\n{build}\nguohezu check -- {run}",
            "请先编译：\n{build}\nguohezu check -- {run}"
        ))
    }

    pub fn start_failure(&self, error: &io::Error) -> anyhow::Error {
        let (path, quoted) = (Path::new(&self.name), quoted_path(&self.name));
        let is_off_path = error.kind() == io::ErrorKind::NotFound && path.components().count() == 1;
        let interpreter = match self.extension().as_deref() {
            Some("py") => Some(if cfg!(windows) { "python" } else { "python3" }),
            Some("js") => Some("node"),
            Some("sh") => Some("sh"),
            _ => None,
        };
        let remedy = match interpreter {
            _ if !path.exists() && self.name.to_string_lossy().contains(' ') => tr!(
                "No shell is involved: give the program and its arguments as separate words.",
                "命令不经过 shell：请把程序和它的参数分开写，不要整个放在引号里。"
            ),
            _ if !path.exists() => tr!(
                "Check the name, and that the program has been compiled.",
                "请检查名字有没有写错，程序是否已经编译。"
            ),
            Some(interpreter) => tr!(
                "Name its interpreter: guohezu check -- {interpreter} {quoted}",
                "请加上解释器：guohezu check -- {interpreter} {quoted}"
            ),
            None if is_off_path => {
                let local = quoted_path(Path::new(".").join(path).as_os_str());
                tr!(
                    "For the file in this folder: guohezu check -- {local}",
                    "要运行当前文件夹里的这个文件：guohezu check -- {local}"
                )
            }
            None => tr!(
                "Give a compiled program, or an interpreter and its script.",
                "请给出编译好的程序，或者解释器加脚本。"
            ),
        };
        let name = path_name(path);
        let cause = if is_off_path {
            tr!("no such program on the PATH", "PATH 里找不到这个程序")
        } else {
            cause(error)
        };
        anyhow::Error::msg(tr!("cannot run {name}: {cause}\n{remedy}", "无法运行 {name}：{cause}\n{remedy}"))
    }

    /// A command that runs the program on `case`: for PowerShell on Windows, else for a Unix shell.
    pub fn reproduction(&self, case: Case) -> String {
        let words = std::iter::once(&self.name).chain(&self.arguments);
        let command = words.map(|word| word.maybe_quote().to_string()).collect::<Vec<_>>().join(" ");
        let files = self
            .file_io
            .as_ref()
            .map(|stem| ["in", "out"].map(|end| format!("./{stem}.{end}").maybe_quote().to_string()));
        // Files go in a fresh folder, so that the user's own are not overwritten.
        match (files, cfg!(windows)) {
            (None, false) => format!("echo {case} | {command}"),
            (None, true) => format!("'{case}' | & {command}"),
            (Some([input, output]), false) => {
                format!("(cd \"$(mktemp -d)\" && echo {case} > {input} && {command}; cat {output})")
            }
            (Some([input, output]), true) => format!(
                "pushd (mkdir \"$env:TEMP/$(New-Guid)\"); Set-Content {input} '{case}'; & {command}; cat {output}; popd"
            ),
        }
    }
}

/// A path as one word of a command, which no program will take for an option.
fn quoted_path(path: &OsStr) -> String {
    let folder = if path.as_encoded_bytes().starts_with(b"-") { "." } else { "" };
    Path::new(folder).join(path).maybe_quote().to_string()
}
