//! Kattis, and the other judges that take its problem packages.

mod data;
mod data_2025;
mod data_legacy;
mod files;
mod latex;
mod programs;
mod read;
mod statements;
mod submissions;
mod unpack;
pub(crate) mod write;

pub(crate) use read::{is_package, load};
