//! Times as people and spreadsheets write them.

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::{Offset, TimeZone};
use jiff::{SignedDuration, Span, SpanRelativeTo, Timestamp};
use unicode_normalization::UnicodeNormalization;

use crate::base::Language;
use crate::base::error::{Error, Result, fail};
use crate::base::text::quote;

/// English names, which may be cut to three letters or more, and Czech ones.
const MONTHS: [[&str; 3]; 12] = [
    ["january", "leden", "ledna"],
    ["february", "únor", "února"],
    ["march", "březen", "března"],
    ["april", "duben", "dubna"],
    ["may", "květen", "května"],
    ["june", "červen", "června"],
    ["july", "červenec", "července"],
    ["august", "srpen", "srpna"],
    ["september", "září", "září"],
    ["october", "říjen", "října"],
    ["november", "listopad", "listopadu"],
    ["december", "prosinec", "prosince"],
];
const WEEKDAYS: [[&str; 3]; 7] = [
    ["monday", "pondělí", "po"],
    ["tuesday", "úterý", "út"],
    ["wednesday", "středa", "středu"],
    ["thursday", "čtvrtek", "čt"],
    ["friday", "pátek", "pá"],
    ["saturday", "sobota", "so"],
    ["sunday", "neděle", "ne"],
];
const FILLERS: [&str; 9] = ["t", "at", "of", "st", "nd", "rd", "th", "v", "ve"];
/// With the hours east of Greenwich. Most other abbreviations stand for several zones.
const ZONES: [(&str, i32); 7] = [("z", 0), ("utc", 0), ("gmt", 0), ("cet", 1), ("cest", 2), ("seč", 1), ("selč", 2)];
const EXAMPLE: &str = "write it like 2022-04-15 07:59 or 15. 4. 2022 7:59";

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
    /// Reads a date with a time in any usual spelling that can mean only one thing.
    pub(crate) fn read(text: &str) -> Result<Self> {
        if let Ok(instant) = text.trim().parse() {
            return Ok(Self::WithOffset(instant));
        }
        let text = String::from_iter(text.to_lowercase().nfc()).replace('\u{2212}', "-");
        // JavaScript repeats the offset in words: `GMT+0200 (Central European Summer Time)`.
        let text = text.split_once(" (").filter(|(time, _)| time.contains("gmt")).map_or(&*text, |(time, _)| time);
        let Some((before, clock, after)) = split_at_clock(text) else { fail!("it has no time of day; {EXAMPLE}") };
        let (mut date, mut is_afternoon, mut offset) = (before.to_owned(), None, None);
        for word in after.split(|c: char| c.is_whitespace() || matches!(c, ',' | '(' | ')')) {
            match (&*word.replace('.', ""), read_offset(word)) {
                ("am" | "dop", _) => is_afternoon = Some(false),
                ("pm" | "odp", _) => is_afternoon = Some(true),
                // `GMT +2` is two words.
                (_, Some(seconds)) if offset.is_none_or(|earlier| earlier == 0 || earlier == seconds) => {
                    offset = Some(seconds);
                }
                _ => date.extend([" ", word]),
            }
        }
        let Some(time) = read_clock(clock, is_afternoon) else { fail!("there is no such time of day; {EXAMPLE}") };
        let local = read_date(&date)?.to_datetime(time);
        let Some(seconds) = offset else { return Ok(Self::Local(local)) };
        let instant = Offset::from_seconds(seconds).and_then(|offset| offset.to_timestamp(local));
        instant.map(Self::WithOffset).map_err(Error::new)
    }

    pub(crate) fn is_local(self) -> bool {
        matches!(self, Self::Local(_))
    }

    /// In the hour that a change of clocks repeats, the earlier instant. The hour that it skips is read as the next.
    pub(crate) fn in_zone(self, zone: &TimeZone) -> Option<Timestamp> {
        match self {
            Self::WithOffset(instant) => Some(instant),
            Self::Local(local) => zone.to_timestamp(local).ok(),
        }
    }
}

/// What stands before the time of day, that time, and the rest.
fn split_at_clock(text: &str) -> Option<(&str, &str, &str)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let Some(colon) = text.find(':') else {
        // Czech also writes `7.59`.
        let (before, clock) = text.trim_end().rsplit_once(char::is_whitespace)?;
        return clock.split_once('.').filter(|(_, minutes)| minutes.len() == 2).map(|_| (before, clock, ""));
    };
    let before = text[..colon].trim_end_matches(is_digit);
    let after = text[colon..].trim_start_matches(|c| is_digit(c) || c == ':' || c == '.');
    (!before.ends_with(['+', '-'])).then(|| (before, &text[before.len()..text.len() - after.len()], after))
}

fn read_clock(clock: &str, is_afternoon: Option<bool>) -> Option<Time> {
    let clock = clock.trim_end_matches('.');
    let layouts = ["%H:%M:%S%.f", "%H:%M", "%H.%M"];
    let time = layouts.iter().find_map(|layout| Time::strptime(layout, clock).ok())?;
    let hour = match (is_afternoon, time.hour()) {
        (None, hour) | (Some(true), hour @ 12..) | (Some(false), hour @ ..12) => hour,
        (Some(true), hour @ 1..) => hour + 12,
        (Some(false), 12) => 0,
        _ => return None,
    };
    time.with().hour(hour).build().ok()
}

