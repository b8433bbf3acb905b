//! The form of a language's translations.

/// One language's templates.
pub(crate) struct Catalog {
    /// Which plural form a number takes.
    pub(crate) plural_form: fn(u128) -> usize,
    /// Each English template, in its singular form, with its translation or with each plural form of that.
    pub(crate) entries: &'static [(&'static str, &'static [&'static str])],
}

impl Catalog {
    /// `count` matters only to a template with plural forms.
    pub(crate) fn translate(&self, english: &str, count: u128) -> Option<&'static str> {
        match self.entries.iter().find(|(key, _)| *key == english)?.1 {
            [only] => Some(only),
            forms => forms.get((self.plural_form)(count)).copied(),
        }
    }
}
