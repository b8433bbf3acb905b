//! Line by line, with the order of lines or of words perhaps left free. Empty lines never count.

use std::collections::HashMap;

use super::words::{Difference, end_of, is_blank, words};
use crate::base::{message, phrase};
use crate::checkers::rejection::Fault;

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Shuffle {
    #[serde(with = "AnyOrder")]
    pub(crate) order: Order,
    pub(crate) ignore_case: bool,
}

/// What may come in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Order {
    Lines,
    /// The words within each line.
    Words,
    LinesWords,
    /// All words of the file, wherever its lines break.
    Tokens,
    /// Nothing, and an indented line differs from a plain one: pisek's `diff`.
    #[serde(skip)]
    Fixed,
}

/// The stored form of an [`Order`], also of the one that `tasks.toml` cannot name.
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(remote = "Order")]
enum AnyOrder {
    Lines,
    Words,
    LinesWords,
    Tokens,
    Fixed,
}

/// A line, or under [`Order::Tokens`] a word.
struct Item<'a> {
    offset: usize,
    written: &'a [u8],
    /// Equal for items that may stand for each other.
    canonical: Vec<u8>,
}

impl Shuffle {
    pub(super) fn compare(&self, expected: &[u8], output: &[u8]) -> Result<(), Difference> {
        let (wanted, found) = (self.items(expected), self.items(output));
        let (surplus, missing) = match self.order {
            Order::Words | Order::Fixed => {
                let equal = wanted.iter().zip(&found).take_while(|(a, b)| a.canonical == b.canonical).count();
                (found.get(equal), wanted.get(equal))
            }
            _ => (unmatched(&found, &wanted).next(), unmatched(&wanted, &found).next()),
        };
        let (offset, fault) = match surplus {
            Some(item) => (item.offset, Fault::new(message!("{found} is not right here", found = item.written))),
            None if missing.is_some() => (end_of(output), Fault::new(message!("the output ends too early"))),
            None => return Ok(()),
        };
        Err((
            offset,
            fault
                .expected(missing.map_or_else(phrase!("nothing more"), |item| message!("{word}", word = item.written))),
        ))
    }

    /// How many lines are right, and of how many. A surplus line is a wrong one.
    pub(super) fn count_right_lines(&self, expected: &[u8], output: &[u8]) -> (usize, usize) {
        let (wanted, found) = (self.items(expected), self.items(output));
        let right = match self.order {
            Order::Words | Order::Fixed => {
                wanted.iter().zip(&found).filter(|(a, b)| a.canonical == b.canonical).count()
            }
            _ => found.len() - unmatched(&found, &wanted).count(),
        };
        (right, wanted.len().max(found.len()))
    }

    fn items<'a>(&self, text: &'a [u8]) -> Vec<Item<'a>> {
        let item = |(offset, written)| Item { offset, written, canonical: self.canonical(written) };
        if self.order == Order::Tokens {
            return words(text, false).map(item).collect();
        }
        let lines = text.split(|&byte| byte == b'\n').scan(0, |next, line| {
            let offset = std::mem::replace(next, *next + line.len() + 1);
            Some((offset, line))
        });
        lines.filter(|(_, line)| end_of(line) > 0).map(item).collect()
    }

    fn canonical(&self, written: &[u8]) -> Vec<u8> {
        let folded = self.ignore_case.then(|| written.to_ascii_lowercase());
        let mut words: Vec<_> = words(folded.as_deref().unwrap_or(written), false).map(|(_, word)| word).collect();
        match self.order {
            Order::Words | Order::LinesWords => words.sort_unstable(),
            Order::Fixed if written.first().copied().is_some_and(is_blank) => words.insert(0, b""),
            _ => {}
        }
        words.join(&b' ')
    }
}

/// Those of `items` that find no partner of their own among `partners`.
fn unmatched<'i, 'a>(items: &'i [Item<'a>], partners: &'i [Item]) -> impl Iterator<Item = &'i Item<'a>> {
    let mut free: HashMap<&[u8], usize> = HashMap::with_capacity(partners.len());
    for partner in partners {
        *free.entry(&partner.canonical).or_default() += 1;
    }
    items.iter().filter(move |item| match free.get_mut(&item.canonical[..]) {
        None | Some(0) => true,
        Some(count) => {
            *count -= 1;
            false
        }
    })
}
