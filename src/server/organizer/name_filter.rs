//! Finding people by a part of their name.

use crate::base::spelling::plain;

/// Words that a name must all hold, in any order, letter case and accents.
pub(crate) struct NameFilter(Vec<String>);

impl NameFilter {
    /// With no text, every name is found.
    pub(crate) fn new(typed: Option<&str>) -> Self {
        let mut words = Vec::from_iter(plain(typed.unwrap_or_default()).split_whitespace().map(str::to_owned));
        words.sort_unstable();
        words.dedup();
        Self(words)
    }

    pub(crate) fn matches(&self, name: &str) -> bool {
        self.0.is_empty() || Some(plain(name)).is_some_and(|name| self.0.iter().all(|word| name.contains(word)))
    }
}
