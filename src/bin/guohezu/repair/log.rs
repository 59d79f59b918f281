//! Why a repair was chosen or missed, on standard error, when `GUOHEZU_LOG` is set. It is for developers, so in English.

use std::sync::LazyLock;
use std::time::Instant;

pub static STARTED: LazyLock<Option<Instant>> =
    LazyLock::new(|| std::env::var_os("GUOHEZU_LOG").map(|_| Instant::now()));

macro_rules! log {
    ($($message:tt)*) => {
        if let Some(started) = *$crate::repair::log::STARTED {
            eprintln!("{:6.2} repair: {}", started.elapsed().as_secs_f64(), format_args!($($message)*));
        }
    };
}
