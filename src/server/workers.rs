//! The few threads that generate and judge, apart from those that answer requests.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, Weak};

use tokio::runtime::{self, Runtime};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use crate::base::error::catch_panic;
use crate::base::{Context, Result};
use crate::system::threads;
use crate::task::TestId;

const SMALL_UPLOAD_BYTES: u64 = 1 << 20;
pub(super) const STACK_BYTES: usize = 16 << 20;
/// The threads for short blocking work: enough for temporary files and the scoreboard; judging has threads of its own.
const BLOCKING_THREADS: usize = 8;

/// The runtime that answers requests and talks to the database.
pub(crate) fn start_runtime(mut builder: runtime::Builder) -> Result<Runtime> {
    builder.max_blocking_threads(BLOCKING_THREADS).enable_all().build().context(|| "cannot start the server's threads")
}

/// What a job works on. Jobs of one kind take about the same time.
#[derive(Clone, Default, Hash, PartialEq, Eq)]
pub(crate) enum JobKind {
    /// Making a subtask's input, or judging a small upload for it.
    Subtask(String, u32),
    /// Anything with a large upload.
    LargeUpload,
    #[default]
    Other,
}

impl JobKind {
    pub(crate) fn of(task: &str, test: TestId, upload_bytes: u64) -> Self {
        if upload_bytes > SMALL_UPLOAD_BYTES { Self::LargeUpload } else { Self::Subtask(task.to_owned(), test.subtask) }
    }
}

/// Two lanes of threads. Any job may take the main lane. The express lane takes one job at a time
/// of each subtask and no large upload, so a quick job does not wait behind a queue of slow ones.
pub(crate) struct Workers {
    main: Lane,
    express: Lane,
    express_turns: Locks<JobKind>,
}

impl Workers {
    /// Starts as many threads in each lane as `--jobs` says.
    pub(crate) fn start() -> Result<Self> {
        Ok(Self { main: Lane::start()?, express: Lane::start()?, express_turns: Locks::default() })
    }

    pub(crate) async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        self.run_for(JobKind::Other, job).await
    }

    /// Runs a job in the lane that has room for it first.
    pub(crate) async fn run_for<T: Send + 'static>(
        &self,
        kind: JobKind,
        job: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, outcome) = oneshot::channel();
        self.spawn(kind, Box::new(move || drop(reply.send(catch_panic(job))))).await;
        outcome.await.context(|| "a judging thread has stopped")?
    }

    async fn spawn(&self, kind: JobKind, job: Box<dyn FnOnce() + Send>) {
        let may_hurry = kind != JobKind::LargeUpload;
        let express = async { (self.express_turns.lock(kind).await, self.express.free_thread().await) };
        let (lane, held) = tokio::select! {
            biased;
            thread = self.main.free_thread() => (&self.main, (thread, None)),
            (turn, thread) = express, if may_hurry => (&self.express, (thread, Some(turn))),
        };
        lane.pool.spawn(move || {
            job();
            drop(held);
        });
    }
}

/// A pool of threads, which are given out in the order in which they were asked for.
struct Lane {
    pool: rayon::ThreadPool,
    free: Arc<Semaphore>,
}

impl Lane {
    fn start() -> Result<Self> {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads::count()).stack_size(STACK_BYTES);
        let pool = builder.build().context(|| "cannot start the judging threads")?;
        Ok(Self { free: Arc::new(Semaphore::new(pool.current_num_threads())), pool })
    }

    async fn free_thread(&self) -> OwnedSemaphorePermit {
        self.free.clone().acquire_owned().await.expect("the semaphore is never closed")
    }
}

/// Runs short blocking work that must not queue behind judging, such as touching a file.
pub(crate) async fn run_blocking<T: Send + 'static>(job: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(job).await.context(|| "a blocking job has stopped")?
}

/// A lock for each key, such as a person. Holding it during a job keeps one person from filling the queue.
#[derive(Default)]
pub(crate) struct Locks<K>(Mutex<HashMap<K, Weak<tokio::sync::Mutex<()>>>>);

impl<K: Hash + Eq> Locks<K> {
    pub(crate) async fn lock(&self, key: K) -> tokio::sync::OwnedMutexGuard<()> {
        let queue = {
            let mut queues = threads::lock(&self.0);
            let queue = queues.get(&key).and_then(Weak::upgrade).unwrap_or_default();
            queues.insert(key, Arc::downgrade(&queue));
            queue
        };
        queue.lock_owned().await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_is_an_error_and_the_pool_goes_on() {
        let workers = Workers::start().unwrap();
        assert!(workers.run::<()>(|| panic!("planted")).await.is_err());
        assert_eq!(workers.run(|| Ok(7)).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_quick_job_passes_a_queue_of_large_uploads() {
        let workers = Arc::new(Workers::start().unwrap());
        let (opener, gate) = std::sync::mpsc::channel::<()>();
        let gate = Arc::new(std::sync::Mutex::new(gate));
        let large = Vec::from_iter((0..3 * threads::count()).map(|_| {
            let (workers, gate) = (workers.clone(), gate.clone());
            let wait = move || Ok(threads::lock(&gate).recv().is_err());
            tokio::spawn(async move { workers.run_for(JobKind::LargeUpload, wait).await })
        }));
        while workers.main.free.available_permits() > 0 {
            tokio::task::yield_now().await;
        }
        let quick = workers.run_for(JobKind::Subtask("comet".into(), 1), || Ok(7));
        assert_eq!(tokio::time::timeout(std::time::Duration::from_secs(120), quick).await.unwrap().unwrap(), 7);
        assert!(!large.iter().any(tokio::task::JoinHandle::is_finished));
        drop(opener);
        for job in large {
            assert!(job.await.unwrap().unwrap());
        }
    }
}
