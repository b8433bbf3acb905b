//! How a program ended, and what it left.

use std::fmt;
use std::time::Duration;

use super::platform::{ABORT, describe_kill};
use crate::base::text::escape;
use crate::base::{Message, Usage, Verdict, message};
use crate::system::file::MIB;

/// The record of one run.
pub(crate) struct Finished {
    pub(crate) ending: Ending,
    /// Whole, unless the ending is [`Ending::OutputLimit`].
    pub(crate) stdout: Vec<u8>,
    /// Its first and last 32 KiB, with a line that says how much was left out between them.
    pub(crate) stderr: Vec<u8>,
    pub(crate) usage: Usage,
    pub(crate) has_read_stdin: bool,
}

impl Finished {
    /// The last lines of stderr, short and safe to print.
    pub(crate) fn stderr_tail(&self, most_lines: usize) -> String {
        let text = String::from_utf8_lossy(&self.stderr);
        let lines: Vec<_> = text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
        let last = &lines[lines.len().saturating_sub(most_lines)..];
        last.iter().map(|line| both_ends(&escape(&line.replace('\t', "    ")))).collect::<Vec<_>>().join("\n")
    }
}

fn both_ends(line: &str) -> String {
    const KEPT_CHARS: usize = 80;
    let chars: Vec<_> = line.chars().collect();
    if chars.len() <= 2 * KEPT_CHARS {
        return line.to_owned();
    }
    chars[..KEPT_CHARS].iter().chain(&['…']).chain(&chars[chars.len() - KEPT_CHARS..]).collect()
}

/// How a program ended; a limit carries its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(i32),
    /// Killed by this signal, or on Windows this exception.
    Killed(i32),
    WallLimit(Duration),
    /// The program exited, but a process that it had started still held its stdout at the wall limit.
    OutputHeldOpen(Duration),
    CpuLimit(Duration),
    MemoryLimit(u64),
    OutputLimit(u64),
}

impl Ending {
    /// What a failed `assert` does to a C or C++ program.
    pub(crate) const ABORTED: Self = Self::Killed(ABORT);

    /// What a solution gets for ending so. `None` after exit code 0, when its output decides.
    pub(crate) fn verdict(self) -> Option<Verdict> {
        match self {
            Self::Exited(0) => None,
            Self::Exited(_) | Self::Killed(_) => Some(Verdict::Crashed),
            Self::WallLimit(_) | Self::OutputHeldOpen(_) | Self::CpuLimit(_) => Some(Verdict::TimeLimit),
            Self::MemoryLimit(_) => Some(Verdict::MemoryLimit),
            Self::OutputLimit(_) => Some(Verdict::OutputLimit),
        }
    }

    /// The rest of a sentence that starts with the program's name.
    pub(crate) fn describe(self) -> Message {
        let size = |bytes: u64| match bytes {
            0..MIB => message!("{bytes} bytes", bytes),
            _ => format!("{} MiB", bytes / MIB).into(),
        };
        let seconds = |time: Duration| Message::decimal(time.as_millis() as f64 / 1000.0);
        match self {
            Self::Exited(code) => message!("exited with code {code}", code),
            Self::Killed(cause) => message!("was killed by {cause}", cause = describe_kill(cause)),
            Self::WallLimit(limit) => message!("was still running after {time} s", time = seconds(limit)),
            Self::OutputHeldOpen(limit) => {
                message!("left a process behind that still held its output open after {time} s", time = seconds(limit))
            }
            Self::CpuLimit(limit) => message!("used more than {time} s of CPU time", time = seconds(limit)),
            Self::MemoryLimit(limit) => message!("used more than {size} of memory", size = size(limit)),
            Self::OutputLimit(limit) => message!("wrote more than {size}", size = size(limit)),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.describe().fmt(f)
    }
}
