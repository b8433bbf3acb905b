//! Names as they are compared and sorted: without letter case and accents.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The text in lower case and without accents: `Łucie Černá` is `lucie cerna`.
pub(crate) fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::with_capacity(text.len());
    for letter in text.to_lowercase().nfd().filter(|&c| !is_combining_mark(c)) {
        // Unicode does not take these apart.
        match letter {
            'ł' => plain.push('l'),
            'ø' => plain.push('o'),
            'đ' => plain.push('d'),
            'ı' => plain.push('i'),
            'æ' => plain.push_str("ae"),
            'ß' => plain.push_str("ss"),
            _ => plain.push(letter),
        }
    }
    plain
}

/// A file's stem without the ` (1)` that a browser adds to a second download, and that number.
pub(crate) fn split_copy_number(stem: &str) -> Option<(&str, u64)> {
    let (stem, number) = stem.strip_suffix(')')?.rsplit_once('(')?;
    Some((stem.trim_end(), number.parse().ok()?))
}
