//! The conventions of Windows: exceptions, quoting, executable files, and what programs expect.

use std::path::Path;
use std::{fs, io};

use crate::base::{Message, message};

/// The exception of a failed `assert`. With the older C runtime, a program exits with 3 instead.
pub(crate) const ABORT: i32 = 0xC000_0409_u32 as i32;
/// Whether a program that prints `\n` writes `\r\n`.
pub(crate) const WRITES_CRLF: bool = true;
/// Python's names, the best first.
pub(crate) const PYTHON_NAMES: &[&str] = &["py", "python", "python3"];
/// Variables that every program gets, unless the user has set them. Without this one Python reads and
/// writes files and pipes in the local code page.
pub(crate) const DEFAULT_ENV: &[(&str, &str)] = &[("PYTHONUTF8", "1")];
/// What a C or C++ compiler is told besides. The size of the stack is fixed when a program is linked,
/// and the usual 2 MiB would crash a recursion that works on Linux.
pub(crate) const LINKER_FLAGS: &[&str] = &["-Wl,--stack=268435456"];

pub(crate) fn describe_kill(exception: i32) -> Message {
    let name = message!("exception {code}", code = format!("0x{exception:08X}"));
    let meaning = match exception as u32 {
        0xC000_0005 | 0xC000_0374 => message!("a bad index or pointer"),
        0xC000_0094 => message!("a division by zero"),
        0xC000_00FD => message!("a stack overflow: the recursion is too deep"),
        0xC000_0135 => message!("a DLL that it needs was not found"),
        0xC000_0409 => message!("a failed assertion, or an exception that nothing caught"),
        _ => return name,
    };
    message!("{name} ({meaning})", name, meaning)
}

pub(crate) fn on_interrupt(handler: fn()) {
    // Without a handler an interrupt still ends us, and the job objects with us.
    let _ = ctrlc::set_handler(handler);
}

/// Quotes a word for `cmd.exe`.
pub(crate) fn quote(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || r"\/:._-+".contains(c));
    if is_plain { word.to_owned() } else { format!("\"{}\"", word.replace('"', "\"\"")) }
}

/// Does nothing: each user has a temporary folder of their own.
pub(crate) fn make_private(_folder: &mut tempfile::Builder) {}

pub(crate) fn is_executable(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["exe", "com", "bat", "cmd"].iter().any(|known| extension.eq_ignore_ascii_case(known)) && path.is_file()
}

/// Only requires the file to exist, since Windows has no executable bit.
pub(crate) fn make_executable(path: &Path) -> io::Result<()> {
    fs::metadata(path).map(drop)
}

/// Makes the file or folder `original` appear at `link` too. A file is copied, since links need a
/// right that few users have.
pub(crate) fn link(original: &Path, link: &Path) -> io::Result<()> {
    if original.is_dir() {
        std::os::windows::fs::symlink_dir(original, link)
    } else {
        fs::copy(original, link).map(drop)
    }
}

/// Always `None`: a program has the stack that it was linked with, and the manual promises no more.
pub(crate) fn stack_shortfall() -> Option<(u64, u64)> {
    None
}
