//! How much later one person's deadlines are.

use std::fmt;
use std::str::FromStr;

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Span, SpanRelativeTo, Timestamp, Unit};

use crate::base::spelling::plain;
use crate::base::{Error, Result, message};

/// Each unit as jiff reads it, with its Czech forms. The last row has the words that add nothing.
const CZECH_UNITS: [(&str, &[&str]); 6] = [
    ("w", &["tyden", "tydny", "tydnu", "tydne"]),
    ("d", &["den", "dny", "dni", "dnu", "dne"]),
    ("h", &["hodina", "hodinu", "hodiny", "hodin", "hod"]),
    ("m", &["minuta", "minutu", "minuty", "minut"]),
    ("s", &["sekunda", "sekundu", "sekundy", "sekund"]),
    ("", &["a", "and", "o"]),
];

/// Calendar days and then exact time. `2d` keeps a deadline's clock time when the clocks change, and `48h` does not.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Extension {
    pub(crate) days: i64,
    pub(crate) seconds: i64,
}

impl Extension {
    /// The extension that moves `deadline` to `end`, or none if `end` is sooner.
    pub(crate) fn between(deadline: Timestamp, end: Timestamp, zone: &TimeZone) -> Self {
        let [from, to] = [deadline, end].map(|time| time.to_zoned_datetime(zone.clone()));
        from.until((Unit::Day, &to)).ok().and_then(Self::of_span).unwrap_or_default()
    }

    /// The moved deadline. Days are counted in `zone`.
    pub(crate) fn after(self, deadline: Timestamp, zone: &TimeZone) -> Timestamp {
        let add_days = |days| deadline.to_zoned_datetime(zone.clone()).checked_add(days).map(|day| day.timestamp());
        let day = if self.days == 0 { Ok(deadline) } else { Span::new().try_days(self.days).and_then(add_days) };
        day.and_then(|day| day.checked_add(SignedDuration::from_secs(self.seconds))).unwrap_or(Timestamp::MAX)
    }

    /// `None` for a negative span, and for months and years.
    fn of_span(span: Span) -> Option<Self> {
        let days = i64::from(span.get_weeks()) * 7 + i64::from(span.get_days());
        let length = span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
        (!span.is_negative()).then(|| Self { days, seconds: length.as_secs() - days * 86_400 })
    }
}

/// Reads `2d`, `1 week 12 hours`, `2 dny` and the like, or `0`.
impl FromStr for Extension {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let letters = Vec::from_iter(plain(text).chars());
        let pieces = letters.chunk_by(|left, right| left.is_alphabetic() == right.is_alphabetic());
        let english = String::from_iter(pieces.map(String::from_iter).map(|piece| {
            let unit = CZECH_UNITS.iter().find(|(_, forms)| forms.contains(&&*piece));
            unit.map_or(piece, |(unit, _)| unit.to_string())
        }));
        let extension = match &*Vec::from_iter(english.split_whitespace()).join(" ") {
            "0" => Some(Self::default()),
            english => english.parse().ok().and_then(Self::of_span),
        };
        extension.ok_or_else(|| message!("give a length of time with its unit, such as 2d, 3h or 90m").into())
    }
}

/// `2d`, `1d 12h`, `48h`.
impl fmt::Display for Extension {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.days, SignedDuration::from_secs(self.seconds)) {
            (0, time) => write!(f, "{time:#}"),
            (days, SignedDuration::ZERO) => write!(f, "{days}d"),
            (days, time) => write!(f, "{days}d {time:#}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_and_czech_lengths_are_read() {
        for (shown, spellings) in [
            ("2d", &["2d", "2 days", "2 dny", "2\u{A0}DNY", "o 2 dny", "+2dny", "P2D"][..]),
            ("7d", &["1 týden", "1 tyden", "1 week", "7 dní", "7 dnů"]),
            ("48h", &["48h", "48 hodin"]),
            ("1d 12h", &["1 den a 12 hodin", "1 day, 12 hours", "1d12h"]),
            ("1h 30m", &["90m", "90 minut", "1,5 hodiny"]),
            ("0s", &["0", "0 dní"]),
        ] {
            for text in spellings {
                assert_eq!(text.parse::<Extension>().unwrap().to_string(), shown, "{text}");
            }
        }
        for text in ["", "5", "-1d", "2 days ago", "1 month", "dny", "2030-10-30 18:00"] {
            assert!(text.parse::<Extension>().is_err(), "{text}");
        }
    }

    #[test]
    fn days_keep_the_clock_time_and_hours_do_not() {
        let (prague, at) = (TimeZone::get("Europe/Prague").unwrap(), |text: &str| text.parse::<Timestamp>().unwrap());
        for (deadline, by, end) in [
            ("2030-10-26T18:00+02", "2d", "2030-10-28T18:00+01"),
            ("2030-10-26T18:00+02", "48h", "2030-10-28T17:00+01"),
            ("2030-03-30T18:00+01", "1w", "2030-04-06T18:00+02"),
            ("2030-03-30T18:00+01", "48h", "2030-04-01T19:00+02"),
            ("2030-03-30T02:30+01", "1d", "2030-03-31T03:30+02"),
        ] {
            assert_eq!(by.parse::<Extension>().unwrap().after(at(deadline), &prague), at(end), "{deadline} {by}");
            assert_eq!(Extension::between(at(deadline), at(end), &prague).after(at(deadline), &prague), at(end));
        }
    }
}
