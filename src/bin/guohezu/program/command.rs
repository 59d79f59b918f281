//! A solution's command line, started without a shell.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use anyhow::{Error, Result};
use memchr::memmem;
use tempfile::TempDir;

use super::FileIo;
use crate::terminal::{cause, path_name};

/// How much of a program is searched for the names of its files.
const SEARCHED_BYTES: u64 = 32 << 20;
const LONGEST_STEM: usize = 24;

#[derive(Clone)]
pub struct Program {
    words: Vec<OsString>,
    variables: Vec<(OsString, OsString)>,
    pub file_io: Option<FileIo>,
    /// Where it was built, which lasts as long as it does.
    build: Option<Arc<TempDir>>,
}

impl Program {
    /// The program and arguments that a user gave.
    pub fn given(words: Vec<OsString>, file_io: Option<FileIo>) -> Result<Self> {
        let name = path_name(&words[0]);
        // A bare name may be a folder here and yet a program on the PATH.
        if Path::new(&words[0]).is_dir() && which::which(&words[0]).is_err() {
            let folder = quoted_path(&words[0]);
            fail!(
                "{name} is a folder, not a program\nTo mark every source in it: guohezu mark {folder}",
                "{name} 是文件夹，不是程序\n要批改里面的所有程序：guohezu mark {folder}"
            );
        }
        let (source, built) = (quoted_path(&words[0]), if cfg!(windows) { r".\sol.exe" } else { "./sol" });
        let build = match extension(&words[0]).as_deref() {
            Some("rs") => format!("rustc -O -o {built} {source}"),
            Some("go") => format!("go build -o {built} {source}"),
            _ => return Ok(Self { words, variables: Vec::new(), file_io, build: None }),
        };
        fail!(
            "{name} is in a language that guohezu does not build\nCompile it first:\n{build}\nguohezu check -- {built}",
            "guohezu 不会编译 {name} 这种语言\n请先编译：\n{build}\nguohezu check -- {built}"
        )
    }

    pub(super) fn built(words: Vec<OsString>, folder: TempDir) -> Self {
        Self { words, variables: Vec::new(), file_io: None, build: Some(Arc::new(folder)) }
    }

    pub fn with_variable(&self, name: impl Into<OsString>, value: impl Into<OsString>) -> Self {
        let mut program = self.clone();
        program.variables.push((name.into(), value.into()));
        program
    }

    /// `None` if it runs in the user's folder.
    pub(super) fn files_in_own_folder(&self) -> Option<FileIo> {
        self.file_io.clone().or(self.build.as_ref().map(|_| FileIo::default()))
    }

    /// Its words as they must be in another folder. A bare program name is still looked up on the PATH.
    pub fn absolute_words(&self) -> Vec<OsString> {
        let absolute = |(index, word): (usize, &OsString)| {
            let path = Path::new(word);
            let is_path = match index {
                _ if self.build.is_some() => false,
                0 => path.components().count() > 1 || (cfg!(windows) && path.is_file()),
                _ => path.exists(),
            };
            std::path::absolute(path).ok().filter(|_| is_path).map_or(word.clone(), Into::into)
        };
        self.words.iter().enumerate().map(absolute).collect()
    }

    pub fn words(&self) -> &[OsString] {
        &self.words
    }

    pub(super) fn command(&self, folder: Option<&Path>) -> Command {
        let words = if folder.is_some() { self.absolute_words() } else { self.words.clone() };
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env("ONLINE_JUDGE", "luogu").envs(self.variables.iter().cloned());
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        command
    }

    /// Each `NAME.in` that the program's own files spell beside a `NAME.out`.
    pub(super) fn likely_inputs(&self) -> Vec<String> {
        let mut bytes = Vec::new();
        for word in self.words.iter().filter(|word| Path::new(word).is_file()) {
            // What cannot be read gives no names.
            let _ = File::open(word).and_then(|file| file.take(SEARCHED_BYTES).read_to_end(&mut bytes));
        }
        // Some compilers put nothing between strings, so a name may start anywhere.
        let stems = |extension: &str| -> BTreeSet<&[u8]> {
            let is_in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
            (memmem::find_iter(&bytes, extension).map(|end| &bytes[..end]))
                .flat_map(|before| {
                    let longest = before.iter().rev().take(LONGEST_STEM).take_while(is_in_name).count();
                    (1..=longest).map(move |length| &before[before.len() - length..])
                })
                .collect()
        };
        let name = |stem: &&[u8]| format!("{}.in", String::from_utf8_lossy(stem));
        stems(".in").intersection(&stems(".out")).take(100).map(name).collect()
    }

    pub(super) fn start_failure(&self, error: &io::Error) -> Error {
        let program = &self.words[0];
        let (path, quoted) = (Path::new(program), quoted_path(program));
        let is_off_path = error.kind() == io::ErrorKind::NotFound && path.components().count() == 1;
        let interpreter = match extension(program).as_deref() {
            Some("py") => Some(if cfg!(windows) { "python" } else { "python3" }),
            Some("js") => Some("node"),
            Some("sh") => Some("sh"),
            _ => None,
        };
        let remedy = match interpreter {
            _ if self.build.is_some() => tr!(
                "An antivirus program, or the settings of the temporary folder, may forbid new programs there.",
                "可能是杀毒软件或临时文件夹的设置不允许运行新编译的程序。"
            ),
            _ if !path.exists() && program.to_string_lossy().contains(' ') => tr!(
                "No shell is involved: give the program and its arguments as separate words.",
                "命令不经过 shell：请把程序和它的参数分开写，不要整个放在引号里。"
            ),
            _ if !path.exists() => tr!(
                "Check the name. Give a source file such as sol.cpp, or a program that has been compiled.",
                "请检查名字有没有写错。可以给源文件（例如 sol.cpp），也可以给编译好的程序。"
            ),
            Some(interpreter) => tr!(
                "Name its interpreter: guohezu check -- {interpreter} {quoted}",
                "请加上解释器：guohezu check -- {interpreter} {quoted}"
            ),
            None if extension(program).as_deref() == Some("txt") => tr!(
                "If it is source code, rename it so that it ends in .cpp, .c, .py, .java or .pas.",
                "如果它是源代码，请把扩展名改成 .cpp、.c、.py、.java 或 .pas。"
            ),
            None if is_off_path => {
                let local = quoted_path(Path::new(".").join(path).as_os_str());
                tr!(
                    "For the file in this folder: guohezu check -- {local}",
                    "要运行当前文件夹里的这个文件：guohezu check -- {local}"
                )
            }
            None => tr!(
                "Give a source file, a compiled program, or an interpreter and its script.",
                "请给出源文件、编译好的程序，或者解释器加脚本。"
            ),
        };
        let name = path_name(path);
        let cause = if is_off_path {
            tr!("no such program on the PATH", "PATH 里找不到这个程序")
        } else {
            cause(error)
        };
        Error::msg(tr!("cannot run {name}: {cause}\n{remedy}", "无法运行 {name}：{cause}\n{remedy}"))
    }
}

fn extension(name: &OsStr) -> Option<String> {
    Some(Path::new(name).extension()?.to_str()?.to_ascii_lowercase())
}

/// A path as one word of a command, which no program will take for an option.
pub fn quoted_path(path: &OsStr) -> String {
    use os_display::Quotable;

    let folder = if path.as_encoded_bytes().starts_with(b"-") { "." } else { "" };
    Path::new(folder).join(path).maybe_quote().to_string()
}
