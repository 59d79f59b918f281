//! A file of results, which replaces an older one only once it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use tempfile::NamedTempFile;

use crate::program::{Language, interrupt};
use crate::terminal::{cause, path_name};

pub struct ResultFile {
    name: String,
    /// Past any link, so that the link stays.
    path: PathBuf,
}

impl PartialEq for ResultFile {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl ResultFile {
    /// Fails now if it can tell that it would fail later, after minutes of marking.
    pub fn new(given: &Path, inputs: &[&Path]) -> Result<Self> {
        let name = path_name(given);
        let path = fs::canonicalize(given).or_else(|_| std::path::absolute(given));
        let path = path.map_err(|error| unwritable(&name, &error))?;
        if given == "-" {
            fail!(
                "name a file, not -; for a script, there is --json",
                "请给出文件名，而不是 -；脚本可以用 --json"
            );
        }
        if is_source_or_data(&path)
            || inputs
                .iter()
                .any(|input| fs::canonicalize(input).is_ok_and(|input| input == path && input.is_file()))
        {
            fail!(
                "{name} is named like a source or test data, so no results go there",
                "{name} 像是源程序或测试数据的文件名，不能用来存放结果"
            );
        }
        let file = Self { name, path };
        file.try_out().map_err(|error| unwritable(&file.name, &error))?;
        Ok(file)
    }

    fn try_out(&self) -> io::Result<()> {
        if self.is_device() {
            return Ok(());
        }
        // On Windows this fails while Excel has the file open.
        if self.path.exists() {
            File::options().write(true).open(&self.path)?;
        }
        self.draft().map(drop)
    }

    /// Such as `/dev/stdout`, which must be written to and never replaced.
    fn is_device(&self) -> bool {
        self.path.exists() && !self.path.is_file() && !self.path.is_dir()
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = self.path.parent().unwrap_or(&self.path);
        // An ordinary file, since a temporary one could be read by its owner alone.
        tempfile::Builder::new().prefix(".guohezu-").make_in(folder, |path| File::create_new(path))
    }

    pub fn replace(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let fill = |file: &File| {
            let mut out = BufWriter::new(file);
            write(&mut out).and_then(|()| out.flush())
        };
        let replace = || {
            if self.is_device() {
                return fill(&File::options().write(true).open(&self.path)?);
            }
            let draft = self.draft()?;
            if let Ok(old) = fs::metadata(&self.path) {
                draft.as_file().set_permissions(old.permissions())?;
            }
            fill(draft.as_file())?;
            draft.as_file().sync_all()?;
            draft.persist(&self.path).map(drop).map_err(Into::into)
        };
        interrupt::deferred(|| replace().map_err(|error| unwritable(&self.name, &error)))
    }
}

fn is_source_or_data(path: &Path) -> bool {
    let has_extension = |path: &Path, known: &str| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(known))
    };
    let path = if has_extension(path, "txt") { &path.with_extension("") } else { path };
    Language::of(path).is_some()
        || (path.exists() && ["in", "out", "ans", "zip"].iter().any(|known| has_extension(path, known)))
}

fn unwritable(name: &str, error: &io::Error) -> Error {
    Error::msg(tr!("cannot write {name}: {}", "无法写入 {name}：{}", cause(error)))
}
