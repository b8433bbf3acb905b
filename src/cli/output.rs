//! Where things are printed: results on stdout, all else on stderr.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Value, json};

use super::Common;
use crate::base::{Context, Error, Result, save};
use crate::report::{self, style};
use crate::scoring::Score;

static HAS_PRINTED: AtomicBool = AtomicBool::new(false);

/// Text whose colours are dropped unless stdout is a terminal.
pub(super) fn text(text: impl Display) -> Result<()> {
    let (text, stream) = (text.to_string(), anstream::stdout());
    if stream.current_choice() == anstream::ColorChoice::Never {
        // In one write, where the stream would make one for each painted piece.
        return bytes(&anstream::adapter::strip_bytes(text.as_bytes()).into_vec());
    }
    print_to(stream.lock(), text.as_bytes())
}

/// Data, byte for byte.
pub(super) fn bytes(bytes: &[u8]) -> Result<()> {
    print_to(io::stdout().lock(), bytes)
}

/// Data that nothing can print again, so that a reader who has gone is an error too.
#[cfg(feature = "server")]
pub(super) fn only_copy(bytes: &[u8]) -> Result<()> {
    write_all(io::stdout().lock(), bytes).context(|| "cannot write to standard output")
}

pub(super) fn json(value: &Value) -> Result<()> {
    bytes(format!("{value}\n").as_bytes())
}

/// A command's result, in the form that was asked for.
pub(super) fn result(common: &Common, as_json: impl FnOnce() -> Value, as_text: impl FnOnce() -> String) -> Result<()> {
    if common.json { json(&as_json()) } else { text(as_text()) }
}

/// A file's content, or under `--json` an object that has it in `field`.
pub(super) fn data(common: &Common, field: &str, data: &[u8]) -> Result<()> {
    if common.json { json(&json!({ field: String::from_utf8_lossy(data) })) } else { bytes(data) }
}

/// What `score` prints. Neither stdout nor the JUnit file is lost because the other cannot be written.
pub(super) fn score(common: &Common, score: &Score, is_practice: bool, junit: Option<&Path>) -> Result<()> {
    score.warnings.iter().for_each(warning);
    let as_json = || {
        let mut value = report::json::score(score);
        value["practice_seed"] = json!(is_practice);
        value
    };
    let seed = if is_practice { "The inputs were those of the public practice seed.\n" } else { "" };
    let printed = result(common, as_json, || report::text::score(score) + seed);
    junit.map_or(Ok(()), |path| save::whole(path, report::junit::score(score).as_bytes())).and(printed)
}

/// A reader that has gone is no error, and the command still ends with its finding.
fn print_to(stream: impl Write, bytes: &[u8]) -> Result<()> {
    match write_all(stream, bytes) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context(|| "cannot write to standard output"),
    }
}

fn write_all(mut stream: impl Write, bytes: &[u8]) -> io::Result<()> {
    HAS_PRINTED.store(true, Ordering::Relaxed);
    stream.write_all(bytes).and_then(|()| stream.flush())
}

pub(super) fn note(message: impl Display) {
    aside(style::DIM, "note", message);
}

pub(super) fn warning(message: impl Display) {
    aside(style::MIDDLING.bold(), "warning", message);
}

/// Under `--json`, a command that fails before its result prints `{"error": …}` in its place.
pub(super) fn error(common: &Common, error: &Error) {
    aside(style::BAD.bold(), "error", error);
    if common.json && !HAS_PRINTED.load(Ordering::Relaxed) {
        let _ = json(&json!({ "error": error.to_string() }));
    }
}

fn aside(style: anstyle::Style, label: &str, message: impl Display) {
    let line = format!("{}: {message}\n", style::paint(style, label));
    let _ = anstream::stderr().write_all(line.as_bytes());
}

/// A bar on stderr if that is a terminal. It vanishes when dropped.
pub(super) fn progress(doing: &'static str, steps: usize) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let look = ProgressStyle::with_template("{prefix} [{bar:30}] {pos}/{len} {wide_msg}");
    let look = look.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    ProgressBar::new(steps as u64).with_style(look).with_prefix(doing).with_finish(ProgressFinish::AndClear)
}

/// [`progress`] for work that learns its length late: it reports that with each finished step.
pub(super) fn with_progress<T>(doing: &'static str, work: impl FnOnce(&(dyn Fn(usize) + Sync)) -> T) -> T {
    let bar = progress(doing, 0);
    work(&|steps| {
        bar.set_length(steps as u64);
        bar.inc(1);
    })
}
