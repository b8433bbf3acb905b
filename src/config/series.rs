//! The `[[series]]` blocks of `tasks.toml`.

use std::sync::Arc;

use jiff::tz::TimeZone;
use toml::Spanned;

use super::schema::{SeriesEntry, TaskEntry};
use super::source::Source;
use super::values;
use crate::base::text::nearest;
use crate::base::{Points, Result};
use crate::task::Series;

pub(super) fn read(source: &Source, entry: &SeriesEntry, warnings: &mut Vec<String>) -> Result<Series> {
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
        let date = Some(values::instant(source, written, zone.as_ref(), warnings)?);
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
    Ok(Series {
        id: entry.id.get_ref().clone(),
        title: values::title(source, entry.title.as_ref(), entry.id.get_ref())?,
        time_zone: zone.unwrap_or(TimeZone::UTC),
        published,
        deadline,
        late_deadline,
        late_share: entry.late_share.as_ref().map_or(Ok(Points::zero()), |share| values::share(source, share))?,
    })
}

/// The series that a task names. It need not name the only one.
pub(super) fn of_task(source: &Source, task: &Spanned<TaskEntry>, all: &[Arc<Series>]) -> Result<Arc<Series>> {
    match (&task.get_ref().series, all) {
        (None, [only]) => Ok(only.clone()),
        (None, _) => {
            let fix = format!("add `series = \"{}\"` or another of the ids", all[0].id);
            Err(source.error(task.span(), "the task does not say which series it is in", fix))
        }
        (Some(name), _) => {
            all.iter().find(|series| series.id.eq_ignore_ascii_case(name.get_ref())).cloned().ok_or_else(|| {
                let fix = match nearest(name.get_ref(), all.iter().map(|series| series.id.as_str())) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => "add a `[[series]]` block with this id".to_owned(),
                };
                source.error(name.span(), format!("unknown series `{}`", name.get_ref()), fix)
            })
        }
    }
}
