//! Where results go: standard output, or memory.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;

use super::escape::SafeJson;
use super::{PROSE_WIDTH, Palette, Role, note, prose_width, wrap, wrap_phrases};

pub struct Console {
    out: BufWriter<Sink>,
    pub palette: Palette,
    pub json: bool,
}

impl Console {
    pub fn new() -> Self {
        let stdout = io::stdout().lock();
        let coloured = AutoStream::choice(&stdout) != ColorChoice::Never;
        // Plain text skips anstream, which would search all of it for escape codes.
        let stdout: Box<dyn Write> =
            if coloured { Box::new(AutoStream::always(stdout)) } else { Box::new(stdout) };
        let out = BufWriter::with_capacity(1 << 16, Sink::Stdout(stdout));
        Self { out, palette: Palette { coloured }, json: false }
    }

    /// The text that `write` writes, without colour.
    pub fn capture<E>(write: impl FnOnce(&mut Self) -> Result<(), E>) -> Result<String, E> {
        Self::capture_for(Palette { coloured: false }, PROSE_WIDTH, write)
    }

    /// The same, for a screen of these colours and columns.
    pub fn capture_for<E>(
        palette: Palette,
        width: usize,
        write: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<String, E> {
        let out = BufWriter::with_capacity(0, Sink::Memory(Vec::new(), width.min(PROSE_WIDTH)));
        let mut console = Self { out, palette, json: false };
        write(&mut console)?;
        let Sink::Memory(bytes, _) = console.out.get_ref() else { unreachable!("the sink never changes") };
        Ok(String::from_utf8_lossy(bytes).into())
    }

    /// The width of prose here. What is captured does not depend on the terminal.
    pub fn prose_width(&self) -> usize {
        match self.out.get_ref() {
            Sink::Stdout(_) => prose_width(),
            Sink::Memory(_, width) => *width,
        }
    }

    pub fn json_line(&mut self, value: &impl Serialize) -> io::Result<()> {
        value.serialize(&mut serde_json::Serializer::with_formatter(&mut self.out, SafeJson))?;
        self.write_all(b"\n")
    }

    pub fn heading(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.out, "{}", self.palette.paint(Role::Strong, text))
    }

    /// The first line of a report.
    pub fn verdict(&mut self, is_good: bool, text: &str) -> io::Result<()> {
        writeln!(self.out, "{}", self.palette.paint(if is_good { Role::Good } else { Role::Bad }, text))
    }

    /// A note that follows the results so far.
    pub fn note(&mut self, message: &str) -> io::Result<()> {
        self.flush().map(|()| note(message))
    }

    /// Plain text at the width of prose.
    pub fn paragraph(&mut self, indent: usize, text: &str) -> io::Result<()> {
        self.wrapped(Role::Plain, text, indent, Some(self.prose_width()))
    }

    /// Writes `text`, indented, and wrapped if there is a `width`.
    pub fn wrapped(&mut self, role: Role, text: &str, indent: usize, width: Option<usize>) -> io::Result<()> {
        self.write_lines(role, &wrap(text, width.unwrap_or(usize::MAX).saturating_sub(indent)), indent)
    }

    /// As [`wrapped`](Self::wrapped), but only between phrases.
    pub fn caption(&mut self, role: Role, text: &str, indent: usize, width: Option<usize>) -> io::Result<()> {
        self.write_lines(
            role,
            &wrap_phrases(text, width.unwrap_or(usize::MAX).saturating_sub(indent)),
            indent,
        )
    }

    fn write_lines(&mut self, role: Role, lines: &[Cow<str>], indent: usize) -> io::Result<()> {
        lines
            .iter()
            .try_for_each(|line| writeln!(self.out, "{:indent$}{}", "", self.palette.paint(role, line)))
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

enum Sink {
    Stdout(Box<dyn Write>),
    /// With the width of its prose.
    Memory(Vec<u8>, usize),
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stdout(stdout) => stdout.write(bytes),
            Self::Memory(memory, _) => memory.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Stdout(stdout) => stdout.flush(),
            Self::Memory(..) => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_spells_out_what_a_terminal_would_obey_and_still_parses_to_the_same_text() {
        let text = "答\x1b\x7f\u{9b}2J\u{202e}\u{2066}\u{61c}\u{2028}案";
        let line = Console::capture(|console| console.json_line(&text)).unwrap();
        assert_eq!(line.trim_end(), r#""答\u001b\u007f\u009b2J\u202e\u2066\u061c\u2028案""#);
        assert_eq!(serde_json::from_str::<String>(&line).unwrap(), text);
    }
}
