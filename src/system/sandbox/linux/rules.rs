//! A sandbox as Landlock's rules.

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, Scope, make_bitflags,
};
use rustix::fs::{Mode, OFlags, ResolveFlags};

use super::filter::Filter;
use super::launcher;
use crate::system::sandbox::grants::Sandbox;

/// The newest version whose rights we use. An older kernel enforces those that it knows.
const VERSION: ABI = ABI::V9;
const SINKS: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];
const READ: BitFlags<AccessFs> = make_bitflags!(AccessFs::{ReadFile | ReadDir | Execute});
const SHARE: BitFlags<AccessFs> = make_bitflags!(AccessFs::{ReadFile | WriteFile | Truncate | MakeReg | RemoveFile});

/// What the kernel is told of one sandbox and one scratch folder. A rule holds for a file itself, not for its name.
pub(crate) struct Rules {
    ruleset: RulesetCreated,
    filter: Filter,
}

impl Rules {
    pub(crate) fn new(sandbox: &Sandbox, scratch: &Path) -> io::Result<Self> {
        static GUARDS_SOCKETS: LazyLock<bool> = LazyLock::new(|| is_enforced(AccessFs::ResolveUnix));
        let all = AccessFs::from_all(VERSION);
        let handled = Ruleset::default().handle_access(all).and_then(|rules| rules.scope(Scope::from_all(VERSION)));
        let mut ruleset = handled.and_then(Ruleset::create).map_err(io::Error::other)?;

        let scratch = scratch.canonicalize()?;
        let write = all & !(AccessFs::MakeChar | AccessFs::MakeBlock);
        let grants = (sandbox.files.iter().chain(&sandbox.tools).map(|path| (path.as_path(), READ)))
            .chain(sandbox.listed.iter().map(|path| (path.as_path(), AccessFs::ReadDir.into())))
            .chain(SINKS.map(|path| (Path::new(path), SHARE)))
            .chain(sandbox.shares_memory.then_some((Path::new("/dev/shm"), SHARE)))
            .chain(sandbox.build_folder.iter().chain([&scratch]).map(|path| (path.as_path(), write)));
        for (path, rights) in grants {
            match rustix::fs::open(path, OFlags::PATH | OFlags::NOFOLLOW | OFlags::CLOEXEC, Mode::empty()) {
                Ok(file) => ruleset = ruleset.add_rule(PathBeneath::new(file, rights)).map_err(io::Error::other)?,
                Err(rustix::io::Errno::NOENT | rustix::io::Errno::NOTDIR | rustix::io::Errno::ACCESS) => {}
                Err(error) => return Err(error.into()),
            }
        }
        let filter = Filter { allows_modes: sandbox.build_folder.is_some(), allows_unix_sockets: *GUARDS_SOCKETS };
        Ok(Self { ruleset, filter })
    }

    /// Starts the command in a process group of its own, with these as its stdin, stdout and stderr. Returns its id.
    pub(crate) fn spawn(&self, command: &Command, streams: [OwnedFd; 3]) -> io::Result<i32> {
        launcher::spawn(command, streams, self.ruleset.try_clone()?, self.filter)
    }
}

/// `None` where nothing can be confined. Otherwise whether the kernel also guards truncation, and signals.
pub(in crate::system::sandbox) fn support() -> Option<(bool, bool)> {
    is_enforced(AccessFs::ReadFile).then(|| (is_enforced(AccessFs::Truncate), strict().scope(Scope::Signal).is_ok()))
}

fn is_enforced(right: AccessFs) -> bool {
    strict().handle_access(right).is_ok()
}

fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

/// Opens a file that a confined program has left in `folder`. A link out of the folder is refused, since we would
/// follow it with our own rights.
pub(crate) fn open_beneath(folder: &Path, path: &Path) -> io::Result<File> {
    let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
    Ok(rustix::fs::openat2(File::open(folder)?, path, flags, Mode::empty(), ResolveFlags::BENEATH)?.into())
}
