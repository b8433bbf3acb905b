//! Answer forms that several tasks of the series `games` share.

use std::fmt::{self, Display, Write};

use crate::base::{ReadError, Scanner, Writer};

/// Who wins a game of two players, with the first player's winning move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Outcome<M> {
    First(M),
    Second,
}

impl<M> Outcome<M> {
    pub(crate) fn read(
        scanner: &mut Scanner,
        read_move: impl FnOnce(&mut Scanner) -> Result<M, ReadError>,
    ) -> Result<Self, ReadError> {
        match scanner.word(&["FIRST", "SECOND"])? {
            0 => read_move(scanner).map(Self::First),
            _ => Ok(Self::Second),
        }
    }
}

impl<M> From<Option<M>> for Outcome<M> {
    fn from(winning_move: Option<M>) -> Self {
        winning_move.map_or(Self::Second, Self::First)
    }
}

impl<M: Display> Display for Outcome<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::First(winning_move) => write!(f, "FIRST {winning_move}"),
            Self::Second => f.write_str("SECOND"),
        }
    }
}

/// The items with a space between each two.
pub(crate) fn spaced<I: IntoIterator<Item: Display> + Clone>(items: I) -> impl Display {
    fmt::from_fn(move |f| {
        let mut numbered = items.clone().into_iter().enumerate();
        numbered.try_for_each(|(index, item)| write!(f, "{}{item}", if index == 0 { "" } else { " " }))
    })
}

pub(crate) fn write_lines(answers: &[impl Display], writer: &mut Writer) {
    let mut line = String::new();
    for answer in answers {
        line.clear();
        let _ = write!(line, "{answer}");
        writer.token(&line).end_line();
    }
}
