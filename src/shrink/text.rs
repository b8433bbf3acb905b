//! An input as lines of words, which is all that is known of an organizer's format.

use std::fmt::{self, Display, Write};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Word {
    /// An integer that prints back as it was written, so not `007`.
    Number(i64),
    Other(Arc<str>),
}

impl Word {
    pub(crate) fn new(word: &str) -> Self {
        let is_plain = word == "0" || !word.trim_start_matches('-').starts_with(['0', '+']);
        word.parse().ok().filter(|_| is_plain).map_or_else(|| Self::Other(word.into()), Self::Number)
    }

    pub(crate) fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Other(_) => None,
        }
    }

    pub(crate) fn letters(&self) -> usize {
        match self {
            Self::Number(number) => itoa::Buffer::new().format(*number).len(),
            Self::Other(word) => word.chars().count(),
        }
    }
}

impl Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => f.write_str(itoa::Buffer::new().format(*number)),
            Self::Other(word) => f.write_str(word),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) words: Vec<Word>,
    separator: char,
    /// Whether a separator follows the last word too.
    is_padded: bool,
}

impl Line {
    fn new(line: &str) -> Self {
        let is_list =
            |line: &str| line.contains(',') && line.bytes().all(|byte| byte.is_ascii_digit() || b",-".contains(&byte));
        let other = if line.contains('\t') { Some('\t') } else { is_list(line).then_some(',') };
        let separator = other.filter(|_| !line.contains(' ')).unwrap_or(' ');
        let words = line.split(separator).filter(|word| !word.is_empty()).map(Word::new).collect();
        Self { words, separator, is_padded: line.ends_with(separator) }
    }

    pub(crate) fn number(&self, word: usize) -> Option<i64> {
        self.words.get(word)?.number()
    }

    /// About how long it is when printed.
    pub(crate) fn bytes(&self) -> usize {
        self.words.iter().map(|word| word.letters() + 1).sum::<usize>().max(1)
    }

    /// A word that could be the number of something.
    pub(crate) fn count(&self, word: usize) -> Option<usize> {
        self.number(word)?.try_into().ok()
    }
}

pub(crate) fn parse(input: &[u8]) -> Vec<Line> {
    String::from_utf8_lossy(input).lines().map(Line::new).collect()
}

pub(crate) fn print<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Vec<u8> {
    let mut text = String::new();
    for line in lines {
        for word in &line.words {
            let _ = write!(text, "{word}");
            text.push(line.separator);
        }
        if !line.is_padded && !line.words.is_empty() {
            text.pop();
        }
        text.push('\n');
    }
    text.into_bytes()
}
