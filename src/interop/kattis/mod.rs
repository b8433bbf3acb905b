//! Kattis, and the other judges that take its problem packages.

mod latex;
pub(crate) mod write;
