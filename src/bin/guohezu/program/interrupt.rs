//! Ctrl-C, held back until processes are killed and temporary files removed.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use anyhow::Result;

static DEFERRING: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

impl Interrupted {
    /// What shells report for a process that Ctrl-C ended.
    pub const EXIT_CODE: u8 = 130;
}

/// Runs `work`, which must [`poll`] often and clean up when that fails.
pub fn deferred<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // If this fails, Ctrl-C still ends the program, only less tidily.
        let _ = ctrlc::set_handler(|| {
            REQUESTED.store(true, SeqCst);
            if !DEFERRING.load(SeqCst) {
                std::process::exit(Interrupted::EXIT_CODE.into());
            }
        });
    });
    DEFERRING.store(true, SeqCst);
    let result = poll().map_err(Into::into).and_then(|()| work());
    DEFERRING.store(false, SeqCst);
    poll()?;
    result
}

pub fn poll() -> Result<(), Interrupted> {
    if REQUESTED.load(SeqCst) { Err(Interrupted) } else { Ok(()) }
}
