//! The large stack that programs get, so that deep recursion is no reason to fail.

use std::sync::Once;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::system::file::MIB;

/// The stack's size. It is not unlimited, since the C library gives each thread as much.
const BYTES: u64 = 512 * MIB;

/// Raises our own limit, which programs inherit. Setting it in the child alone would need `fork`,
/// whose cost grows with our memory.
pub(super) fn enlarge() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let Rlimit { current, maximum } = getrlimit(Resource::Stack);
        if current.is_some_and(|current| current < BYTES) {
            let current = Some(maximum.map_or(BYTES, |maximum| maximum.min(BYTES)));
            let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
        }
    });
}

/// The bytes of stack that programs get and those that the manual promises, if they get less.
/// Only on Linux does it promise a size.
pub(crate) fn stack_shortfall() -> Option<(u64, u64)> {
    enlarge();
    let given = getrlimit(Resource::Stack).current?;
    (cfg!(target_os = "linux") && given < BYTES).then_some((given, BYTES))
}
