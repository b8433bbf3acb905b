//! A series: tasks that share their dates.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::schema::SeriesEntry;
use super::{Source, values};
use crate::base::{Result, Translated};

pub(crate) struct Series {
    pub(crate) id: String,
    pub(crate) title: Translated<String>,
    /// For times that are written without an offset, and for showing times.
    pub(crate) time_zone: TimeZone,
    #[cfg_attr(not(feature = "server"), allow(dead_code, reason = "only the server hides tasks"))]
    pub(crate) published: Option<Timestamp>,
    pub(crate) deadline: Option<Timestamp>,
    /// Until when a late output earns its task's `late_share`.
    pub(crate) late_deadline: Option<Timestamp>,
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
        }
    }

    pub(super) fn read(source: &Source, entry: &SeriesEntry) -> Result<Self> {
        let zone = entry.time_zone.as_ref().map(|name| {
            TimeZone::get(name.get_ref()).map_err(|_| {
                let problem = format!("unknown time zone `{}`", name.get_ref());
                source.error(name.span(), problem, "give a name such as `Europe/Prague` or `UTC`")
            })
        });
        let zone = zone.transpose()?;
        let mut latest = None;
        let mut next_date = |written: &Option<_>| {
            let Some(written) = written else { return Ok(None) };
            let date = Some(values::instant(source, written, zone.as_ref())?);
            if date < latest {
                let fix = "`published`, `deadline` and `late_deadline` come in this order";
                return Err(source.error(written.span(), "the date is too early", fix));
            }
            latest = date;
            Ok(date)
        };
        let (published, deadline) = (next_date(&entry.published)?, next_date(&entry.deadline)?);
        let late_deadline = next_date(&entry.late_deadline)?;
        if let (Some(late), None) = (&entry.late_deadline, deadline) {
            return Err(source.error(late.span(), "a late deadline without a deadline", "add `deadline = …`"));
        }
        Ok(Self {
            id: entry.id.get_ref().clone(),
            title: values::title(source, entry.title.as_ref(), entry.id.get_ref())?,
            time_zone: zone.unwrap_or(TimeZone::UTC),
            published,
            deadline,
            late_deadline,
        })
    }

    /// `2022-04-04 08:00:00 +02:00`, in the series' zone.
    pub(crate) fn show_time(&self, time: Timestamp) -> String {
        time.to_zoned_datetime(self.time_zone.clone()).strftime("%Y-%m-%d %H:%M:%S %:z").to_string()
    }
}
