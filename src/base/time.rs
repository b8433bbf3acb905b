//! Times as people and spreadsheets write them.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Span, SpanRelativeTo, Timestamp};

/// `90m`, `2 days` and the like. A day is 24 hours.
pub(crate) fn duration(text: &str) -> Option<SignedDuration> {
    text.parse::<Span>().ok()?.to_duration(SpanRelativeTo::days_are_24_hours()).ok()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    WithOffset(Timestamp),
    Local(DateTime),
}

impl Written {
    /// Reads ISO 8601, the Czech `4. 4. 2022 7:59` and `4 Apr 2022 7:59 AM`. Refuses a date without a time, and
    /// `4/5/2022`, whose day and month could be either way round.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let words: Vec<_> = text.split_whitespace().collect();
        let text = words.join(" ").replace(". ", ".").replace(" +", "+").replace(" -", "-").replace(" UTC", "Z");
        if !text.contains(':') {
            return None;
        }
        if let Ok(instant) = text.parse() {
            return Some(Self::WithOffset(instant));
        }
        let layouts = ["%Y-%m-%dT", "%Y-%m-%d ", "%Y/%m/%d ", "%d.%m.%Y ", "%d %b %Y ", "%A, %d %B %Y, "]
            .into_iter()
            .flat_map(|date| ["%H:%M:%S%.f", "%H:%M", "%I:%M:%S %p", "%I:%M %p"].map(|time| format!("{date}{time}")));
        let mut written = layouts.filter_map(|layout| {
            let with_offset = Timestamp::strptime(format!("{layout}%:z"), &text).map(Self::WithOffset);
            with_offset.or_else(|_| DateTime::strptime(layout, &text).map(Self::Local)).ok()
        });
        // `4.4.22` would be read as the year 22, and so as on time.
        written.find(|written| written.in_zone(&TimeZone::UTC).is_some_and(|time| time >= Timestamp::UNIX_EPOCH))
    }

    pub(crate) fn is_local(self) -> bool {
        matches!(self, Self::Local(_))
    }

    /// In the hour that a change of clocks repeats, the earlier instant.
    pub(crate) fn in_zone(self, zone: &TimeZone) -> Option<Timestamp> {
        match self {
            Self::WithOffset(instant) => Some(instant),
            Self::Local(local) => zone.to_timestamp(local).ok(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_give_the_same_instant() {
        let prague = TimeZone::get("Europe/Prague").unwrap();
        for text in [
            "2022-04-04T07:59:00+02:00",
            "2022-04-04 05:59Z",
            "2022-04-04 07:59:00 +02:00",
            "2022-04-04 05:59:00 UTC",
            "2022-04-04 7:59",
            "2022-04-04T07:59:00",
            "2022/04/04 7:59:00",
            "4. 4. 2022 7:59",
            "4.\u{A0}4.\u{A0}2022  7:59:00",
            "04.04.2022 07:59",
            "4 Apr 2022 07:59:00",
            "Monday, 4 April 2022, 7:59 AM",
            "4. 4. 2022 6:59 +01:00",
        ] {
            let instant = Written::parse(text).and_then(|written| written.in_zone(&prague));
            assert_eq!(instant, "2022-04-04T05:59:00Z".parse().ok(), "{text}");
        }
    }

    #[test]
    fn unclear_times_are_refused() {
        for text in ["", "2022-04-04", "4/5/2022 7:59", "4.4.22 7:59", "31. 4. 2022 7:59", "44655.33", "7:59"] {
            assert_eq!(Written::parse(text), None, "{text}");
        }
    }
}