/// The seconds east of Greenwich of `utc`, `gmt+2`, `+0200` or `-03:30`.
fn read_offset(word: &str) -> Option<i32> {
    if let Some((_, hours)) = ZONES.iter().find(|(name, _)| *name == word) {
        return Some(hours * 3600);
    }
    let signed = word.trim_start_matches("utc").trim_start_matches("gmt");
    let (sign, digits) =
        signed.strip_prefix('+').map(|rest| (1, rest)).or(signed.strip_prefix('-').map(|rest| (-1, rest)))?;
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
        None => (digits, "0"),
    };
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    (hours <= 14 && minutes < 60).then(|| sign * (i32::from(hours) * 3600 + i32::from(minutes) * 60))
}

/// The number of the month with this name, which is in lower case.
pub(crate) fn month(word: &str) -> Option<i8> {
    find(&MONTHS, word)
}

fn find(names: &[[&str; 3]], word: &str) -> Option<i8> {
    let is_meant = |names: &[&str; 3]| names.contains(&word) || word.len() >= 3 && names[0].starts_with(word);
    names.iter().position(is_meant).map(|index| index as i8 + 1)
}

fn read_date(text: &str) -> Result<Date> {
    let (mut months, mut weekday) = (Vec::new(), None);
    for word in text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty() && !FILLERS.contains(word)) {
        match (month(word), find(&WEEKDAYS, word)) {
            (Some(month), _) => months.push(month),
            (_, Some(day)) => weekday = Some(day),
            _ => fail!("{} is not a month or a clear time zone; write a zone like +02:00", quote(word.as_bytes())),
        }
    }
    let numbers = Vec::from_iter(text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()));
    if numbers.len() + months.len() != 3 {
        fail!("it needs one day, month and year; {EXAMPLE}");
    }
    // In `4.4.22` the year could be at either end.
    let Some(year_at) = numbers.iter().position(|number| number.len() == 4) else {
        fail!("the year needs four digits; {EXAMPLE}")
    };
    let others = numbers.iter().enumerate().filter(|&(at, _)| at != year_at);
    let others = Vec::from_iter(others.map(|(_, number)| number.parse().unwrap_or(0)));
    let months_and_days = match (&months[..], &others[..], year_at) {
        (&[month], &[day], _) | ([], &[month, day], 0) => vec![(month, day)],
        ([], &[day, month], 2) if text.contains('.') && !text.contains('/') => vec![(month, day)],
        ([], &[first, second], 2) => vec![(second, first), (first, second)],
        _ => Vec::new(),
    };
    let year = numbers[year_at].parse().unwrap_or(0);
    let dates = months_and_days.into_iter().filter_map(|(month, day)| Date::new(year, month, day).ok());
    let has_weekday = |date: &Date| weekday.is_none_or(|day| date.weekday().to_monday_one_offset() == day);
    match Vec::from_iter(dates.filter(|date| date.year() >= 1970).filter(has_weekday))[..] {
        [one, other] if one != other => {
            fail!("the day and the month could be either way round; write {one} or {other}")
        }
        [date, ..] => Ok(date),
        [] => fail!("there is no such day; {EXAMPLE}"),
    }
}

/// `2022-04-04 08:00:00 CEST`, or as `language` writes it.
pub(crate) fn in_words(time: Timestamp, zone: &TimeZone, language: Language) -> String {
    let layout = format!("{}\u{A0}%Z", language.say("%Y-%m-%d %H:%M:%S"));
    time.to_zoned_datetime(zone.clone()).strftime(&layout).to_string()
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
            "4. 4. 2022 7.59",
            "4/4/2022 7:59",
            "04-04-2022 07:59:00.000",
            "Apr 4, 2022 7:59\u{202F}AM",
            "April 4th, 2022 at 7:59am",
            "2022/04/04 7:59:00 AM GMT+2",
            "2022/04/04 11:29 a.m. UTC +5:30",
            "Apr 3, 2022, 10:59 PM GMT\u{2212}7",
            "4/4/2022 12:59 AM -0500",
            "Mon, 04 Apr 2022 05:59:00 GMT",
            "Mon Apr 4 07:59:00 2022 +0200",
            "Mon Apr 04 2022 07:59:00 GMT+0200 (Central European Summer Time)",
            "Pondělí, 4. dubna 2022, 07.59",
            "7:59 4.4.2022 SELČ",
        ] {
            let instant = Written::read(text).ok().and_then(|written| written.in_zone(&prague));
            assert_eq!(instant, "2022-04-04T05:59:00Z".parse().ok(), "{text}");
        }
    }

    #[test]
    fn a_day_above_twelve_settles_the_order() {
        for text in ["15/4/2022 12:30", "4/15/2022 12:30 PM", "15-04-2022 12:30"] {
            assert_eq!(
                Written::read(text).ok(),
                Some(Written::Local(jiff::civil::datetime(2022, 4, 15, 12, 30, 0, 0)))
            );
        }
    }

    #[test]
    fn unclear_times_are_refused_with_their_cause() {
        for (text, cause) in [
            ("", "no time of day"),
            ("2022-04-04", "no time of day"),
            ("4. 4. 2022", "no time of day"),
            ("2022-04-04 GMT+02:00", "no time of day"),
            ("44655.33", "no time of day"),
            ("4/5/2022 7:59", "write 2022-05-04 or 2022-04-05"),
            ("4.4.22 7:59", "four digits"),
            ("31. 4. 2022 7:59", "no such day"),
            ("Friday, 4 April 2022, 7:59", "no such day"),
            ("7:59", "day, month and year"),
            ("2022-04-04 7:59 +1 +2", "day, month and year"),
            ("2022-04-04 13:59 AM", "no such time"),
            ("2022-04-04 7:59 IST", "`ist`"),
        ] {
            let error = Written::read(text).unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
