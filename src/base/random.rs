//! The generators' random stream.
//!
//! Frozen: a change to any method changes the inputs of every seed. Only raw ChaCha words come
//! from the crates, because `rand`'s ranges and shuffle differ between its releases.

use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A stream of random numbers, the same for the same key on every platform.
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub(crate) fn from_key(key: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(key))
    }

    #[cfg(test)]
    pub(crate) fn for_test(number: u64) -> Self {
        Self::from_key(*blake3::hash(&number.to_le_bytes()).as_bytes())
    }

    #[inline]
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Uniform in `0..bound`, by multiplying and rejecting the few biased words. `bound` is not 0.
    #[inline]
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        debug_assert!(bound > 0);
        loop {
            let product = u128::from(self.word()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }

    /// Uniform in a range that is neither empty nor all of `i64`.
    #[inline]
    pub(crate) fn range(&mut self, range: RangeInclusive<i64>) -> i64 {
        debug_assert!(!range.is_empty());
        range.start().wrapping_add_unsigned(self.below(range.end().abs_diff(*range.start()) + 1))
    }

    /// [`Self::range`] for sizes; it draws 64 bits on every platform.
    #[inline]
    pub(crate) fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        self.range(*range.start() as i64..=*range.end() as i64) as usize
    }

    #[inline]
    pub(crate) fn index(&mut self, length: usize) -> usize {
        self.below(length as u64) as usize
    }

    #[inline]
    pub(crate) fn chance(&mut self, times: u64, out_of: u64) -> bool {
        self.below(out_of) < times
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

/// The settings of a property test: the same cases on every run, and no files.
#[cfg(test)]
pub(crate) fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(0);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_reaches_both_ends_and_nothing_else() {
        let mut random = Random::for_test(0);
        let seen: std::collections::BTreeSet<_> = (0..200).map(|_| random.range(-2..=2)).collect();
        assert_eq!(Vec::from_iter(seen), [-2, -1, 0, 1, 2]);
    }

    #[test]
    fn a_shuffle_reaches_every_order() {
        let mut random = Random::for_test(1);
        let shuffled = |_| {
            let mut items = [1, 2, 3];
            random.shuffle(&mut items);
            items
        };
        assert_eq!((0..200).map(shuffled).collect::<std::collections::BTreeSet<_>>().len(), 6);
    }
}
