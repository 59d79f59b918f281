//! Standard output and standard error: colour, width, notes and progress.

#[macro_use]
pub mod lang;

mod console;
mod escape;
mod full_screen;
mod palette;
mod progress;
mod window;
mod wrap;

use std::io::{self, Write};

pub use self::console::Console;
pub use self::escape::{escaped, path_name, quoted};
pub use self::full_screen::{FullScreen, Size};
pub use self::palette::{Palette, Role};
pub use self::progress::Progress;
pub use self::window::hold_own_window;
pub use self::wrap::{columns, wrap, wrap_phrases};

/// The width of prose in a pipe, and its widest on a terminal.
const PROSE_WIDTH: usize = 80;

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
