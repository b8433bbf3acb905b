//! Splitting a text into the words that the stock checkers compare.

use crate::checkers::rejection::Fault;

/// An offset into the output, and what is wrong there.
pub(super) type Difference = (usize, Fault);

pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

/// The offset after the last word.
pub(super) fn end_of(text: &[u8]) -> usize {
    text.iter().rposition(|&byte| !is_blank(byte)).map_or(0, |last| last + 1)
}

/// The words of `text` with their offsets; with `line_breaks`, also each `\n` before the last word.
pub(super) fn words(text: &[u8], line_breaks: bool) -> impl Iterator<Item = (usize, &[u8])> {
    let text = &text[..end_of(text)];
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = next + text[next..].iter().position(|&byte| !is_blank(byte) || (line_breaks && byte == b'\n'))?;
        let length = text[start..].iter().position(|&byte| is_blank(byte)).unwrap_or(text.len() - start);
        next = start + length.max(1);
        Some((start, &text[start..next]))
    })
}
