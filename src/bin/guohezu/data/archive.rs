//! Zips. An entry is only ever read into memory, so neither its name nor a link can lead anywhere.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Error, Result};
use zip::read::ZipFileEntry;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipArchive, ZipWriter};

use super::layout::PackedFile;
use super::listed::{Content, Listed, MAX_ENTRIES, decoded, is_hidden, read_within_limit, too_many_entries};
use crate::input::unreadable;
use crate::program::interrupt;
use crate::terminal::lang::list;
use crate::terminal::{note, path_name, quoted};

/// Hundreds of pupils may each hand in an .exe of a few megabytes.
const MAX_UNPACKED_BYTES: u64 = 2 << 30;
const UTF8_NAME_FLAG: u16 = 1 << 11;
/// Deflating a shorter file would not shrink it.
const SHORTEST_DEFLATED: usize = 100;

pub struct Archive(Mutex<ZipArchive<BufReader<File>>>);

impl Archive {
    pub fn open(path: &Path) -> Result<(Self, Vec<Listed>)> {
        let name = path_name(path);
        let not_a_zip = || {
            Error::msg(tr!(
                "{name} is neither a folder nor a whole zip\nUnpack other archives, such as .rar and .7z, first.",
                "{name} 既不是文件夹，也不是完整的 zip 文件\n.rar、.7z 等压缩包请先解压。"
            ))
        };
        // Opening a named pipe would wait for ever.
        if !path.is_file() {
            return Err(not_a_zip());
        }
        let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
        let zip = ZipArchive::new(BufReader::new(file)).map_err(|_| not_a_zip())?;
        if zip.len() > MAX_ENTRIES {
            return Err(too_many_entries(path));
        }
        let headers: Result<Vec<_>, _> = (0..zip.len()).map(|index| zip.by_index_data(index)).collect();
        let headers = headers.map_err(|_| not_a_zip())?;
        if headers.iter().map(ZipFileEntry::size).fold(0, u64::saturating_add) > MAX_UNPACKED_BYTES {
            let limit = MAX_UNPACKED_BYTES >> 30;
            fail!(
                "{name} unpacks to more than the limit of {limit} GiB",
                "{name} 解压后超过了 {limit} GiB 的上限"
            );
        }
        if headers.iter().any(ZipFileEntry::encrypted) {
            fail!("{name} is locked with a password; unpack it first", "{name} 有密码，请先解压");
        }
        let repeated = match zip.has_duplicate_names() {
            true => repeated_names(path, zip.central_directory_start()).map_err(|_| not_a_zip())?,
            false => HashSet::new(),
        };
        let entries = entries(&name, &headers);
        let mut paths = HashSet::new();
        let is_second = |entry: &&Listed| match entry.content {
            Content::Zipped(index) => {
                repeated.contains(headers[index].name_raw()) || !paths.insert(entry.path.clone())
            }
            _ => false,
        };
        if let Some(file) = entries.iter().find(is_second).map(|entry| path_name(entry.path.join("/"))) {
            fail!(
                "{name} holds two files of one name, {file}; unpack it and keep the right one",
                "{name} 里有重名的文件 {file}，请先解压并保留正确的那个"
            );
        }
        Ok((Self(Mutex::new(zip)), entries))
    }

    pub fn read(&self, index: usize) -> io::Result<Vec<u8>> {
        let mut zip = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let method = zip.by_index_data(index)?.compression();
        if ![CompressionMethod::Stored, CompressionMethod::Deflated].contains(&method) {
            return Err(io::Error::other(tr!(
                "it is not packed with Deflate; unpack the zip first",
                "它不是用 Deflate 方式压缩的，请先解压"
            )));
        }
        read_within_limit(zip.by_index(index)?)
    }
}

/// The library keeps one entry of each name, and does not say which had more. The offsets are those of APPNOTE 4.3.12.
fn repeated_names(path: &Path, directory_start: u64) -> io::Result<HashSet<Vec<u8>>> {
    let mut file = BufReader::new(File::open(path)?);
    file.seek(SeekFrom::Start(directory_start))?;
    let (mut header, mut seen, mut repeated) = ([0; 46], HashSet::new(), HashSet::new());
    while file.read_exact(&mut header).is_ok() && header.starts_with(b"PK\x01\x02") {
        let [name, extra, comment] = [28, 30, 32].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
        let mut name = vec![0; name.into()];
        file.read_exact(&mut name)?;
        file.seek_relative(i64::from(extra) + i64::from(comment))?;
        repeated.extend(seen.replace(name));
    }
    Ok(repeated)
}

/// Those that are not hidden.
fn entries(zip_name: &str, headers: &[ZipFileEntry]) -> Vec<Listed> {
    let is_marked_utf8 = |header: &ZipFileEntry| header.flags().as_u16() & UTF8_NAME_FLAG != 0;
    // macOS leaves its UTF-8 unmarked. The names decide together, since 谢伟 in GBK is valid UTF-8 too.
    let all_utf8 = headers.iter().all(|header| str::from_utf8(header.name_raw()).is_ok());
    let (mut entries, mut escaping) = (Vec::new(), Vec::new());
    for (index, header) in headers.iter().enumerate() {
        // Windows PowerShell writes backslashes.
        let name = decoded(header.name_raw(), all_utf8 || is_marked_utf8(header)).replace('\\', "/");
        let path: Vec<String> =
            name.split('/').filter(|name| !["", "."].contains(name)).map(String::from).collect();
        let content = if name.ends_with('/') {
            Content::Folder
        } else if header.is_symlink() {
            Content::Unreadable(tr!(
                "it is a link, and links in a zip are not followed",
                "它是链接，zip 里的链接不会被打开"
            ))
        } else {
            Content::Zipped(index)
        };
        match path.first() {
            None => {}
            Some(first)
                if name.starts_with('/') || first.ends_with(':') || path.iter().any(|name| name == "..") =>
            {
                escaping.push(quoted(&name));
            }
            Some(_) if path.iter().any(|name| is_hidden(name)) => {}
            Some(_) => entries.push(Listed { path, content }),
        }
    }
    if !escaping.is_empty() {
        let escaping = list(escaping, 5);
        note(&tr!(
            "left out of {zip_name}, for a path that leads outside it: {escaping}",
            "{zip_name} 里这些条目的路径指向压缩包之外，已跳过：{escaping}"
        ));
    }
    entries
}

/// A zip of `files`, whose bytes depend on nothing else.
pub fn packed(files: impl Iterator<Item = PackedFile>) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for PackedFile { path, text } in files {
        interrupt::poll()?;
        let method = if text.len() < SHORTEST_DEFLATED {
            CompressionMethod::Stored
        } else {
            CompressionMethod::Deflated
        };
        let options = SimpleFileOptions::DEFAULT
            .compression_method(method)
            .system(System::Unix)
            .unix_permissions(0o644);
        zip.start_file(path, options)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
