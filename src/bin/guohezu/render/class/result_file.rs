//! A file of results, which replaces only an older one, and only once it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use tempfile::NamedTempFile;

use super::{csv, page};
use crate::program::{Language, interrupt};
use crate::terminal::{cause, path_name};

#[derive(Clone, Copy)]
pub enum Format {
    Csv,
    Html,
}

pub struct ResultFile {
    name: String,
    format: Format,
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
    pub fn new(given: &Path, format: Format) -> Result<Self> {
        let name = path_name(given);
        let path = fs::canonicalize(given).or_else(|_| std::path::absolute(given));
        let path = path.map_err(|error| unwritable(&name, &error))?;
        if given == "-" {
            fail!(
                "name a file, not -; for a script, there is --json",
                "请给出文件名，而不是 -；脚本可以用 --json"
            );
        }
        if is_source(&path) {
            fail!(
                "{name} is named like a source, so no results go there",
                "{name} 像是源程序的文件名，不能用来存放结果"
            );
        }
        let file = Self { name, path, format };
        file.try_out().map_err(|error| unwritable(&file.name, &error))?;
        Ok(file)
    }

    fn try_out(&self) -> io::Result<()> {
        if self.is_device() {
            return Ok(());
        }
        self.may_replace()?;
        self.draft().map(drop)
    }

    fn may_replace(&self) -> io::Result<()> {
        if !self.path.exists() {
            return Ok(());
        }
        // On Windows this fails while Excel has the file open.
        let old = File::options().read(true).write(true).open(&self.path)?;
        let is_ours = match self.format {
            Format::Csv => csv::is_ours(&old),
            Format::Html => page::is_ours(&old),
        };
        if is_ours || old.metadata()?.len() == 0 {
            return Ok(());
        }
        Err(io::Error::other(tr!(
            "it exists, and is not an earlier result as guohezu wrote it\nChoose another name, or move that file away.",
            "这个文件已经存在，而且不是 guohezu 以前原样写出的结果\n请换一个名字，或者先把它移走。"
        )))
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
            self.may_replace()?;
            draft.persist(&self.path).map(drop).map_err(Into::into)
        };
        interrupt::deferred(|| replace().map_err(|error| unwritable(&self.name, &error)))
    }
}

fn is_source(path: &Path) -> bool {
    let is_txt = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
    Language::of(&if is_txt { path.with_extension("") } else { path.into() }).is_some()
}

pub(super) fn unwritable(name: &str, error: &io::Error) -> Error {
    Error::msg(tr!("cannot write {name}: {}", "无法写入 {name}：{}", cause(error)))
}
