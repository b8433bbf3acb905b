//! A series' deadlines, and what lateness costs, in words.

use jiff::Timestamp;

use super::visitor::Visitor;
use crate::base::{Message, Points, message};
use crate::scoring::{Deadlines, is_in_time};
use crate::server::rules::Rules;
use crate::task::{Series, TaskInfo};

/// The dates as this visitor has them.
pub(super) struct Dates {
    pub(super) is_hidden: bool,
    pub(super) is_extended: bool,
    pub(super) is_closed: bool,
    pub(super) deadline: Option<String>,
    /// The deadline, while it is still to come.
    pub(super) coming: Option<Timestamp>,
    /// Until when a late output is taken and what it earns, while one can earn anything.
    pub(super) late_terms: Option<String>,
    /// The warning that the deadline has passed, until the close.
    pub(super) overdue: Option<String>,
}

impl Dates {
    /// `tasks` are those of the series that the page shows.
    pub(super) fn new(v: &Visitor, series: &Series, tasks: &[&TaskInfo]) -> Self {
        let (rules, person) = (&v.state.rules, v.person.as_ref());
        let own = Rules::deadlines(series, person);
        let Deadlines { deadline, late_deadline } = own;
        let is_running = !rules.is_practice && own.closed_since(v.now).is_none();
        let mut shares = Vec::from_iter(tasks.iter().filter(|task| task.is_judged()).map(|task| &task.late_share));
        shares.dedup();
        let late_terms = late_deadline.filter(|_| is_running).and_then(|end| match (&shares[..], v.time(end)) {
            ([], _) => None,
            ([share], _) if share.is_zero() => None,
            ([share], time) => Some(message!(
                "Late outputs are taken until {time}, for {percent} % of the points.",
                time,
                percent = percent(share)
            )),
            (_, time) => {
                Some(message!("Late outputs are taken until {time}; a task's page says what they earn.", time))
            }
        });
        let overdue = deadline.filter(|&end| is_running && !is_in_time(v.now, end)).and_then(|_| match shares[..] {
            [share] if share.is_zero() => {
                Some(message!("The deadline has passed. An output is still judged, but earns no points."))
            }
            [share] => Some(message!(
                "The deadline has passed. An output now earns {percent} % of the points.",
                percent = percent(share)
            )),
            _ => None,
        });
        Self {
            is_hidden: !Rules::is_visible(series, None, v.now),
            is_extended: person.is_some_and(|person| person.extensions.contains_key(&series.id)),
            is_closed: rules.check_open(series, person, v.now).is_err(),
            deadline: deadline.filter(|_| !rules.is_practice).map(|end| v.time(end)),
            coming: deadline.filter(|&end| is_running && is_in_time(v.now, end)),
            late_terms: late_terms.map(|terms| v.tell(&terms)),
            overdue: overdue.map(|warning| v.tell(&warning)),
        }
    }
}

/// A share, as the number before `%`.
pub(super) fn percent(share: &Points) -> Message {
    (&(share * &Points::whole(100))).into()
}
