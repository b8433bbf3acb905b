//! The few threads that generate and judge, apart from those that answer requests.

use tokio::runtime::{self, Runtime};
use tokio::sync::oneshot;

use crate::base::error::catch_panic;
use crate::base::{Context, Result};
use crate::system::threads;

const STACK_BYTES: usize = 16 << 20;
/// The threads for short blocking work: enough for temporary files and the scoreboard; judging has threads of its own.
const BLOCKING_THREADS: usize = 8;

/// The runtime that answers requests and talks to the database.
pub(crate) fn start_runtime(mut builder: runtime::Builder) -> Result<Runtime> {
    builder.max_blocking_threads(BLOCKING_THREADS).enable_all().build().context(|| "cannot start the server's threads")
}

/// The pool of those threads.
pub(crate) struct Workers(rayon::ThreadPool);

impl Workers {
    /// Starts as many threads as `--jobs` says.
    pub(crate) fn start() -> Result<Self> {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads::count()).stack_size(STACK_BYTES);
        builder.build().map(Self).context(|| "cannot start the judging threads")
    }

    /// Runs a job on one of them. Jobs start in the order in which they came.
    pub(crate) async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        let (reply, outcome) = oneshot::channel();
        self.0.spawn_fifo(move || drop(reply.send(catch_panic(job))));
        outcome.await.context(|| "a judging thread has stopped")?
    }
}

/// Runs short blocking work that must not queue behind judging, such as touching a file.
pub(crate) async fn run_blocking<T: Send + 'static>(job: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(job).await.context(|| "a blocking job has stopped")?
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
}
