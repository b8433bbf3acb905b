//! Confining a program to its own files, the toolchains and a scratch folder.
//!
//! A [`Policy`] decides what a program may read, and lists that in a [`Sandbox`]. The kernel enforces the list
//! through [`Rules`].

mod grants;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "riscv64")))]
mod linux;
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "riscv64"))))]
#[path = "unconfined.rs"]
mod linux;
mod policy;
pub(crate) mod secrets;
mod switch;
mod toolchains;

pub(crate) use grants::Sandbox;
pub(crate) use linux::{Rules, open_beneath};
pub(crate) use policy::{Access, Policy};
pub(crate) use switch::{advice, configure, quotes_refusal, shows_refusal, warn};
