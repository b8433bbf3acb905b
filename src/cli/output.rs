//! What goes to stdout: results.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use super::common::Common;
use super::{language, log};
use crate::base::{Context, Error, Message, Result};
use crate::parts::Data;
use crate::report;
use crate::scoring::Score;
use crate::system::save;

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
pub(super) fn data(common: &Common, field: &str, data: &Data) -> Result<()> {
    let mut printed = if common.json { bytes(format!("{{\"{field}\":\"").as_bytes()) } else { Ok(()) };
    data.stream(&mut |piece| {
        if printed.is_ok() && common.json {
            let quoted = json!(String::from_utf8_lossy(piece)).to_string();
            printed = bytes(&quoted.as_bytes()[1..quoted.len() - 1]);
        } else if printed.is_ok() {
            printed = bytes(piece);
        }
    });
    printed.and_then(|()| if common.json { bytes(b"\"}\n") } else { Ok(()) })
}

/// What `score` prints. Neither stdout nor the JUnit file is lost because the other cannot be written.
pub(super) fn score(common: &Common, score: &Score, is_practice: bool, junit: Option<&Path>) -> Result<()> {
    score.warnings.iter().for_each(log::warning);
    let as_json = || {
        let mut value = report::json::score(score, language::chosen());
        value["practice_seed"] = json!(is_practice);
        value
    };
    let printed = result(common, as_json, || report::text::score(score, language::chosen()) + &seed_line(is_practice));
    junit.map_or(Ok(()), |path| save::whole(path, report::junit::score(score).as_bytes())).and(printed)
}

/// The line that ends a score on the practice inputs.
pub(super) fn seed_line(is_practice: bool) -> String {
    let line = language::chosen().say("The inputs were those of the public practice seed.");
    if is_practice { format!("{line}\n") } else { String::new() }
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

/// Under `--json`, a command that fails before its result prints `{"error": …}` in its place.
pub(super) fn error(common: &Common, error: &Error) {
    log::error(error);
    if common.json {
        in_place_of_result(&error_as_json(error.into()));
    }
}

pub(super) fn error_as_json(error: Message) -> String {
    format!("{}\n", json!({ "error": error.render(language::chosen()) }))
}

/// Prints the text, unless a result has begun.
pub(super) fn in_place_of_result(text: &str) {
    if !HAS_PRINTED.load(Ordering::Relaxed) {
        let _ = bytes(text.as_bytes());
    }
}
