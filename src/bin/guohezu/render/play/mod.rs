//! The board on a full screen. A key becomes an `Action`, which changes the `Scene`, which is drawn anew.

mod keys;
mod overlay;
mod scene;
mod screen;
mod scrolling;
mod status;
#[cfg(test)]
mod tests;

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Error, Result};

use self::keys::Action;
pub use self::scene::{MAX_SIDE, Scene};
use self::screen::Screen;
use super::events::{Events, Heard};
use crate::program::interrupt;
use crate::terminal::{FullScreen, Palette, cause};

/// Slow enough to follow each sum. Holding a step key is faster.
const STEP_TIME: Duration = Duration::from_millis(500);

/// Runs until the user leaves. The terminal is given back after that, an error, a signal or a panic.
pub fn run(scene: &mut Scene, palette: Palette) -> Result<()> {
    interrupt::deferred(|| interact(&mut FullScreen::enter().map_err(unusable)?, scene, palette))
}

fn interact(terminal: &mut FullScreen, scene: &mut Scene, palette: Palette) -> Result<()> {
    let (events, mut screen, mut next_step) = (Events::listen(), Screen::new(palette), Instant::now());
    loop {
        terminal.draw(|size| screen.lines(scene, size)).map_err(unusable)?;
        match next_action(&events, scene.is_playing().then_some(next_step))? {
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
fn next_action(events: &Events, next_step: Option<Instant>) -> Result<Option<Action>> {
    loop {
        interrupt::poll()?;
        match events.hear().map_err(unusable)? {
            Heard::Key(key) => return Ok(Action::of(key)),
            Heard::Other => return Ok(None),
            Heard::Nothing => {}
            Heard::Closed => return Ok(Some(Action::Quit)),
        }
        if next_step.is_some_and(|due| Instant::now() >= due) {
            return Ok(Some(Action::Tick));
        }
    }
}

fn unusable(error: io::Error) -> Error {
    Error::msg(tr!(
        "cannot use the terminal: {}\nFor the same board as text, use show --grid.",
        "无法使用终端：{}\n要输出文本请用 show --grid。",
        cause(&error)
    ))
}
