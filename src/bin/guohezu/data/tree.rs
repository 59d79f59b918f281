//! The files of a folder or a zip, alike.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use encoding_rs::{GB18030, UTF_8};
use walkdir::WalkDir;

use super::archive::Archive;
use crate::input::unreadable;
use crate::terminal::{cause, path_name};

/// Room for every input that `gen` can write, each with its answer.
pub const MAX_ENTRIES: usize = 400_000;
const MAX_FILE_BYTES: u64 = 16 << 20;

pub struct Tree {
    root: PathBuf,
    archive: Option<Archive>,
    /// In order of path, without what is hidden.
    pub entries: Vec<Entry>,
}

pub struct Entry {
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

impl Entry {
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

impl Tree {
    /// Lists a zip, or a folder down to `depth` levels.
    pub fn open(root: &Path, depth: usize) -> Result<Self> {
        let metadata = fs::metadata(root).map_err(|error| unreadable(&path_name(root), &error))?;
        let (archive, mut entries) = if metadata.is_dir() {
            (None, walk(root, depth)?)
        } else {
            Archive::open(root).map(|(archive, entries)| (Some(archive), entries))?
        };
        entries.retain(|entry| !entry.path.iter().any(|name| is_hidden(name)));
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(Self { root: root.into(), archive, entries })
    }

    /// Where the entry is, starting with the root as it was given. It is for reading, not for opening.
    pub fn path_of(&self, entry: &Entry) -> String {
        let mut path = self.root.clone();
        path.extend(&entry.path);
        path.to_string_lossy().into_owned()
    }

    /// Where the entry is, as a message shows it.
    pub fn place(&self, entry: &Entry) -> String {
        path_name(self.path_of(entry))
    }

    /// The names that lead from the root to `path`, if that exists and lies beneath it.
    pub fn path_within(&self, path: &Path) -> Option<Vec<String>> {
        let (root, path) = (fs::canonicalize(&self.root).ok()?, fs::canonicalize(path).ok()?);
        Some(names(path.strip_prefix(root).ok()?)).filter(|names| !names.is_empty())
    }

    pub fn read(&self, entry: &Entry) -> Result<Vec<u8>> {
        self.contents(entry).map_err(|error| unreadable(&self.place(entry), &error))
    }

    fn contents(&self, entry: &Entry) -> io::Result<Vec<u8>> {
        match (&entry.content, &self.archive) {
            (Content::OnDisk(path), _) => read_within_limit(File::open(path)?),
            (Content::Zipped(index), Some(archive)) => archive.read(*index),
            (Content::Unreadable(reason), _) => Err(io::Error::other(reason.clone())),
            _ => Err(io::ErrorKind::IsADirectory.into()),
        }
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
fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
        || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"]
            .iter()
            .any(|known| name.eq_ignore_ascii_case(known))
}

fn names(path: &Path) -> Vec<String> {
    path.iter()
        .map(|name| decoded(name.as_encoded_bytes(), cfg!(windows) || name.to_str().is_some()))
        .collect()
}

fn walk(root: &Path, depth: usize) -> Result<Vec<Entry>> {
    let names = |path: &Path| names(path.strip_prefix(root).unwrap_or(path));
    let mut entries = Vec::new();
    let walker = WalkDir::new(root).follow_links(true).min_depth(1).max_depth(depth).into_iter();
    for found in walker.filter_entry(|found| !is_hidden(&found.file_name().to_string_lossy())) {
        entries.push(match found {
            Ok(found) => Entry {
                path: names(found.path()),
                content: match found.file_type() {
                    kind if kind.is_dir() => Content::Folder,
                    kind if kind.is_file() => Content::OnDisk(found.into_path()),
                    _ => Content::Unreadable(tr!("it is not an ordinary file", "它不是普通文件")),
                },
            },
            Err(error) => {
                let path = error.path().map(names).unwrap_or_default();
                let error = error.into_io_error().unwrap_or_else(|| {
                    io::Error::other(tr!("it is a link to a folder above it", "它是指向上级文件夹的链接"))
                });
                if path.is_empty() {
                    return Err(unreadable(&path_name(root), &error));
                }
                Entry { path, content: Content::Unreadable(cause(&error)) }
            }
        });
        if entries.len() > MAX_ENTRIES {
            return Err(too_many_entries(root));
        }
    }
    Ok(entries)
}
