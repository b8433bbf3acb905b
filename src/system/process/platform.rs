//! What Unix and Windows each do in their own way.

#[cfg(unix)]
pub(super) use super::unix::group::Group;
#[cfg(unix)]
pub(crate) use super::unix::{stack::stack_shortfall, system::*};
#[cfg(windows)]
pub(super) use super::windows::group::Group;
#[cfg(windows)]
pub(crate) use super::windows::system::*;
