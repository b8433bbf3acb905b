//! Turning a row of text into bits, 64 bytes at once.

use super::{BitBoard, low_bits, word_spans};

/// The two spellings of a symbol, which may be the same.
pub(crate) type Symbol = [u8; 2];

/// The mask of the empty cells, and each symbol's. Bit i stands for byte i.
type Masks<const N: usize> = (u64, [u64; N]);

pub(super) const EMPTY: u8 = b'.';

/// Fills a row of each symbol's layer from the start of `text`, and tells whether every byte was a
/// cell. The later rows must be empty.
pub(super) fn pack_row<const N: usize>(
    text: &[u8],
    symbols: &[Symbol; N],
    row: usize,
    layers: &mut [BitBoard; N],
) -> bool {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn pack_with_avx2<const N: usize>(
            text: &[u8],
            symbols: &[Symbol; N],
            row: usize,
            layers: &mut [BitBoard; N],
        ) -> bool {
            pack(text, row, layers, |chunk| classify_avx2(chunk, symbols))
        }
        // Reading the boards is most of the work of checking guards.
        // SAFETY: the processor has AVX2.
        #[allow(unsafe_code)]
        return unsafe { pack_with_avx2(text, symbols, row, layers) };
    }
    pack(text, row, layers, |chunk| classify_portably(chunk, symbols))
}

#[inline(always)]
fn pack<const N: usize>(
    text: &[u8],
    row: usize,
    layers: &mut [BitBoard; N],
    classify: impl Fn(&[u8; 64]) -> Masks<N>,
) -> bool {
    let columns = layers[0].columns();
    let mut padded = [0; 64];
    for (column, width) in word_spans(0..columns) {
        let rest = &text[column..];
        let (empty, masks) = classify(rest.first_chunk().unwrap_or_else(|| {
            padded[..rest.len()].copy_from_slice(rest);
            &padded
        }));
        if !masks.iter().fold(empty, |known, mask| known | mask) & low_bits(width) != 0 {
            return false;
        }
        for (layer, mask) in layers.iter_mut().zip(masks) {
            layer.append_word(row * columns + column, mask & low_bits(width));
        }
    }
    true
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn classify_avx2<const N: usize>(text: &[u8; 64], symbols: &[Symbol; N]) -> Masks<N> {
    use std::arch::x86_64::{
        _mm256_cmpeq_epi8, _mm256_movemask_epi8, _mm256_or_si256, _mm256_set1_epi8, _mm256_setr_epi64x,
    };
    let word = |index: usize| i64::from_le_bytes(text.as_chunks().0[index]);
    let low = _mm256_setr_epi64x(word(0), word(1), word(2), word(3));
    let high = _mm256_setr_epi64x(word(4), word(5), word(6), word(7));
    let find = |[first, second]: Symbol| {
        let (first, second) = (_mm256_set1_epi8(first as i8), _mm256_set1_epi8(second as i8));
        let mask = |half| {
            let hits = _mm256_or_si256(_mm256_cmpeq_epi8(half, first), _mm256_cmpeq_epi8(half, second));
            u64::from(_mm256_movemask_epi8(hits) as u32)
        };
        mask(low) | mask(high) << 32
    };
    let mut masks = [0; N];
    for (mask, &symbol) in masks.iter_mut().zip(symbols) {
        *mask = find(symbol);
    }
    (find([EMPTY; 2]), masks)
}

/// Eight bytes at a time, in an ordinary register.
fn classify_portably<const N: usize>(text: &[u8; 64], symbols: &[Symbol; N]) -> Masks<N> {
    const EACH_BYTE: u64 = u64::MAX / 255;
    const LOW_SEVEN: u64 = 0x7F * EACH_BYTE;
    const GATHER_TOP_BITS: u64 = 0x0002_0408_1020_4081;
    let top_bit_where_equal = |word: u64, byte: u8| {
        let difference = word ^ (u64::from(byte) * EACH_BYTE);
        !(((difference & LOW_SEVEN) + LOW_SEVEN) | difference | LOW_SEVEN)
    };
    let find = |[first, second]: Symbol| {
        text.as_chunks().0.iter().rev().fold(0, |mask, &bytes| {
            let word = u64::from_le_bytes(bytes);
            let hits = top_bit_where_equal(word, first) | top_bit_where_equal(word, second);
            mask << 8 | hits.wrapping_mul(GATHER_TOP_BITS) >> 56
        })
    };
    (find([EMPTY; 2]), symbols.map(find))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    /// The tests of `text` cover the path that this processor takes.
    #[test]
    fn the_portable_path_equals_a_look_at_each_byte() {
        let mut random = Random::for_test(0);
        let symbols = [*b"##", *b"Xx"];
        for _ in 0..2000 {
            let text = [(); 64].map(|()| if random.chance(1, 2) { random.pick(b".#Xx") } else { random.word() as u8 });
            let plain = |symbol: Symbol| (0..64).filter(|&at| symbol.contains(&text[at])).map(|at| 1u64 << at).sum();
            let expected = (plain(*b".."), symbols.map(plain));
            assert_eq!(classify_portably(&text, &symbols), expected);
        }
    }
}
