//! How many threads to use, and locks.
//!
//! Batches run on rayon. Code inside a task must not: it runs while a once-only cell is held, and
//! a rayon worker that waits there may pick up another item that waits for the same cell.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

/// The value of `--jobs`; 0 stands for every core.
static JOBS: AtomicUsize = AtomicUsize::new(0);

/// The number of cores, cached because asking reads several system files.
static CORES: LazyLock<usize> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));

/// Applies `--jobs`. Call it once, before any parallel work.
pub(crate) fn limit(jobs: usize) {
    JOBS.store(jobs, Ordering::Relaxed);
    // If no pool can be built, rayon reports that at its first use.
    let _ = rayon::ThreadPoolBuilder::new().num_threads(jobs).build_global();
}

pub(crate) fn count() -> usize {
    match JOBS.load(Ordering::Relaxed) {
        0 => *CORES,
        jobs => jobs,
    }
}

/// Whether a task's code may start a thread: not under `--jobs 1`, nor while a batch fills the cores.
pub(crate) fn has_spare_core() -> bool {
    rayon::current_thread_index().is_none() && count() > 1
}

/// Locks even a poisoned mutex: whatever we keep under a lock stays sound after a panic.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
