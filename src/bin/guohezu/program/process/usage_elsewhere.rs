//! The time and memory of a running process, on Windows and macOS.
//!
//! They do not say how long it waited for a core, so time is processor time, or a share of wall time.

use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// A reading lists every process of the system, so it is taken seldom.
const INTERVAL: Duration = Duration::from_millis(40);
/// A program that sleeps is stopped after this many times the limit.
const PATIENCE: u32 = 3;

pub struct Meter {
    root: Pid,
    system: System,
    last_reading: Duration,
}

impl Meter {
    pub fn new(root: u32) -> Self {
        Self { root: Pid::from_u32(root), system: System::new(), last_reading: Duration::ZERO }
    }

    /// The time charged so far, and the bytes that are resident now.
    pub fn read(&mut self, wall: Duration, runs_per_core: u32) -> (Duration, u64) {
        if wall > self.last_reading + INTERVAL {
            self.last_reading = wall;
            let figures = ProcessRefreshKind::nothing().with_cpu().with_memory();
            self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, figures);
        }
        let (mut ran, mut resident, mut family) = (0, 0, vec![self.root]);
        let mut index = 0;
        while let Some(&id) = family.get(index) {
            index += 1;
            let Some(process) = self.system.process(id) else { continue };
            (ran, resident) = (ran.max(process.accumulated_cpu_time()), resident + process.memory());
            // Windows reuses ids, so an older process may name this one as its parent.
            let children = self.system.processes().values().filter(|child| {
                child.parent() == Some(id)
                    && child.start_time() >= process.start_time()
                    && !family.contains(&child.pid())
            });
            family.extend(children.map(sysinfo::Process::pid).collect::<Vec<_>>());
        }
        (Duration::from_millis(ran).max(wall / (PATIENCE * runs_per_core)), resident)
    }
}

pub fn is_childs_own(_: u64) -> bool {
    true
}
