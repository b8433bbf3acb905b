//! Showing users' text safely, and matching the names that they type.

use std::fmt::Write;

use unicode_normalization::UnicodeNormalization;

const EXCERPT_CHARS: usize = 32;

/// Any bytes as text. They are copied first: a `&str` must not lie in a mapped file, which another
/// program may change after its UTF-8 was checked.
pub(crate) fn lossy_copy(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap_or_else(|copy| String::from_utf8_lossy(copy.as_bytes()).into_owned())
}

/// As much of `bytes` as [`quote`] can show.
pub(crate) fn excerpt(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(4 * EXCERPT_CHARS + 4)]
}

/// A short, harmless quotation of any bytes, in backticks.
pub(crate) fn quote(bytes: &[u8]) -> String {
    format!("`{}`", shorten(&escape(&lossy_copy(excerpt(bytes))), EXCERPT_CHARS))
}

/// A message in pieces, each with whether it stands between backticks.
pub(crate) fn split_quotes(text: &str) -> Vec<(&str, bool)> {
    if text.matches('`').count() % 2 == 1 {
        return vec![(text, false)];
    }
    text.split('`').zip([false, true].into_iter().cycle()).collect()
}

/// `₁₂` for 12.
pub(crate) fn subscript(number: usize) -> String {
    number.to_string().bytes().filter_map(|digit| char::from_u32(u32::from('₀') + u32::from(digit - b'0'))).collect()
}

/// Spells out the characters that could steer a terminal or reorder a line.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        let _ = match c {
            '\n' => escaped.write_str("\\n"),
            '\t' => escaped.write_str("\\t"),
            _ if c.is_control() => write!(escaped, "\\x{:02X}", u32::from(c)),
            '\u{200B}'..='\u{200F}'
            | '\u{2028}'..='\u{202E}'
            | '\u{2066}'..='\u{2069}'
            | '\u{FEFF}'
            | '\u{FFFE}'
            | '\u{FFFF}' => write!(escaped, "\\u{:04X}", u32::from(c)),
            _ => escaped.write_char(c),
        };
    }
    escaped
}

/// Cuts to at most `limit` characters, the closing ellipsis included.
pub(crate) fn shorten(text: &str, limit: usize) -> String {
    if text.chars().nth(limit).is_none() {
        return text.to_owned();
    }
    text.chars().take(limit.saturating_sub(1)).chain(['…']).collect()
}

/// A person's name in the one form in which we compare and hash it: macOS stores `č` as two
/// characters and Windows as one.
pub(crate) fn normalize_name(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// The candidate that `typed` was most likely meant to be, if any is close.
pub(crate) fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = shorten(typed, 100).to_lowercase();
    let mut best = None;
    let mut best_similarity = 0.4;
    for candidate in candidates {
        let similarity = strsim::normalized_damerau_levenshtein(&typed, &candidate.to_lowercase());
        if similarity > best_similarity {
            (best, best_similarity) = (Some(candidate), similarity);
        }
    }
    best
}

/// `1 answer`, `2 answers`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A size for a statement: `500`, `10⁴`, `2·10⁵`, `123 456`.
pub(crate) fn pretty_number(value: u64) -> String {
    let digits = value.to_string();
    let head = digits.trim_end_matches('0');
    if digits.len() < 5 {
        return digits;
    }
    if head.len() > 1 {
        let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        return groups.join("\u{A0}");
    }
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let exponent = (digits.len() - 1).to_string();
    let raised: String = exponent.bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect();
    if head == "1" { format!("10{raised}") } else { format!("{head}·10{raised}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotations_are_short_and_inert() {
        assert_eq!(quote(b"\x1B[2Ja\nb"), "`\\x1B[2Ja\\nb`");
        assert_eq!(quote(&vec![b'7'; 1_000_000]), format!("`{}…`", "7".repeat(31)));
    }

    #[test]
    fn only_a_close_name_is_suggested() {
        assert_eq!(nearest("gaurds", ["comet", "guards"]), Some("guards"));
        assert_eq!(nearest("xyz", ["comet", "guards"]), None);
    }

    #[test]
    fn names_are_equal_in_either_unicode_form() {
        assert_eq!(normalize_name(" C\u{30C}ervena\u{301}  Karkulka"), "Červená Karkulka");
    }

    #[test]
    fn sizes_read_like_a_statement() {
        let shown = [1000, 10_000, 200_000, 125_000, 10u64.pow(18)].map(pretty_number);
        assert_eq!(shown, ["1000", "10⁴", "2·10⁵", "125\u{A0}000", "10¹⁸"]);
    }
}
