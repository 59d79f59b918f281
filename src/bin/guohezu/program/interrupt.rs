//! Ctrl-C and its kin, held back until processes are killed and temporary files removed.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use anyhow::Result;

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

impl Interrupted {
    /// What shells report for a process that Ctrl-C ended.
    pub const EXIT_CODE: u8 = 130;
}

/// A signal is sent to the whole process, so every check in it shares this.
#[derive(Default)]
struct Signals {
    arrived: Arc<AtomicBool>,
    is_cancelling: AtomicBool,
    may_exit_at_once: Arc<AtomicBool>,
    deferrals: Mutex<isize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals::default();
    signals.listen();
    signals
});

/// Runs `work`, which must [`poll`] often and clean up when that fails. Calls may nest and overlap.
pub fn deferred<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    SIGNALS.count_deferrals(1);
    let result = {
        scopeguard::defer!(SIGNALS.count_deferrals(-1));
        poll().map_err(Into::into).and_then(|()| work())
    };
    poll()?;
    result
}

/// Interrupts all work, as a signal would, but only until `wait` has seen it end.
pub fn cancelling<T>(wait: impl FnOnce() -> T) -> T {
    SIGNALS.is_cancelling.store(true, SeqCst);
    scopeguard::defer!(SIGNALS.is_cancelling.store(false, SeqCst));
    wait()
}

pub fn poll() -> Result<(), Interrupted> {
    if SIGNALS.arrived.load(SeqCst) || SIGNALS.is_cancelling.load(SeqCst) { Err(Interrupted) } else { Ok(()) }
}

// If a handler cannot be set, the signal still ends the program, only less tidily.
impl Signals {
    fn count_deferrals(&self, change: isize) {
        let mut deferrals = self.deferrals.lock().unwrap_or_else(PoisonError::into_inner);
        *deferrals += change;
        self.may_exit_at_once.store(*deferrals == 0, SeqCst);
    }

    #[cfg(unix)]
    fn listen(&self) {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        use signal_hook::flag;

        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal)) {
            let code = Interrupted::EXIT_CODE.into();
            let _ = flag::register_conditional_shutdown(signal, code, self.may_exit_at_once.clone());
            let _ = flag::register(signal, self.arrived.clone());
        }
    }

    /// When its window is closed, a process lives only until its handler returns. tokio's does not return.
    #[cfg(windows)]
    fn listen(&self) {
        use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

        let Ok(runtime) = tokio::runtime::Builder::new_current_thread().enable_io().build() else { return };
        let signals = runtime.block_on(async { (ctrl_c(), ctrl_break(), ctrl_close()) });
        let (Ok(mut c), Ok(mut pause), Ok(mut close)) = signals else { return };
        let (arrived, may_exit_at_once) = (self.arrived.clone(), self.may_exit_at_once.clone());
        let wait = std::future::poll_fn(move |task| {
            while [c.poll_recv(task), pause.poll_recv(task), close.poll_recv(task)]
                .iter()
                .any(|signal| signal.is_ready())
            {
                arrived.store(true, SeqCst);
                if may_exit_at_once.load(SeqCst) {
                    std::process::exit(Interrupted::EXIT_CODE.into());
                }
            }
            std::task::Poll::<()>::Pending
        });
        std::thread::spawn(move || runtime.block_on(wait));
    }
}

/// Whether we were started with `signal` ignored, as by `nohup`.
#[cfg(target_os = "linux")]
fn is_ignored(signal: i32) -> bool {
    let mask = super::process::own_status("SigIgn:").and_then(|mask| u64::from_str_radix(&mask, 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// A child inherits what is ignored, so it survives its own signal.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_ignored(signal: i32) -> bool {
    let script = format!("ulimit -c 0; kill -{signal} $$");
    std::process::Command::new("/bin/sh").args(["-c", &script]).status().is_ok_and(|status| status.success())
}
