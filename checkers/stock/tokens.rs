//! Word by word, in order; numbers perhaps within a tolerance.

use super::tolerance::Tolerance;
use super::words::{Difference, end_of, words};
use crate::base::scanner::parse_real;
use crate::base::{Message, message};
use crate::checkers::rejection::Fault;

#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct Tokens {
    pub(crate) ignore_newlines: bool,
    pub(crate) ignore_case: bool,
    pub(crate) tolerance: Option<Tolerance>,
    /// Whether the spacing must be the expected one too.
    pub(crate) heeds_spaces: bool,
    /// Whether whole numbers get no tolerance, unless the expected output also has others.
    pub(crate) has_exact_integers: bool,
}

impl Tokens {
    pub(super) fn compare(&self, expected: &[u8], output: &[u8]) -> Result<(), Difference> {
        let mut wanted = words(expected, !self.ignore_newlines);
        let mut found = words(output, !self.ignore_newlines);
        let is_real = |(_, word): (_, &[u8])| word.contains(&b'.') && parse_real(word).is_some();
        let is_exact = self.has_exact_integers && !words(expected, false).any(is_real);
        let is_other_integer = |wanted, found: &[u8]| is_exact && wanted != found && is_integer(found);
        loop {
            let (offset, fault) = match (wanted.next(), found.next()) {
                (None, None) if self.heeds_spaces => return compare_spaces(expected, output),
                (None, None) => return Ok(()),
                (Some((_, wanted)), Some((_, found)))
                    if self.matches(wanted, found) && !is_other_integer(wanted, found) =>
                {
                    continue;
                }
                (Some((_, wanted)), Some((offset, found))) => {
                    let reason = match found {
                        b"\n" => message!("the line ends too early"),
                        _ => message!("{found} is not right here", found),
                    };
                    (offset, Fault::new(reason).expected(describe(wanted)))
                }
                (Some(first), None) => {
                    let next_word = std::iter::once(first).chain(wanted).find(|(_, word)| *word != b"\n");
                    let missing = describe(next_word.unwrap_or(first).1);
                    (end_of(output), Fault::new(message!("the output ends too early")).expected(missing))
                }
                (None, Some(first)) => {
                    let next_word = std::iter::once(first).chain(found).find(|(_, word)| *word != b"\n");
                    let (offset, extra) = next_word.unwrap_or(first);
                    let reason = message!("{found} is not right here", found = extra);
                    (offset, Fault::new(reason).expected(message!("the end of the output")))
                }
            };
            return Err((offset, fault));
        }
    }

    /// How many lines are right, and of how many. A surplus line is a wrong one, and one that is rightly empty is none.
    pub(super) fn count_right_lines(&self, expected: &[u8], output: &[u8]) -> (usize, usize) {
        let [mut wanted, mut found] = [expected, output].map(|text| text.split(|&byte| byte == b'\n'));
        let (mut right, mut all) = (0, 0);
        while let pair @ ((Some(_), _) | (_, Some(_))) = (wanted.next(), found.next()) {
            let [wanted, found] = [pair.0, pair.1].map(|line| words(line.unwrap_or_default(), false).map(|it| it.1));
            let (mut wanted, mut found) = (wanted.peekable(), found.peekable());
            if wanted.peek().is_some() || found.peek().is_some() {
                let starts_right = wanted.all(|wanted| found.next().is_some_and(|found| self.matches(wanted, found)));
                (right, all) = (right + usize::from(starts_right && found.next().is_none()), all + 1);
            }
        }
        (right, all)
    }

    fn matches(&self, wanted: &[u8], found: &[u8]) -> bool {
        wanted == found
            || (self.ignore_case && wanted.eq_ignore_ascii_case(found))
            || self.tolerance.is_some_and(|tolerance| tolerance.allows(wanted, found))
    }
}

fn is_integer(word: &[u8]) -> bool {
    word.strip_prefix(b"-").unwrap_or(word).iter().all(u8::is_ascii_digit)
}

/// Compares what stands around the words of two texts that have equally many.
fn compare_spaces(expected: &[u8], output: &[u8]) -> Result<(), Difference> {
    fn gaps(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
        let mut start = 0;
        words(text, false).chain([(text.len(), &b""[..])]).map(move |(offset, word)| {
            let gap = (start, &text[start..offset]);
            start = offset + word.len();
            gap
        })
    }
    match gaps(expected).zip(gaps(output)).find(|(wanted, found)| wanted.1 != found.1) {
        Some((_, (offset, _))) => Err((offset, Fault::new(message!("the spacing is not right here")))),
        None => Ok(()),
    }
}

fn describe(word: &[u8]) -> Message {
    if word == b"\n" { message!("the end of the line") } else { message!("{word}", word) }
}
