//! The languages of statements and pages.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Language {
    #[default]
    #[value(name = "en")]
    English,
    #[value(name = "cs")]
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

    /// Falls back to English.
    pub(crate) fn get(&self, language: Language) -> &T {
        match (language, &self.czech) {
            (Language::Czech, Some(czech)) => czech,
            _ => &self.english,
        }
    }
}
