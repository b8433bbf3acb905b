//! The `checker` key of `tasks.toml`: a stock checker and its options.

use toml::Spanned;

use super::programs::{choice, refuse_others};
use super::schema::{CheckerEntry, TextOr, span_of};
use super::source::Source;
use crate::base::Result;
use crate::checkers::stock::{Order, Shuffle, Stock, Tokens, Tolerance};

const DEFAULT_ERROR: f64 = 1e-6;

/// Each kind with the options that it takes beside `ignore_case` and `per_line`.
const KINDS: [(&str, &[&str]); 3] = [
    ("tokens", &["ignore_newlines"]),
    ("reals", &["ignore_newlines", "absolute_error", "relative_error"]),
    ("shuffle", &["mode"]),
];

pub(super) fn read(source: &Source, written: &Spanned<TextOr<CheckerEntry>>) -> Result<Stock> {
    let entry = match written.get_ref() {
        TextOr::Table(entry) => entry.clone(),
        TextOr::Text(kind) => {
            CheckerEntry { kind: Some(Spanned::new(written.span(), kind.clone())), ..CheckerEntry::default() }
        }
    };
    let Some(kind) = &entry.kind else {
        return Err(source.error(written.span(), "the key `kind` is missing", "add `kind = \"tokens\"` or another"));
    };
    if kind.get_ref().contains('.') {
        return Err(source.error(kind.span(), "`checker` names a stock checker", "a program of your own is a `judge`"));
    }
    let given = [
        ("ignore_newlines", span_of(&entry.ignore_newlines)),
        ("absolute_error", span_of(&entry.absolute_error)),
        ("relative_error", span_of(&entry.relative_error)),
        ("mode", span_of(&entry.mode)),
    ];
    refuse_others(source, given, choice(source, kind, &KINDS)?, &format!("the checker `{}`", kind.get_ref()))?;
    let tolerance = (kind.get_ref() == "reals").then(|| tolerance(source, &entry)).transpose()?;
    let (ignore_case, ignore_newlines) = (entry.ignore_case, entry.ignore_newlines.is_some_and(Spanned::into_inner));
    let order = entry.mode.map_or(Order::Lines, Spanned::into_inner);
    let stock = match kind.get_ref().as_str() {
        "shuffle" => Stock::Shuffle(Shuffle { order, ignore_case }),
        _ => Stock::Tokens(Tokens { ignore_newlines, ignore_case, tolerance, ..Tokens::default() }),
    };
    match entry.per_line.filter(|per_line| *per_line.get_ref()) {
        Some(per_line) if ignore_newlines || order == Order::Tokens => {
            let fix = "remove it, or else `ignore_newlines` or `mode = \"tokens\"`";
            Err(source.error(per_line.span(), "`per_line` needs a checker that heeds lines", fix))
        }
        Some(_) => Ok(Stock::PerLine(Box::new(stock))),
        None => Ok(stock),
    }
}

/// Whoever gives one of the two errors means only that one.
fn tolerance(source: &Source, entry: &CheckerEntry) -> Result<Tolerance> {
    let default = if entry.absolute_error.is_some() || entry.relative_error.is_some() { 0.0 } else { DEFAULT_ERROR };
    let error = |value: &Option<Spanned<f64>>| match value {
        Some(value) if !(0.0..f64::INFINITY).contains(value.get_ref()) => {
            Err(source.error(value.span(), "impossible error", "give a number such as `1e-6`"))
        }
        value => Ok(value.as_ref().map_or(default, |value| *value.get_ref())),
    };
    Ok(Tolerance {
        absolute: error(&entry.absolute_error)?,
        relative: error(&entry.relative_error)?,
        decimal_comma: true,
    })
}
