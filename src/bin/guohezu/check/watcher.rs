//! Checking one source again on every save, on a thread of its own.

use std::panic;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use anyhow::{Error, Result};

use super::saves::{Saves, Stamp};
use super::{Checker, Report, Settings};
use crate::program::{Source, interrupt, supervised};
use crate::terminal::Progress;

pub enum News {
    Started,
    /// What the runs alone show. The rest is being worked out.
    Verdict(Report),
    Finished(Report),
    Failed(Error),
}

/// It holds processes and temporary files, so keep it within `supervised`.
pub struct Watcher {
    path: PathBuf,
    /// One for all saves, with what it has learnt of the compiler.
    checker: Arc<Checker>,
    saves: Saves,
    work: Option<(JoinHandle<()>, Receiver<News>)>,
}

impl Watcher {
    pub fn start(path: PathBuf, settings: Settings) -> Self {
        let saves = Saves::after(Stamp::of(&path));
        let mut watcher = Self { path, checker: Arc::new(Checker::new(settings)), saves, work: None };
        watcher.check_again();
        watcher
    }

    /// Cancels the check that is under way, whose news is then never heard.
    pub fn check_again(&mut self) {
        self.stop();
        let (path, checker, (sender, receiver)) = (self.path.clone(), self.checker.clone(), mpsc::channel());
        // Sending cannot fail: the receiver is kept until the thread has ended.
        let _ = sender.send(News::Started);
        let work = move || {
            if let Err(error) = Source::read(&path).and_then(|source| check(&checker, &source, &sender)) {
                let _ = sender.send(News::Failed(error));
            }
        };
        self.work = Some((thread::spawn(work), receiver));
    }

    /// It never waits, and must be asked often, since it also looks for a save.
    pub fn news(&mut self) -> Option<News> {
        if self.saves.look(Stamp::of(&self.path), Instant::now()) {
            self.check_again();
        }
        let news = self.work.as_ref()?.1.try_recv();
        if matches!(news, Err(TryRecvError::Disconnected)) {
            self.stop();
        }
        news.ok()
    }

    fn stop(&mut self) {
        if let Some((work, _news)) = self.work.take()
            && let Err(bug) = interrupt::cancelling(|| work.join())
            && !thread::panicking()
        {
            panic::resume_unwind(bug);
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.stop();
    }
}

fn check(checker: &Checker, source: &Source, sender: &Sender<News>) -> Result<()> {
    let on_verdict = |report| drop(sender.send(News::Verdict(report)));
    let report = checker.check_in_stages(source.clone(), &Progress::hidden(), Some(&on_verdict))?;
    let _ = sender.send(News::Finished(report));
    // While the pupil reads. If it fails, the next check is only slower.
    let _ = supervised(|| checker.toolchain(source.language)?.warm_up());
    Ok(())
}
