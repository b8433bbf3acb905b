//! The one decoding step between a file as somebody saved it and every reader.

use std::borrow::Cow;

use super::{Place, ReadError};

const UTF8_MARK: &[u8] = b"\xEF\xBB\xBF";
const END_OF_FILE_MARK: &[u8] = b"\x1A";

/// Undoes UTF-16, byte-order marks and the DOS end-of-file mark. A plain file is borrowed after a
/// look at its two ends. Line ends stay, since the scanner takes any; see [`for_programs`].
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, [u8]>, ReadError> {
    Ok(match utf16_layout(bytes) {
        Some(unit_from) => Cow::Owned(without_marks(&from_utf16(bytes, unit_from)?).to_vec()),
        None => Cow::Borrowed(without_marks(bytes)),
    })
}

/// [`decode`], and every line end as `\n`: what an organizer's program gets.
pub(crate) fn for_programs(bytes: &[u8]) -> Result<Cow<'_, [u8]>, ReadError> {
    let text = decode(bytes)?;
    if memchr::memchr(b'\r', &text).is_none() {
        return Ok(text);
    }
    let mut unix = Vec::with_capacity(text.len());
    let mut rest = &text[..];
    while let Some(start) = memchr::memchr(b'\r', rest) {
        unix.extend_from_slice(&rest[..start]);
        let returns = rest[start..].iter().take_while(|&&byte| byte == b'\r').count();
        rest = &rest[start + returns..];
        // `\r\r\n` is one line end: Windows text mode makes it of a program's own `\r\n`.
        if !rest.starts_with(b"\n") {
            unix.extend(std::iter::repeat_n(b'\n', returns));
        }
    }
    unix.extend_from_slice(rest);
    Ok(Cow::Owned(unix))
}

/// Decodes a file that holds names or prose. What is not UTF-8 is taken for Windows-1250, which
/// Czech Excel and Notepad write.
pub(crate) fn to_string(bytes: &[u8]) -> Result<String, ReadError> {
    Ok(String::from_utf8(for_programs(bytes)?.into_owned()).unwrap_or_else(|not_utf8| {
        encoding_rs::WINDOWS_1250.decode_without_bom_handling(not_utf8.as_bytes()).0.into_owned()
    }))
}

fn without_marks(mut text: &[u8]) -> &[u8] {
    while let Some(rest) = text.strip_prefix(UTF8_MARK) {
        text = rest;
    }
    text.strip_suffix(END_OF_FILE_MARK).unwrap_or(text)
}

type UnitFrom = fn([u8; 2]) -> u16;

fn utf16_layout(bytes: &[u8]) -> Option<UnitFrom> {
    let is_unmarked = |zero: usize| {
        let (pairs, odd) = bytes.as_chunks::<2>();
        odd.is_empty() && pairs.iter().all(|pair| pair[zero] == 0 && pair[1 - zero] != 0)
    };
    match bytes {
        [0xFF, 0xFE, ..] => Some(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => Some(u16::from_be_bytes),
        [_, 0, ..] if is_unmarked(1) => Some(u16::from_le_bytes),
        [0, _, ..] if is_unmarked(0) => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn from_utf16(bytes: &[u8], unit_from: UnitFrom) -> Result<Vec<u8>, ReadError> {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    let error_after = |text: &str, cause: String| {
        let text = without_marks(text.as_bytes());
        ReadError::at(Place::of(text, text.len(), None), cause)
    };
    for decoded in char::decode_utf16(pairs.iter().map(|&pair| unit_from(pair))) {
        match decoded {
            Ok(c) => text.push(c),
            Err(bad) => {
                let cause = format!("0x{:04X} is not a character of UTF-16", bad.unpaired_surrogate());
                return Err(error_after(&text, cause));
            }
        }
    }
    if let [byte] = odd {
        let cause = format!("the file is UTF-16 but ends in half a character, the byte 0x{byte:02X}");
        return Err(error_after(&text, cause));
    }
    Ok(text.into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saved_forms_give_the_clean_text() {
        for saved in [
            &b"\xEF\xBB\xBF4\n0\n"[..],
            b"\xFF\xFE4\0\r\0\n\x000\0\r\0\n\0",
            b"\xFE\xFF\x004\0\n\x000\0\n",
            b"4\0\r\0\n\x000\0\r\0\n\0",
            b"4\r\n0\r\n",
            b"4\r\r\n0\r\r\n",
            b"4\r0\r",
            b"4\n0\n\x1A",
        ] {
            assert_eq!(&*for_programs(saved).unwrap(), b"4\n0\n", "{saved:?}");
        }
    }

    #[test]
    fn half_a_character_is_not_cut_off() {
        let error = decode(b"\xFF\xFE4\0\n\x000").unwrap_err().to_string();
        assert_eq!(error, "line 2, column 1: the file is UTF-16 but ends in half a character, the byte 0x30");
    }

    #[test]
    fn names_from_czech_windows_keep_their_accents() {
        assert_eq!(to_string(b"\xC8erven\xE1").unwrap(), "Červená");
    }
}
