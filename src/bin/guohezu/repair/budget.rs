//! What a search may spend. It counts work and not time, so a busy or slow machine finds the same repair, later.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// Trials that count no steps, such as those that sleep, end the search at this many times the processor time
/// that the work should have taken.
const MOST_SLOWDOWN: u32 = 10;
const LEAST_PATIENCE: Duration = Duration::from_secs(30);

#[derive(Debug, thiserror::Error)]
#[error("out of time")]
pub struct OutOfTime;

/// What each piece of work is reckoned to take on two cores, in microseconds.
pub struct Prices {
    pub build: u64,
    pub proof: u64,
    pub process: u64,
    /// For each trial, and for each of its runs on a light case and on a heavy one.
    pub trial: u64,
    pub runs: [u64; 2],
    /// More, for a trial that uses up its steps.
    pub runaway: u64,
}

pub const COMPILED: Prices =
    Prices { build: 600_000, proof: 1_500_000, process: 2_000, trial: 2, runs: [3, 15], runaway: 300 };
pub const INTERPRETED: Prices =
    Prices { build: 30_000, proof: 600_000, process: 15_000, trial: 200, runs: [40, 150], runaway: 2_000 };

pub struct Budget {
    pub prices: Prices,
    allowed: Duration,
    spent: AtomicU64,
    /// By the trials' processes, without their waits for a core.
    used: AtomicU64,
}

impl Budget {
    pub fn new(allowed: Duration, prices: Prices) -> Self {
        Self { prices, allowed, spent: AtomicU64::new(0), used: AtomicU64::new(0) }
    }

    pub fn spend(&self, price: u64) {
        self.spent.fetch_add(price, Relaxed);
    }

    /// To be asked between steps, when no work is under way, so that the number of jobs changes nothing.
    pub fn check(&self) -> Result<(), OutOfTime> {
        if Duration::from_micros(self.spent.load(Relaxed)) > self.allowed { Err(OutOfTime) } else { Ok(()) }
    }

    pub fn note_use(&self, time: Duration) -> Result<(), OutOfTime> {
        let used = time + Duration::from_micros(self.used.fetch_add(time.as_micros() as u64, Relaxed));
        if used > self.allowed.saturating_mul(MOST_SLOWDOWN).max(LEAST_PATIENCE) {
            Err(OutOfTime)
        } else {
            Ok(())
        }
    }
}
