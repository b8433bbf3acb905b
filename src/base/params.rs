//! A subtask's generator parameters.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde_json::Value;

use super::text::nearest;

/// Why the parameters are refused. Whoever read them from a file finds the place by the key.
#[derive(Debug)]
pub(crate) struct ParamError {
    /// The parameter at fault, which may be a missing one.
    pub(crate) key: String,
    /// Whether the key itself is wrong, and not its value.
    pub(crate) is_unknown: bool,
    pub(crate) problem: String,
    pub(crate) fix: String,
}

/// The `params` of a subtask, by key.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub(crate) struct Params(BTreeMap<String, Value>);

impl Params {
    /// Refuses a key that is not among the `known`.
    pub(crate) fn new(table: BTreeMap<String, Value>, known: &[&str]) -> Result<Self, ParamError> {
        let Some(key) = table.keys().find(|key| !known.contains(&key.as_str())) else { return Ok(Self(table)) };
        let fix = match nearest(key, known.iter().copied()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("this generator takes `{}`", known.join("`, `")),
        };
        Err(ParamError { key: key.clone(), is_unknown: true, problem: format!("unknown parameter `{key}`"), fix })
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub(crate) fn int(&self, key: &str, range: RangeInclusive<i64>) -> Result<i64, ParamError> {
        let wanted = fmt::from_fn(|f| write!(f, "a whole number from {} to {}", range.start(), range.end()));
        let value = self.required(key, &wanted)?;
        // `1e9` is the natural way to write a size, and TOML makes it a float.
        let value = value.as_i64().or_else(|| value.as_f64()?.to_string().parse().ok());
        value.filter(|value| range.contains(value)).ok_or_else(|| self.impossible(key, &wanted))
    }

    pub(crate) fn size(&self, key: &str, range: RangeInclusive<usize>) -> Result<usize, ParamError> {
        Ok(self.int(key, *range.start() as i64..=*range.end() as i64)? as usize)
    }

    /// A value of any other shape. `wanted` describes it, as in "a list of [rows, columns]".
    pub(crate) fn value<T: serde::de::DeserializeOwned>(&self, key: &str, wanted: &str) -> Result<T, ParamError> {
        T::deserialize(self.required(key, wanted)?).map_err(|_| self.impossible(key, wanted))
    }

    /// An error about the value of `key`.
    pub(crate) fn error(&self, key: &str, problem: impl Display, fix: impl Display) -> ParamError {
        ParamError { key: key.to_owned(), is_unknown: false, problem: problem.to_string(), fix: fix.to_string() }
    }

    fn required(&self, key: &str, wanted: impl Display) -> Result<&Value, ParamError> {
        self.0.get(key).ok_or_else(|| {
            self.error(key, format!("the parameter `{key}` is missing"), format!("add `{key}` to `params`: {wanted}"))
        })
    }

    fn impossible(&self, key: &str, wanted: impl Display) -> ParamError {
        self.error(key, format!("impossible value of `{key}`"), format!("give {wanted}"))
    }
}
