//! The sizes of the small inputs that `stress` and `verify` try.

pub(crate) const MAX_SMALL_SIZE: usize = 10;

/// A few attempts of each size, from the tiniest up, and then over again.
pub(crate) fn size_of_attempt(attempt: u64) -> usize {
    const ATTEMPTS_OF_ONE_SIZE: u64 = 4;
    (attempt / ATTEMPTS_OF_ONE_SIZE % MAX_SMALL_SIZE as u64) as usize + 1
}
