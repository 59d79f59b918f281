//! One file or folder, on disk or in a zip, and the limits on both.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Error;
use encoding_rs::{GB18030, UTF_8};

use crate::terminal::path_name;

/// Room for every input that `gen` can write, each with its answer.
pub(super) const MAX_ENTRIES: usize = 400_000;
const MAX_FILE_BYTES: u64 = 16 << 20;

pub struct Listed {
    /// The names that lead from the root to it; never empty.
    pub path: Vec<String>,
    pub content: Content,
}

pub enum Content {
    Folder,
    OnDisk(PathBuf),
    /// Its index in the zip.
    Zipped(usize),
    /// The reason.
    Unreadable(String),
}

impl Listed {
    pub fn name(&self) -> &str {
        &self.path[self.path.len() - 1]
    }

    pub fn parent(&self) -> &[String] {
        &self.path[..self.path.len() - 1]
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }
}

pub(super) fn read_within_limit(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES >> 20;
        return Err(io::Error::other(tr!(
            "it is above the limit of {limit} MiB",
            "文件超过了 {limit} MiB 的上限"
        )));
    }
    Ok(bytes)
}

/// A file's name. Those that are not UTF-8 come from a Chinese Windows.
pub(super) fn decoded(name: &[u8], is_utf8: bool) -> String {
    if is_utf8 { UTF_8 } else { GB18030 }.decode_without_bom_handling(name).0.into_owned()
}

pub(super) fn too_many_entries(root: &Path) -> Error {
    let name = path_name(root);
    Error::msg(tr!(
        "{name} holds more than the limit of {MAX_ENTRIES} files and folders",
        "{name} 里的文件和文件夹超过了 {MAX_ENTRIES} 个的上限"
    ))
}

/// What a system or an editor leaves behind, such as the twin of every file in a zip from macOS.
pub(super) fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
        || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"]
            .iter()
            .any(|known| name.eq_ignore_ascii_case(known))
}
