//! The one decoding step between a file as somebody saved it and every reader.

use std::borrow::Cow;

use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16LE};

use super::message::message;
use super::place::{Place, ReadError};

const UTF8_MARK: &[u8] = b"\xEF\xBB\xBF";
const END_OF_FILE_MARK: &[u8] = b"\x1A";

/// The text without its byte-order mark and DOS end-of-file mark, converted to UTF-8 if the mark says
/// UTF-16. Any other file is borrowed. Line ends stay, since the scanner takes any; see [`for_programs`].
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, [u8]>, ReadError> {
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) if encoding != UTF_8 => from_utf16(bytes, encoding).map(Cow::Owned),
        // Such a file is never text, so this only picks the better message.
        _ if matches!(bytes, [1..=127, 0] | [1..=127, 0, _, 0 | 1, ..] | [0, 1..=127, 0 | 1, _, ..]) => {
            Err(ReadError::at(
                Place::of(bytes, usize::from(bytes[0] != 0), None),
                message!("the byte 0x00 suggests UTF-16 with no byte-order mark; save the file as UTF-8"),
            ))
        }
        _ => Ok(Cow::Borrowed(without_marks(bytes))),
    }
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

/// Decodes a file of names or prose, which Excel or Notepad may have saved in a legacy encoding.
/// A few names say little about the encoding, so the detector is told to expect Czech.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn to_string(bytes: &[u8]) -> Result<String, ReadError> {
    let text = for_programs(bytes)?;
    Ok(String::from_utf8(text.into_owned()).unwrap_or_else(|legacy| {
        let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
        detector.feed(legacy.as_bytes(), true);
        let encoding = detector.guess(Some(b"cz"), chardetng::Utf8Detection::Deny);
        encoding.decode_without_bom_handling(legacy.as_bytes()).0.into_owned()
    }))
}

fn without_marks(mut text: &[u8]) -> &[u8] {
    while let Some(rest) = text.strip_prefix(UTF8_MARK) {
        text = rest;
    }
    text.strip_suffix(END_OF_FILE_MARK).unwrap_or(text)
}

