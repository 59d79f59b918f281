//! What happens at a full screen, heard in a way that notices a signal or a closed terminal too.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyEvent};

/// How soon a signal or a save is noticed.
const POLL_TIME: Duration = Duration::from_millis(50);

pub enum Heard {
    Key(KeyEvent),
    /// Such as a resize.
    Other,
    Nothing,
    Closed,
}

pub struct Events(Receiver<io::Result<Event>>);

impl Events {
    /// They are read on a thread of their own, since crossterm's read never returns once the terminal has closed.
    pub fn listen() -> Self {
        let (sender, receiver) = mpsc::sync_channel(0);
        thread::spawn(move || while sender.send(event::read()).is_ok() {});
        Self(receiver)
    }

    /// Waits for a moment at most.
    pub fn hear(&self) -> io::Result<Heard> {
        Ok(match self.0.recv_timeout(POLL_TIME) {
            Ok(event) => event?.as_key_event().map_or(Heard::Other, Heard::Key),
            Err(RecvTimeoutError::Timeout) if io::stdout().is_terminal() => Heard::Nothing,
            Err(_) => Heard::Closed,
        })
    }
}
