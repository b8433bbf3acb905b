//! The form of a language's file.

/// One language, with its translations.
pub(crate) struct Catalog {
    /// Its ISO 639-1 code, and then any others whose readers it serves.
    pub(crate) codes: &'static [&'static str],
    /// What its speakers call it.
    pub(crate) name: &'static str,
    /// Which plural form a number takes.
    pub(crate) plural_form: fn(u128) -> usize,
    /// The translations, in one list for each topic.
    pub(crate) topics: &'static [&'static [Entry]],
}

/// An English template, in its singular form, with its translation or with each plural form of that.
pub(crate) type Entry = (&'static str, &'static [&'static str]);

impl Catalog {
    pub(crate) fn entries(&self) -> impl Iterator<Item = &'static Entry> {
        self.topics.iter().copied().flatten()
    }
}
