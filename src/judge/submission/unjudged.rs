//! The files of a submission that are not judged, each with its reason.

use std::collections::BTreeMap;

use super::entry::shown;

/// Names by reason, so that a thousand like files make one warning and each is still named.
#[derive(Clone, Default)]
pub(super) struct Unjudged(BTreeMap<String, Vec<String>>);

impl Unjudged {
    /// `reason` is worded to follow the name.
    pub(super) fn add(&mut self, name: &str, reason: impl Into<String>) {
        self.0.entry(reason.into()).or_default().push(shown(name));
    }

    pub(super) fn warnings(self) -> Vec<String> {
        let warning = |(reason, names): (String, Vec<String>)| match names[1..].join(", ") {
            others if others.is_empty() => format!("{} {reason}", names[0]),
            others => format!("{} {reason} (the same goes for {others})", names[0]),
        };
        let mut warnings = Vec::from_iter(self.0.into_iter().map(warning));
        warnings.sort();
        warnings
    }
}
