//! Writing inputs and answers: tokens apart by one space, lines ended by `\n`.

#[derive(Default)]
pub(crate) struct Writer(Vec<u8>);

impl Writer {
    pub(crate) fn text_of(write: impl FnOnce(&mut Self)) -> Vec<u8> {
        let mut writer = Self::default();
        write(&mut writer);
        writer.0
    }

    /// Appends a token, after a space unless it is the first of its line.
    #[inline]
    pub(crate) fn token(&mut self, token: impl AsRef<[u8]>) -> &mut Self {
        if self.0.last().is_some_and(|&last| last != b'\n') {
            self.0.push(b' ');
        }
        self.0.extend_from_slice(token.as_ref());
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

    #[inline]
    pub(crate) fn end_line(&mut self) {
        self.0.push(b'\n');
    }

    /// The text so far, for writers that fill whole rows at once.
    pub(crate) fn bytes(&mut self) -> &mut Vec<u8> {
        &mut self.0
    }
}
