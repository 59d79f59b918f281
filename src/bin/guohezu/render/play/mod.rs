//! The board on a full screen. A key becomes an `Action`, which changes the `Scene`, which is drawn anew.

mod board;
mod keys;
mod overlay;
mod scene;
mod screen;
mod status;
#[cfg(test)]
mod tests;

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event};

use self::keys::Action;
pub use self::scene::{MAX_SIDE, Scene};
use self::screen::Screen;
use crate::program::interrupt;
use crate::terminal::{Palette, cause};

/// Slow enough to follow each sum. Holding a step key is faster.
const STEP_TIME: Duration = Duration::from_millis(500);
/// How soon a signal is noticed.
const POLL_TIME: Duration = Duration::from_millis(50);

/// Runs until the user leaves. The terminal is given back after that, an error, a signal or a panic.
pub fn run(scene: &mut Scene, palette: Palette) -> Result<()> {
    interrupt::deferred(|| {
        // This also sets the panic hook.
        let result =
            ratatui::try_init().map_err(unusable).and_then(|terminal| interact(terminal, scene, palette));
        let restored = ratatui::try_restore();
        result.and(restored.map_err(unusable))
    })
}

fn interact(mut terminal: DefaultTerminal, scene: &mut Scene, palette: Palette) -> Result<()> {
    let (mut screen, mut next_step) = (Screen::new(palette), Instant::now());
    loop {
        terminal.draw(|frame| screen.draw(frame, scene)).map_err(unusable)?;
        match next_action(scene.is_playing().then_some(next_step))? {
            Some(Action::Quit) => return Ok(()),
            Some(action) => {
                scene.apply(action);
                next_step = Instant::now() + STEP_TIME;
            }
            None => {}
        }
    }
}

/// `None` if something else happened, such as a resize.
fn next_action(next_step: Option<Instant>) -> Result<Option<Action>> {
    while !event::poll(POLL_TIME).map_err(unusable)? {
        interrupt::poll()?;
        if next_step.is_some_and(|due| Instant::now() >= due) {
            return Ok(Some(Action::Tick));
        }
    }
    Ok(match event::read().map_err(unusable)? {
        Event::Key(key) => Action::of(key),
        _ => None,
    })
}

fn unusable(error: io::Error) -> Error {
    Error::msg(tr!(
        "cannot use the terminal: {}\nFor the same board as text, use show --grid.",
        "无法使用终端：{}\n要输出文本请用 show --grid。",
        cause(&error)
    ))
}
