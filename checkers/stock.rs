//! Checkers that compare an output with the expected one, for organizers' tasks.
//!
//! They never say `malformed`: only the expected answer tells them what shape to read, and that
//! verdict must give nothing about it away. For the same reason every count of what is expected
//! goes into the private part of a rejection, unless a share of the points tells it anyway.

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
use crate::base::{Judgement, Message, Place, Points, message};

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) enum Stock {
    Tokens(Tokens),
    Shuffle(Shuffle),
    /// Gives the share of the lines that are right by the other's rules.
    PerLine(Box<Stock>),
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
            Self::PerLine(whole) => return whole.check_each_line(expected, output),
        };
        match compared {
            Ok(()) => Judgement::accepted(),
            Err((offset, fault)) => Rejection::Wrong(Place::of(output, offset, None), fault).into(),
        }
    }

    /// Whether right outputs can differ only in how they are written.
    pub(crate) fn has_one_answer(&self) -> bool {
        matches!(self, Self::Tokens(_)) || matches!(self, Self::PerLine(whole) if whole.has_one_answer())
    }

    fn check_each_line(&self, expected: &[u8], output: &[u8]) -> Judgement {
        let first_fault = self.check(expected, output);
        let (right, all) = match self {
            _ if first_fault.is_accepted() => return first_fault,
            Self::Tokens(tokens) => tokens.count_right_lines(expected, output),
            Self::Shuffle(shuffle) => shuffle.count_right_lines(expected, output),
            Self::PerLine(_) => return first_fault,
        };
        let share = Points::whole(right as i64).share_of(&Points::whole(all as i64)).unwrap_or_default();
        let count = message!("right lines: {right} of {all}", right, all);
        Judgement {
            private: first_fault.private,
            ..Judgement::scored(share, Message::clauses([count, first_fault.message]))
        }
    }
}
