//! A spinner or a bar on standard error, if that is a terminal and a task outlasts a second.
//!
//! One thread draws all tasks, so that starting a task costs next to nothing.

use std::io::{self, IsTerminal};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(100);

static TASKS: Mutex<Vec<Weak<Mutex<Task>>>> = Mutex::new(Vec::new());
static WATCHED: LazyLock<bool> =
    LazyLock::new(|| io::stderr().is_terminal() && thread::Builder::new().spawn(watch).is_ok());

struct Task {
    label: &'static str,
    started: Instant,
    done: u64,
    total: Option<usize>,
    bar: Option<ProgressBar>,
}

/// The task lasts until this and its clones are dropped.
#[must_use]
#[derive(Clone)]
pub struct Progress(Option<Arc<Mutex<Task>>>);

impl Progress {
    /// For work that is part of a larger task.
    pub fn hidden() -> Self {
        Self(None)
    }

    pub fn spinner(label: &'static str) -> Self {
        Self::start(label, None)
    }

    pub fn counting() -> Self {
        Self::spinner(t!("counting", "正在计算"))
    }

    pub fn bar(label: &'static str, total: usize) -> Self {
        Self::start(label, Some(total))
    }

    fn start(label: &'static str, total: Option<usize>) -> Self {
        Self(WATCHED.then(|| {
            let task =
                Arc::new(Mutex::new(Task { label, started: Instant::now(), done: 0, total, bar: None }));
            let mut tasks = locked(&TASKS);
            tasks.retain(|task| task.strong_count() > 0);
            tasks.push(Arc::downgrade(&task));
            task
        }))
    }

    /// Begins the next part of the task: a bar if it has a `total`, else a spinner.
    pub fn stage(&self, label: &'static str, total: Option<usize>) {
        if let Some(task) = &self.0 {
            let mut task = locked(task);
            (task.label, task.total, task.done) = (label, total, 0);
        }
    }

    pub fn advance(&self) {
        if let Some(task) = &self.0 {
            locked(task).done += 1;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(task) = self.0.take() {
            // Between frames, so that the bar is gone before anything more is printed.
            let _frame = locked(&TASKS);
            drop(task);
        }
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn watch() {
    loop {
        thread::sleep(FRAME);
        // There is one line to draw on, and the oldest task has it.
        let tasks = locked(&TASKS);
        if let Some(task) = tasks.iter().find_map(Weak::upgrade) {
            locked(&task).draw();
        }
    }
}

impl Task {
    fn draw(&mut self) {
        let elapsed = self.started.elapsed();
        if elapsed < DELAY {
            return;
        }
        let template = match self.total {
            Some(_) => "{msg} [{bar:30}] {pos}/{len} {elapsed}",
            None => "{spinner} {msg} {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = self.bar.get_or_insert_with(|| ProgressBar::new_spinner().with_elapsed(elapsed));
        bar.set_style(style.tick_chars(r"|/-\ ").progress_chars("=> "));
        bar.set_message(self.label);
        bar.update(|state| {
            state.set_len(self.total.unwrap_or(0) as u64);
            state.set_pos(self.done);
        });
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
