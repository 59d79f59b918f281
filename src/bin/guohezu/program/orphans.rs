//! Descendants that left their process group, and so outlive its killing.
//!
//! Linux hands them to us when their parent dies. On Windows the job object holds them; on other
//! systems they are out of reach.

/// Runs `work`, then kills every process that it left behind.
#[cfg(target_os = "linux")]
pub fn killed_after<T>(work: impl FnOnce() -> T) -> T {
    use nix::sys::signal::{Signal, kill};
    use nix::sys::{prctl, wait};

    // A shell that ran `exec guohezu` may have passed its own children on to us.
    let inherited = children();
    let _ = prctl::set_child_subreaper(true);
    let result = work();
    loop {
        let orphans = children().into_iter().filter(|child| !inherited.contains(child));
        let killed: Vec<_> = orphans.filter(|&orphan| kill(orphan, Signal::SIGKILL).is_ok()).collect();
        if killed.into_iter().filter(|&orphan| wait::waitpid(orphan, None).is_ok()).count() == 0 {
            return result;
        }
    }
}

#[cfg(target_os = "linux")]
fn children() -> Vec<nix::unistd::Pid> {
    let us = std::process::id().to_string();
    let child = |entry: std::fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        // The name in parentheses may hold anything. The state and the parent follow it.
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        (stat.rsplit_once(") ")?.1.split(' ').nth(1)? == us).then_some(nix::unistd::Pid::from_raw(pid))
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}

#[cfg(not(target_os = "linux"))]
pub fn killed_after<T>(work: impl FnOnce() -> T) -> T {
    work()
}
