//! The languages of statements, pages and messages.

use super::catalogs::{CZECH, Catalog};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    Czech,
}

impl Language {
    /// Its translations of messages. English, in which they are written, has none.
    pub(super) fn catalog(self) -> Option<&'static Catalog> {
        match self {
            Self::English => None,
            Self::Czech => Some(&CZECH),
        }
    }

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

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashMap};
    use std::path::Path;

    use super::*;

    /// Each template of the source, and whether it has a plural form.
    fn templates() -> HashMap<String, bool> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let files = ["src", "generators", "checkers"].into_iter().flat_map(|top| walkdir::WalkDir::new(root.join(top)));
        let mut templates = HashMap::new();
        for source in files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok()) {
            let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap().replace("phrase!(", "message!(");
            let calls =
                source.split("message!(").filter_map(|call| call.trim_start().strip_prefix('"')?.split_once('"'));
            templates.extend(calls.map(|(text, rest)| (text.replace("\\n", "\n"), rest.trim_start().starts_with('|'))));
        }
        templates
    }

    fn arguments(template: &str) -> BTreeSet<&str> {
        template.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0).collect()
    }

    #[test]
    fn each_translation_has_a_template_in_the_source_with_the_same_arguments() {
        let (mut templates, catalog) = (templates(), Language::Czech.catalog().unwrap());
        let plural_forms = (0..200).map(catalog.plural_form).max().unwrap() + 1;
        for (english, forms) in catalog.entries {
            let has_plural = templates.remove(*english).unwrap_or_else(|| panic!("unused or listed twice: {english}"));
            assert!(forms.len() == 1 || (has_plural && forms.len() == plural_forms), "{english}");
            assert!(forms.iter().all(|form| arguments(form) == arguments(english)), "{english}");
        }
    }
}
