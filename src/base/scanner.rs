//! Reads decoded text token by token. Any spacing goes; every error has a place and a cause.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod digits;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub(crate) use self::digits::{BATCH, leading_pair};
use super::message::{Message, Phrase, message, phrase};
use super::place::{Place, ReadError};

/// What a whole file holds, for [`Scanner::finish`].
pub(crate) const THE_INPUT: Phrase = phrase!("the input");
pub(crate) const THE_ANSWER: Phrase = phrase!("the answer");

/// A position in a text, from which tokens are read.
///
/// In the methods, `what` names the thing to read, as in "the number of cases". It is a
/// [`phrase!`], which is called only on failure.
#[derive(Clone)]
pub(crate) struct Scanner<'a> {
    text: &'a [u8],
    offset: usize,
    token_start: usize,
    case: Option<usize>,
    /// Set where one call of a task's reader covers only some of the file's cases.
    pub(crate) batch: Option<Batch>,
}

/// Some consecutive cases of a file.
#[derive(Clone, Copy)]
pub(crate) struct Batch {
    /// How many cases precede it, and how many the file has.
    pub(crate) before: usize,
    pub(crate) total: usize,
    /// It ends with the case that takes its input to this size.
    pub(crate) bytes: usize,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Self {
        Self { text, offset: 0, token_start: 0, case: None, batch: None }
    }

    pub(crate) fn case(&self) -> Option<usize> {
        self.case
    }

    /// From here on, places name this case (counted from 1).
    pub(crate) fn set_case(&mut self, case: Option<usize>) {
        self.case = case;
    }

