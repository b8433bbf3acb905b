//! A second thread for one large job, where the program around the core offers one.

use std::sync::{Mutex, OnceLock};

static HAS_SPARE_CORE: OnceLock<fn() -> bool> = OnceLock::new();

/// Lets [`join`] start a thread whenever `has_spare_core` says so. Only the first call counts.
pub(crate) fn enable(has_spare_core: fn() -> bool) {
    HAS_SPARE_CORE.get_or_init(|| has_spare_core);
}

/// Runs both: side by side if [`enable`] allows it, else one after the other.
pub(crate) fn join<A, B: Send>(first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    if !HAS_SPARE_CORE.get().is_some_and(|has_spare_core| has_spare_core()) {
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
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn each_job_runs_once_and_keeps_its_side() {
        enable(|| true);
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
