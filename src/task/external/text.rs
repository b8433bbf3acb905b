//! The decoding between a saved file and an organizer's program.

use std::borrow::Cow;

use crate::base::{Place, ReadError, decode, file_kind};
use crate::config::recipe::TextFormat;

/// The error names the place and the cause. Bytes that no text has are refused here, since they
/// would crash many a judge, and the contestant would get a judge error and no explanation.
pub(super) fn clean(bytes: &[u8], format: TextFormat) -> Result<Cow<'_, [u8]>, String> {
    if format == TextFormat::Binary {
        return Ok(Cow::Borrowed(bytes));
    }
    let explain = |error: ReadError| match file_kind::guess(bytes) {
        Some(kind) => format!("this seems to be {kind} ({error})"),
        None => error.to_string(),
    };
    let mut text = decode::for_programs(bytes).map_err(explain)?;
    refuse_odd_bytes(&text, format).map_err(explain)?;
    if text.last().is_some_and(|&last| last != b'\n') {
        text.to_mut().push(b'\n');
    }
    if format == TextFormat::StrictAscii && *text != *bytes {
        let cause = match bytes.strip_suffix(b"\n") {
            None if text.starts_with(bytes) => "its last line has no line end",
            _ if bytes.contains(&b'\r') => "it has Windows line ends",
            _ => "it is UTF-16, or has a byte-order or end-of-file mark",
        };
        return Err(format!("the task asks for strict text, and {cause}"));
    }
    Ok(text)
}

/// [`clean`], without a copy of bytes that are clean already.
pub(super) fn into_clean(bytes: Vec<u8>, format: TextFormat) -> Result<Vec<u8>, String> {
    let changed = match clean(&bytes, format)? {
        Cow::Borrowed(text) if text.len() == bytes.len() => None,
        text => Some(text.into_owned()),
    };
    Ok(changed.unwrap_or(bytes))
}

/// For a file that a user names: only what the task's own programs and files give must be strict.
pub(super) fn lenient(format: TextFormat) -> TextFormat {
    if format == TextFormat::StrictAscii { TextFormat::Ascii } else { format }
}

fn refuse_odd_bytes(text: &[u8], format: TextFormat) -> Result<(), ReadError> {
    let highest = if format == TextFormat::Unicode { 0xFF } else { 0x7E };
    let is_odd = |byte: u8| ((byte < b' ') & (byte != b'\n') & (byte != b'\t')) | (byte == 0x7F) | (byte > highest);
    // A search that never stops early inside a chunk compiles to vector instructions.
    let has_odd = text.chunks(4096).any(|chunk| chunk.iter().fold(false, |found, &byte| found | is_odd(byte)));
    let first_odd = has_odd.then(|| text.iter().position(|&byte| is_odd(byte))).flatten();
    let (offset, cause) = match (first_odd, std::str::from_utf8(text)) {
        (Some(offset), _) if text[offset].is_ascii() => (offset, "is a control character"),
        (Some(offset), _) => (offset, "is not ASCII, and this task takes no accents or special spaces"),
        (None, Err(error)) => (error.valid_up_to(), "is not UTF-8; save the file in that encoding"),
        (None, Ok(_)) => return Ok(()),
    };
    Err(ReadError::at(Place::of(text, offset, None), format_args!("the byte 0x{:02X} {cause}", text[offset])))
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
            (Binary, b"\0\r", Ok("\0\r")),
        ] {
            match (into_clean(saved.to_vec(), format), cleaned) {
                (Ok(text), Ok(cleaned)) => assert_eq!(text, cleaned.as_bytes()),
                (Err(error), Err(cause)) => assert!(error.contains(cause), "{error}"),
                (other, _) => panic!("{format:?} on {saved:?}: {other:?}"),
            }
        }
    }
}
