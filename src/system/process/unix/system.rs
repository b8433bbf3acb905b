//! The conventions of Unix: signals, quoting, file permissions, and what programs expect.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::base::{Message, message};

/// The signal of a failed `assert`.
pub(crate) const ABORT: i32 = libc::SIGABRT;
/// Whether a program that prints `\n` writes `\r\n`.
pub(crate) const WRITES_CRLF: bool = false;
/// Python's names, the best first.
pub(crate) const PYTHON_NAMES: &[&str] = &["python3", "python"];
/// Variables that every program gets, unless the user has set them.
pub(crate) const DEFAULT_ENV: &[(&str, &str)] = &[];
/// What a C or C++ compiler is told besides.
pub(crate) const LINKER_FLAGS: &[&str] = &[];

pub(crate) fn describe_kill(signal: i32) -> Message {
    let (name, meaning) = match signal {
        libc::SIGSEGV => ("SIGSEGV", message!("a bad index or pointer, or recursion without end")),
        libc::SIGBUS => ("SIGBUS", message!("a bad index or pointer")),
        libc::SIGFPE => ("SIGFPE", message!("a division by zero")),
        libc::SIGABRT => ("SIGABRT", message!("a failed assertion, or an exception that nothing caught")),
        libc::SIGILL => ("SIGILL", message!("often a function that lacks its `return`")),
        libc::SIGTRAP => ("SIGTRAP", message!("a failed run-time check")),
        libc::SIGKILL => ("SIGKILL", message!("often the system, when memory runs out")),
        libc::SIGTERM => return "SIGTERM".into(),
        _ => return message!("signal {signal}", signal),
    };
    message!("{name} ({meaning})", name, meaning)
}

#[expect(unsafe_code, reason = "no safe interface tells whether a signal is ignored")]
pub(crate) fn on_interrupt(handler: fn()) {
    // SAFETY: ignoring a signal installs no code to run.
    let ignore_hang_up = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let is_under_nohup = ignore_hang_up() == libc::SIG_IGN;
    // Without a handler an interrupt still ends us, only less tidily.
    let _ = ctrlc::set_handler(handler);
    if is_under_nohup {
        ignore_hang_up();
    }
}

pub(crate) fn quote(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into)
}

pub(crate) fn make_private(folder: &mut tempfile::Builder) {
    folder.permissions(Permissions::from_mode(0o700));
}

pub(crate) fn is_executable(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// Lets whoever may read the file run it.
pub(crate) fn make_executable(path: &Path) -> io::Result<()> {
    let mode = fs::metadata(path)?.permissions().mode();
    fs::set_permissions(path, Permissions::from_mode(mode | (mode & 0o444) >> 2))
}

/// Makes the file or folder `original` appear at `link` too.
pub(crate) fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}
