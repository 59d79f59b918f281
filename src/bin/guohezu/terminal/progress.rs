//! A spinner or a bar on standard error, if that is a terminal and a task outlasts a second.
//!
//! One thread watches all tasks in turn, so that starting a task costs next to nothing.

use std::io::{self, IsTerminal};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(100);

static TASK: Mutex<Option<Task>> = Mutex::new(None);
static WATCHED: LazyLock<bool> =
    LazyLock::new(|| io::stderr().is_terminal() && thread::Builder::new().spawn(watch).is_ok());

struct Task {
    label: &'static str,
    started: Instant,
    done: u64,
    total: Option<u64>,
    bar: Option<ProgressBar>,
}

/// The task lasts until this is dropped.
#[must_use]
pub struct Progress(());

impl Progress {
    pub fn spinner(label: &'static str) -> Self {
        Self::start(label, None)
    }

    pub fn counting() -> Self {
        Self::spinner(t!("counting", "正在计算"))
    }

    pub fn bar(label: &'static str, total: usize) -> Self {
        Self::start(label, Some(total as u64))
    }

    fn start(label: &'static str, total: Option<u64>) -> Self {
        if *WATCHED {
            *task() = Some(Task { label, started: Instant::now(), done: 0, total, bar: None });
        }
        Self(())
    }

    pub fn advance(&self) {
        if let Some(task) = task().as_mut() {
            task.done += 1;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = task().take().and_then(|task| task.bar) {
            bar.finish_and_clear();
        }
    }
}

fn task() -> MutexGuard<'static, Option<Task>> {
    TASK.lock().unwrap_or_else(PoisonError::into_inner)
}

fn watch() {
    loop {
        thread::sleep(FRAME);
        if let Some(task) = task().as_mut().filter(|task| task.started.elapsed() >= DELAY) {
            task.draw();
        }
    }
}

impl Task {
    fn draw(&mut self) {
        let bar = self.bar.get_or_insert_with(|| {
            let (bar, template) = match self.total {
                Some(total) => (ProgressBar::new(total), "{msg} [{bar:30}] {pos}/{len} {elapsed}"),
                None => (ProgressBar::new_spinner(), "{spinner} {msg} {elapsed}"),
            };
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            bar.with_style(style.tick_chars(r"|/-\ ").progress_chars("=> "))
                .with_message(self.label)
                .with_elapsed(self.started.elapsed())
        });
        bar.set_position(self.done);
        bar.tick();
    }
}
