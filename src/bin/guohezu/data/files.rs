//! The files of a folder or a zip, alike.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

use super::archive::Archive;
use super::listed::{Content, Listed, MAX_ENTRIES, decoded, is_hidden, read_within_limit, too_many_entries};
use crate::input::unreadable;
use crate::terminal::{cause, path_name};

pub struct Files {
    root: PathBuf,
    archive: Option<Archive>,
    /// In order of path, without what is hidden.
    pub entries: Vec<Listed>,
}

impl Files {
    /// Lists a zip, or a folder down to `depth` levels.
    pub fn open(root: &Path, depth: usize) -> Result<Self> {
        let metadata = fs::metadata(root).map_err(|error| unreadable(&path_name(root), &error))?;
        let (archive, mut entries) = if metadata.is_dir() {
            (None, walk(root, depth)?)
        } else {
            Archive::open(root).map(|(archive, entries)| (Some(archive), entries))?
        };
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(Self { root: root.into(), archive, entries })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn is_zip(&self) -> bool {
        self.archive.is_some()
    }

    /// Where the entry is, starting with the root as it was given. It is for reading, not for opening.
    pub fn path_of(&self, entry: &Listed) -> String {
        let mut path = self.root.clone();
        path.extend(&entry.path);
        path.to_string_lossy().into_owned()
    }

    /// Where the entry is, as a message shows it.
    pub fn place(&self, entry: &Listed) -> String {
        path_name(self.path_of(entry))
    }

    /// The names that lead from the root to `path`, if that exists and lies beneath it.
    pub fn path_within(&self, path: &Path) -> Option<Vec<String>> {
        let (root, path) = (fs::canonicalize(&self.root).ok()?, fs::canonicalize(path).ok()?);
        Some(names(path.strip_prefix(root).ok()?)).filter(|names| !names.is_empty())
    }

    pub fn read(&self, entry: &Listed) -> Result<Vec<u8>> {
        self.contents(entry).map_err(|error| unreadable(&self.place(entry), &error))
    }

    fn contents(&self, entry: &Listed) -> io::Result<Vec<u8>> {
        match (&entry.content, &self.archive) {
            (Content::OnDisk(path), _) => read_within_limit(File::open(path)?),
            (Content::Zipped(index), Some(archive)) => archive.read(*index),
            (Content::Unreadable(reason), _) => Err(io::Error::other(reason.clone())),
            _ => Err(io::ErrorKind::IsADirectory.into()),
        }
    }
}

fn names(path: &Path) -> Vec<String> {
    path.iter()
        .map(|name| decoded(name.as_encoded_bytes(), cfg!(windows) || name.to_str().is_some()))
        .collect()
}

fn walk(root: &Path, depth: usize) -> Result<Vec<Listed>> {
    let names = |path: &Path| names(path.strip_prefix(root).unwrap_or(path));
    let mut entries = Vec::new();
    let walker = WalkDir::new(root).follow_links(true).min_depth(1).max_depth(depth).into_iter();
    for found in walker.filter_entry(|found| !is_hidden(&found.file_name().to_string_lossy())) {
        entries.push(match found {
            Ok(found) => Listed {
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
                Listed { path, content: Content::Unreadable(cause(&error)) }
            }
        });
        if entries.len() > MAX_ENTRIES {
            return Err(too_many_entries(root));
        }
    }
    Ok(entries)
}
