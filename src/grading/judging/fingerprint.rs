//! Fingerprints of outputs, by which equal ones are found without comparing each with each.

use crate::base::decode::decode;

/// A fingerprint looks at this much of a file, so that taking it costs nothing beside judging.
const RAW_BYTES: usize = 16 << 10;
const TEXT_BYTES: usize = 2 << 10;

/// Outputs that have fewer [`Fingerprint::digits`] together may fit an input by chance.
pub(super) const LEAST_DIGITS: usize = 4;

/// What the start of an output is like, apart from its encoding, spacing and letter case.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
pub(super) struct Fingerprint {
    pub(super) hash: u64,
    /// The hash without real numbers, whose last digits differ between equally right outputs.
    pub(super) shape: u64,
    pub(super) length: usize,
    /// About how many decimal digits would be as unlikely to agree by chance.
    pub(super) digits: usize,
}

impl Fingerprint {
    pub(super) fn of(output: &[u8]) -> Self {
        let start = &output[..output.len().min(RAW_BYTES)];
        let text = decode(start).unwrap_or(start.into());
        let (mut all, mut shape) = (Vec::new(), Vec::new());
        for word in words(&text) {
            let word = word[..word.len().min(TEXT_BYTES - all.len())].to_ascii_lowercase();
            if !(word.iter().any(u8::is_ascii_digit) && word.iter().any(|byte| b".,e".contains(byte))) {
                shape.extend(word.iter().skip_while(|byte| b"+0".contains(byte)));
            }
            all.extend(word.into_iter().chain([b' ']));
            if all.len() >= TEXT_BYTES {
                break;
            }
        }
        let count = |is_kind: fn(&u8) -> bool| all.iter().filter(|byte| is_kind(byte)).count();
        let digits = count(u8::is_ascii_digit) + count(|byte| !byte.is_ascii_digit() && *byte != b' ') / 4;
        let hash = |bytes| u64::from_le_bytes(*blake3::hash(bytes).as_bytes().first_chunk().unwrap_or(&[0; 8]));
        Self { hash: hash(&all), shape: hash(&shape), length: all.len(), digits }
    }
}

/// The hash of all of an output's words.
pub(super) fn whole_hash(output: &[u8]) -> blake3::Hash {
    let text = decode(output).unwrap_or(output.into());
    blake3::hash(&Vec::from_iter(words(&text)).join(&b' ').to_ascii_lowercase())
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}
