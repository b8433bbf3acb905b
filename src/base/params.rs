//! A subtask's generator parameters from `tasks.toml`, with the place of each.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::ops::{Range, RangeInclusive};

use toml::{Spanned, Value};

use super::text::nearest;

pub(crate) type ParamTable = BTreeMap<Spanned<String>, Spanned<Value>>;

#[derive(Debug)]
pub(crate) struct ParamError {
    pub(crate) span: Range<usize>,
    pub(crate) problem: String,
    pub(crate) fix: String,
}

pub(crate) struct Params<'a> {
    table: &'a ParamTable,
    /// Where a missing key is reported.
    span: Range<usize>,
}

impl<'a> Params<'a> {
    /// Refuses a key that is not among the `known`.
    pub(crate) fn new(table: &'a ParamTable, span: Range<usize>, known: &[&str]) -> Result<Self, ParamError> {
        let Some(key) = table.keys().find(|key| !known.contains(&key.get_ref().as_str())) else {
            return Ok(Self { table, span });
        };
        let fix = match nearest(key.get_ref(), known.iter().copied()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("this generator takes `{}`", known.join("`, `")),
        };
        Err(ParamError { span: key.span(), problem: format!("unknown parameter `{}`", key.get_ref()), fix })
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.table.contains_key(key)
    }

    pub(crate) fn int(&self, key: &str, range: RangeInclusive<i64>) -> Result<i64, ParamError> {
        let wanted = fmt::from_fn(|f| write!(f, "a whole number from {} to {}", range.start(), range.end()));
        let value = match self.required(key, &wanted)? {
            Value::Integer(value) => Some(*value),
            // `1e9` is the natural way to write a size, and TOML makes it a float.
            Value::Float(value) if value.fract() == 0.0 => format!("{value}").parse().ok(),
            _ => None,
        };
        value.filter(|value| range.contains(value)).ok_or_else(|| self.impossible(key, &wanted))
    }

    pub(crate) fn size(&self, key: &str, range: RangeInclusive<usize>) -> Result<usize, ParamError> {
        Ok(self.int(key, *range.start() as i64..=*range.end() as i64)? as usize)
    }

    /// Any other shape. `wanted` describes it, as in "a list of [rows, columns]".
    pub(crate) fn value<T: serde::de::DeserializeOwned>(&self, key: &str, wanted: &str) -> Result<T, ParamError> {
        self.required(key, wanted)?.clone().try_into().map_err(|_| self.impossible(key, wanted))
    }

    /// An error shown at `key`, or at the whole table if there is no such key.
    pub(crate) fn error(&self, key: &str, problem: impl Display, fix: impl Display) -> ParamError {
        let span = self.table.get(key).map_or(self.span.clone(), Spanned::span);
        ParamError { span, problem: problem.to_string(), fix: fix.to_string() }
    }

    fn required(&self, key: &str, wanted: impl Display) -> Result<&'a Value, ParamError> {
        self.table.get(key).map(Spanned::get_ref).ok_or_else(|| {
            self.error(key, format!("the parameter `{key}` is missing"), format!("add `{key}` to `params`: {wanted}"))
        })
    }

    fn impossible(&self, key: &str, wanted: impl Display) -> ParamError {
        self.error(key, format!("impossible value of `{key}`"), format!("give {wanted}"))
    }
}
