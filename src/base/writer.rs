//! Writing inputs and answers: tokens apart by one space, lines ended by `\n`.

/// What takes a text piece by piece. No word is split between two pieces.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(&[u8]);

/// The size from which a piece is handed over: small enough to stay in the processor's cache.
const PIECE_BYTES: usize = 128 << 10;

pub(crate) struct Writer<'a> {
    text: Vec<u8>,
    sink: Option<Sink<'a>>,
}

impl<'a> Writer<'a> {
    pub(crate) fn text_of(write: impl FnOnce(&mut Self)) -> Vec<u8> {
        let mut writer = Self { text: Vec::new(), sink: None };
        write(&mut writer);
        writer.text
    }

    /// Writes a text that is never in memory whole.
    pub(crate) fn stream(sink: Sink<'a>, write: impl FnOnce(&mut Self)) {
        let mut writer = Self { text: Vec::new(), sink: Some(sink) };
        write(&mut writer);
        writer.flush();
    }

    #[inline(never)]
    fn flush(&mut self) {
        if let Some(sink) = &mut self.sink {
            sink(&self.text);
            self.text.clear();
        }
    }

    /// Appends a token, after a space unless it is the first of its line.
    #[inline]
    pub(crate) fn token(&mut self, token: impl AsRef<[u8]>) -> &mut Self {
        if self.text.last().is_some_and(|&last| last != b'\n') {
            self.text.push(b' ');
        }
        self.bytes().extend_from_slice(token.as_ref());
        self
    }

    #[inline]
    pub(crate) fn int(&mut self, value: impl itoa::Integer) -> &mut Self {
        self.token(itoa::Buffer::new().format(value))
    }

    pub(crate) fn ints<I: itoa::Integer>(&mut self, values: impl IntoIterator<Item = I>) -> &mut Self {
        for value in values {
            self.int(value);
        }
        self
    }

    /// Appends a number as `{value:.decimals$}` would, several times faster.
    pub(crate) fn real(&mut self, value: f64, decimals: usize) -> &mut Self {
        let Some(units) = in_units(value, decimals) else { return self.token(format!("{value:.decimals$}")) };
        let one = 10u64.pow(decimals as u32);
        self.int(units / one);
        // The added 1 keeps the leading zeros, and then gives way to the point.
        let point = self.text.len();
        self.text.extend_from_slice(itoa::Buffer::new().format(one + units % one).as_bytes());
        self.text[point] = b'.';
        self
    }

    #[inline]
    pub(crate) fn end_line(&mut self) {
        self.text.push(b'\n');
    }

    /// The end of the text so far, for writers that fill whole rows at once. Call it only between words.
    #[inline]
    pub(crate) fn bytes(&mut self) -> &mut Vec<u8> {
        if self.sink.is_some() && self.text.len() >= PIECE_BYTES {
            self.flush();
        }
        &mut self.text
    }
}

/// A number in units of its last decimal, rounded exactly, with a tie going to the even one. `None` for the
/// unusual: negative, huge or tiny.
fn in_units(value: f64, decimals: usize) -> Option<u64> {
    if !(1..=18).contains(&decimals) {
        return None;
    }
    let bits = value.to_bits();
    if bits == 0 {
        return Some(0);
    }
    // The value is its mantissa divided by 2 to this power.
    let shift = 1075u64.checked_sub(bits >> 52).filter(|shift| (1..128).contains(shift))?;
    let scaled = u128::from(bits & ((1 << 52) - 1) | 1 << 52) * u128::from(10u64.pow(decimals as u32));
    ((scaled + (1 << (shift - 1)) - 1 + (scaled >> shift & 1)) >> shift).try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    #[test]
    fn a_real_is_written_as_the_standard_library_does() {
        let mut random = Random::for_test(0);
        for _ in 0..30_000 {
            let digits = (random.word() >> random.below(64)) as f64;
            // A few binary digits make ties.
            let usual = digits / 2f64.powi(random.range(0..=140) as i32);
            let tie = random.below(1 << 20) as f64 / f64::from(1 << random.pick(&[2, 10, 16]));
            for value in [usual, tie, f64::from_bits(random.word()), random.pick(&[0.0, -0.0, 0.999_999_999_9])] {
                let decimals = random.pick(&[0, 1, 9, 15, 18, 19]);
                let text = Writer::text_of(|writer| _ = writer.int(7).real(value, decimals));
                assert_eq!(String::from_utf8(text).unwrap(), format!("7 {value:.decimals$}"));
            }
        }
    }

    #[test]
    fn a_stream_is_the_same_text_in_pieces_that_split_no_word() {
        let write = |writer: &mut Writer| (0..300).for_each(|line| writer.ints(0..line * 3).end_line());
        let mut pieces = Vec::new();
        Writer::stream(&mut |piece| pieces.push(piece.to_vec()), write);
        assert_eq!(pieces.concat(), Writer::text_of(write));
        assert!(pieces.len() > 2 && pieces.iter().all(|piece| piece.last().is_some_and(u8::is_ascii_whitespace)));
    }
}
