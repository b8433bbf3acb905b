//! The decoding between a saved file and an organizer's program.

use std::borrow::Cow;

use crate::base::{Message, Place, ReadError, decode, file_kind, message};

/// What a task's programs are promised about the files that they read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum TextFormat {
    /// Decoded to UTF-8 with no control characters, every line ended by `\n`.
    #[default]
    Unicode,
    /// The same, and only ASCII.
    Ascii,
    /// The same, and it must be written so in the first place.
    StrictAscii,
    /// The same, but a line may be written with `\r\n`: for Windows, whose programs and git do so unasked.
    StrictAsciiOrCrlf,
    Binary,
}

impl TextFormat {
    /// The format for a file that a user names: only the task's own programs and files must be strict.
    pub(crate) fn lenient(self) -> Self {
        if matches!(self, Self::StrictAscii | Self::StrictAsciiOrCrlf) { Self::Ascii } else { self }
    }
}

/// The text in `format`, or the place and cause of what cannot be made so. Bytes that no text has are
/// refused here, since they would crash many a judge and the contestant would get no explanation.
pub(crate) fn clean(bytes: &[u8], format: TextFormat) -> Result<Cow<'_, [u8]>, Message> {
    if format == TextFormat::Binary {
        return Ok(Cow::Borrowed(bytes));
    }
    if format == TextFormat::StrictAsciiOrCrlf {
        let is_kept = |&(index, &byte): &(usize, &u8)| byte != b'\r' || bytes.get(index + 1) != Some(&b'\n');
        let unix = bytes.iter().enumerate().filter(is_kept).map(|(_, &byte)| byte).collect();
        return into_clean(unix, TextFormat::StrictAscii).map(Cow::Owned);
    }
    let explain = |error: ReadError| match file_kind::guess(bytes) {
        Some(kind) => message!("this seems to be {kind} ({error})", kind, error),
        None => error.into(),
    };
    let mut text = decode::for_programs(bytes).map_err(explain)?;
    refuse_odd_bytes(&text, format).map_err(explain)?;
    if text.last().is_some_and(|&last| last != b'\n') {
        text.to_mut().push(b'\n');
    }
    if format == TextFormat::StrictAscii && *text != *bytes {
        let cause = match bytes.strip_suffix(b"\n") {
            None if text.starts_with(bytes) => message!("its last line has no line end"),
            _ if bytes.contains(&b'\r') => message!("it has Windows line ends"),
            _ => message!("it is UTF-16, or has a byte-order or end-of-file mark"),
        };
        return Err(message!("the task asks for strict text, and {cause}", cause));
    }
    Ok(text)
}

/// [`clean`], without a copy of bytes that are clean already.
pub(crate) fn into_clean(bytes: Vec<u8>, format: TextFormat) -> Result<Vec<u8>, Message> {
    let changed = match clean(&bytes, format)? {
        Cow::Borrowed(text) if text.len() == bytes.len() => None,
        text => Some(text.into_owned()),
    };
    Ok(changed.unwrap_or(bytes))
}

fn refuse_odd_bytes(text: &[u8], format: TextFormat) -> Result<(), ReadError> {
    let highest = if format == TextFormat::Unicode { 0xFF } else { 0x7E };
    let is_odd = |byte: u8| ((byte < b' ') & (byte != b'\n') & (byte != b'\t')) | (byte == 0x7F) | (byte > highest);
    // A search that never stops early inside a chunk compiles to vector instructions.
    let has_odd = text.chunks(4096).any(|chunk| chunk.iter().fold(false, |found, &byte| found | is_odd(byte)));
    let first_odd = has_odd.then(|| text.iter().position(|&byte| is_odd(byte))).flatten();
    let not_utf8 = || Some(encoding_rs::Encoding::utf8_valid_up_to(text)).filter(|&valid| valid < text.len());
    let Some(offset) = first_odd.or_else(not_utf8) else { return Ok(()) };
    let byte = format!("0x{:02X}", text[offset]);
    let cause = if first_odd.is_none() {
        message!("the byte {byte} is not UTF-8; save the file in that encoding", byte)
    } else if text[offset].is_ascii() {
        message!("the byte {byte} is a control character", byte)
    } else {
        message!("the byte {byte} is not ASCII, and this task takes no accents or special spaces", byte)
    };
    Err(ReadError::at(Place::of(text, offset, None), cause))
}

#[cfg(test)]
mod tests {
    use super::*;
    use TextFormat::*;

    #[test]
    fn each_format_keeps_its_promise() {
        for (format, saved, cleaned) in [
            (Unicode, &b"\xEF\xBB\xBF\xC4\x8D 1\r\n2\x1A"[..], Ok("č 1\n2\n")),
            (Unicode, b"", Ok("")),
            (Unicode, b"4\n0\x000\n", Err("line 2, column 2: the byte 0x00 is a control character")),
            (Unicode, b"a\xE8\n", Err("line 1, column 2: the byte 0xE8 is not UTF-8")),
            (Unicode, b"\x7FELF\x02", Err("this seems to be a compiled program")),
            (Ascii, b"\xFF\xFE4\0\r\0\n\0", Ok("4\n")),
            (Ascii, b"\xC4\x8D\n", Err("the byte 0xC4 is not ASCII")),
            (StrictAscii, b"4\n", Ok("4\n")),
            (StrictAscii, b"4", Err("its last line has no line end")),
            (StrictAscii, b"4\r\n", Err("it has Windows line ends")),
            (StrictAsciiOrCrlf, b"4\r\n\r\n0\n", Ok("4\n\n0\n")),
            (StrictAsciiOrCrlf, b"4\r\n0", Err("its last line has no line end")),
            (StrictAsciiOrCrlf, b"4\r\r\n", Err("it has Windows line ends")),
            (Binary, b"\0\r", Ok("\0\r")),
        ] {
            match (into_clean(saved.to_vec(), format), cleaned) {
                (Ok(text), Ok(cleaned)) => assert_eq!(text, cleaned.as_bytes()),
                (Err(error), Err(cause)) => assert!(error.to_string().contains(cause), "{error}"),
                (other, _) => panic!("{format:?} on {saved:?}: {other:?}"),
            }
        }
    }
}
