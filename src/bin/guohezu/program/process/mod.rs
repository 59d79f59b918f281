//! One process and its descendants, watched until they end or pass a limit.

mod exit;
mod family;
mod orphans;
#[cfg_attr(not(target_os = "linux"), path = "usage_elsewhere.rs")]
mod usage;

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

pub use self::exit::Exit;
pub use self::family::Family;
use self::usage::Meter;
#[cfg(target_os = "linux")]
pub use self::usage::own_status;
use super::interrupt;

/// However busy the machine is, nothing runs for longer than this many times its limit.
const MOST_SLOWDOWN: u32 = 30;
/// Most runs are over sooner, and until then it is asked only whether they are.
const FIRST_READING: Duration = Duration::from_millis(4);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// Peak resident memory, in bytes.
    pub memory: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Exited(Exit),
    TimedOut,
    OutOfMemory,
    Flooded,
}

/// What is charged to a process tree.
pub struct Cost {
    pub time: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
}

/// Runs `work` with signals held back, then kills every process that it left behind.
pub fn supervised<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    interrupt::deferred(|| {
        scopeguard::defer!(orphans::kill_all());
        work()
    })
}

/// Why `tree` stopped, and what it cost. All of it is dead by then.
pub fn watch(
    mut tree: Family,
    limits: Limits,
    runs_per_core: u32,
    is_flooded: impl Fn() -> bool,
) -> Result<(Stop, Cost)> {
    let (started, mut meter) = (Instant::now(), Meter::new(tree.id()));
    let mut memory = 0;
    loop {
        thread::sleep((started.elapsed() / 8).clamp(Duration::from_micros(250), Duration::from_millis(4)));
        interrupt::poll()?;
        // Before the wait, which takes the process's figures away.
        let wall = started.elapsed();
        let reading = (wall >= FIRST_READING).then(|| meter.read(wall, runs_per_core));
        let ended = tree.try_wait()?;
        let Some((time, resident)) = reading.or(ended.map(|_| (wall, 0))) else { continue };
        let peak = ended.map(|(_, peak)| peak).filter(|&peak| usage::is_childs_own(peak));
        memory = memory.max(resident).max(peak.unwrap_or(0));
        let stop = match ended {
            _ if is_flooded() => Stop::Flooded,
            _ if limits.memory.is_some_and(|limit| memory > limit) => Stop::OutOfMemory,
            Some((exit, _)) => Stop::Exited(exit),
            None if time > limits.time || wall > limits.time * MOST_SLOWDOWN * runs_per_core => {
                Stop::TimedOut
            }
            None => continue,
        };
        drop(tree);
        if !matches!(stop, Stop::Exited(_)) {
            orphans::kill_all();
        }
        return Ok((stop, Cost { time, memory }));
    }
}

/// As many of `wanted` jobs as the limit on open files leaves room for.
pub fn affordable_jobs(wanted: usize) -> usize {
    #[cfg(unix)]
    if let Ok((open_files, _)) = nix::sys::resource::getrlimit(nix::sys::resource::Resource::RLIMIT_NOFILE) {
        const SPARE_FILES: usize = 24;
        const FILES_PER_JOB: usize = 10;
        let open_files = usize::try_from(open_files).unwrap_or(usize::MAX);
        return wanted.min(open_files.saturating_sub(SPARE_FILES) / FILES_PER_JOB).max(1);
    }
    wanted
}

/// Lets solutions have a stack of `bytes`, as judges do, and leave no core file.
#[cfg(unix)]
pub fn allow_stack(bytes: u64) {
    use nix::sys::resource::{Resource, getrlimit, setrlimit};

    // Children inherit our limits. If they cannot be changed, the system's hold.
    let _ = getrlimit(Resource::RLIMIT_STACK).and_then(|(soft, hard)| {
        setrlimit(Resource::RLIMIT_STACK, soft.max((bytes as nix::libc::rlim_t).min(hard)), hard)
    });
    let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
}
