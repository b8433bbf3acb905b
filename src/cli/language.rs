//! The language that the user asks for.

use std::sync::OnceLock;

use crate::base::Language;
use crate::base::text::escape;

const VARIABLE: &str = "ODJUDGE_LANG";

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// The language of all that this process prints for people.
pub(super) fn chosen() -> Language {
    CHOSEN.get().copied().unwrap_or_default()
}

/// Takes the language of `--lang`, or else of the environment. The error names an unknown one.
pub(super) fn choose(flag: Option<&str>) -> Result<(), String> {
    let variable = std::env::var(VARIABLE).ok().filter(|tag| !tag.trim().is_empty());
    let Some(tag) = flag.or(variable.as_deref()) else { return Ok(()) };
    let language = Language::of_tag(tag).ok_or_else(|| {
        let known = Language::ALL.map(|language| format!("{} ({})", language.code(), language.name()));
        let source = if flag.is_some() { "--lang" } else { VARIABLE };
        format!("invalid value '{}' for {source}; the languages are {}", escape(tag), known.join(", "))
    })?;
    CHOSEN.get_or_init(|| language);
    Ok(())
}
