//! The whole terminal, taken over for keys and redrawing, and given back when this is dropped.

use std::io::{self, IsTerminal, Write};
use std::panic;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

#[derive(Default)]
pub struct FullScreen {
    size: Size,
    shown: Vec<String>,
}

impl FullScreen {
    pub fn is_available() -> bool {
        io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
    }

    pub fn enter() -> io::Result<Self> {
        // A panic's message would vanish with the screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        let screen = Self::default();
        execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap).map(|()| screen)
    }

    /// Shows the lines made for the present size. Only those that have changed are written.
    pub fn draw(&mut self, lines: impl FnOnce(Size) -> Vec<String>) -> io::Result<()> {
        let (width, height) = terminal::size()?;
        let size = Size { width: width.into(), height: height.into() };
        let (mut lines, mut frame) = (lines(size), Vec::new());
        lines.resize(size.height, String::new());
        for (row, line) in (0..height).zip(&lines) {
            if size != self.size || self.shown[usize::from(row)] != *line {
                queue!(frame, MoveTo(0, row), Clear(ClearType::UntilNewLine))?;
                frame.extend(line.as_bytes());
            }
        }
        (self.size, self.shown) = (size, lines);
        io::stdout().write_all(&frame).and_then(|()| io::stdout().flush())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            leave();
        }
    }
}

/// If this fails, the terminal is gone.
fn leave() {
    let _ = execute!(io::stdout(), EnableLineWrap, Show, LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}
