//! The lines of a file as people save it, in constant memory.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::terminal::{cause, path_name};

const MAX_LINE_BYTES: usize = 16 << 20;
const CHUNK_BYTES: usize = 1 << 16;

pub struct Lines {
    name: String,
    reader: Box<dyn Read>,
    buffer: Vec<u8>,
    current: Range<usize>,
    unread: Range<usize>,
    number: u64,
    ending: Ending,
}

/// What ended the current piece.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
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
        let reader =
            Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader));
        let buffer = vec![0; CHUNK_BYTES];
        Self { name, reader, buffer, current: 0..0, unread: 0..0, number: 0, ending: Ending::LineFeed }
    }

    /// Moves to the next line, if there is one.
    pub fn advance(&mut self) -> Result<bool> {
        self.advance_after(&mut || Ok(()))
    }

    /// As [`advance`](Self::advance), and calls `before_waiting` before each read.
    #[inline]
    pub fn advance_after(&mut self, before_waiting: &mut impl FnMut() -> io::Result<()>) -> Result<bool> {
        let found = self.advance_piece(before_waiting)?;
        self.ensure_whole()?;
        Ok(found)
    }

    /// Moves to the next line, or to the next piece of a line above the limit.
    #[inline]
    pub fn advance_piece(&mut self, before_waiting: &mut impl FnMut() -> io::Result<()>) -> Result<bool> {
        let mut searched = 0;
        let (length, ending) = loop {
            if self.ending == Ending::EndOfInput {
                return Ok(false);
            }
            if self.ending == Ending::CarriageReturn && !self.unread.is_empty() {
                self.unread.start += usize::from(self.buffer[self.unread.start] == b'\n');
                self.ending = Ending::LineFeed;
            }
            let unread = &self.buffer[self.unread.clone()];
            if let Some(offset) = memchr::memchr2(b'\n', b'\r', &unread[searched..]) {
                let length = searched + offset;
                break (
                    length,
                    if unread[length] == b'\n' { Ending::LineFeed } else { Ending::CarriageReturn },
                );
            }
            searched = unread.len();
            if searched > MAX_LINE_BYTES {
                // Cutting after an ASCII byte splits no character.
                break (
                    unread.iter().rposition(u8::is_ascii).map_or(searched, |last| last + 1),
                    Ending::LengthLimit,
                );
            }
            before_waiting()?;
            if self.refill()? == 0 {
                break (searched, Ending::EndOfInput);
            }
        };
        let found = length > 0 || ending != Ending::EndOfInput;
        self.number += u64::from(found && self.ending != Ending::LengthLimit);
        self.current = self.unread.start..self.unread.start + length;
        self.unread.start +=
            length + usize::from(matches!(ending, Ending::LineFeed | Ending::CarriageReturn));
        self.ending = ending;
        Ok(found)
    }

    fn refill(&mut self) -> Result<usize> {
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
            self.unread = 0..self.unread.len();
        }
        if self.buffer.len() < self.unread.end + CHUNK_BYTES / 2 {
            self.buffer.resize(self.unread.end + CHUNK_BYTES, 0);
        }
        let read = self.reader.read(&mut self.buffer[self.unread.end..]);
        let read = read.map_err(|error| unreadable(&self.name, &error))?;
        self.unread.end += read;
        Ok(read)
    }

    #[inline]
    pub fn ensure_whole(&self) -> Result<()> {
        if self.ending != Ending::LengthLimit {
            return Ok(());
        }
        let limit = MAX_LINE_BYTES >> 20;
        Err(self.error(tr!(
            "the line is longer than the limit of {limit} MiB",
            "这一行超过了 {limit} MiB 的长度上限"
        )))
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.current.clone()]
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

/// The text with ASCII in place of what a Chinese keyboard or a word processor puts there.
pub fn normalised(bytes: &[u8]) -> Cow<'_, str> {
    /// The end-of-file mark of DOS, which Ctrl-Z leaves behind.
    const SUBSTITUTE: char = '\x1a';
    let text = String::from_utf8_lossy(bytes);
    if text.is_ascii() && !text.contains(SUBSTITUTE) {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        plain.push(match character {
            '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
            '、' => ',',
            '。' => '.',
            '【' | '「' => '[',
            '】' | '」' => ']',
            '“' | '”' => '"',
            '‘' | '’' => '\'',
            '−' => '-',
            '\t' => '\t',
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | SUBSTITUTE => {
                // Between two digits it might join them or part them, so it stays and is refused.
                let inside_word = plain.ends_with(char::is_alphanumeric)
                    && characters.peek().is_some_and(|next| next.is_alphanumeric());
                if !inside_word {
                    continue;
                }
                character
            }
            _ if character.is_whitespace() => ' ',
            _ => character,
        });
    }
    plain.into()
}

/// Why `text` is unreadable, if its file is in an encoding that we do not read.
pub fn encoding_problem(text: &str) -> Option<super::Problem> {
    text.contains([char::REPLACEMENT_CHARACTER, '\0']).then(|| {
        tr!(
            "this is not UTF-8 text (perhaps GBK, UTF-16 without a BOM, or no text at all)\nSave the file as UTF-8.",
            "这不是 UTF-8 文本（可能是 GBK、不带 BOM 的 UTF-16，或者不是文本文件）\n请把文件另存为 UTF-8 编码。"
        )
    })
}
