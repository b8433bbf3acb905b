//! The limit on a brute force or a known-wrong solution.

/// Counts steps in place of time, so that "too slow" is the same on every machine.
pub(crate) struct Budget(u64);

impl Budget {
    pub(crate) const STEPS: u64 = 30_000_000;

    pub(crate) fn full() -> Self {
        Self(Self::STEPS)
    }

    /// A step is a few machine instructions.
    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Option<()> {
        self.0 = self.0.checked_sub(steps)?;
        Some(())
    }
}
