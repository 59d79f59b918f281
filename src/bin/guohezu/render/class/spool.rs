//! Pieces of text that wait in a temporary file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, PoisonError};

use anyhow::{Error, Result};

use crate::terminal::{cause, path_name};

pub struct Spool(Mutex<File>);

pub struct Piece {
    start: u64,
    length: u64,
}

impl Spool {
    pub fn new() -> Result<Self> {
        Ok(Self(Mutex::new(tempfile::tempfile().map_err(unusable)?)))
    }

    pub fn put(&self, text: &str) -> Result<Piece> {
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let start = file.seek(SeekFrom::End(0)).map_err(unusable)?;
        file.write_all(text.as_bytes()).map_err(unusable)?;
        Ok(Piece { start, length: text.len() as u64 })
    }

    pub fn get(&self, piece: &Piece) -> io::Result<String> {
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(piece.start))?;
        io::read_to_string((&*file).take(piece.length))
    }
}

fn unusable(error: io::Error) -> Error {
    let (folder, cause) = (path_name(std::env::temp_dir()), cause(&error));
    Error::msg(tr!(
        "cannot write a temporary file in {folder}: {cause}",
        "无法在 {folder} 中写入临时文件：{cause}"
    ))
}
