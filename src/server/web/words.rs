//! Words and values in the visitor's language.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::visitor::Visitor;
use crate::base::{Language, Message, Points, Translated, Verdict};
use crate::system::file::MIB;
use crate::task::Series;

impl Visitor {
    pub(super) fn say(&self, english: &'static str) -> &'static str {
        self.language.say(english)
    }

    pub(super) fn tell(&self, message: &Message) -> String {
        message.render(self.language)
    }

    pub(super) fn other_languages(&self) -> impl Iterator<Item = Language> {
        Language::ALL.into_iter().filter(|language| *language != self.language)
    }

    pub(super) fn text<'a>(&self, text: &'a Translated<String>) -> &'a str {
        text.get(self.language)
    }

    pub(super) fn points(&self, points: &Points) -> String {
        self.tell(&points.into())
    }

    pub(super) fn out_of(&self, points: &Points, most: &Points) -> String {
        format!("{}\u{A0}/\u{A0}{}", self.points(points), self.points(most))
    }

    pub(super) fn verdict(&self, verdict: &Verdict) -> &'static str {
        match verdict {
            Verdict::Accepted => self.say("Accepted"),
            Verdict::Partial => self.say("Partly right"),
            Verdict::Wrong => self.say("Wrong"),
            Verdict::Malformed => self.say("Unreadable"),
            Verdict::Missing => self.say("Not submitted"),
            Verdict::JudgeError => self.say("Judge error"),
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit | Verdict::Crashed => verdict.name(),
        }
    }

    /// A time in the series' zone, or in UTC without one.
    pub(super) fn time(&self, series: Option<&Series>, time: Timestamp) -> String {
        crate::system::time::in_words(time, series.map_or(&TimeZone::UTC, |series| &series.time_zone), self.language)
    }

    pub(super) fn size(&self, bytes: u64) -> String {
        match bytes {
            0..10_000 => format!("{bytes} B"),
            _ if bytes < 10 * MIB => format!("{} KiB", bytes >> 10),
            _ => format!("{} MiB", bytes / MIB),
        }
    }
}

/// The time until `end`, rounded down, in units that all languages write alike.
pub(super) fn time_left(end: Timestamp, now: Timestamp) -> String {
    let seconds = now.duration_until(end).as_secs().max(0);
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
    fn time_left_shows_its_two_largest_units() {
        let left = |seconds| time_left(Timestamp::from_second(seconds).unwrap(), Timestamp::UNIX_EPOCH);
        assert_eq!([-5, 3599, 3660, 180_000].map(left), ["0 min 0 s", "59 min 59 s", "1 h 1 min", "2 d 2 h"]);
    }
}