    #[inline]
    pub(crate) fn token(&mut self, what: impl Fn() -> Message) -> Result<&'a [u8], ReadError> {
        if self.at_end() {
            return Err(self.early_end(message!("the file ends where {what} is expected", what = what())));
        }
        self.token_start = self.offset;
        while self.offset < self.text.len() && self.space_length() == 0 {
            if self.text[self.offset].is_ascii_control() {
                return Err(self.control_byte());
            }
            self.offset += 1;
        }
        Ok(&self.text[self.token_start..self.offset])
    }

    /// An integer within `range`. Takes `+4` and `04` too.
    #[inline]
    pub(crate) fn int(&mut self, what: impl Fn() -> Message, range: RangeInclusive<i64>) -> Result<i64, ReadError> {
        match self.try_int(&range) {
            Some(value) => Ok(value),
            None => self.any_int(&what, range),
        }
    }

    /// Fills `values` if the next tokens are plainly written integers within `range`. Otherwise it
    /// moves nowhere, and [`Self::int`] reads them or says what is wrong.
    pub(crate) fn try_ints(&mut self, values: &mut [i64], range: RangeInclusive<i64>) -> bool {
        let mut ahead = self.clone();
        // The last value is left to `try_int`, which notes where its token starts.
        let (count, end) = match values {
            #[cfg(target_arch = "x86_64")]
            [all_but_last @ .., _] => avx2::read(self.text, self.offset, &range, all_but_last),
            _ => (0, self.offset),
        };
        ahead.offset = end;
        for value in &mut values[count..] {
            let Some(found) = ahead.try_int(&range) else { return false };
            *value = found;
        }
        *self = ahead;
        true
    }

    #[inline(always)]
    fn try_int(&mut self, range: &RangeInclusive<i64>) -> Option<i64> {
        let mut start = self.offset;
        while digits::is_space(*self.text.get(start)?) {
            start += 1;
        }
        let (value, length) = digits::leading_int(&self.text[start..]).filter(|(value, _)| range.contains(value))?;
        (self.token_start, self.offset) = (start, start + length);
        Some(value)
    }

    /// The plain reader, which the fast paths must equal.
    #[inline(never)]
    fn any_int(&mut self, what: &dyn Fn() -> Message, range: RangeInclusive<i64>) -> Result<i64, ReadError> {
        let token = self.token(what)?;
        match parse_int(token).and_then(|value| value.try_into().ok()) {
            Some(value) if range.contains(&value) => Ok(value),
            _ => Err(self.bad_int(token, what(), range)),
        }
    }

    /// [`Self::int`] for a range that fits in 32 bits, so that it is the same on every platform.
    #[inline]
    pub(crate) fn size(
        &mut self,
        what: impl Fn() -> Message,
        range: RangeInclusive<usize>,
    ) -> Result<usize, ReadError> {
        Ok(self.int(what, *range.start() as i64..=*range.end() as i64)? as usize)
    }

    /// Reads how many items follow, at least `least`. Safe to allocate for: see [`Self::check_room`].
    pub(crate) fn count(
        &mut self,
        what: impl Fn() -> Message,
        least: usize,
        bytes_each: usize,
    ) -> Result<usize, ReadError> {
        let count = self.int(&what, least as i64..=i64::MAX)?;
        let size = usize::try_from(count).unwrap_or(usize::MAX);
        self.check_room(size, bytes_each, phrase!("{what} is {count}", what = what(), count))?;
        Ok(size)
    }

    /// Refuses a header whose `count` items, of at least `bytes_each`, the rest of the file cannot
    /// hold. A small count passes, so that the reader can say just where the file ends.
    pub(crate) fn check_room(
        &self,
        count: usize,
        bytes_each: usize,
        claim: impl Fn() -> Message,
    ) -> Result<(), ReadError> {
        const HARMLESS_BYTES: usize = 4096;
        let left = self.rest().len();
        if count.saturating_mul(bytes_each) > left.max(HARMLESS_BYTES) {
            return Err(self.error(message!(
                "{claim}, but the file ends {left} byte later" | "{claim}, but the file ends {left} bytes later",
                left,
                claim = claim()
            )));
        }
        Ok(())
    }

    /// A finite number. Takes `.5`, `1e-3` and the decimal comma too.
    pub(crate) fn real(&mut self, what: impl Fn() -> Message) -> Result<f64, ReadError> {
        let token = self.token(&what)?;
        Err(self.error(match parse_real(token) {
            Some(value) if value.is_finite() => return Ok(value),
            Some(_) => message!("{token} is not a finite number; {what} is expected", token, what = what()),
            None => message!("{token} is not a number; {what} is expected", token, what = what()),
        }))
    }

    /// The index of the word, in any letter case.
    pub(crate) fn word(&mut self, words: &[&str; 2]) -> Result<usize, ReadError> {
        let choice = phrase!("`{one}` or `{other}`", one = words[0], other = words[1]);
        let token = self.token(choice)?;
        let found = words.iter().position(|word| word.as_bytes().eq_ignore_ascii_case(token));
        found.ok_or_else(|| self.error(message!("{choice} is expected, not {token}", choice = choice(), token)))
    }

    /// Skips spacing, and tells whether the text is over.
    #[inline]
    pub(crate) fn at_end(&mut self) -> bool {
        while self.offset < self.text.len() {
            match self.space_length() {
                0 => return false,
                length => self.offset += length,
            }
        }
        true
    }

    /// Refuses anything more. `whole` is what has just ended, as in "the answer".
    pub(crate) fn finish(&mut self, whole: Phrase) -> Result<(), ReadError> {
        if self.at_end() {
            return Ok(());
        }
        self.case = None;
        let extra = self.token(whole)?;
        Err(self.error(message!("extra {extra} after the end of {whole}", extra, whole = whole())))
    }

    /// The offset of the next token, to turn into a [`Self::place`] if it proves wrong.
    pub(crate) fn mark(&mut self) -> usize {
        self.at_end();
        self.offset
    }

    pub(crate) fn place(&self, offset: usize) -> Place {
        Place::of(self.text, offset, self.case)
    }

    /// An error at the token read last.
    #[cold]
    pub(crate) fn error(&self, cause: Message) -> ReadError {
        ReadError::at(self.place(self.token_start), cause)
    }

    /// An error for a text that is over too soon. An empty file gets its own `cause`.
    #[cold]
    pub(crate) fn early_end(&self, cause: Message) -> ReadError {
        if Self::new(self.text).at_end() {
            return ReadError::whole_file(message!("the file is empty"));
        }
        let end = self.text.trim_ascii_end().len();
        ReadError::at(self.place(end), cause)
    }

    /// The unread text. A fast path takes what it is sure of, calls [`Self::advance`], and leaves
    /// the rest, and so every error message, to the plain methods.
    #[inline]
    pub(crate) fn rest(&self) -> &'a [u8] {
        &self.text[self.offset..]
    }

    #[inline]
    pub(crate) fn advance(&mut self, bytes: usize) {
        self.offset += bytes;
    }

    #[inline]
    fn space_length(&self) -> usize {
        match self.rest() {
            [b'!'..=b'~', ..] => 0,
            [b' ' | b'\t'..=b'\r', ..] => 1,
            // No-break and typographic spaces, as web pages and spreadsheets leave them.
            [0xC2, 0xA0, ..] => 2,
            [0xE2, 0x80, 0x80..=0x8A | 0xAF, ..] => 3,
            // The no-break space of the Windows code pages, unless it ends a UTF-8 character.
            [0xA0, ..] if self.text[..self.offset].last().is_none_or(|&b| b.is_ascii() || b == 0xA0) => 1,
            _ => 0,
        }
    }

    #[cold]
    fn control_byte(&self) -> ReadError {
        let byte = format!("0x{:02X}", self.text[self.offset]);
        let cause = message!("the control byte {byte} does not belong in a text file", byte);
        ReadError::at(self.place(self.offset), cause)
    }

    #[cold]
    fn bad_int(&self, token: &[u8], what: Message, range: RangeInclusive<i64>) -> ReadError {
        let digits = token.strip_prefix(b"-").or(token.strip_prefix(b"+")).unwrap_or(token);
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            let looks_numeric = digits.first().is_some_and(u8::is_ascii_digit) || parse_real(token).is_some();
            return self.error(if looks_numeric {
                message!("an integer is expected for {what}, not {token}", what, token)
            } else {
                message!("{token} is not a number; {what} is expected", token, what)
            });
        }
        let (least, most) = range.into_inner();
        let is_small = parse_int(token).map_or(token[0] == b'-', |value| value < least.into());
        self.error(match (is_small, most) {
            (true, i64::MAX) => {
                message!("{token} is too small for {what}, which must be at least {least}", token, what, least)
            }
            (false, i64::MAX) => {
                message!("{token} is too large for {what}, which must be at most {most}", token, what, most)
            }
            (true, _) => message!(
                "{token} is too small for {what}, which must be from {least} to {most}",
                token,
                what,
                least,
                most
            ),
            (false, _) => message!(
                "{token} is too large for {what}, which must be from {least} to {most}",
                token,
                what,
                least,
                most
            ),
        })
    }
}

/// Digits after an optional sign. Like all readers it makes no `&str` of the text, which may be a
/// mapped file that another program changes.
pub(crate) fn parse_int(token: &[u8]) -> Option<i128> {
    let digits = token.strip_prefix(b"-").or(token.strip_prefix(b"+")).unwrap_or(token);
    let append = |size: i128, &byte: &u8| size.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?.into());
    let size = digits.iter().try_fold(0, append).filter(|_| !digits.is_empty())?;
    Some(if token[0] == b'-' { -size } else { size })
}

/// A double, with a decimal point or comma. It parses a copy, on the stack if that is short.
pub(crate) fn parse_real(token: &[u8]) -> Option<f64> {
    token.is_ascii().then_some(())?;
    let (mut short, mut long) = ([0; 32], Vec::new());
    let copy = short.get_mut(..token.len()).unwrap_or_else(|| {
        long.resize(token.len(), 0);
        &mut long
    });
    copy.iter_mut().zip(token).for_each(|(copy, &byte)| *copy = if byte == b',' { b'.' } else { byte });
    std::str::from_utf8(copy).ok()?.parse().ok()
}
