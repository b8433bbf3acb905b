//! Values of `tasks.toml` that may be written in several ways.

use std::collections::BTreeMap;

use jiff::tz::{AmbiguousOffset, TimeZone};
use jiff::{SignedDuration, Timestamp};
use toml::{Spanned, Value};

use super::source::Source;
use crate::base::{Points, Result, Translated};
use crate::tables::time;

pub(super) fn points(source: &Source, value: &Spanned<Value>) -> Result<Points> {
    let points = match value.get_ref() {
        Value::Integer(whole) => (*whole >= 0).then(|| Points::whole(*whole)),
        Value::Float(real) => Points::parse(&real.to_string()),
        Value::String(text) => Points::parse(text),
        _ => None,
    };
    let fix = "give a number that is not negative, such as `2`, `0.5` or `\"1/3\"`";
    points.ok_or_else(|| source.error(value.span(), "impossible number of points", fix))
}

pub(super) fn share(source: &Source, value: &Spanned<Value>) -> Result<Points> {
    points(source, value).ok().filter(|share| *share <= Points::whole(1)).ok_or_else(|| {
        source.error(value.span(), "impossible share of points", "give a number from 0 to 1, such as `\"1/3\"`")
    })
}

/// A subtask's `inputs`, if it gives them.
pub(super) fn input_count(source: &Source, value: Option<&Spanned<u32>>) -> Result<Option<u32>> {
    const MAX_INPUTS: u32 = 99;
    match value {
        Some(count) if !(1..=MAX_INPUTS).contains(count.get_ref()) => {
            Err(source.error(count.span(), "impossible number of inputs", format!("give 1 to {MAX_INPUTS}")))
        }
        _ => Ok(value.map(|count| *count.get_ref())),
    }
}

pub(super) fn title(source: &Source, value: Option<&Spanned<Value>>, default: &str) -> Result<Translated<String>> {
    value.map_or(Ok(Translated::english_only(default.to_owned())), |value| translated(source, value, "title"))
}

/// `"Text"`, or `{ en = "…", cs = "…" }`. `what` names it in an error.
pub(super) fn translated(source: &Source, value: &Spanned<Value>, what: &str) -> Result<Translated<String>> {
    if let Value::String(text) = value.get_ref() {
        return Ok(Translated::english_only(text.clone()));
    }
    let mut by_code: BTreeMap<String, String> = value.get_ref().clone().try_into().unwrap_or_default();
    match Translated::from_versions(|language| by_code.remove(language.code())) {
        Some(translated) if by_code.is_empty() => Ok(translated),
        _ => Err(source.error(
            value.span(),
            format!("impossible {what}"),
            "write `\"Text\"` or `{ en = \"…\", cs = \"…\" }`",
        )),
    }
}

/// A date with a time. One with no offset is read in `zone`, and refused if there is none.
pub(super) fn instant(
    source: &Source,
    value: &Spanned<Value>,
    zone: Option<&TimeZone>,
    warnings: &mut Vec<String>,
) -> Result<Timestamp> {
    let text = match value.get_ref() {
        Value::String(text) => text.clone(),
        Value::Datetime(datetime) => datetime.to_string(),
        other => other.to_string(),
    };
    let written = time::Written::read(&text)
        .map_err(|cause| source.error(value.span(), "this is not a date with a time", cause))?;
    if written.is_local() && zone.is_none() {
        let fix = "add an offset such as `+02:00`, or give the series a `time_zone`";
        return Err(source.error(value.span(), "the time has no time zone", fix));
    }
    let out_of_range = || source.error(value.span(), "the time is out of range", "give a year below 9999");
    let (time::Written::Local(local), Some(zone)) = (written, zone) else {
        return written.in_zone(&TimeZone::UTC).ok_or_else(out_of_range);
    };
    let instant = zone.to_timestamp(local).map_err(|_| out_of_range())?;
    let problem = match zone.to_ambiguous_timestamp(local).offset() {
        AmbiguousOffset::Unambiguous { .. } => return Ok(instant),
        AmbiguousOffset::Gap { .. } => "does not exist, because the clocks skip it when daylight saving begins",
        AmbiguousOffset::Fold { .. } => "comes twice, because the clocks go back when daylight saving ends",
    };
    let taken = instant.to_zoned_datetime(zone.clone()).strftime("%H:%M:%S %:z").to_string();
    let place = format!("{}, line {}", source.name, source.line_of(value.span().start));
    warnings.push(format!("{place}: {local} {problem}; it is taken for {taken}, unless you add an offset"));
    Ok(instant)
}

/// Seconds or `"90 minutes"`, from zero to a century.
pub(super) fn duration(value: &Value) -> Option<SignedDuration> {
    const CENTURY: SignedDuration = SignedDuration::from_hours(100 * 366 * 24);
    let duration = match value {
        Value::String(text) => time::duration(text),
        Value::Integer(seconds) => Some(SignedDuration::from_secs(*seconds)),
        _ => None,
    };
    duration.filter(|duration| (SignedDuration::ZERO..=CENTURY).contains(duration))
}

/// A [`duration`] above zero, or `"forever"`, which is `None`.
pub(super) fn validity(source: &Source, value: &Spanned<Value>) -> Result<Option<SignedDuration>> {
    if value.get_ref().as_str() == Some("forever") {
        return Ok(None);
    }
    duration(value.get_ref()).filter(SignedDuration::is_positive).map(Some).ok_or_else(|| {
        source.error(
            value.span(),
            "impossible duration",
            "give seconds, a text like `\"90 minutes\"`, or `\"forever\"`",
        )
    })
}
