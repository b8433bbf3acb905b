//! New secrets, from the operating system's randomness.

use crate::base::Seed;

impl Seed {
    /// A new secret, as text for [`Self::new`].
    pub(crate) fn fresh_text() -> String {
        format!("{:032x}", rand::random::<u128>())
    }
}
