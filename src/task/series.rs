//! A series: tasks that share their dates.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::base::{Points, Translated};

pub(crate) struct Series {
    pub(crate) id: String,
    pub(crate) title: Translated<String>,
    /// For times that are written without an offset, and for showing times.
    pub(crate) time_zone: TimeZone,
    pub(crate) published: Option<Timestamp>,
    pub(crate) deadline: Option<Timestamp>,
    /// Until when a late output earns its task's `late_share`.
    pub(crate) late_deadline: Option<Timestamp>,
    /// The `late_share` of each task that gives none.
    pub(crate) late_share: Points,
}

impl Series {
    pub(crate) fn without_dates(id: &str) -> Self {
        let title = Translated::english_only(id.to_owned());
        Self {
            id: id.to_owned(),
            title,
            time_zone: TimeZone::UTC,
            published: None,
            deadline: None,
            late_deadline: None,
            late_share: Points::zero(),
        }
    }

    #[cfg_attr(not(any(feature = "server", feature = "site")), allow(dead_code, reason = "only they hide tasks"))]
    pub(crate) fn is_published(&self, now: Timestamp) -> bool {
        self.published.is_none_or(|published| published <= now)
    }

    /// `2022-04-04 08:00:00 +02:00`, in the series' zone.
    pub(crate) fn show_time(&self, time: Timestamp) -> String {
        time.to_zoned_datetime(self.time_zone.clone()).strftime("%Y-%m-%d %H:%M:%S %:z").to_string()
    }
}
