//! Recognising a task's id, code or title in a folder's name, whatever its case, accents and separators.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The runs of letters and of digits, in lower case, without accents and leading zeros.
pub(super) fn words(text: &str) -> Vec<String> {
    let plain: Vec<_> = text.to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect();
    let class = |c: &char| (c.is_alphanumeric(), c.is_ascii_digit());
    let runs = plain.chunk_by(|a, b| class(a) == class(b)).filter(|run| run[0].is_alphanumeric());
    runs.map(|run| run[run.iter().position(|&c| c != '0').unwrap_or(run.len() - 1)..].iter().collect()).collect()
}

pub(super) fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether a folder's [`words`] spell a name's. One word among others is too likely to be chance, and so are mere
/// numbers: `Petr Stones` and `2022-04-01` name no task.
pub(super) fn spells(folder: &[String], name: &[String]) -> bool {
    let unnumbered = &folder[folder.iter().take_while(|word| is_number(word)).count()..];
    !name.iter().all(|word| is_number(word))
        && ([folder, unnumbered].iter().any(|words| words.concat() == name.concat())
            || name.len() > 1 && folder.windows(name.len()).any(|window| window == name))
}
