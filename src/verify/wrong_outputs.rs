//! Ways to turn a right answer into an output that is most likely wrong.

use std::ops::Range;

use crate::base::Random;

const NONSENSE: [&[u8]; 2] = [b"?#@!", b"qzxqzx"];
const NUMBERS: [&[u8]; 5] = [b"987654321987", b"0", b"-1", b"7", b"-987654321987"];
const AWKWARD: [&[u8]; 8] = [b"99999999999999999999999", b"-1", b"0", b"1000000000", b"nan", b"1.5", b"x", b"\xFF\xC5"];

/// A kind of wrong output. One output of a kind may be right by chance, but hardly all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum WrongOutput {
    Nonsense,
    Extended,
    Emptied,
    Cut,
    WrongValues,
    WrongEnd,
}

impl WrongOutput {
    pub(super) const ALL: [Self; 6] =
        [Self::Nonsense, Self::Extended, Self::Emptied, Self::Cut, Self::WrongValues, Self::WrongEnd];

    /// Completes "the checker accepts …".
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Nonsense => "nonsense in the shape of the answer",
            Self::Extended => "the answer with a line of nonsense after it",
            Self::Emptied => "an empty output",
            Self::Cut => "the answer cut short",
            Self::WrongValues => "any values in place of the answer's",
            Self::WrongEnd => "any values at the end of the answer",
        }
    }

    /// Whether the kind is no answer to any input, so that it must not earn even partial points.
    pub(super) fn is_garbage(self) -> bool {
        matches!(self, Self::Nonsense | Self::Extended)
    }

    /// The outputs of this kind. There are none if the answer is too short for it.
    pub(super) fn outputs<'a>(self, answer: &'a Answer, input: &'a [u8]) -> Box<dyn Iterator<Item = Vec<u8>> + 'a> {
        let Answer { text, words } = answer;
        let count = words.len();
        // Words of the input, since in a task like "print a word that is not in the input" all others are right.
        let of_input = || {
            let mut words = input.split(u8::is_ascii_whitespace).filter(|word| (1..100).contains(&word.len()));
            [words.next_back(), words.next(), words.next()].into_iter().flatten()
        };
        let nonsense = NONSENSE.into_iter().chain(of_input());
        let numbers = NUMBERS.into_iter().chain(of_input());
        match self {
            Self::Extended => Box::new(std::iter::once([text.trim_ascii_end(), b"\n?#@! qzx\n"].concat())),
            _ if count == 0 => Box::new(std::iter::empty()),
            Self::Nonsense => Box::new(nonsense.map(move |word| answer.replacing(0..count, word))),
            Self::Emptied => Box::new(std::iter::once(Vec::new())),
            Self::WrongValues => Box::new(numbers.map(move |word| answer.replacing(0..count, word))),
            _ if count == 1 => Box::new(std::iter::empty()),
            Self::Cut => Box::new([count / 2, count - 1, 1].into_iter().map(|kept| answer.first_words(kept))),
            Self::WrongEnd => match answer.start_of_last_line() {
                0 => Box::new(numbers.chain(NONSENSE).map(move |word| answer.replacing(count - 1..count, word))),
                start => Box::new(numbers.map(move |word| answer.replacing(start..count, word))),
            },
        }
    }
}

/// A right answer, and where its words are.
pub(super) struct Answer<'a> {
    text: &'a [u8],
    words: Vec<Range<usize>>,
}

impl<'a> Answer<'a> {
    pub(super) fn new(text: &'a [u8]) -> Self {
        let mut start = 0;
        let pieces = text.split(u8::is_ascii_whitespace).map(|piece| {
            let range = start..start + piece.len();
            start = range.end + 1;
            range
        });
        Self { text, words: pieces.filter(|word| !word.is_empty()).collect() }
    }

    /// Outputs that may be right or wrong, and that a careless checker trips over. Each has its description.
    pub(super) fn awkward_outputs(&self, mut random: Random) -> impl Iterator<Item = (String, Vec<u8>)> {
        let (text, count) = (self.text, self.words.len());
        let cut = random.index(text.len() + 1);
        let damaged = [
            (format!("the answer cut after {cut} bytes"), text[..cut].to_vec()),
            ("the answer twice".to_owned(), text.repeat(2)),
            ("the answer after an empty line".to_owned(), [b"\n", text].concat()),
            (
                "the answer on one line".to_owned(),
                text.iter().map(|&byte| if byte == b'\n' { b' ' } else { byte }).collect(),
            ),
        ];
        // The first word is often a count, on which a checker relies most.
        let changes = AWKWARD.into_iter().chain(AWKWARD.into_iter().take(2)).enumerate().filter(move |_| count > 0);
        damaged.into_iter().chain(changes.map(move |(turn, word)| {
            let index = if turn < AWKWARD.len() { random.index(count) } else { 0 };
            let description = format!("the answer with `{}` as word {}", word.escape_ascii(), index + 1);
            (description, self.replacing(index..index + 1, word))
        }))
    }

    fn replacing(&self, indices: Range<usize>, replacement: &[u8]) -> Vec<u8> {
        let mut changed = Vec::with_capacity(self.text.len());
        let mut copied = 0;
        for word in &self.words[indices] {
            changed.extend_from_slice(&self.text[copied..word.start]);
            changed.extend_from_slice(replacement);
            copied = word.end;
        }
        changed.extend_from_slice(&self.text[copied..]);
        changed
    }

    fn first_words(&self, count: usize) -> Vec<u8> {
        [&self.text[..self.words[count - 1].end], b"\n"].concat()
    }

    /// The index of the last line's first word.
    fn start_of_last_line(&self) -> usize {
        let line_break = memchr::memrchr(b'\n', self.text.trim_ascii_end()).unwrap_or(0);
        self.words.partition_point(|word| word.start < line_break)
    }
}
