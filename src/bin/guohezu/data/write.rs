//! Writing test data: all of it or none, and over no file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result};

use super::{Layout, archive};
use crate::problem::Case;
use crate::program::interrupt;
use crate::terminal::{cause, path_name};

/// Whether `destination` names a zip. A folder stays a folder, whatever its name.
pub fn is_zip(destination: &Path) -> bool {
    destination.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
        && !destination.is_dir()
        && !destination.to_string_lossy().ends_with(std::path::is_separator)
}

pub fn write(destination: &Path, layout: &Layout, cases: &[Case]) -> Result<()> {
    interrupt::deferred(|| {
        let (mut created, mut files) = (Created::default(), layout.files(cases));
        let result = if is_zip(destination) {
            archive::packed(files).and_then(|zip| created.file(destination.into(), &zip))
        } else {
            files.try_for_each(|file| created.file(destination.join(file.path), file.text.as_bytes()))
        };
        result.inspect_err(|_| created.remove())
    })
}

#[derive(Default)]
struct Created {
    files: Vec<PathBuf>,
    /// The outer ones first.
    folders: Vec<PathBuf>,
}

impl Created {
    fn file(&mut self, path: PathBuf, bytes: &[u8]) -> Result<()> {
        interrupt::poll()?;
        let missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.is_dir();
        for folder in path.ancestors().skip(1).take_while(missing).collect::<Vec<_>>().into_iter().rev() {
            // Unlike `create_dir`, this accepts `new/..`, which exists once `new` does.
            fs::create_dir_all(folder).map_err(|error| unwritable(folder, &error))?;
            self.folders.push(folder.into());
        }
        let mut file = File::create_new(&path).map_err(|error| unwritable(&path, &error))?;
        let written = file.write_all(bytes).map_err(|error| unwritable(&path, &error));
        self.files.push(path);
        written
    }

    /// What cannot be removed stays; the error that is reported is the first.
    fn remove(&self) {
        self.files.iter().for_each(|file| drop(fs::remove_file(file)));
        self.folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    let name = path_name(path);
    Error::msg(match error.kind() {
        io::ErrorKind::AlreadyExists => tr!(
            "{name} exists already, so nothing was written\nName a new zip, or a new or empty folder.",
            "{name} 已经存在，没有写入任何文件\n请换一个 zip 文件名，或指定一个新的或空的文件夹。"
        ),
        _ => tr!("cannot write {name}: {}", "无法写入 {name}：{}", cause(error)),
    })
}
