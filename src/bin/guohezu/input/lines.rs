//! The lines of a file as people save it, in constant memory.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::Result;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::normalised;
use crate::terminal::{cause, path_name};

const MAX_LINE_BYTES: usize = 16 << 20;
/// All of it is zeroed before the first read, which a single case pays for page by page.
const BUFFER_BYTES: usize = 16 << 10;

pub struct Lines {
    name: String,
    reader: BufReader<Box<dyn Read>>,
    line: Vec<u8>,
    number: u64,
    end: LineEnd,
}

/// What ended the current piece.
#[derive(Clone, Copy, PartialEq)]
enum LineEnd {
    LineFeed,
    /// A line feed may follow, but waiting to see would hold back an answer.
    CarriageReturn,
    LengthLimit,
    EndOfInput,
}

impl Lines {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::new(t!("standard input", "标准输入").into(), io::stdin().lock()));
        }
        let name = path_name(path);
        let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
        Ok(Self::new(name, file))
    }

    pub fn new(name: String, reader: impl Read + 'static) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
        let reader = BufReader::with_capacity(BUFFER_BYTES, Box::new(decoded) as Box<dyn Read>);
        Self { name, reader, line: Vec::new(), number: 0, end: LineEnd::LineFeed }
    }

    /// Moves to the next line, if there is one.
    pub fn advance(&mut self) -> Result<bool> {
        self.advance_after(&mut || Ok(()))
    }

    /// As [`advance`](Self::advance), and calls `before_waiting` before each read.
    pub fn advance_after(&mut self, before_waiting: &mut impl FnMut() -> io::Result<()>) -> Result<bool> {
        let found = self.advance_piece(before_waiting)?;
        self.ensure_whole()?;
        Ok(found)
    }

    /// Moves to the next line, or to the next piece of a line above the limit.
    pub fn advance_piece(&mut self, before_waiting: &mut impl FnMut() -> io::Result<()>) -> Result<bool> {
        let starts_line = self.end != LineEnd::LengthLimit;
        self.line.clear();
        while self.end != LineEnd::EndOfInput {
            if self.reader.buffer().is_empty() {
                before_waiting()?;
            }
            let ahead = self.reader.fill_buf().map_err(|error| unreadable(&self.name, &error))?;
            let Some(&first) = ahead.first() else {
                self.end = LineEnd::EndOfInput;
                break;
            };
            if std::mem::replace(&mut self.end, LineEnd::LineFeed) == LineEnd::CarriageReturn
                && first == b'\n'
            {
                self.reader.consume(1);
                continue;
            }
            if self.line.len() > MAX_LINE_BYTES && starts_character(first, &self.line) {
                self.end = LineEnd::LengthLimit;
                break;
            }
            let most = if self.line.len() > MAX_LINE_BYTES { 1 } else { ahead.len() };
            let Some(length) = memchr::memchr2(b'\n', b'\r', &ahead[..most]) else {
                self.line.extend_from_slice(&ahead[..most]);
                self.reader.consume(most);
                continue;
            };
            self.line.extend_from_slice(&ahead[..length]);
            self.end = if ahead[length] == b'\n' { LineEnd::LineFeed } else { LineEnd::CarriageReturn };
            self.reader.consume(length + 1);
            break;
        }
        let found = !self.line.is_empty() || self.end != LineEnd::EndOfInput;
        self.number += u64::from(found && starts_line);
        // The fence around a block pasted from Markdown counts as a blank line.
        if self.line.strip_prefix(b"```").is_some_and(|language| language.iter().all(u8::is_ascii_alphabetic))
        {
            self.line.clear();
        }
        Ok(found)
    }

    /// Passes the next line if `read` makes something of it in the buffer, and gives its length with its line feed.
    #[inline(always)]
    pub fn take_buffered<T>(&mut self, read: fn(&[u8]) -> Option<(T, usize)>) -> Option<T> {
        let ahead = self.reader.buffer();
        let skipped = usize::from(self.end == LineEnd::CarriageReturn && ahead.first() == Some(&b'\n'));
        let (value, length) = read(&ahead[skipped..])?;
        self.reader.consume(skipped + length);
        (self.number, self.end) = (self.number + 1, LineEnd::LineFeed);
        Some(value)
    }

    pub fn ensure_whole(&self) -> Result<()> {
        if self.end != LineEnd::LengthLimit {
            return Ok(());
        }
        let limit = MAX_LINE_BYTES >> 20;
        Err(self.error(tr!(
            "the line is longer than the limit of {limit} MiB",
            "这一行超过了 {limit} MiB 的长度上限"
        )))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.line
    }

    /// The line, [`normalised`].
    pub fn text(&self) -> Cow<'_, str> {
        normalised(self.bytes())
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn error(&self, problem: impl Display) -> anyhow::Error {
        self.error_at(self.number, problem)
    }

    pub fn error_at(&self, line: u64, problem: impl Display) -> anyhow::Error {
        anyhow::Error::msg(tr!("{}, line {line}: {problem}", "{} 第 {line} 行：{problem}", self.name))
    }

    /// An error about the file as a whole.
    pub fn file_error(&self, problem: impl Display) -> anyhow::Error {
        anyhow::Error::msg(tr!("{}: {problem}", "{}：{problem}", self.name))
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> anyhow::Error {
    anyhow::Error::msg(tr!("cannot read {name}: {}", "无法读取 {name}：{}", cause(error)))
}

/// Whether `next` may start a piece. A character has at most three bytes that continue it.
fn starts_character(next: u8, line: &[u8]) -> bool {
    let continues = |byte: &u8| (0x80..0xc0).contains(byte);
    !continues(&next) || line.iter().rev().take(3).all(continues)
}
