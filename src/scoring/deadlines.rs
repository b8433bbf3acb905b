//! Deadlines, and what a late output earns.

use jiff::Timestamp;

use super::extension::Extension;
use crate::base::Points;
use crate::task::Series;

/// A series' deadlines for one person.
#[derive(Clone, Copy)]
pub(crate) struct Deadlines {
    /// The end of full points.
    pub(crate) deadline: Option<Timestamp>,
    /// Until when a late output earns its task's late share.
    pub(crate) late_deadline: Option<Timestamp>,
}

impl Deadlines {
    /// The series' own deadlines, both moved by the person's extension.
    pub(crate) fn new(series: &Series, extension: Extension) -> Self {
        let moved = |end| extension.after(end, &series.time_zone);
        Self { deadline: series.deadline.map(moved), late_deadline: series.late_deadline.map(moved) }
    }

    /// The last of the deadlines, if it has passed by `time`.
    pub(crate) fn closed_since(self, time: Timestamp) -> Option<Timestamp> {
        self.late_deadline.or(self.deadline).filter(|&end| !is_in_time(time, end))
    }

    /// The share of points left to an output handed in at `time`, if it is less than all.
    /// `task_share` is what its task gives between the two deadlines.
    pub(crate) fn late_share(self, task_share: &Points, time: Timestamp) -> Option<Points> {
        if self.deadline.is_none_or(|end| is_in_time(time, end)) {
            return None;
        }
        let share = if self.closed_since(time).is_some() { Points::zero() } else { task_share.clone() };
        (share != Points::whole(1)).then_some(share)
    }
}

/// Whether `time` meets `end`. All of the last second counts.
pub(crate) fn is_in_time(time: Timestamp, end: Timestamp) -> bool {
    time.as_second() <= end.as_second()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extension_moves_both_deadlines_and_their_last_seconds_count() {
        let at = |milliseconds| Timestamp::from_millisecond(milliseconds).unwrap();
        let half = Points::parse("1/2").unwrap();
        let shares = |deadline: Option<i64>, late_deadline: Option<i64>| {
            let series = Series {
                deadline: deadline.map(at),
                late_deadline: late_deadline.map(at),
                ..Series::without_dates("s")
            };
            let deadlines = Deadlines::new(&series, Extension { days: 0, seconds: 5 });
            [15_999, 16_000, 25_999, 26_000]
                .map(|time| deadlines.late_share(&half, at(time)).map_or("all".to_owned(), |share| share.exact()))
        };
        assert_eq!(shares(Some(10_000), Some(20_000)), ["all", "1/2", "1/2", "0"]);
        assert_eq!(shares(Some(10_000), None), ["all", "0", "0", "0"]);
        assert_eq!(shares(None, None), ["all"; 4]);
    }
}
