//! The limit on how many files and sockets the process has open.

/// Raises the limit to `wanted` as far as the system allows, and returns it.
#[cfg(unix)]
pub(crate) fn raise_limit(wanted: u64) -> u64 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let (current, allowed) = (current.unwrap_or(u64::MAX), maximum.unwrap_or(u64::MAX).min(wanted));
    let is_raised =
        current < allowed && setrlimit(Resource::Nofile, Rlimit { current: Some(allowed), maximum }).is_ok();
    if is_raised { allowed } else { current }
}

/// Windows has no such limit.
#[cfg(windows)]
pub(crate) fn raise_limit(wanted: u64) -> u64 {
    wanted
}