/// Converts piece by piece, since room for the longest possible text is three times what most need.
fn from_utf16(bytes: &[u8], encoding: &'static Encoding) -> Result<Vec<u8>, ReadError> {
    let (units, odd) = bytes.as_chunks::<2>();
    let value =
        |unit: &[u8; 2]| if encoding == UTF_16LE { u16::from_le_bytes(*unit) } else { u16::from_be_bytes(*unit) };
    let marks = units.iter().take_while(|unit| value(unit) == 0xFEFF).count();
    let (mut decoder, mut rest) = (encoding.new_decoder_without_bom_handling(), units[marks..].as_flattened());
    let (mut text, mut piece) = (Vec::with_capacity(units.len()), vec![0; 1 << 14]);
    let ending = loop {
        let (ending, read, written) = decoder.decode_to_utf8_without_replacement(rest, &mut piece, true);
        text.extend_from_slice(&piece[..written]);
        rest = &rest[read..];
        if ending != DecoderResult::OutputFull {
            break ending;
        }
    };
    let cause = match (ending, odd) {
        (DecoderResult::InputEmpty, []) => {
            text.truncate(without_marks(&text).len());
            return Ok(text);
        }
        (DecoderResult::InputEmpty, [byte, ..]) => {
            message!("the file is UTF-16 but ends in half a character, the byte {byte}", byte = format!("0x{byte:02X}"))
        }
        _ => {
            let unit = value(&units[marks + String::from_utf8_lossy(&text).encode_utf16().count()]);
            message!("{unit} is not a character of UTF-16", unit = format!("0x{unit:04X}"))
        }
    };
    let text = without_marks(&text);
    Err(ReadError::at(Place::of(text, text.len(), None), cause))
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::base::random::seeded_cases;

    fn as_utf16(units: impl Iterator<Item = u16>, is_little: bool) -> Vec<u8> {
        std::iter::once(0xFEFF)
            .chain(units)
            .flat_map(if is_little { u16::to_le_bytes } else { u16::to_be_bytes })
            .collect()
    }

    /// Mostly ASCII, and now and then a unit at the edge of either half of the surrogates.
    fn any_unit() -> impl Strategy<Value = u16> {
        prop_oneof![8 => 0x20..0x7F_u16, 2 => Just(10), 1 => 0xD7FE..0xD802_u16, 1 => 0xDBFE..0xDC02_u16]
    }

    proptest! {
        #![proptest_config(seeded_cases(1000))]

        #[test]
        fn every_saved_form_of_any_text_gives_that_text(
            text in "([ -~čŽ€😀]{0,20}\n){0,5}",
            line_end in prop::sample::select(&["\n", "\r\n", "\r\r\n", "\r"][..]),
        ) {
            let saved = text.replace('\n', line_end);
            let [little, big] = [true, false].map(|is_little| as_utf16(saved.encode_utf16(), is_little));
            for bytes in [little, big, format!("\u{FEFF}{saved}\x1A").into_bytes(), saved.into_bytes()] {
                prop_assert_eq!(&*for_programs(&bytes).unwrap(), text.as_bytes());
            }
        }

        #[test]
        fn the_first_fault_of_utf16_is_named_at_its_place(
            units in vec(any_unit(), 0..40),
            odd: Option<u8>,
            is_little: bool,
        ) {
            let bytes = [as_utf16(units.iter().copied(), is_little), Vec::from_iter(odd)].concat();
            let text: String = char::decode_utf16(units.clone()).map_while(Result::ok).collect();
            let place = Place::of(text.as_bytes(), text.len(), None);
            let bad = char::decode_utf16(units).find_map(Result::err).map(|bad| bad.unpaired_surrogate());
            let cause = bad.map(|unit| format!("0x{unit:04X} is not a character of UTF-16")).or_else(|| {
                odd.map(|byte| format!("the file is UTF-16 but ends in half a character, the byte 0x{byte:02X}"))
            });
            let expected = cause.map_or(Ok(text.into_bytes()), |cause| Err(format!("{place}: {cause}")));
            prop_assert_eq!(decode(&bytes).map(Cow::into_owned).map_err(|error| error.to_string()), expected);
        }
    }

    #[test]
    fn saved_forms_give_the_clean_text() {
        for saved in [
            &b"\xEF\xBB\xBF4\n0\n"[..],
            b"\xFF\xFE4\0\r\0\n\x000\0\r\0\n\0",
            b"\xFE\xFF\x004\0\n\x000\0\n",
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
    fn utf16_with_no_mark_is_named() {
        for text in ["4", "4\r\n0\r\n", "Třída 3.A"] {
            for is_little in [true, text.len() == 1] {
                let error = decode(&as_utf16(text.encode_utf16(), is_little)[2..]).unwrap_err().to_string();
                assert!(error.contains("UTF-16 with no byte-order mark"), "{error}");
            }
        }
    }

    #[test]
    fn names_from_czech_windows_keep_their_accents() {
        assert_eq!(to_string(b"\xC8erven\xE1").unwrap(), "Červená");
        let first = "Jan Eva Jiří Šárka Tomáš Žofie Luboš Čeněk Ľubomír Zdeňka Matěj Růžena Aleš Ďurko Łukasz Soňa";
        let last = "Novák Šťastný Žák Černá Dvořák Říha Kříž Bureš Šíma Paľo Ťok Müller Kos Šulc Žižka Hruška";
        let names = first.split(' ').flat_map(|first| last.split(' ').map(move |last| format!("{first} {last}")));
        let rosters = names.chain(first.split(' ').chain(last.split(' ')).map(str::to_owned));
        let misread = rosters
            .map(|name| format!("contestant\n{name}\n"))
            .filter(|roster| to_string(&encoding_rs::WINDOWS_1250.encode(roster).0).unwrap() != *roster);
        assert_eq!(Vec::from_iter(misread), [""; 0]);
    }
}
