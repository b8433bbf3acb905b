//! A second thread for one large job, and locks.
//!
//! Batches run on rayon. Code inside a task must not: it runs while a once-only cell is held, and
//! a rayon worker that waits there may pick up another item that waits for the same cell.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

/// 0 stands for every core.
static JOBS: AtomicUsize = AtomicUsize::new(0);

/// Asking reads several files of the system.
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

/// Whatever we keep under a lock stays sound after a panic.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs both, side by side unless `--jobs 1` was given or a batch already fills the cores.
pub(crate) fn join<A, B: Send>(first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    if rayon::current_thread_index().is_some() || count() == 1 {
        return (first(), second());
    }
    // Whichever thread is free first takes the second job. So it is done even where no thread can be
    // started, as under another judge's limit on processes.
    let waiting = Mutex::new(Some(second));
    let take = || waiting.lock().ok().and_then(|mut job| job.take()).map(|job| job());
    std::thread::scope(|scope| {
        let helper = std::thread::Builder::new().spawn_scoped(scope, take);
        let first = first();
        let second = take().or_else(|| helper.ok()?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        (first, second.expect("one of the two threads took the job"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_job_runs_once_and_keeps_its_side() {
        for _ in 0..200 {
            let runs = AtomicUsize::new(0);
            let job = |name| {
                runs.fetch_add(1, Ordering::Relaxed);
                name
            };
            assert_eq!(join(|| job("first"), || job("second")), ("first", "second"));
            assert_eq!(runs.into_inner(), 2);
        }
    }
}
