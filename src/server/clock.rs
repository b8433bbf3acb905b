//! The server's one source of the time of day.
//!
//! It is read when a request arrives, and that value is passed on. Only two later moments are read
//! apart: an upload's last byte, which decides lateness, and the end of generating an input, from which
//! its validity runs. Timeouts and rate limits measure spans, and use the monotonic clock.

use std::sync::Arc;

use jiff::Timestamp;

#[derive(Clone)]
pub(crate) struct Clock(pub(super) Arc<dyn Fn() -> Timestamp + Send + Sync>);

impl Clock {
    pub(crate) fn system() -> Self {
        Self(Arc::new(Timestamp::now))
    }

    pub(crate) fn now(&self) -> Timestamp {
        self.0()
    }
}
