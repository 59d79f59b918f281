//! Threads that mostly wait for other processes, and so are kept apart from those that count.

use anyhow::Result;
use rayon::iter::{ParallelBridge, ParallelIterator};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// With one job, or no threads to be had, the caller's thread does the work.
pub struct Pool(Option<ThreadPool>);

impl Pool {
    pub fn new(jobs: usize) -> Self {
        Self((jobs > 1).then(|| ThreadPoolBuilder::new().num_threads(jobs).build().ok()).flatten())
    }

    pub fn jobs(&self) -> usize {
        self.0.as_ref().map_or(1, ThreadPool::current_num_threads)
    }

    /// Does `here` on the caller's thread, and meanwhile `beside`, if there is a job to spare.
    pub fn join<T, U: Send>(&self, here: impl FnOnce() -> T, beside: impl FnOnce() -> U + Send) -> (T, U) {
        let Some(threads) = &self.0 else { return (here(), beside()) };
        let mut other = None;
        let own = threads.in_place_scope(|scope| {
            scope.spawn(|_| other = Some(beside()));
            here()
        });
        (own, other.expect("a scope waits for its work"))
    }

    /// Items are taken in order, each as a thread comes free. The results are in that order too.
    pub fn map<T: Send, U: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> Result<U> + Sync,
    ) -> Result<Vec<U>> {
        let Some(threads) = &self.0 else { return items.map(work).collect() };
        let numbered = |(index, item)| Ok((index, work(item)?));
        let mut results: Vec<(usize, U)> =
            threads.install(|| items.enumerate().par_bridge().map(numbered).collect::<Result<_>>())?;
        results.sort_by_key(|&(index, _)| index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }
}
