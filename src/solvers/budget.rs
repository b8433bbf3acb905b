//! The limit on a brute force or a known-wrong solution.

/// The steps left. It counts them in place of time, so that "too slow" is the same on every machine.
pub(crate) struct Budget(u64);

impl Budget {
    pub(crate) const STEPS: u64 = 30_000_000;

    pub(crate) fn full() -> Self {
        Self(Self::STEPS)
    }

    /// Takes steps, each worth a few machine instructions. `None` if too few are left.
    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Option<()> {
        self.0 = self.0.checked_sub(steps)?;
        Some(())
    }
}
