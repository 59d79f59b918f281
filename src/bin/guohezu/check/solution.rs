//! Whether the words given to `check` are a source or a command.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;
use os_display::Quotable;

use crate::program::{Language, quoted_path};
use crate::terminal::path_name;

pub enum Solution {
    Source(PathBuf),
    Program(Vec<OsString>),
}

impl Solution {
    /// There must be at least one word.
    pub fn from_words(words: Vec<OsString>) -> Result<Self> {
        let first = Path::new(&words[0]);
        let is_source = |path: &Path| Language::of(path).is_some() && !path.is_dir();
        let is_script = is_script(first);
        // A shell on Windows leaves `*.cpp` as it is.
        let is_pattern = !first.exists() && first.to_string_lossy().contains(['*', '?']);
        let others: Vec<&Path> = words[1..].iter().map(Path::new).collect();
        if is_source(first) && !is_script && (is_pattern || others.iter().any(|other| is_source(other))) {
            let folder = first.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
            let folder = quoted_path(folder.as_os_str());
            fail!(
                "check takes one source at a time\nTo check a whole folder: guohezu mark {folder}",
                "check 一次只能检查一个源文件\n要批改整个文件夹：guohezu mark {folder}"
            );
        }
        let is_spaced_name = || !first.exists() && Path::new(&words.join(" ".as_ref())).is_file();
        match others.first() {
            // Alone, a bare name would be looked up on the PATH.
            None if is_script && first.components().count() == 1 && which::which(first).is_err() => {
                Ok(Self::Program(vec![Path::new(".").join(first).into()]))
            }
            Some(_) if is_source(others[others.len() - 1]) && is_spaced_name() => fail!(
                "put a name with spaces in quotes: guohezu check {}",
                "文件名里有空格，请加上引号：guohezu check {}",
                quoted_path(&words.join(" ".as_ref()))
            ),
            _ if is_script || !is_source(first) => Ok(Self::Program(words)),
            None => Ok(Self::Source(first.into())),
            Some(argument) => fail!(
                "a source takes no arguments, but {} follows it",
                "源文件后面不能再跟参数，这里多了 {}",
                path_name(argument)
            ),
        }
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::Source(path) => path.to_string_lossy().into_owned(),
            Self::Program(words) if words.len() == 1 => words[0].to_string_lossy().into_owned(),
            Self::Program(words) => {
                words.iter().map(|word| word.maybe_quote().to_string()).collect::<Vec<_>>().join(" ")
            }
        }
    }

    /// As in `check ./a ./b ./c`, which checks only the first.
    pub(super) fn has_programs_as_arguments(&self) -> bool {
        let Self::Program(words) = self else { return false };
        let kind = Path::new(&words[0]).extension();
        let is_alike =
            |word: &OsString| Path::new(word).extension() == kind && is_executable(Path::new(word));
        words.len() > 1 && words.iter().all(is_alike)
    }
}

fn is_executable(path: &Path) -> bool {
    path.is_file() && which::which(Path::new(".").join(path)).is_ok()
}

fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    cfg!(unix)
        && Language::of(path).is_some()
        && is_executable(path)
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"#!"
}
