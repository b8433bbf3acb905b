//! The length of an extension, as it is typed and shown.

use jiff::SignedDuration;

use crate::base::{Result, message};
use crate::tables::time;

/// A length with its unit, or `0`.
pub(crate) fn read(text: &str) -> Result<SignedDuration> {
    let duration = match text {
        "0" => Some(SignedDuration::ZERO),
        _ => time::duration(text).filter(|duration| duration.as_secs() > 0),
    };
    duration.ok_or_else(|| message!("give a length of time with its unit, such as 2d, 3h or 90m").into())
}

/// `2d`, `1d 12h`, `90m` as `1h 30m`.
pub(crate) fn shown(duration: SignedDuration) -> String {
    let days = duration.as_hours() / 24;
    match (days, duration - SignedDuration::from_hours(days * 24)) {
        (0, rest) => format!("{rest:#}"),
        (days, SignedDuration::ZERO) => format!("{days}d"),
        (days, rest) => format!("{days}d {rest:#}"),
    }
}
