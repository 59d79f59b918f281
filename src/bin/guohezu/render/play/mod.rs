//! The board on a full screen. A key becomes an `Action`, which changes the `Scene`, which is drawn anew.

mod keys;
mod overlay;
mod scene;
mod screen;
mod scrolling;
mod status;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use crossterm::event::{self, Event};

use self::keys::Action;
pub use self::scene::{MAX_SIDE, Scene};
use self::screen::Screen;
use crate::program::interrupt;
use crate::terminal::{FullScreen, Palette, cause};

/// Slow enough to follow each sum. Holding a step key is faster.
const STEP_TIME: Duration = Duration::from_millis(500);
/// How soon a signal is noticed.
const POLL_TIME: Duration = Duration::from_millis(50);

/// Runs until the user leaves. The terminal is given back after that, an error, a signal or a panic.
pub fn run(scene: &mut Scene, palette: Palette) -> Result<()> {
    interrupt::deferred(|| interact(&mut FullScreen::enter().map_err(unusable)?, scene, palette))
}

fn interact(terminal: &mut FullScreen, scene: &mut Scene, palette: Palette) -> Result<()> {
    let (events, mut screen, mut next_step) = (listen(), Screen::new(palette), Instant::now());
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

/// Events are read on a thread of their own, since crossterm's read never returns once the terminal has closed.
fn listen() -> Receiver<io::Result<Event>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || while sender.send(event::read()).is_ok() {});
    receiver
}

/// `None` if something else happened, such as a resize.
fn next_action(events: &Receiver<io::Result<Event>>, next_step: Option<Instant>) -> Result<Option<Action>> {
    loop {
        interrupt::poll()?;
        match events.recv_timeout(POLL_TIME) {
            Ok(event) => return Ok(event.map_err(unusable)?.as_key_event().and_then(Action::of)),
            Err(RecvTimeoutError::Timeout) if io::stdout().is_terminal() => {}
            Err(_) => return Ok(Some(Action::Quit)),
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
