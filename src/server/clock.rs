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

/// A span of time in its two largest units, which all languages write alike. It is rounded down.
pub(crate) fn span(seconds: i64) -> String {
    let seconds = seconds.max(0);
    let (days, hours, minutes) = (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60);
    match (days, hours) {
        (0, 0) => format!("{minutes} min {} s", seconds % 60),
        (0, _) => format!("{hours} h {minutes} min"),
        _ => format!("{days} d {hours} h"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_shows_its_two_largest_units() {
        assert_eq!([-5, 3599, 3660, 180_000].map(span), ["0 min 0 s", "59 min 59 s", "1 h 1 min", "2 d 2 h"]);
    }
}
