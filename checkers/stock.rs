//! Checkers that compare an output with the expected one, for organizers' tasks.
//!
//! They never say `malformed`: only the expected answer tells them what shape to read, and that
//! verdict must give nothing about it away. For the same reason every count of what is expected
//! goes into the private part of a rejection.

mod lines;
mod tokens;
mod tolerance;

pub(crate) use lines::{Order, Shuffle};
pub(crate) use tokens::Tokens;
pub(crate) use tolerance::Tolerance;

use super::{Fault, Rejection};
use crate::base::{Judgement, Place};

#[derive(Clone, Debug)]
pub(crate) enum Stock {
    Tokens(Tokens),
    Shuffle(Shuffle),
}

impl Stock {
    /// Both texts are decoded, with `\n` line ends.
    pub(crate) fn check(&self, expected: &[u8], output: &[u8]) -> Judgement {
        if expected == output {
            return Judgement::accepted();
        }
        let compared = match self {
            Self::Tokens(tokens) => tokens.compare(expected, output),
            Self::Shuffle(shuffle) => shuffle.compare(expected, output),
        };
        match compared {
            Ok(()) => Judgement::accepted(),
            Err((offset, fault)) => Rejection::Wrong(Place::of(output, offset, None), fault).into(),
        }
    }
}

/// An offset into the output, and what is wrong there.
type Difference = (usize, Fault);

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

fn end_of(text: &[u8]) -> usize {
    text.iter().rposition(|&byte| !is_blank(byte)).map_or(0, |last| last + 1)
}

/// The words of `text` with their offsets; with `line_breaks`, also each `\n` before the last word.
fn words(text: &[u8], line_breaks: bool) -> impl Iterator<Item = (usize, &[u8])> {
    let text = &text[..end_of(text)];
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = next + text[next..].iter().position(|&byte| !is_blank(byte) || (line_breaks && byte == b'\n'))?;
        let length = text[start..].iter().position(|&byte| is_blank(byte)).unwrap_or(text.len() - start);
        next = start + length.max(1);
        Some((start, &text[start..next]))
    })
}
