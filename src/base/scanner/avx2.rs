//! Long runs of unsigned integers with AVX2: first find where the tokens end, then convert each
//! from the 32 bytes before its end. Neither loop has a branch that depends on a token's length.

#![allow(unsafe_code, reason = "vector loads, stores and the call past the processor check, in the hottest loop")]

use std::arch::x86_64::*;
use std::ops::RangeInclusive;

use super::digits::{BATCH, MAX_DIGITS, is_space};

const WINDOW: usize = 32;
const HALF: usize = WINDOW / 2;
const BLOCK: usize = 64;
const PREFETCH_DISTANCE: usize = 10_000;

/// A window into it at `length` keeps the last `length` bytes.
const KEEP_LAST: &[u8] = [[0; WINDOW], [0xFF; WINDOW]].as_flattened();

/// Fills a prefix of `values` from `text[start..]`, four at a time, while the tokens are plain
/// digits within `range`. Returns how many it read, and the offset after the last of them.
pub(super) fn read(text: &[u8], start: usize, range: &RangeInclusive<i64>, values: &mut [i64]) -> (usize, usize) {
    let is_supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt");
    if !is_supported || start < WINDOW || !text.get(start).copied().is_some_and(is_space) {
        return (0, start);
    }
    // SAFETY: the processor has every feature that the function enables.
    let (count, length) = unsafe { read_after_window(&text[start - WINDOW..], range, values) };
    (count, start + length)
}

/// Offsets count from the end of the first window, so a token's end is also its window's start.
#[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
fn read_after_window(text: &[u8], range: &RangeInclusive<i64>, values: &mut [i64]) -> (usize, usize) {
    let mut ends = [0; BATCH + BLOCK];
    let found = find_ends(&text[WINDOW..], values.len().min(BATCH), &mut ends);
    // A number above `i64::MAX` looks negative, and so is out of range.
    let (least, most) = (_mm256_set1_epi64x((*range.start()).max(0)), _mm256_set1_epi64x(*range.end()));
    let (mut count, is_short) = (0, *range.end() < 10i64.pow(HALF as u32 - 1));
    for (four, ends) in values.as_chunks_mut::<4>().0.iter_mut().zip(ends[..found].as_chunks().0) {
        // The memory would idle during the conversion, and then be slow for the next batch.
        _mm_prefetch::<_MM_HINT_T0>(text.as_ptr().wrapping_add(ends[0] as usize + PREFETCH_DISTANCE).cast());
        let numbers = if is_short { four_short_numbers(text, ends) } else { four_numbers(text, ends) };
        let Some(numbers) = numbers else { break };
        if bits(_mm256_or_si256(_mm256_cmpgt_epi64(least, numbers), _mm256_cmpgt_epi64(numbers, most))) != 0 {
            break;
        }
        store(numbers, four);
        count += 4;
    }
    (count, ends[..count].last().map_or(0, |&end| end as usize))
}

/// Notes the offset after each run of digits, until it has `wanted` or meets a byte that is neither
/// a digit nor a space. Returns how many it noted.
#[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
fn find_ends(text: &[u8], wanted: usize, ends: &mut [u32; BATCH + BLOCK]) -> usize {
    let mut found = 0;
    let mut ended_in_digit = 0;
    for (block, offset) in text.as_chunks::<BLOCK>().0.iter().zip((0..u32::MAX).step_by(BLOCK)) {
        let (digits, spaces) = classify(block);
        let others = !(digits | spaces);
        let before_others = others.wrapping_sub(1) & !others;
        let mut bits = spaces & (digits << 1 | ended_in_digit) & before_others;
        ended_in_digit = digits >> 63;
        let count = bits.count_ones() as usize;
        // Four at a time, needed or not: the surplus is overwritten, and costs less than a branch.
        for four in ends[found..found + BLOCK / 2].as_chunks_mut::<4>().0 {
            for end in four {
                *end = offset.wrapping_add(bits.trailing_zeros());
                bits &= bits.wrapping_sub(1);
            }
            if bits == 0 {
                break;
            }
        }
        found += count;
        if found >= wanted || others != 0 {
            break;
        }
    }
    found
}

/// A bit for each digit, and a bit for each ASCII space.
#[inline]
#[target_feature(enable = "avx2")]
fn classify(block: &[u8; BLOCK]) -> (u64, u64) {
    let (mut digits, mut spaces) = (0, 0);
    for (half, shift) in block.as_chunks().0.iter().zip([0, WINDOW]) {
        let bytes = load(half);
        let blanks = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(b' ' as i8));
        digits |= u64::from(bits(between(bytes, b'0', b'9'))) << shift;
        spaces |= u64::from(bits(_mm256_or_si256(blanks, between(bytes, b'\t', b'\r')))) << shift;
    }
    (digits, spaces)
}

