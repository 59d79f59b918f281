//! A process in a group or job object of its own. Dropping it kills the whole of that.

use std::any::Any;
use std::io;
use std::process::{Child, Command};

use anyhow::{Error, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};
use wait4::Wait4;

use super::{Exit, orphans};
use crate::terminal::cause;

pub struct Family {
    child: Box<dyn ChildWrapper>,
    has_exited: bool,
}

impl Family {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Self { child: orphans::spare(|| command.spawn())?, has_exited: false })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// The exit and peak memory of the first process. A judge does not wait for the others.
    pub(super) fn try_wait(&mut self) -> Result<Option<(Exit, u64)>> {
        let first: &mut dyn Any = self.child.inner_mut();
        let first: &mut Child = first.downcast_mut().expect("there is one wrapper");
        let ended = first.try_wait4().map_err(|error| {
            Error::msg(tr!("cannot wait for the program: {}", "无法等待程序结束：{}", cause(&error)))
        })?;
        self.has_exited = ended.is_some();
        Ok(ended.map(|ended| (ended.status.into(), ended.rusage.maxrss)))
    }
}

impl Drop for Family {
    // These fail only if the processes have already gone.
    fn drop(&mut self) {
        let _ = self.child.start_kill();
        if !self.has_exited {
            // It may have left its group.
            let _ = self.child.inner_mut().kill();
        }
        #[cfg(unix)]
        while nix::sys::wait::waitpid(nix::unistd::Pid::from_raw(-(self.id() as i32)), None).is_ok() {}
        #[cfg(windows)]
        let _ = self.child.wait();
        orphans::stop_sparing(self.id());
    }
}
