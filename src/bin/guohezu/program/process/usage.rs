//! The time and memory of a running process tree, on Linux.
//!
//! Time is wall time less the waits for a core, so a busy machine causes no time-out and sleeping does.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Meter {
    root: u32,
    /// For each thread ever seen, the nanoseconds that it ran and that it waited to run.
    threads: HashMap<PathBuf, (u64, u64)>,
}

impl Meter {
    pub fn new(root: u32) -> Self {
        Self { root, threads: HashMap::new() }
    }

    /// The time charged so far, and the bytes that are resident now.
    pub fn read(&mut self, wall: Duration, _runs_per_core: u32) -> (Duration, u64) {
        let (mut processes, mut resident) = (vec![u64::from(self.root)], 0);
        let mut is_runnable = false;
        while let Some(id) = processes.pop() {
            let process = Path::new("/proc").join(id.to_string());
            resident +=
                status(&process, "VmRSS:").and_then(|size| size.parse::<u64>().ok()).unwrap_or(0) << 10;
            for thread in fs::read_dir(process.join("task")).into_iter().flatten().flatten() {
                let thread = thread.path();
                is_runnable |= status(&thread, "State:").is_some_and(|state| state == "R" || state == "D");
                processes.extend(numbers(&thread.join("children")));
                if let [ran, waited, ..] = numbers(&thread.join("schedstat"))[..] {
                    self.threads.insert(thread, (ran, waited));
                }
            }
        }
        let waited = Duration::from_nanos(self.threads.values().map(|&(_, waited)| waited).sum());
        let ran = Duration::from_nanos(self.threads.values().map(|&(ran, _)| ran).max().unwrap_or(0));
        // A wait is counted only once it is over, so while one may be under way, running time alone is sure.
        let time = if is_runnable && !ran.is_zero() { ran } else { wall.saturating_sub(waited).max(ran) };
        (time, resident)
    }
}

/// Linux starts a child's peak at its parent's, so only a higher one is the child's own.
pub fn is_childs_own(peak: u64) -> bool {
    own_status("VmHWM:").and_then(|size| size.parse::<u64>().ok()).is_none_or(|ours| peak > ours << 10)
}

pub fn own_status(key: &str) -> Option<String> {
    status(Path::new("/proc/self"), key)
}

/// The first word after `key`.
fn status(process: &Path, key: &str) -> Option<String> {
    let status = fs::read(process.join("status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    status.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next().map(Into::into)
}

pub(super) fn numbers(path: &Path) -> Vec<u64> {
    let text = fs::read_to_string(path).unwrap_or_default();
    text.split_whitespace().filter_map(|number| number.parse().ok()).collect()
}
