//! The time and memory of a running process, on Windows and macOS.
//!
//! They do not say how long it waited for a core, so time is processor time, or a share of wall time.

use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// A reading lists every process of the system, so it is taken seldom.
const INTERVAL: Duration = Duration::from_millis(40);
/// A program that sleeps is stopped after this many times the limit.
const PATIENCE: u32 = 5;

pub struct Meter {
    root: Pid,
    system: Option<System>,
    last_reading: Duration,
}

impl Meter {
    pub fn new(root: u32) -> Self {
        Self { root: Pid::from_u32(root), system: None, last_reading: Duration::ZERO }
    }

    /// The time charged so far, and the bytes that are resident now.
    pub fn read(&mut self, wall: Duration, runs_per_core: u32) -> (Duration, u64) {
        let least_time = wall / (PATIENCE * runs_per_core);
        if wall > self.last_reading + INTERVAL {
            self.last_reading = wall;
            self.system = self.system.take().or_else(|| System::new().ok());
            let figures = ProcessRefreshKind::nothing().with_cpu().with_memory();
            if let Some(system) = &mut self.system {
                system.refresh_processes_specifics(ProcessesToUpdate::All, true, figures);
            }
        }
        let Some(system) = &self.system else { return (least_time, 0) };
        let (mut ran, mut resident, mut family) = (0, 0, vec![self.root]);
        let mut index = 0;
        while let Some(&id) = family.get(index) {
            index += 1;
            let Some(process) = system.process(id) else { continue };
            (ran, resident) = (ran.max(process.accumulated_cpu_time()), resident + process.memory());
            // Windows reuses ids, so an older process may name this one as its parent.
            let children = system.processes().values().filter(|child| {
                child.parent() == Some(id)
                    && child.start_time() >= process.start_time()
                    && !family.contains(&child.pid())
            });
            family.extend(children.map(sysinfo::Process::pid).collect::<Vec<_>>());
        }
        // Several threads can use more than the wall time, and Wine gives our own time for any process.
        (Duration::from_millis(ran).clamp(least_time, wall), resident)
    }
}

pub fn is_childs_own(_: u64) -> bool {
    true
}
