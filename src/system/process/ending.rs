//! How a program ended, and what it left.

use std::fmt;
use std::time::Duration;

use super::platform::describe_kill;
use crate::base::text::escape;
use crate::base::{Usage, Verdict};
use crate::system::file::MIB;

/// The record of one run.
pub(crate) struct Finished {
    pub(crate) ending: Ending,
    /// Whole, unless the ending is [`Ending::OutputLimit`].
    pub(crate) stdout: Vec<u8>,
    /// Its first and last 32 KiB, with a line that says how much was left out between them.
    pub(crate) stderr: Vec<u8>,
    pub(crate) usage: Usage,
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

/// How a program ended; a limit carries its value. It displays as the rest of a sentence that starts
/// with the program's name.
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
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = |bytes: u64| if bytes < MIB { format!("{bytes} bytes") } else { format!("{} MiB", bytes / MIB) };
        let seconds = |time: Duration| format!("{} s", time.as_millis() as f64 / 1000.0);
        match *self {
            Self::Exited(code) => write!(f, "exited with code {code}"),
            Self::Killed(cause) => write!(f, "was killed by {}", describe_kill(cause)),
            Self::WallLimit(limit) => write!(f, "was still running after {}", seconds(limit)),
            Self::OutputHeldOpen(limit) => {
                write!(f, "left a process behind that still held its output open after {}", seconds(limit))
            }
            Self::CpuLimit(limit) => write!(f, "used more than {} of CPU time", seconds(limit)),
            Self::MemoryLimit(limit) => write!(f, "used more than {} of memory", size(limit)),
            Self::OutputLimit(limit) => write!(f, "wrote more than {}", size(limit)),
        }
    }
}
