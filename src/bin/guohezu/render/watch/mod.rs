//! `check --watch` on a full screen. News of the checks and the pupil's keys change the `Hints`, which are drawn anew.

mod hints;
mod screen;

use std::io;
use std::path::Path;

use anyhow::{Error, Result};
use crossterm::event::{KeyCode, KeyModifiers};

use self::hints::Hints;
use self::screen::Screen;
use super::events::{Events, Heard};
use crate::check::{Reveal, Settings, Watcher};
use crate::program::{Interrupted, interrupt, supervised};
use crate::terminal::{FullScreen, Palette, cause};

/// Runs until the user leaves. No hint goes beyond `most`.
pub fn run(path: &Path, settings: Settings, most: Reveal, palette: Palette) -> Result<()> {
    supervised(|| {
        let (mut terminal, events) = (FullScreen::enter().map_err(unusable)?, Events::listen());
        let (mut hints, mut screen) = (Hints::up_to(most), Screen::new(path, palette));
        let (mut watcher, mut is_stale) = (Watcher::start(path.into(), settings), true);
        loop {
            while let Some(news) = watcher.news() {
                hints.take(news);
                (screen.top, is_stale) = (0, true);
            }
            interrupt::poll()?;
            if is_stale {
                terminal.draw(|size| screen.lines(&hints, size)).map_err(unusable)?;
            }
            let heard = events.hear().map_err(unusable)?;
            is_stale = !matches!(heard, Heard::Nothing);
            let key = match heard {
                Heard::Key(key) if !key.is_release() => key,
                Heard::Closed => return Ok(()),
                _ => continue,
            };
            match key.code {
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => {
                    return Err(Interrupted.into());
                }
                KeyCode::Char('q' | 'Q') => return Ok(()),
                KeyCode::Char('h' | 'H') => hints.ask(),
                KeyCode::Char('r' | 'R') => watcher.check_again(),
                KeyCode::Up => screen.top = screen.top.saturating_sub(1),
                KeyCode::Down => screen.top += 1,
                _ => {}
            }
        }
    })
}

fn unusable(error: io::Error) -> Error {
    Error::msg(tr!("cannot use the terminal: {}", "无法使用终端：{}", cause(&error)))
}
