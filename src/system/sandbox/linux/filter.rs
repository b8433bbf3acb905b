//! The system calls that a confined program may not make, because Landlock does not judge them.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpArgLen::{Dword, Qword};
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{BackendError, BpfProgram, SeccompAction, SeccompCondition, SeccompFilter, SeccompRule};

/// `io_uring` makes calls that no filter sees. The others reach keys, memory and queues that all of a user's
/// processes share, or change a file that is given by its name.
const REFUSED: &[c_long] = &[
    SYS_io_uring_setup,
    SYS_add_key,
    SYS_request_key,
    SYS_keyctl,
    SYS_shmat,
    SYS_shmctl,
    SYS_shmget,
    SYS_msgctl,
    SYS_msgget,
    SYS_msgrcv,
    SYS_msgsnd,
    SYS_semctl,
    SYS_semget,
    SYS_semop,
    SYS_semtimedop,
    SYS_mq_open,
    SYS_mq_unlink,
    SYS_truncate,
];

/// The calls that change a file's mode, owner, dates or attributes. The numbers are `fchmodat2`, `setxattrat`,
/// `removexattrat` and `file_setattr`, which are the same on every processor.
const MODE_CHANGES: &[c_long] = &[
    SYS_fchmod,
    SYS_fchmodat,
    SYS_fchown,
    SYS_fchownat,
    SYS_setxattr,
    SYS_lsetxattr,
    SYS_fsetxattr,
    SYS_removexattr,
    SYS_lremovexattr,
    SYS_fremovexattr,
    452,
    463,
    466,
    469,
];
#[cfg(target_arch = "x86_64")]
const OLD_MODE_CHANGES: &[c_long] = &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const OLD_MODE_CHANGES: &[c_long] = &[];

/// On x86-64, each call has a second number with this bit set.
const X32: c_long = 0x4000_0000;
const SOCKET_KIND_MASK: u64 = 0xF;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Filter {
    /// A linker has to make its output executable, and a filter cannot tell one path from another.
    pub(super) allows_modes: bool,
    /// Only where Landlock keeps them from reaching a socket outside the scratch folder.
    pub(super) allows_unix_sockets: bool,
}

impl Filter {
    pub(super) fn compile(self) -> Result<BpfProgram, BackendError> {
        let is = |index, width, test, value| SeccompCondition::new(index, width, test, value);
        let when = |condition| SeccompRule::new(vec![condition]);
        let mut refused = BTreeMap::from_iter(REFUSED.iter().map(|&call| (call, Vec::new())));
        let not_local = when(is(0, Dword, Ne, AF_UNIX as u64)?)?;
        if self.allows_unix_sockets {
            refused.extend([SYS_socket, SYS_socketpair].map(|call| (call, vec![not_local.clone()])));
        } else {
            // One of a pair of datagram sockets can still send to any address.
            let of_kind = |kind: c_int| when(is(1, Dword, MaskedEq(SOCKET_KIND_MASK), kind as u64)?);
            refused.insert(SYS_socket, Vec::new());
            refused.insert(SYS_socketpair, vec![not_local, of_kind(SOCK_DGRAM)?, of_kind(SOCK_RAW)?]);
        }
        // A lowered limit ends another process as surely as a signal does.
        refused.insert(SYS_prlimit64, vec![SeccompRule::new(vec![is(0, Dword, Ne, 0)?, is(2, Qword, Ne, 0)?])?]);
        refused.insert(SYS_ioctl, vec![when(is(1, Dword, Eq, FS_IOC_SETFLAGS as u32 as u64)?)?]);
        if !self.allows_modes {
            refused.extend(MODE_CHANGES.iter().chain(OLD_MODE_CHANGES).map(|&call| (call, Vec::new())));
            // `touch` sets the dates of a file that it has opened, and gives no name.
            refused.insert(SYS_utimensat, vec![when(is(1, Qword, Ne, 0)?)?]);
        }
        if cfg!(target_arch = "x86_64") {
            refused.extend(Vec::from_iter(refused.keys().map(|call| (call | X32, Vec::new()))));
        }
        let (allow, refuse) = (SeccompAction::Allow, SeccompAction::Errno(EPERM as u32));
        SeccompFilter::new(refused, allow, refuse, std::env::consts::ARCH.try_into()?)?.try_into()
    }
}