#[inline]
#[target_feature(enable = "avx2,lzcnt")]
fn four_numbers(text: &[u8], &[a, b, c, d]: &[u32; 4]) -> Option<__m256i> {
    let front = sixteens(fours(text, a)?, fours(text, b)?);
    let back = sixteens(fours(text, c)?, fours(text, d)?);
    let (high, low) = (_mm256_permute2x128_si256::<0x20>(front, back), _mm256_permute2x128_si256::<0x31>(front, back));
    // The multiplier takes 32 bits, so 10¹⁶ goes in as 5⁸ · 5⁸ · 2¹⁶. `high` has three digits.
    let fives = _mm256_set1_epi64x(5i64.pow(8));
    Some(_mm256_add_epi64(_mm256_slli_epi64::<16>(_mm256_mul_epu32(_mm256_mul_epu32(high, fives), fives)), low))
}

/// [`four_numbers`] for those of less than half a window, two of which share a vector.
#[inline]
#[target_feature(enable = "avx2,lzcnt")]
fn four_short_numbers(text: &[u8], &[a, b, c, d]: &[u32; 4]) -> Option<__m256i> {
    Some(sixteens(short_fours(text, a, c)?, short_fours(text, b, d)?))
}

#[inline]
#[target_feature(enable = "avx2,lzcnt")]
fn short_fours(text: &[u8], one: u32, other: u32) -> Option<__m256i> {
    let window = |start: u32| text.get(start as usize..start as usize + WINDOW)?.first_chunk();
    let halves = _mm256_permute2x128_si256::<0x31>(load(window(one)?), load(window(other)?));
    let digits = _mm256_sub_epi8(halves, _mm256_set1_epi8(b'0' as i8));
    if bits(digits) as u16 == 0 || bits(digits) >> HALF == 0 {
        return None;
    }
    // Each space is spread over all bytes before it in its half.
    let mut before = _mm256_cmpgt_epi8(_mm256_setzero_si256(), digits);
    before = _mm256_or_si256(before, _mm256_bsrli_epi128::<1>(before));
    before = _mm256_or_si256(before, _mm256_bsrli_epi128::<2>(before));
    before = _mm256_or_si256(before, _mm256_bsrli_epi128::<4>(before));
    before = _mm256_or_si256(before, _mm256_bsrli_epi128::<8>(before));
    Some(in_fours(_mm256_andnot_si256(before, digits)))
}

/// The number in the window at `start`, in groups of four digits. A space stands before it.
#[inline]
#[target_feature(enable = "avx2,lzcnt")]
fn fours(text: &[u8], start: u32) -> Option<__m256i> {
    let window = text.get(start as usize..start as usize + WINDOW)?.first_chunk()?;
    // Spaces lie below `0`, so they come out negative.
    let digits = _mm256_sub_epi8(load(window), _mm256_set1_epi8(b'0' as i8));
    let length = bits(digits).leading_zeros() as usize;
    if length > MAX_DIGITS {
        return None;
    }
    Some(in_fours(_mm256_and_si256(digits, load(KEEP_LAST[length..].first_chunk()?))))
}

#[inline]
#[target_feature(enable = "avx2")]
fn in_fours(ones: __m256i) -> __m256i {
    let twos = _mm256_maddubs_epi16(ones, _mm256_set1_epi16(10 | 1 << 8));
    _mm256_madd_epi16(twos, _mm256_set1_epi32(100 | 1 << 16))
}

/// Two numbers in groups of sixteen digits: both high groups, then both low ones.
#[inline]
#[target_feature(enable = "avx2")]
fn sixteens(one: __m256i, other: __m256i) -> __m256i {
    let eights = _mm256_madd_epi16(_mm256_packus_epi32(one, other), _mm256_set1_epi32(10_000 | 1 << 16));
    _mm256_add_epi64(_mm256_mul_epu32(eights, _mm256_set1_epi64x(10i64.pow(8))), _mm256_srli_epi64::<32>(eights))
}

#[inline]
#[target_feature(enable = "avx2")]
fn between(bytes: __m256i, least: u8, most: u8) -> __m256i {
    let above = _mm256_cmpgt_epi8(bytes, _mm256_set1_epi8(least as i8 - 1));
    _mm256_and_si256(above, _mm256_cmpgt_epi8(_mm256_set1_epi8(most as i8 + 1), bytes))
}

#[inline]
#[target_feature(enable = "avx2")]
fn bits(bytes: __m256i) -> u32 {
    _mm256_movemask_epi8(bytes) as u32
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(bytes: &[u8; WINDOW]) -> __m256i {
    // SAFETY: the array holds all 32 bytes, and this load needs no alignment.
    unsafe { _mm256_loadu_si256(bytes.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn store(numbers: __m256i, place: &mut [i64; 4]) {
    // SAFETY: the array holds all 32 bytes, and this store needs no alignment.
    unsafe { _mm256_storeu_si256(place.as_mut_ptr().cast(), numbers) }
}
