//! The languages of statements, pages and messages.

use std::collections::HashMap;
use std::sync::OnceLock;

use serde_json::{Map, Value, json};

use super::catalogs::catalog::Catalog;

/// Makes [`Language`] of the languages' names and files. The first is the default.
macro_rules! languages {
    ($($language:ident: $file:ident),*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub(crate) enum Language {
            #[default]
            $($language),*
        }

        impl Language {
            pub(crate) const ALL: [Self; [$(Self::$language),*].len()] = [$(Self::$language),*];

            fn catalog(self) -> &'static Catalog {
                match self {
                    $(Self::$language => &super::catalogs::$file::CATALOG),*
                }
            }
        }
    };
}
languages!(English: english, Czech: czech);

impl Language {
    /// `en`, `cs`.
    pub(crate) fn code(self) -> &'static str {
        self.codes()[0]
    }

    /// Its own code, and those of the languages whose readers it serves.
    pub(crate) fn codes(self) -> &'static [&'static str] {
        self.catalog().codes
    }

    /// What its speakers call it.
    pub(crate) fn name(self) -> &'static str {
        self.catalog().name
    }

    /// Our language for a browser's tag or a locale's name: `cs`, `cs-CZ;q=0.9`, `cs_CZ.UTF-8`.
    pub(crate) fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.', ';']).next()?.to_ascii_lowercase();
        Self::ALL.into_iter().find(|language| language.catalog().codes.contains(&code.as_str()))
    }

    /// A fixed text, such as a page's label, in this language. Call it with a literal, so that the tests find it.
    pub(crate) fn say(self, english: &'static str) -> &'static str {
        self.translate(english, 1).unwrap_or(english)
    }

    /// The form of a template that `count` takes. `None` if the catalog lacks it, unless it has no words.
    pub(super) fn translate(self, english: &str, count: u128) -> Option<&str> {
        match self.forms(english) {
            Some([only]) => Some(only),
            Some(forms) => forms.get((self.catalog().plural_form)(count)).copied(),
            None => (!has_words(english)).then_some(english),
        }
    }

    /// What the `say` of templates/view/board.js needs for the literals that `scripts` call it with.
    pub(crate) fn words_of(self, scripts: &str) -> Value {
        let entry = |english: &str| Some((english.to_owned(), json!(self.forms(english)?)));
        let forms = Map::from_iter(literals_after("say(", scripts).filter_map(entry));
        let plural_forms = Vec::from_iter((0..200).map(self.catalog().plural_form));
        json!({ "code": self.code(), "forms": forms, "pluralForms": plural_forms })
    }

    fn forms(self, english: &str) -> Option<&'static [&'static str]> {
        type Index = HashMap<&'static str, &'static [&'static str]>;
        static INDEXES: [OnceLock<Index>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        INDEXES[self as usize].get_or_init(|| self.catalog().entries().copied().collect()).get(english).copied()
    }
}

/// Whether a template has letters outside its arguments' names.
fn has_words(template: &str) -> bool {
    template.split(['{', '}']).step_by(2).any(|text| text.contains(char::is_alphabetic))
}

/// The string, as it is written, with which each `call` in `source` starts.
fn literals_after<'a>(call: &'a str, source: &'a str) -> impl Iterator<Item = &'a str> {
    source.split(call).skip(1).filter_map(|rest| Some(rest.trim_start().strip_prefix('"')?.split_once('"')?.0))
}

/// Something that exists in English and perhaps in other languages.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Translated<T> {
    pub(crate) english: T,
    /// In the order of the languages after English.
    others: [Option<T>; Language::ALL.len() - 1],
}

impl<T> Translated<T> {
    pub(crate) const fn english_only(english: T) -> Self {
        Self { english, others: [const { None }; _] }
    }

    /// From the version in each language. Without an English one, the first stands in for it.
    pub(crate) fn from_versions(mut version: impl FnMut(Language) -> Option<T>) -> Option<Self> {
        let [english, mut others @ ..] = Language::ALL.map(&mut version);
        Some(Self { english: english.or_else(|| others.iter_mut().find_map(Option::take))?, others })
    }

    /// The version in `language`, or else the English one.
    pub(crate) fn get(&self, language: Language) -> &T {
        let own = (language as usize).checked_sub(1).and_then(|index| self.others[index].as_ref());
        own.unwrap_or(&self.english)
    }

    /// Every version, the English one first.
    pub(crate) fn versions(&self) -> impl Iterator<Item = &T> {
        std::iter::once(&self.english).chain(self.others.iter().flatten())
    }

    pub(crate) fn map<U>(self, change: impl Fn(T) -> U) -> Translated<U> {
        Translated { english: change(self.english), others: self.others.map(|other| other.map(&change)) }
    }
}

impl Translated<&'static str> {
    /// With a version in a language other than English.
    pub(crate) const fn with(mut self, language: Language, text: &'static str) -> Self {
        self.others[language as usize - 1] = Some(text);
        self
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;

    /// Each template of the code, the pages and their scripts, outside tests.
    fn templates() -> BTreeSet<String> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let files = ["src", "generators", "checkers", "templates"].map(|top| walkdir::WalkDir::new(root.join(top)));
        let is_test = |path: &Path| ["tests.rs", "testing.rs"].iter().any(|end| path.to_string_lossy().ends_with(end));
        let paths = files.into_iter().flatten().map(|file| file.unwrap().into_path()).filter(|path| !is_test(path));
        let mut templates = BTreeSet::new();
        for source in paths.filter_map(|path| std::fs::read_to_string(path).ok()) {
            let source = source.replace('\r', "").replace("\"say(\"", "");
            let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let literals = ["message!(", "phrase!(", "say("].into_iter().flat_map(|call| literals_after(call, code));
            let unbroken = |literal: &str| {
                let mut lines = literal.split("\\\n");
                String::from_iter(lines.next().into_iter().chain(lines.map(str::trim_start)))
            };
            templates.extend(literals.map(|literal| unbroken(literal).replace("\\n", "\n")));
        }
        templates
    }

    fn arguments(template: &str) -> BTreeSet<&str> {
        template.split(['{', '}']).skip(1).step_by(2).collect()
    }

    #[test]
    fn each_template_is_translated_into_each_language() {
        for language in &Language::ALL[1..] {
            let lacking = Vec::from_iter(templates().into_iter().filter(|text| language.translate(text, 1).is_none()));
            assert!(lacking.is_empty(), "the catalog of {language:?} lacks {lacking:#?}");
        }
    }

    #[test]
    fn each_translation_has_a_template_with_the_same_arguments() {
        for catalog in Language::ALL.map(Language::catalog) {
            let (mut templates, plural_forms) = (templates(), (0..200).map(catalog.plural_form).max().unwrap() + 1);
            for (english, forms) in catalog.entries() {
                assert!(templates.remove(*english), "unused or listed twice: {english}");
                assert!([1, plural_forms].contains(&forms.len()), "{english}");
                assert!(forms.iter().all(|form| arguments(form) == arguments(english)), "{english}");
            }
        }
    }

    #[test]
    fn a_language_is_known_by_a_tag_or_a_locale() {
        for tag in ["cs", "CS", " cs-CZ;q=0.9", "cs_CZ.UTF-8", "sk"] {
            assert_eq!(Language::of_tag(tag), Some(Language::Czech), "{tag}");
        }
        assert_eq!(["en-GB", "csb", ""].map(Language::of_tag), [Some(Language::English), None, None]);
    }
}
