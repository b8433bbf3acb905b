//! Plain integers, eight digits at a time, on any processor.

/// The most values to read in one batch. So few stay in the fastest cache.
pub(crate) const BATCH: usize = 512;
/// The digits of `i64::MAX`. Any number of this length fits a `u64`.
pub(super) const MAX_DIGITS: usize = 19;

const EACH_BYTE: u64 = u64::MAX / 0xFF;
const POWERS_OF_TEN: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

#[inline]
pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// The value and the length of the token that `text` starts with, if that is digits after an
/// optional `-` and an ASCII space follows. Declines near the end of the text.
#[inline(always)]
pub(super) fn leading_int(text: &[u8]) -> Option<(i64, usize)> {
    let window = text.first_chunk::<25>()?;
    if window[0] == b'-' {
        return leading_digits(window.last_chunk()?).map(|(magnitude, length)| (-magnitude, length + 1));
    }
    leading_digits(window.first_chunk()?)
}

/// [`leading_int`] for two tokens with one space between them. Short ones are read from one word.
#[inline(always)]
pub(crate) fn leading_pair(text: &[u8]) -> Option<([i64; 2], usize)> {
    let (digits, others) = classify(*text.first_chunk()?);
    let byte = |index: usize| (digits >> (8 * index)) as u8 ^ b'0';
    let gap = others.trailing_zeros() as usize / 8;
    let end = (others & others.wrapping_sub(1)).trailing_zeros() as usize / 8;
    if end < 8 && 0 < gap && gap + 1 < end && byte(gap) == b' ' && is_space(byte(end)) {
        let first = eight_digits(digits << (64 - 8 * gap));
        let second = eight_digits(digits >> (8 * gap + 8) << (72 - 8 * (end - gap)));
        return Some(([first as i64, second as i64], end));
    }
    let (first, gap) = leading_int(text)?;
    let (second, length) = leading_int(&text[gap + 1..])?;
    Some(([first, second], gap + 1 + length))
}

/// The bytes as digits, and the top bit of each that is none. One that is not ASCII may mark the next as well.
#[inline(always)]
fn classify(bytes: [u8; 8]) -> (u64, u64) {
    let digits = u64::from_le_bytes(bytes) ^ (EACH_BYTE * u64::from(b'0'));
    // Adding 0x76 lifts a byte above 9 to 0x80.
    (digits, (digits.wrapping_add(EACH_BYTE * 0x76) | digits) & (EACH_BYTE * 0x80))
}

#[inline(always)]
fn leading_digits(window: &[u8; 24]) -> Option<(i64, usize)> {
    let mut value = 0u64;
    for (index, &bytes) in window.as_chunks::<8>().0.iter().enumerate() {
        let (digits, others) = classify(bytes);
        if others == 0 {
            value = value.wrapping_mul(100_000_000).wrapping_add(eight_digits(digits));
            continue;
        }
        let taken = others.trailing_zeros() as usize / 8;
        let length = 8 * index + taken;
        if length == 0 || length > MAX_DIGITS || !is_space(window[length]) {
            return None;
        }
        let last_digits = eight_digits(digits << 8 << (56 - 8 * taken));
        return Some((i64::try_from(value * POWERS_OF_TEN[taken] + last_digits).ok()?, length));
    }
    None
}

/// Joins neighbours into numbers of two, four and eight digits. The lowest byte is the first digit.
#[inline(always)]
fn eight_digits(digits: u64) -> u64 {
    let twos = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(1 + (10_000 << 32)) >> 32
}
