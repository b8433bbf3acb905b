//! The files of a submission that are not judged, each with its reason.

use std::collections::BTreeMap;

use super::entry::shown;
use crate::base::{Message, message};

/// Names by the English of their reason, so that a thousand like files make one warning and each is still named.
#[derive(Clone, Default)]
pub(super) struct Unjudged(BTreeMap<String, (Message, Vec<String>)>);

impl Unjudged {
    /// `reason` is worded to follow the name.
    pub(super) fn add(&mut self, name: &str, reason: Message) {
        self.0.entry(reason.to_string()).or_insert((reason, Vec::new())).1.push(shown(name));
    }

    pub(super) fn warnings(self) -> Vec<Message> {
        let warning = |(reason, names): (Message, Vec<String>)| match (&names[0], names[1..].join(", ")) {
            (name, others) if others.is_empty() => message!("{name} {reason}", name, reason),
            (name, others) => message!("{name} {reason} (the same goes for {others})", name, reason, others),
        };
        let mut warnings = Vec::from_iter(self.0.into_values().map(warning));
        warnings.sort_by_cached_key(Message::to_string);
        warnings
    }
}
