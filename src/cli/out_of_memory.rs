//! Ending with an error when memory runs out. Nothing is reported or stored after that, so no verdict
//! can come of it.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::outcome::Outcome;
use super::{language, output};
use crate::base::message;
use crate::system::process::interrupt;

/// The texts for stderr and stdout, made while there is memory for them.
static REPORT: OnceLock<[String; 2]> = OnceLock::new();

pub(super) fn prepare(is_json: bool) {
    let cause = message!("out of memory; try fewer --jobs, smaller files, or a machine with more memory");
    let line = format!("{}: {}\n", language::chosen().say("error"), cause.render(language::chosen()));
    REPORT.get_or_init(|| [line, if is_json { output::error_as_json(cause) } else { String::new() }]);
    // The first call makes its buffer.
    let _ = io::stdout();
}

pub(crate) fn exit() -> ! {
    static IS_EXITING: AtomicBool = AtomicBool::new(false);
    if IS_EXITING.swap(true, Ordering::Relaxed) {
        // Either another thread is on its way out and needs a moment, or the clean-up itself has run out.
        std::thread::sleep(Duration::from_secs(1));
    } else {
        let [line, json] = REPORT.get().map_or(["error: out of memory\n", ""], |[line, json]| [line, json]);
        let _ = io::stderr().write_all(line.as_bytes());
        output::in_place_of_result(json);
        interrupt::abandon_work(Outcome::Failed as i32);
    }
    std::process::exit(Outcome::Failed as i32)
}
