//! The binary in a terminal of 80 x 24 that can be typed at, resized and closed.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use nix::fcntl::{FcntlArg, FdFlag, OFlag, fcntl};
use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, ttyname};

/// Only so that a test which fails also ends.
const PATIENCE: Duration = Duration::from_secs(240);

pub struct Window {
    child: Child,
    terminal: Option<File>,
    device: std::path::PathBuf,
    parser: vt100::Parser,
}

pub fn wait_until(mut is_so: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !is_so() {
        if started.elapsed() > PATIENCE {
            return false;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    true
}

impl Window {
    /// `setsid` makes the terminal the program's own, as a real window is.
    pub fn open(inner: &Command) -> Self {
        let pty = openpty(&Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }, None).unwrap();
        // Or the program itself would keep the window open.
        fcntl(&pty.master, FcntlArg::F_SETFD(FdFlag::FD_CLOEXEC)).unwrap();
        fcntl(&pty.master, FcntlArg::F_SETFL(OFlag::O_NONBLOCK)).unwrap();
        let end = || pty.slave.try_clone().unwrap();
        let mut command = Command::new("setsid");
        command.arg("--ctty").arg(inner.get_program()).args(inner.get_args());
        for (name, value) in inner.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.current_dir(inner.get_current_dir().unwrap()).env("TERM", "xterm");
        let child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        let (device, parser) = (ttyname(&pty.slave).unwrap(), vt100::Parser::default());
        Self { child, terminal: Some(pty.master.into()), device, parser }
    }

    fn read(&mut self) {
        let mut bytes = Vec::new();
        // It ends with an error once there is nothing more to read.
        let _ = self.terminal.as_mut().map(|terminal| terminal.read_to_end(&mut bytes));
        self.parser.process(&bytes);
    }

    /// The screen, once all of `texts` are on it.
    #[track_caller]
    pub fn showing(&mut self, texts: &[&str]) -> String {
        let is_shown = wait_until(|| {
            self.read();
            texts.iter().all(|text| self.parser.screen().contents().contains(text))
        });
        let screen = self.parser.screen().contents();
        assert!(is_shown, "{texts:?}:\n{screen}");
        screen
    }

    pub fn press(&mut self, keys: &str) {
        self.terminal.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, rows: u16, columns: u16) {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        let mut stty = Command::new("stty");
        stty.arg("-F").arg(&self.device).args(["rows", &rows.to_string(), "cols", &columns.to_string()]);
        assert!(stty.status().unwrap().success());
    }

    pub fn close(&mut self) {
        self.terminal = None;
    }

    /// It must have given the screen back.
    #[track_caller]
    pub fn exit_code(&mut self) -> Option<i32> {
        assert!(wait_until(|| {
            let has_ended = self.child.try_wait().unwrap().is_some();
            self.read();
            has_ended
        }));
        assert!(self.terminal.is_none() || !self.parser.screen().alternate_screen());
        self.child.wait().unwrap().code()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = kill(Pid::from_raw(self.child.id() as i32), Signal::SIGTERM);
            let _ = self.child.wait();
        }
    }
}
