//! A second thread for one large job.
//!
//! Batches run on rayon. Code inside a task must not: it runs while a once-only cell is held, and
//! a rayon worker that waits there may pick up another item that waits for the same cell.

use std::sync::atomic::{AtomicUsize, Ordering};

/// 0 stands for every core.
static JOBS: AtomicUsize = AtomicUsize::new(0);

/// Applies `--jobs`. Call it once, before any parallel work.
pub(crate) fn limit(jobs: usize) {
    JOBS.store(jobs, Ordering::Relaxed);
    // If no pool can be built, rayon reports that at its first use.
    let _ = rayon::ThreadPoolBuilder::new().num_threads(jobs).build_global();
}

pub(crate) fn count() -> usize {
    match JOBS.load(Ordering::Relaxed) {
        0 => std::thread::available_parallelism().map_or(1, usize::from),
        jobs => jobs,
    }
}

/// Runs both, side by side unless `--jobs 1` was given or a batch already fills the cores.
pub(crate) fn join<A, B: Send>(first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    if rayon::current_thread_index().is_some() || count() == 1 {
        return (first(), second());
    }
    std::thread::scope(|scope| {
        let second = scope.spawn(second);
        let first = first();
        (first, second.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}
