//! An input as lines of words, which is all that is known of an organizer's format.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::ops::{Deref, DerefMut};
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

    /// The word as a count: an integer that is not negative.
    pub(crate) fn count(&self, word: usize) -> Option<usize> {
        self.number(word)?.try_into().ok()
    }
}

/// The index of a line, and of a word in it.
pub(crate) type Position = (usize, usize);

#[derive(Clone)]
pub(crate) struct Text(pub(crate) Vec<Line>);

impl Text {
    pub(crate) fn parse(input: &[u8]) -> Self {
        Self(String::from_utf8_lossy(input).lines().map(Line::new).collect())
    }

    pub(crate) fn print(&self) -> Vec<u8> {
        print(&self.0)
    }

    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> {
        self.iter().enumerate().flat_map(|(at, line)| (0..line.words.len()).map(move |word| (at, word)))
    }

    pub(crate) fn word(&self, (line, word): Position) -> &Word {
        &self[line].words[word]
    }

    pub(crate) fn number(&self, (line, word): Position) -> Option<i64> {
        self.get(line)?.number(word)
    }

    /// A copy with a new word at each of these positions.
    pub(crate) fn with(&self, positions: &[Position], mut new: impl FnMut(&Word) -> Word) -> Self {
        let mut text = self.clone();
        positions.iter().for_each(|&(line, word)| text[line].words[word] = new(&self[line].words[word]));
        text
    }

    /// The numbers that have the same key, in groups of at least two. A number without a key is left out.
    pub(crate) fn groups<K: Ord>(&self, key: impl Fn(Position) -> Option<K>) -> Vec<Vec<Position>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (key, at) in self.positions().filter_map(|at| self.number(at).and(key(at)).zip(Some(at))) {
            groups.entry(key).or_default().push(at);
        }
        groups.into_values().filter(|group| group.len() > 1).collect()
    }

    /// The numbers below the first line, grouped by their place in lines of one width, up to `widest`.
    pub(crate) fn columns(&self, widest: usize) -> Vec<Vec<Position>> {
        self.groups(|(line, word)| Some((self[line].words.len(), word)).filter(|it| line > 0 && it.0 <= widest))
    }
}

impl Deref for Text {
    type Target = [Line];

    fn deref(&self) -> &[Line] {
        &self.0
    }
}

impl DerefMut for Text {
    fn deref_mut(&mut self) -> &mut [Line] {
        &mut self.0
    }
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
