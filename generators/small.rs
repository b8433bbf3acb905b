//! The sizes of the small inputs that `stress` and `verify` try.

const MAX_SIZE: usize = 10;

/// What kind of small input is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    /// How long the input is, from 1 (tiny) to 10.
    pub(crate) size: usize,
    /// Whether its values are as large as in the last default subtask, to catch overflow and
    /// rounding. The brute force need not finish on such an input.
    pub(crate) is_huge: bool,
}

/// Four attempts of each size from the tiniest up, one of each size with huge values, and then over
/// again. So a slow program meets forty inputs that it can solve before the first that it cannot.
pub(crate) fn size_of_attempt(attempt: u64) -> Scale {
    const PLAIN_OF_ONE_SIZE: usize = 4;
    let step = (attempt % ((PLAIN_OF_ONE_SIZE + 1) * MAX_SIZE) as u64) as usize;
    match step.checked_sub(PLAIN_OF_ONE_SIZE * MAX_SIZE) {
        None => Scale { size: step / PLAIN_OF_ONE_SIZE + 1, is_huge: false },
        Some(step) => Scale { size: step + 1, is_huge: true },
    }
}
