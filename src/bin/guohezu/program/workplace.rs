//! What one process writes to. All of it is removed when this is dropped.
//!
//! Output goes to temporary files, not pipes, so that no grandchild can keep a run from ending.

use std::env;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Error;
use tempfile::{NamedTempFile, TempDir, TempPath};

use super::{FileIo, Stream};
use crate::terminal::{cause, path_name};

/// A folder with more files than this is being flooded, and the count stops here.
const MAX_FILES: usize = 1000;
const PREFIX: &str = "guohezu-";
/// Where every user of Windows may write: each a variable, and a folder under what it names.
const SHARED_FOLDERS: [(&str, &str); 3] = [("SystemRoot", "Temp"), ("ProgramData", ""), ("PUBLIC", "")];

pub struct Capture {
    output: File,
    errors: File,
}

impl Capture {
    pub fn of(command: &mut Command) -> io::Result<Self> {
        let capture = Self { output: tempfile::tempfile()?, errors: tempfile::tempfile()? };
        command.stdout(capture.output.try_clone()?).stderr(capture.errors.try_clone()?);
        Ok(capture)
    }

    fn file(&self, stream: Stream) -> &File {
        match stream {
            Stream::Output => &self.output,
            Stream::Errors => &self.errors,
        }
    }

    pub fn size(&self, stream: Stream) -> u64 {
        self.file(stream).metadata().map_or(0, |metadata| metadata.len())
    }

    pub fn read(&self, stream: Stream, most: u64) -> io::Result<Vec<u8>> {
        contents(self.file(stream), most)
    }
}

/// A working folder for one run.
pub struct Folder {
    folder: TempDir,
    files: FileIo,
}

impl Folder {
    pub fn new(files: FileIo, input: &str) -> io::Result<Self> {
        let folder = Self { folder: temporary_folder()?, files };
        if let Some(path) = folder.inside(&folder.files.input) {
            fs::write(path, input)?;
        }
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    fn inside(&self, name: &Option<String>) -> Option<PathBuf> {
        name.as_deref().filter(|name| FileIo::is_local(name)).map(|name| self.path().join(name))
    }

    fn entries(&self) -> impl Iterator<Item = fs::DirEntry> {
        fs::read_dir(self.path()).into_iter().flatten().flatten().take(MAX_FILES)
    }

    pub fn is_flooded(&self) -> bool {
        let output = self.inside(&self.files.output);
        let (mut files, mut bytes) = (0, 0);
        for entry in self.entries() {
            // Windows keeps a stale size in the folder's listing.
            let size = fs::metadata(entry.path()).map_or(0, |metadata| metadata.len());
            if Some(entry.path()) == output && size > Stream::Output.most_bytes() {
                return true;
            }
            (files, bytes) = (files + 1, bytes + size);
        }
        files == MAX_FILES || bytes > Stream::Errors.most_bytes()
    }

    pub fn output_file(&self) -> Option<PathBuf> {
        self.inside(&self.files.output).filter(|path| path.is_file())
    }

    /// The answer, from the output file or else from what was `printed`.
    pub fn output(&self, printed: Vec<u8>) -> io::Result<Vec<u8>> {
        let written = match self.output_file() {
            Some(path) => contents(&File::open(path)?, Stream::Output.most_bytes())?,
            None => Vec::new(),
        };
        // A file of another name may be only a log.
        let name = self.files.output.as_deref().unwrap_or_default().to_ascii_lowercase();
        let is_answer = !written.is_empty() && (name.contains("out") || name.contains("ans"));
        Ok(if self.files.is_required || is_answer || printed.is_empty() { written } else { printed })
    }

    /// The files that are neither the input nor the output.
    pub fn other_files(&self) -> Vec<String> {
        let known = [&self.files.input, &self.files.output].map(|name| self.inside(name));
        let others = self.entries().filter(|entry| !known.contains(&Some(entry.path())));
        let mut names: Vec<String> =
            others.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
        names.sort();
        names
    }
}

fn contents(mut file: &File, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn input_file(input: &str) -> io::Result<TempPath> {
    let mut file = NamedTempFile::with_prefix(PREFIX)?;
    file.write_all(input.as_bytes())?;
    Ok(file.into_temp_path())
}

/// MinGW's tools fail on a path that is not ASCII, as `%TEMP%` is not under a Chinese user name.
/// A relative path is no way out: Windows makes `%TEMP%` absolute for them.
pub fn temporary_folder() -> io::Result<TempDir> {
    let is_ascii = |path: &PathBuf| path.as_os_str().is_ascii();
    let shared = SHARED_FOLDERS.iter().filter(|_| cfg!(windows) && !is_ascii(&env::temp_dir()));
    shared
        .filter_map(|(variable, folder)| Some(Path::new(&env::var_os(variable)?).join(folder)))
        .filter(is_ascii)
        .find_map(|parent| TempDir::with_prefix_in(PREFIX, parent).ok())
        .map_or_else(|| TempDir::with_prefix(PREFIX), Ok)
}

pub fn system_failure(error: io::Error) -> Error {
    let (folder, cause) = (path_name(env::temp_dir()), cause(&error));
    Error::msg(tr!(
        "cannot run the solution with temporary files in {folder}: {cause}",
        "无法在 {folder} 中使用临时文件来运行程序：{cause}"
    ))
}
