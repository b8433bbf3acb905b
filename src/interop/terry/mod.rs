//! terry, the Italian olympiad's open-data judge.

mod managers;
pub(super) mod protocols;
mod read;

pub(crate) use read::{MARK, load};
