//! The form of a language's file.

/// One language, with its translations.
pub(crate) struct Catalog {
    /// Its ISO 639-1 code, and then any others whose readers it serves.
    pub(crate) codes: &'static [&'static str],
    /// What its speakers call it.
    pub(crate) name: &'static str,
    /// Which plural form a number takes.
    pub(crate) plural_form: fn(u128) -> usize,
    /// Each English template, in its singular form, with its translation or with each plural form of that.
    pub(crate) entries: &'static [(&'static str, &'static [&'static str])],
}
