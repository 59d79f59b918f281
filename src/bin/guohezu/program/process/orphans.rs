//! Descendants that left their process group, and so outlive its killing.
//!
//! Linux hands them to us when their parent dies. On Windows the job object holds them; on other
//! systems they are out of reach.

#[cfg(target_os = "linux")]
pub use self::linux::{kill_all, spare, stop_sparing};

#[cfg(not(target_os = "linux"))]
pub fn spare<T>(spawn: impl FnOnce() -> T) -> T {
    spawn()
}

#[cfg(not(target_os = "linux"))]
pub fn stop_sparing(_: u32) {}

#[cfg(not(target_os = "linux"))]
pub fn kill_all() {}

#[cfg(target_os = "linux")]
mod linux {
    use std::collections::HashSet;
    use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError, RwLock};
    use std::{fs, io};

    use nix::sys::signal::{Signal, kill};
    use nix::sys::{prctl, wait};
    use nix::unistd::{Pid, getpgid, getpgrp};
    use process_wrap::std::ChildWrapper;

    use crate::program::process::usage::numbers;

    /// The processes and groups that some check is still watching, or that were never ours.
    static SPARED: LazyLock<Mutex<HashSet<Pid>>> = LazyLock::new(|| {
        let _ = prctl::set_child_subreaper(true);
        // A shell that ran `exec guohezu` may have passed its own children on to us.
        Mutex::new(children().chain([getpgrp()]).collect())
    });
    /// Keeps a sweep from meeting a child that is born but not yet spared.
    static BIRTHS: RwLock<()> = RwLock::new(());

    fn spared() -> MutexGuard<'static, HashSet<Pid>> {
        SPARED.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn spare(
        spawn: impl FnOnce() -> io::Result<Box<dyn ChildWrapper>>,
    ) -> io::Result<Box<dyn ChildWrapper>> {
        LazyLock::force(&SPARED);
        let _birth = BIRTHS.read();
        spawn().inspect(|child| spared().extend([Pid::from_raw(child.id() as i32)]))
    }

    pub fn stop_sparing(id: u32) {
        spared().remove(&Pid::from_raw(id as i32));
    }

    /// Safe while other checks run: their processes are spared.
    pub fn kill_all() {
        loop {
            let children: Vec<Pid> = children().collect();
            let (_no_births, spared) = (BIRTHS.write(), spared());
            let is_orphan = |child: &Pid| {
                !spared.contains(child) && getpgid(Some(*child)).is_ok_and(|group| !spared.contains(&group))
            };
            let killed: Vec<Pid> = children
                .into_iter()
                .filter(is_orphan)
                .filter(|&orphan| kill(orphan, Signal::SIGKILL).is_ok())
                .collect();
            if killed.into_iter().filter(|&orphan| wait::waitpid(orphan, None).is_ok()).count() == 0 {
                return;
            }
        }
    }

    fn children() -> impl Iterator<Item = Pid> {
        let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
        threads.flat_map(|thread| numbers(&thread.path().join("children"))).map(|id| Pid::from_raw(id as i32))
    }
}
