//! The keys that keep contestants from guessing on the server.

use jiff::SignedDuration;
use toml::{Spanned, Value};

use super::source::Source;
use super::values;
use crate::base::Result;

/// How often one contestant may fail one subtask.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "server"), allow(dead_code, reason = "only the server reads them"))]
pub(crate) struct AttemptLimits {
    /// The number of wrong outputs after which the waiting starts.
    pub(crate) free_attempts: u32,
    /// It doubles with each further wrong output. Zero is no waiting.
    pub(crate) first_wait: SignedDuration,
    pub(crate) max_attempts: Option<u32>,
}

/// `free_attempts`, `first_wait` and `max_attempts`, as written at one place.
pub(super) type Keys<'a> = [&'a Option<Spanned<Value>>; 3];

impl AttemptLimits {
    pub(super) const DEFAULT: Self =
        Self { free_attempts: 3, first_wait: SignedDuration::from_mins(1), max_attempts: None };

    /// These limits, with those that are written in their place.
    pub(super) fn with(mut self, source: &Source, [free_attempts, first_wait, max_attempts]: Keys) -> Result<Self> {
        let count = |value: &Spanned<Value>, fix| {
            let count = value.get_ref().as_integer().and_then(|count| u32::try_from(count).ok());
            count
                .filter(|&count| count > 0)
                .ok_or_else(|| source.error(value.span(), "impossible number of attempts", fix))
        };
        if let Some(value) = free_attempts {
            self.free_attempts = count(value, "give a whole number from 1")?;
        }
        if let Some(value) = first_wait {
            let fix = "give seconds, a text like `\"5 minutes\"`, or 0 for no waiting";
            let wait = values::duration(value.get_ref());
            self.first_wait = wait.ok_or_else(|| source.error(value.span(), "impossible duration", fix))?;
        }
        if let Some(value) = max_attempts {
            self.max_attempts = match value.get_ref().as_str() {
                Some("unlimited") => None,
                _ => Some(count(value, "give a whole number from 1, or `\"unlimited\"`")?),
            };
        }
        Ok(self)
    }
}
