//! Whether programs are confined, and what the user is told about it.

use std::sync::{LazyLock, OnceLock};

use memchr::memmem;

use super::linux;
use crate::base::{Message, message};

/// How the languages report that the system has refused a call.
const REFUSALS: [&str; 6] = [
    "Permission denied",
    "permission denied",
    "Operation not permitted",
    "PermissionError",
    "AccessDeniedException",
    "EACCES",
];

struct Settings {
    is_wanted: bool,
    warn: fn(Message),
}

static SETTINGS: OnceLock<Settings> = OnceLock::new();

/// Applies `--no-sandbox`, and says where warnings go. Call it once, before any program is built.
pub(crate) fn configure(is_wanted: bool, warn: fn(Message)) {
    let _ = SETTINGS.set(Settings { is_wanted, warn });
}

pub(crate) fn warn(message: Message) {
    SETTINGS.get().into_iter().for_each(|settings| (settings.warn)(message.clone()));
}

/// Whether programs are confined. The first call warns of whatever this system does not enforce.
pub(super) fn is_on() -> bool {
    static IS_ON: LazyLock<bool> = LazyLock::new(|| {
        if SETTINGS.get().is_some_and(|settings| !settings.is_wanted) {
            return false;
        }
        let support = linux::support();
        match support {
            None => warn(message!(
                "this system has no sandbox, so programs can reach your files, the network and other processes"
            )),
            Some((false, _)) => warn(message!(
                "on this kernel the sandbox does not stop signals to other processes, nor emptying a readable file"
            )),
            Some((_, false)) => warn(message!("on this kernel the sandbox does not stop signals to other processes")),
            Some((true, true)) => {}
        }
        support.is_some()
    });
    *IS_ON
}

/// Whether the text has the words of a refusal in it.
pub(crate) fn quotes_refusal(text: &[u8]) -> bool {
    REFUSALS.iter().any(|words| memmem::find(text, words.as_bytes()).is_some())
}

/// Whether a program's messages report a refused call. A warning does not count: its runtime does without the file.
pub(crate) fn shows_refusal(said: &[u8]) -> bool {
    let is_warning = |line: &[u8]| memmem::find(&line.to_ascii_lowercase(), b"warning").is_some();
    said.split(|&byte| byte == b'\n').any(|line| quotes_refusal(line) && !is_warning(line))
}

/// What to tell somebody whose confined program has failed.
pub(crate) fn advice() -> Message {
    message!("the sandbox may be the cause: `readable` in tasks.toml grants a folder, and --no-sandbox turns it off")
}
