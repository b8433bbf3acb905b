//! Values of `tasks.toml` that may be written in several ways.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use toml::{Spanned, Value};

use super::Source;
use crate::base::{Points, Result, Translated, time};

pub(crate) fn points(source: &Source, value: &Spanned<Value>) -> Result<Points> {
    let points = match value.get_ref() {
        Value::Integer(whole) => (*whole >= 0).then(|| Points::whole(*whole)),
        Value::Float(real) => Points::parse(&real.to_string()),
        Value::String(text) => Points::parse(text),
        _ => None,
    };
    let fix = "give a number that is not negative, such as `2`, `0.5` or `\"1/3\"`";
    points.ok_or_else(|| source.error(value.span(), "impossible number of points", fix))
}

pub(crate) fn share(source: &Source, value: &Spanned<Value>) -> Result<Points> {
    points(source, value).ok().filter(|share| *share <= Points::whole(1)).ok_or_else(|| {
        source.error(value.span(), "impossible share of points", "give a number from 0 to 1, such as `\"1/3\"`")
    })
}

/// A subtask's `inputs`, if it gives them.
pub(crate) fn input_count(source: &Source, value: Option<&Spanned<u32>>) -> Result<Option<u32>> {
    const MAX_INPUTS: u32 = 99;
    match value {
        Some(count) if !(1..=MAX_INPUTS).contains(count.get_ref()) => {
            Err(source.error(count.span(), "impossible number of inputs", format!("give 1 to {MAX_INPUTS}")))
        }
        _ => Ok(value.map(|count| *count.get_ref())),
    }
}

/// `"Text"`, or `{ en = "…", cs = "…" }`.
pub(crate) fn title(source: &Source, value: Option<&Spanned<Value>>, default: &str) -> Result<Translated<String>> {
    #[derive(serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct ByLanguage {
        en: Option<String>,
        cs: Option<String>,
    }
    let Some(value) = value else { return Ok(Translated::english_only(default.to_owned())) };
    if let Value::String(text) = value.get_ref() {
        return Ok(Translated::english_only(text.clone()));
    }
    match value.get_ref().clone().try_into() {
        Ok(ByLanguage { en: Some(english), cs: czech }) => Ok(Translated { english, czech }),
        Ok(ByLanguage { en: None, cs: Some(czech) }) => Ok(Translated::english_only(czech)),
        _ => Err(source.error(value.span(), "impossible title", "write `\"Text\"` or `{ en = \"…\", cs = \"…\" }`")),
    }
}

/// A time with no offset is read in `zone`, and refused if there is none.
pub(crate) fn instant(source: &Source, value: &Spanned<Value>, zone: Option<&TimeZone>) -> Result<Timestamp> {
    let text = match value.get_ref() {
        Value::String(text) => text.clone(),
        Value::Datetime(datetime) => datetime.to_string(),
        other => other.to_string(),
    };
    let Some(written) = time::Written::parse(&text) else {
        return Err(source.error(
            value.span(),
            "this is not a date with a time",
            "write it like 2030-04-04T08:00:00+02:00",
        ));
    };
    if written.is_local() && zone.is_none() {
        let fix = "add an offset such as `+02:00`, or give the series a `time_zone`";
        return Err(source.error(value.span(), "the time has no time zone", fix));
    }
    let instant = written.in_zone(zone.unwrap_or(&TimeZone::UTC));
    instant.ok_or_else(|| source.error(value.span(), "the time is out of range", "give a year below 9999"))
}

/// Seconds, `"90 minutes"` or `"forever"`, which is `None`.
pub(crate) fn validity(source: &Source, value: &Spanned<Value>) -> Result<Option<SignedDuration>> {
    let duration = match value.get_ref() {
        Value::String(text) if text == "forever" => return Ok(None),
        Value::String(text) => time::duration(text),
        Value::Integer(seconds) => Some(SignedDuration::from_secs(*seconds)),
        _ => None,
    };
    const CENTURY: SignedDuration = SignedDuration::from_hours(100 * 366 * 24);
    duration.filter(|duration| duration.is_positive() && *duration <= CENTURY).map(Some).ok_or_else(|| {
        source.error(
            value.span(),
            "impossible duration",
            "give seconds, a text like `\"90 minutes\"`, or `\"forever\"`",
        )
    })
}
