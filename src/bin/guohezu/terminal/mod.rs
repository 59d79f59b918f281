//! Standard output and standard error: colour, width, notes and progress.

#[macro_use]
pub mod lang;

mod escape;
mod palette;
mod progress;
mod wrap;

use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;

pub use self::escape::{escaped, path_name, quoted};
pub use self::palette::{Palette, Role};
pub use self::progress::Progress;
pub use self::wrap::wrap;

/// The width of prose in a pipe, and its widest on a terminal.
const PROSE_WIDTH: usize = 80;

/// Where results go.
pub struct Console {
    stdout: BufWriter<Box<dyn Write>>,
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
        let stdout = BufWriter::with_capacity(1 << 16, stdout);
        Self { stdout, palette: Palette { coloured }, json: false }
    }

    pub fn json_line(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stdout, value)?;
        self.write_all(b"\n")
    }

    pub fn heading(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.stdout, "{}", self.palette.paint(Role::Strong, text))
    }

    /// The first line of a report.
    pub fn verdict(&mut self, is_good: bool, text: &str) -> io::Result<()> {
        writeln!(self.stdout, "{}", self.palette.paint(if is_good { Role::Good } else { Role::Bad }, text))
    }

    /// A note that follows the results so far.
    pub fn note(&mut self, message: &str) -> io::Result<()> {
        self.flush().map(|()| note(message))
    }

    /// Plain text at the width of prose.
    pub fn paragraph(&mut self, indent: usize, text: &str) -> io::Result<()> {
        self.wrapped(Role::Plain, text, indent, Some(prose_width()))
    }

    /// Writes `text`, indented, and wrapped if there is a `width`.
    pub fn wrapped(&mut self, role: Role, text: &str, indent: usize, width: Option<usize>) -> io::Result<()> {
        let lines = wrap(text, width.unwrap_or(usize::MAX).saturating_sub(indent));
        lines
            .iter()
            .try_for_each(|line| writeln!(self.stdout, "{:indent$}{}", "", self.palette.paint(role, line)))
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stdout.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

/// The columns of the terminal, unless the output goes elsewhere.
pub fn width() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}

pub fn prose_width() -> usize {
    width().unwrap_or(PROSE_WIDTH).min(PROSE_WIDTH)
}

pub fn note(message: &str) {
    announce(Role::Notice, t!("note: ", "提示："), message);
}

pub fn error(message: &str) {
    announce(Role::Bad, t!("error: ", "错误："), message);
}

fn announce(role: Role, label: &str, message: &str) {
    let label = Palette { coloured: true }.paint(role, label);
    // There is nowhere left to report a failure of standard error.
    let _ = writeln!(anstream::stderr(), "{label}{}", message.replace('\n', "\n  "));
}

/// Why the system refused, in the user's language where the cause is a common one.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => t!("no such file or folder", "文件或文件夹不存在").into(),
        io::ErrorKind::PermissionDenied => t!("permission denied", "没有权限").into(),
        io::ErrorKind::IsADirectory => t!("it is a folder", "它是一个文件夹").into(),
        io::ErrorKind::NotADirectory => t!("not a folder", "不是文件夹").into(),
        io::ErrorKind::StorageFull => t!("no space left on the disk", "磁盘已满").into(),
        _ => error.to_string(),
    }
}
