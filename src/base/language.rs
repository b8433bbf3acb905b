//! The languages of statements and pages.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    Czech,
}

impl Language {
    pub(crate) fn choose<T>(self, english: T, czech: T) -> T {
        if self == Self::Czech { czech } else { english }
    }
}

/// Something that exists in English and perhaps in Czech.
#[derive(Clone, Debug)]
pub(crate) struct Translated<T> {
    pub(crate) english: T,
    pub(crate) czech: Option<T>,
}

impl<T> Translated<T> {
    pub(crate) const fn english_only(english: T) -> Self {
        Self { english, czech: None }
    }

    /// The version in `language`, or else the English one.
    pub(crate) fn get(&self, language: Language) -> &T {
        match (language, &self.czech) {
            (Language::Czech, Some(czech)) => czech,
            _ => &self.english,
        }
    }
}
