//! Checkers that compare an output with the expected one, for organizers' tasks.
//!
//! They never say `malformed`: only the expected answer tells them what shape to read, and that
//! verdict must give nothing about it away. For the same reason every count of what is expected
//! goes into the private part of a rejection.

mod lines;
#[cfg(test)]
mod tests;
mod tokens;
mod tolerance;
mod words;

pub(crate) use lines::{Order, Shuffle};
pub(crate) use tokens::Tokens;
pub(crate) use tolerance::Tolerance;

use super::rejection::Rejection;
use crate::base::{Judgement, Place};

#[derive(Clone, Debug)]
pub(crate) enum Stock {
    Tokens(Tokens),
    Shuffle(Shuffle),
}

impl Stock {
    /// Judges an output. Both texts are decoded, with `\n` line ends.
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
